package dev.ringside.app.ui.frame.window;

import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.labfile.Script;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.sessions.ClusterIds;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.userfiles.UserFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asked of the window.
 *
 * @param fallback what to offer if the cluster cannot be opened
 * @param scripts those of the lab file that the cluster came from
 * @param port where to let drivers connect from the start, if anywhere
 */
public record WindowSetup(
    StoredClusters stored,
    ClusterTarget cluster,
    ClusterTarget fallback,
    List<Path> files,
    @Nullable Integer port,
    List<Script> scripts) {
  public WindowSetup(
      StoredClusters stored,
      ClusterTarget cluster,
      ClusterTarget fallback,
      List<Path> files,
      @Nullable Integer port) {
    this(stored, cluster, fallback, files, port, List.of());
  }

  /** Whether the window begins on this cluster, and not on that of the tab that was last active. */
  boolean asksForCluster() {
    return !cluster.demo() || port != null;
  }

  /** None is opened yet. */
  public OpenClusters clusters(Texts texts, Executor ui) {
    return new OpenClusters(texts, ui, new ClusterIds(stored, fallback), cluster);
  }

  public UserFolder home() {
    return stored.home();
  }
}
