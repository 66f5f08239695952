package dev.ringside.app.ui.window;

import dev.ringside.app.core.ClusterShelf;
import dev.ringside.app.core.UserFolder;
import dev.ringside.app.ui.model.ClusterTarget;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asked of the window.
 *
 * @param fallback what to offer if the cluster cannot be opened
 * @param port where to let drivers connect from the start, if anywhere
 */
public record WindowSetup(
    ClusterShelf shelf,
    ClusterTarget cluster,
    ClusterTarget fallback,
    List<Path> files,
    @Nullable Integer port) {
  public UserFolder home() {
    return shelf.home();
  }
}
