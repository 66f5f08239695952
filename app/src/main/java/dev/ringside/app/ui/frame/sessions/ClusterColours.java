package dev.ringside.app.ui.frame.sessions;

import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Remembered;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.StringProperty;

/** Gives each cluster a colour that few others have, and keeps it between runs. */
public final class ClusterColours {
  /** Red and orange are left to the connections that the user marks with them. */
  private static final List<String> GIVEN =
      List.of("blue", "green", "purple", "pink", "olive", "brown");

  private final OpenClusters clusters;
  private final Remembered remembered;
  private final List<OpenCluster> coloured = new ArrayList<>();

  private ClusterColours(OpenClusters clusters, Remembered remembered) {
    this.clusters = clusters;
    this.remembered = remembered;
  }

  public static void give(OpenClusters clusters, Remembered remembered) {
    clusters.forEach(new ClusterColours(clusters, remembered)::give);
  }

  private void give(OpenCluster cluster) {
    cluster
        .colour()
        .subscribe(colour -> {
          if (colour.isEmpty()) {
            String kept = settingOf(cluster).get();
            clusters.scope().ui().execute(() -> giveIfNone(cluster, kept));
          }
        });
    // The colour stays with a lab that is renamed.
    cluster.target().subscribe((_, _) -> keep(cluster));
    coloured.add(cluster);
  }

  private void giveIfNone(OpenCluster cluster, String kept) {
    if (cluster.colour().get().isEmpty()) {
      cluster.colour().set(GIVEN.contains(kept) ? kept : leastUsed());
      keep(cluster);
    }
  }

  private void keep(OpenCluster cluster) {
    if (GIVEN.contains(cluster.colour().get())) {
      settingOf(cluster).set(cluster.colour().get());
    }
  }

  private StringProperty settingOf(OpenCluster cluster) {
    return remembered.text("colour-" + clusters.idOf(cluster), "");
  }

  private String leastUsed() {
    return Collections.min(
        GIVEN,
        Comparator.comparingLong(colour ->
            coloured.stream()
                .filter(other ->
                    other.colour().get().equals(colour) || settingOf(other).get().equals(colour))
                .count()));
  }
}
