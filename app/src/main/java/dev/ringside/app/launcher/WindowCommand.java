package dev.ringside.app.launcher;

import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.window.Desktop;
import dev.ringside.app.ui.frame.window.WindowSetup;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.app.userfiles.WindowInbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ringside",
    sortOptions = false,
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    description =
        "A CQL workbench with a see-through cluster inside. With no command, it opens the window.")
final class WindowCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE.cql",
      description = "Scripts to open, a folder of them, or a saved lab.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--port",
      paramLabel = "P",
      description = "Let drivers connect, from this port up.")
  private @Nullable Integer port;

  @Mixin private ClusterOptions cluster = new ClusterOptions();

  private final UserFolder home;

  WindowCommand(UserFolder home) {
    this.home = home;
  }

  @Override
  public Integer call() throws StartFailure {
    for (Path file : files) {
      if (!Files.isRegularFile(file) && !Files.isDirectory(file)) {
        throw new StartFailure(StartMessage.NO_SUCH_COMMAND.of(file));
      }
    }
    ClusterChoice choice = cluster.choice(home);
    List<Path> all = Stream.concat(files.stream(), cluster.plainLab().stream()).toList();
    boolean ownWindow = (cluster.isChosen() && cluster.plainLab().isEmpty()) || port != null;
    try (WindowInbox inbox = new WindowInbox(home.windowInbox())) {
      // A start that asks for its own cluster or ports gets its own window.
      if (ownWindow || !inbox.handOver(all)) {
        ClusterOptions.Start start = cluster.start(home, _ -> {});
        ClusterTarget first = new ClusterTarget(start.opener(), start.folder(), start.demo());
        Desktop.open(
            new WindowSetup(
                choice.stored(home),
                first,
                target(choice.temporary()),
                files,
                port,
                start.scripts()),
            inbox);
      }
    } catch (IOException e) {
      throw home.unusable(e);
    }
    return 0;
  }

  static WindowSetup setup(
      UserFolder home, ClusterChoice choice, List<Path> files, @Nullable Integer port) {
    return new WindowSetup(
        choice.stored(home), target(choice), target(choice.temporary()), files, port);
  }

  private static ClusterTarget target(ClusterChoice choice) {
    return new ClusterTarget(choice, choice.folder(), choice.demo());
  }
}
