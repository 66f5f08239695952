package dev.ringside.app.launcher;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.core.Backend;
import dev.ringside.app.core.DriverPorts;
import dev.ringside.app.core.StartFailure;
import dev.ringside.app.core.UserFolder;
import dev.ringside.app.shell.Streams;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    sortOptions = false,
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    description = "Runs a cluster for drivers, with no window, until it is interrupted.")
final class ServeCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "P",
      description =
          "Node N listens on 127.0.0.1, port P + N - 1; port P - 1 takes lab statements (default 9042).")
  private int port = DriverPorts.DEFAULT;

  @Mixin private ClusterOptions cluster = new ClusterOptions();

  private final UserFolder home;
  private final Streams streams;

  ServeCommand(UserFolder home, Streams streams) {
    this.home = home;
    this.streams = streams;
  }

  @Override
  public Integer call() throws StartFailure, InterruptedException {
    try (Backend backend = cluster.choice(home).open()) {
      List<ClusterSnapshot.NodeState> nodes =
          backend.inspector().orElseThrow().cluster().join().nodes();
      backend.notices().forEach(streams::tell);

      backend.ports().orElseThrow().open(port);
      streams
          .out()
          .println(
              nodes.stream()
                  .filter(ClusterSnapshot.NodeState::running)
                  .map(node -> node.id() + " on 127.0.0.1:" + (port + node.id().number() - 1))
                  .collect(joining(", ", "ready: ", "")));
      streams.out().flush();
      // A signal ends the process, and the back end then closes itself.
      Thread.sleep(Long.MAX_VALUE);
      return 0;
    }
  }
}
