package dev.ringside.app.ui.frame.model;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.frame.kit.Texts;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A cluster that the window can open. Its folder is null if it is temporary. */
public record ClusterTarget(Backend.Opener opener, @Nullable Path folder, boolean demo) {
  /** A real cluster, which has no folder to be named after. */
  public static ClusterTarget titled(String title, Backend.Opener opener) {
    return new ClusterTarget(new Titled(title, opener), null, false);
  }

  private record Titled(String title, Backend.Opener opener) implements Backend.Opener {
    @Override
    public Backend open() throws StartFailure {
      return opener.open();
    }
  }

  public boolean isConnection() {
    return !opener.title().isEmpty();
  }

  public boolean isTemporary() {
    return folder == null && !isConnection() && !isFiles();
  }

  /** Whether it is made of Cassandra's own files. */
  public boolean isFiles() {
    return opener.files().isPresent();
  }

  public String name(Texts texts) {
    if (isConnection()) {
      return opener.title();
    } else if (isFiles()) {
      return opener.files().orElseThrow().name();
    } else if (demo || folder == null) {
      return texts.get(demo ? "cluster.demo" : "cluster.temporary");
    }
    return Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "/");
  }
}
