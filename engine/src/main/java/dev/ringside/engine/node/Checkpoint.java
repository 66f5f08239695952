package dev.ringside.engine.node;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.NetworkSnapshot;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.compaction.Throttle;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What a copy of a cluster's files does not hold: its clock, and all that lab statements have done
 * to it. A cluster that finds one in its folder takes it up, once. See docs/formats/catalog.md.
 */
public record Checkpoint(long wallMicros, List<NodeState> nodes, List<NetworkSnapshot.Cut> cuts) {
  /** The tables are those that do not compact by themselves. */
  public record NodeState(
      NodeId id,
      boolean running,
      long delayNanos,
      long skewMicros,
      boolean storesHints,
      boolean hintsPaused,
      List<UUID> manualTables,
      Details details) {
    private NodeState with(Details more) {
      return new NodeState(
          id, running, delayNanos, skewMicros, storesHints, hintsPaused, manualTables, more);
    }
  }

  /**
   * What version 1 lacks.
   *
   * @param automaticTables those that compact by themselves although their options say otherwise
   * @param downSince the wall time from which it has seen each peer as down, which decides whether
   *     it still stores hints for that one
   * @param hints how many it holds for each peer
   */
  public record Details(
      boolean gossips,
      ClusterSnapshot.CompactionThrottle compaction,
      List<UUID> automaticTables,
      Map<NodeId, Long> downSince,
      Map<NodeId, Integer> hints) {
    private static Details usual(Map<NodeId, Integer> hints) {
      return new Details(
          true,
          new ClusterSnapshot.CompactionThrottle(false, Throttle.DEFAULT_BYTES_PER_SECOND),
          List.of(),
          Map.of(),
          hints);
    }
  }

  public static Path pathIn(Path folder) {
    return folder.resolve("checkpoint");
  }

  public static Checkpoint of(Surroundings surroundings, Machines machines) {
    return new Checkpoint(
        surroundings.clock().micros(),
        machines.all().stream().map(machine -> stateOf(machine, surroundings)).toList(),
        surroundings.network().snapshot().cuts());
  }

  private static NodeState stateOf(Machine machine, Surroundings surroundings) {
    Node node = machine.node();
    return new NodeState(
        machine.id(),
        node != null,
        surroundings.network().delayOf(machine.id()).toNanos(),
        machine.skewMicros(),
        node == null || node.hints().isEnabled(),
        node != null && node.hints().isPaused(),
        node == null ? List.of() : tables(node, store -> store.compactor().isSwitchedOff()),
        node == null
            ? Details.usual(machine.hintsHeld())
            : new Details(
                node.gossiper().isEnabled(),
                new ClusterSnapshot.CompactionThrottle(
                    node.storage().throttle().isPaused(),
                    node.storage().throttle().bytesPerSecond()),
                tables(
                    node,
                    store -> store.compactor().isAutomatic() && !store.strategy().isEnabled()),
                node.gossiper().downSince(),
                machine.hintsHeld()));
  }

  private static List<UUID> tables(Node node, Predicate<TableStore> wanted) {
    return node.storage().stores().stream()
        .filter(wanted)
        .map(store -> store.table().id())
        .sorted()
        .toList();
  }

  /** How many stopped nodes, cuts, delays and skewed clocks there are. */
  public int faults() {
    return cuts.size()
        + nodes.stream()
            .mapToInt(node ->
                (node.running() ? 0 : 1)
                    + Long.signum(node.delayNanos())
                    + Math.abs(Long.signum(node.skewMicros())))
            .sum();
  }

  /** Before any node starts. */
  void restoreFaults(Surroundings surroundings, Machines machines) {
    surroundings.network().heal();
    cuts.forEach(cut -> surroundings.network().cut(cut.a(), cut.b()));
    for (NodeState state : nodes) {
      surroundings.network().delay(state.id(), Duration.ofNanos(state.delayNanos()));
      machines.get(state.id()).skew(Duration.ofNanos(state.skewMicros() * 1000));
      machines.get(state.id()).assumeHints(state.details().hints());
    }
  }

  /** Starts the nodes that ran, and waits until they see each other as they should. */
  Promise<Done> resume(Surroundings surroundings, Machines machines, FastForward fastForward) {
    restoreFaults(surroundings, machines);
    List<NodeState> running = nodes.stream().filter(NodeState::running).toList();
    return Promise.all(
            running.stream()
                .map(state ->
                    machines
                        .get(state.id())
                        .start(node -> prepare(state, node))
                        .recover(_ -> Promise.done()))
                .toList())
        .then(_ -> fastForward.untilSeenUp(_ -> true))
        .then(_ -> Promise.each(running, state -> silenceIfItWas(state, machines, fastForward)))
        .map(done -> {
          running.forEach(state ->
              Optional.ofNullable(machines.get(state.id()).node())
                  .ifPresent(node -> finish(state, node)));
          return done;
        });
  }

  /** Before the node has done anything. Its hints wait until it knows who can take them. */
  private static void prepare(NodeState state, Node node) {
    node.hints().setEnabled(state.storesHints());
    node.hints().setPaused(true);
    setAutomatic(node, state.manualTables(), false);
    setAutomatic(node, state.details().automaticTables(), true);
    node.storage().throttle().limit(state.details().compaction().bytesPerSecond());
    if (state.details().compaction().paused()) {
      node.storage().throttle().pause();
    }
  }

  private static void setAutomatic(Node node, List<UUID> tables, boolean on) {
    Source.of(tables)
        .map(node.peers().catalog()::table)
        .forEach(table -> node.storage().store(table).compactor().setAutomatic(on));
  }

  private static Promise<Done> silenceIfItWas(
      NodeState state, Machines machines, FastForward fastForward) {
    Node node = machines.get(state.id()).node();
    if (node == null || state.details().gossips()) {
      return Promise.done();
    }
    node.gossiper().disable();
    return fastForward.untilSeenDown(node.id());
  }

  private static void finish(NodeState state, Node node) {
    node.gossiper().assumeDownSince(state.details().downSince());
    node.hints().setPaused(state.hintsPaused());
  }

  public byte[] encode() {
    return FileFormat.CHECKPOINT.seal(out -> {
      out.writeLong(wallMicros);
      out.writeList(
          nodes,
          node ->
              out.writeVarint(node.id().number())
                  .writeBoolean(node.running())
                  .writeLong(node.delayNanos())
                  .writeLong(node.skewMicros())
                  .writeBoolean(node.storesHints())
                  .writeBoolean(node.hintsPaused())
                  .writeList(node.manualTables(), out::writeUuid));
      out.writeList(cuts, cut -> out.writeVarint(cut.a().number()).writeVarint(cut.b().number()));
      nodes.forEach(node -> write(node.details(), out));
    });
  }

  private static void write(Details details, ByteWriter out) {
    out.writeBoolean(details.gossips())
        .writeBoolean(details.compaction().paused())
        .writeLong(Double.doubleToLongBits(details.compaction().bytesPerSecond()))
        .writeList(details.automaticTables(), out::writeUuid)
        .writeList(
            details.downSince().entrySet(),
            peer -> out.writeVarint(peer.getKey().number()).writeLong(peer.getValue()))
        .writeList(
            details.hints().entrySet(),
            peer -> out.writeVarint(peer.getKey().number()).writeVarint(peer.getValue()));
  }

  public static Checkpoint read(Disk disk, Path path) {
    ByteReader in = FileFormat.CHECKPOINT.unseal(disk.readAll(path), path);
    long wallMicros = in.readLong();
    List<NodeState> nodes =
        in.readList(() ->
            new NodeState(
                new NodeId(in.readCount()),
                in.readBoolean(),
                in.readLong(),
                in.readLong(),
                in.readBoolean(),
                in.readBoolean(),
                in.readList(in::readUuid),
                Details.usual(Map.of())));
    List<NetworkSnapshot.Cut> cuts =
        in.readList(
            () -> new NetworkSnapshot.Cut(new NodeId(in.readCount()), new NodeId(in.readCount())));
    // Version 1 ends here.
    return new Checkpoint(
        wallMicros,
        in.remaining() == 0
            ? nodes
            : nodes.stream().map(node -> node.with(readDetails(in))).toList(),
        cuts);
  }

  private static Details readDetails(ByteReader in) {
    return new Details(
        in.readBoolean(),
        new ClusterSnapshot.CompactionThrottle(
            in.readBoolean(), Double.longBitsToDouble(in.readLong())),
        in.readList(in::readUuid),
        readByNode(in, in::readLong),
        readByNode(in, in::readCount));
  }

  private static <T> Map<NodeId, T> readByNode(ByteReader in, Supplier<T> value) {
    Map<NodeId, T> byNode = new TreeMap<>();
    in.readList(() -> Map.entry(new NodeId(in.readCount()), value.get()))
        .forEach(entry -> byNode.put(entry.getKey(), entry.getValue()));
    return byNode;
  }
}
