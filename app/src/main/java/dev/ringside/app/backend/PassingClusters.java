package dev.ringside.app.backend;

import dev.ringside.app.text.StartFailure;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Clusters in a temporary folder, which goes when this is closed. Close them first. */
public final class PassingClusters implements Closeable {
  private final StoredClusters like;
  private final Path root;
  private int folders;

  /** They are opened as those are. */
  public PassingClusters(StoredClusters like) throws IOException {
    this.like = like;
    root = Files.createTempDirectory("ringside-");
  }

  /** It is not there yet. */
  public Path newFolder() {
    return root.resolve(Integer.toString(++folders));
  }

  /** The shape counts only if the folder has no cluster. */
  public Backend open(Path folder, ClusterShape shape) throws StartFailure {
    return like.opener().apply(folder, shape).open();
  }

  /** A new one, as a lesson gets it. */
  public Backend openForLesson(ClusterShape shape) throws StartFailure {
    return like.opener().apply(newFolder(), shape).asUsual().open();
  }

  @Override
  public void close() throws IOException {
    StoredClusters.deleteTree(root);
  }
}
