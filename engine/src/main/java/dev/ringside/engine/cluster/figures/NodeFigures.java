package dev.ringside.engine.cluster.figures;

import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.cluster.coordinator.write.Writes;
import dev.ringside.engine.cluster.gossip.Belief;
import dev.ringside.engine.cluster.hints.HintFiles;
import dev.ringside.engine.cluster.hints.Hints;
import dev.ringside.engine.messaging.Heartbeat;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.timeline.Pool;
import dev.ringside.engine.topology.Member;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The parts of a running node that tell of its work, for nodetool and the system tables. */
public record NodeFigures(
    Peers peers,
    NodeStorage storage,
    Hints hints,
    Writes writes,
    Coordinated coordinated,
    Clients clients,
    long uptimeNanos) {

  /** One kind of work, under the name of the thread pool that does it in Cassandra. */
  public record Pool(String name, int active, int pending, long completed) {}

  /** A replica's reads and writes run on the event loop, so none is active while this is asked. */
  public List<Pool> pools() {
    return List.of(
        new Pool("MutationStage", 0, 0, sum(store -> store.metrics().writeNanos.count())),
        new Pool("ReadStage", 0, 0, sum(store -> store.metrics().readNanos.count())),
        new Pool(
            "CompactionExecutor",
            (int) sum(store -> store.compactor().running() == null ? 0 : 1),
            (int)
                sum(store ->
                    store.compactor().running() == null && !store.compactor().isIdle() ? 1 : 0),
            storage.compactionsCompleted()),
        new Pool(
            "MemtableFlushWriter",
            (int) sum(store -> Math.min(1, flushing(store))),
            (int) sum(store -> Math.max(0, flushing(store) - 1)),
            sum(store -> Math.max(0, store.metrics().memtableSwitches - flushing(store)))),
        new Pool(
            "Native-Transport-Requests",
            coordinated.underWay().size(),
            0,
            coordinated.completed()));
  }

  private static int flushing(TableStore store) {
    return store.memtables().size() - 1;
  }

  private long sum(ToLongFunction<TableStore> figure) {
    return storage.stores().stream().mapToLong(figure).sum();
  }

  /** Its own, and the latest that it has heard of each peer. */
  public List<Heartbeat> heartbeats() {
    return Stream.concat(
            Stream.of(peers.gossiper().own()),
            peers.gossiper().beliefs().stream().map(Belief::heartbeat).filter(Objects::nonNull))
        .sorted(Comparator.comparing(Heartbeat::node))
        .toList();
  }

  /** As Cassandra's gossip spells it. */
  public static String status(Heartbeat beat, Member member) {
    return beat.shutDown()
        ? "shutdown,true"
        : (member.standing().ownsNow() ? member.standing().name() : "BOOT")
            + ","
            + member.tokens().getFirst();
  }

  public List<HintFiles> pendingHints() {
    return hints.pending().stream()
        .filter(files -> files.count() > 0 && peers.catalog().topology().contains(files.target()))
        .toList();
  }

  /** Over the time since the node started. */
  double perSecond(long count) {
    return count / Math.max(1, uptimeNanos / 1e9);
  }

  /** Those of the users. */
  List<Table> tables() {
    return peers.catalog().schema().keyspaces().stream()
        .flatMap(keyspace -> keyspace.tables().stream())
        .toList();
  }
}
