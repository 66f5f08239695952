package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.command.ResultColumns;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.FastForward;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a command, and runs it on the nodes that it is meant for. */
public final class Nodetool {
  private static final Set<String> NEED_THE_NETWORK =
      Set.of("repair", "decommission", "removenode", "rebuild", "toppartitions");
  private static final Set<String> WAIT_FOR_COMPACTIONS =
      Set.of("compact", "cleanup", "garbagecollect", "scrub", "verify", "rebuild_index");

  private final Surroundings surroundings;
  private final Machines machines;
  private final FastForward fastForward;
  private final Recorder recorder;
  private final Function<String, Path> paths;
  private final List<Command> commands;

  public Nodetool(Cluster cluster, Recorder recorder, Function<String, Path> paths) {
    this.paths = paths;
    this.recorder = recorder;
    surroundings = cluster.surroundings();
    machines = cluster.machines();
    fastForward = cluster.fastForward();
    commands =
        Stream.of(
                RingReports.commands(),
                NodeReports.commands(),
                TableReports.commands(),
                List.of(TopPartitions.COMMAND),
                StorageActions.commands(),
                SnapshotCommands.commands(),
                RestoreCommands.commands(),
                new ClusterActions(fastForward, cluster.ringChanges(), cluster.repairs())
                    .commands())
            .flatMap(List::stream)
            .sorted(Comparator.comparing(Command::name))
            .toList();
  }

  public Promise<Result> run(
      List<String> words, @Nullable NodeId named, @Nullable NodeId coordinator) {
    return lines(words, named, coordinator)
        .map(lines ->
            new ResultColumns<String>("system", "nodetool").text("output", line -> line).of(lines));
  }

  private Promise<List<String>> lines(
      List<String> words, @Nullable NodeId named, @Nullable NodeId coordinator) {
    if (words.isEmpty() || words.getFirst().equalsIgnoreCase("help")) {
      return Promise.of(words.size() < 2 ? overview() : help(command(words.get(1))));
    }
    Command command = command(words.getFirst());
    if (command.scope() == Command.Scope.NAMED_NODE && named == null) {
      throw CqlException.invalid(NodetoolMessage.SAY_WHICH_NODE.of(command.name()));
    }
    if (named != null && machines.get(named).node() == null) {
      throw CqlException.invalid(NodetoolMessage.NODE_DOWN.of(named));
    }
    boolean coordinatorRuns = coordinator != null && machines.get(coordinator).node() != null;
    Node first =
        machines.coordinator(
            named != null ? named : coordinatorRuns ? coordinator : null, Consistency.ONE);
    List<Node> nodes =
        named == null && !command.scope().isOnce() ? machines.runningNodes() : List.of(first);
    if (NEED_THE_NETWORK.contains(command.name())) {
      fastForward.refuseWhilePaused(command.name());
    }
    if (WAIT_FOR_COMPACTIONS.contains(command.name())
        && nodes.stream().anyMatch(node -> node.storage().throttle().isPaused())) {
      throw CqlException.invalid(NodetoolMessage.COMPACTIONS_PAUSED.of());
    }
    List<Invocation> calls =
        nodes.stream()
            .map(node ->
                new Invocation(
                    surroundings,
                    machines,
                    node,
                    command,
                    words.subList(1, words.size()),
                    new Invocation.Asker(recorder, named != null, paths)))
            .toList();
    return Promise.all(
            calls.stream()
                .map(call ->
                    command.scope().stopsNode()
                        ? Promise.attempt(() -> command.body().apply(call))
                        : call.node().track(() -> command.body().apply(call)))
                .toList())
        .map(outputs -> outputs.stream().flatMap(List::stream).toList());
  }

  private Command command(String name) {
    return commands.stream()
        .filter(command -> command.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> CqlException.invalid(NodetoolMessage.NO_SUCH_COMMAND.of(name)));
  }

  private List<String> overview() {
    List<String> lines =
        new ArrayList<>(List.of("usage: nodetool <command> [<args>]", "", "The commands are:"));
    ReportFormat.table(
            commands.stream().map(command -> List.of(command.name(), command.summary())).toList(),
            3)
        .forEach(line -> lines.add("    " + line));
    lines.addAll(List.of("", "See 'nodetool help <command>' for its arguments."));
    return lines;
  }

  private static List<String> help(Command command) {
    return List.of(
        "NAME",
        "        nodetool " + command.name() + " - " + command.summary(),
        "",
        "SYNOPSIS",
        "        " + command.synopsis());
  }
}
