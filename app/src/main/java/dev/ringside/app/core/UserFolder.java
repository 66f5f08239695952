package dev.ringside.app.core;

import static java.util.Objects.requireNonNullElse;

import dev.dirs.ProjectDirectories;
import java.io.IOException;
import java.nio.file.Path;

/** Where the user's clusters, settings, drafts and history are kept. */
public record UserFolder(Path root) {
  public static UserFolder find() {
    String chosen = System.getenv("RINGSIDE_HOME");
    boolean isChosen = chosen != null && !chosen.isEmpty();
    return new UserFolder(
        Path.of(isChosen ? chosen : ProjectDirectories.from("dev", "", "Ringside").dataLocalDir));
  }

  public StartFailure unusable(IOException cause) {
    return new StartFailure(
        "Cannot use "
            + root
            + ": "
            + TextFiles.explain(cause)
            + ". RINGSIDE_HOME chooses another folder.",
        cause);
  }

  public Path demoCluster() {
    return root.resolve("clusters").resolve("demo");
  }

  public Path drafts() {
    return root.resolve("drafts");
  }

  /** One for each display, so that a start over ssh -X does not raise a window that is far away. */
  public Path windowInbox() {
    String display = requireNonNullElse(System.getenv("DISPLAY"), "");
    return root.resolve("inbox").resolve("display" + display.replaceAll("\\W", "-"));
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
