package dev.ringside.app.ui.frame.sessions;

import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * Ties a tab to a cluster. The tab gets a session of its own there when it first comes to the
 * front.
 */
public final class TabSession {
  private final OpenClusters clusters;
  private final ObjectProperty<Console> console = new SimpleObjectProperty<>();
  private final ViewScope scope;
  private boolean hasOwn;
  private String firstKeyspace = "";

  public TabSession(OpenClusters clusters, OpenCluster cluster) {
    this.clusters = clusters;
    console.set(cluster.consoles().front().get());
    scope = new ViewScope(clusters.scope().board(), console);
  }

  public ViewScope scope() {
    return scope;
  }

  public OpenCluster cluster() {
    return scope.cluster();
  }

  /** For a tab of the last run, before it comes to the front. An empty name changes nothing. */
  public void startIn(String keyspace) {
    firstKeyspace = keyspace;
  }

  /** Empty if it uses none. */
  public String keyspace() {
    return hasOwn ? Objects.requireNonNullElse(scope.keyspace().getValue(), "") : firstKeyspace;
  }

  public void comeToFront() {
    if (!hasOwn) {
      hasOwn = true;
      console.set(cluster().consoles().take());
      if (!firstKeyspace.isEmpty()) {
        console.get().startIn(firstKeyspace);
      }
    }
    clusters.bringToFront(console.get());
  }

  /** Only the user's own choice may call this. */
  public void moveTo(OpenCluster other) {
    close();
    hasOwn = true;
    console.set(other.consoles().take());
  }

  public void close() {
    if (hasOwn) {
      hasOwn = false;
      cluster().consoles().giveBack(console.get());
    }
  }
}
