package dev.ringside.app.core;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where the user's clusters, settings, drafts and history are kept. */
public record UserFolder(Path root) {
  public static UserFolder find() {
    String chosen = System.getenv("RINGSIDE_HOME");
    boolean isChosen = chosen != null && !chosen.isEmpty();
    return new UserFolder(
        Path.of(isChosen ? chosen : ProjectDirectories.from("dev", "", "Ringside").dataLocalDir));
  }

  public Path demoCluster() {
    return root.resolve("clusters").resolve("demo");
  }

  public Path drafts() {
    return root.resolve("drafts");
  }

  public Path settings() {
    return root.resolve("settings.properties");
  }

  public Path shellHistory() {
    return root.resolve("shell-history");
  }

  public Path errorLog() {
    return root.resolve("errors.log");
  }
}
