package dev.ringside.app.ui.frame.sessions;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A cluster's icon in its colour: a server for a lab, and a globe for a real cluster. */
public final class ClusterMark {
  private ClusterMark() {}

  public static Node of(OpenCluster cluster) {
    FontIcon icon =
        new FontIcon(
            cluster.target().getValue().isConnection()
                ? Feather.GLOBE
                : cluster.target().getValue().isFiles() ? Feather.ARCHIVE : Feather.SERVER);
    return Parts.styled(icon, "cluster-mark", "connection-" + cluster.colour().get());
  }

  /** Keeps the name and the icon of the scope's cluster in a label, until it is cancelled. */
  public static Subscription showIn(Labeled label, ViewScope scope) {
    Runnable draw =
        () -> {
          label.setText(scope.clusterName());
          label.setGraphic(of(scope.cluster()));
        };
    return scope
        .follow(OpenCluster::target)
        .subscribe(_ -> draw.run())
        .and(scope.follow(OpenCluster::colour).subscribe((_, _) -> draw.run()));
  }
}
