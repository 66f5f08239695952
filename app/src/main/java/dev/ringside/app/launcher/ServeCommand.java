package dev.ringside.app.launcher;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.DriverPorts;
import dev.ringside.app.shell.Streams;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.api.NodeAddresses;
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
          "Node N listens on 127.0.0.N, port P; 127.0.0.1 takes lab statements on port P - 1 (default 9042; 0 picks a free one).")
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
    Backend.Opener opener = cluster.start(home, streams::tell).opener();
    if (opener.files().isPresent()) {
      throw new StartFailure(StartMessage.FILES_NOT_SERVED.of());
    }
    try (Backend backend = opener.open()) {
      List<ClusterSnapshot.NodeState> nodes = backend.ring().orElseThrow().cluster().join().nodes();
      backend.notices().forEach(streams::tell);

      NodeAddresses addresses = backend.ports().orElseThrow().open(port);
      addresses
          .commandForMissing(nodes.stream().map(ClusterSnapshot.NodeState::id).toList())
          .ifPresent(command -> streams.tell(StartMessage.ONE_LOOPBACK.of(command)));
      streams
          .out()
          .println(
              nodes.stream()
                  .filter(ClusterSnapshot.NodeState::running)
                  .map(node ->
                      node.id() + " on " + NodeAddresses.text(addresses.advertised(node.id())))
                  .collect(joining(", ", "ready: ", "")));
      streams.out().flush();
      // A signal ends the process, and the back end then closes itself.
      Thread.sleep(Long.MAX_VALUE);
      return 0;
    }
  }
}
