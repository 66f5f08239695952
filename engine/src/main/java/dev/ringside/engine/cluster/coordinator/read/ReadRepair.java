package dev.ringside.engine.cluster.coordinator.read;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.cluster.ReplicaErrors;
import dev.ringside.engine.cluster.ResponseCollector;
import dev.ringside.engine.cluster.repair.Reconciliation;
import dev.ringside.engine.command.LivePartition;
import dev.ringside.engine.command.ReadChunk;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReadMode;
import dev.ringside.engine.command.ReadPosition;
import dev.ringside.engine.command.ReplicaData;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.index.IndexShape;
import dev.ringside.engine.topology.NodeId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Reads in full from replicas that disagree, merges, and writes to each what it lacks before it
 * answers.
 */
final class ReadRepair {
  private final Peers peers;
  private final List<NodeId> replicas;
  private final Consistency level;
  private final Duration timeout;
  private final Recorder recorder;

  ReadRepair(
      Peers peers, List<NodeId> replicas, Consistency level, Duration timeout, Recorder recorder) {
    this.peers = peers;
    this.replicas = List.copyOf(replicas);
    this.level = level;
    this.timeout = timeout;
    this.recorder = recorder;
  }

  /**
   * Without its limit for each partition: replicas that differ would each cut a partition short at
   * another row.
   */
  Promise<ReadChunk> read(ReadCommand limited) {
    ReadCommand command = limited.withLimits(limited.limits().rows(), ReadCommand.NO_LIMIT);
    long mark = peers.catalog().truncations().markOf(command.table());
    return fromAll(replicas, _ -> new Message.Read(command, ReadMode.MERGE))
        .then(answers -> {
          Reconciliation all = Reconciliation.of(command, answers);
          return command.index() == null ? mergeAndRepair(all, mark) : readCandidatesAgain(all);
        });
  }

  private Promise<ReadChunk> mergeAndRepair(Reconciliation all, long truncationMark) {
    Map<NodeId, List<Mutation>> repairs = new TreeMap<>();
    List<Partition> merged =
        all.versions().stream()
            .map(held -> all.merge(held, repairs, peers.node().histories()))
            .toList();
    ReadChunk answer = new ReplicaData(merged, all.next()).live(all.command());
    if (repairs.isEmpty() || !all.command().table().options().repairsOnRead()) {
      return Promise.of(answer);
    }
    recorder.readRepaired();
    return fromAll(
            List.copyOf(repairs.keySet()),
            stale ->
                new Message.Write(
                    requireNonNull(repairs.get(stale)),
                    Message.WriteReason.READ_REPAIR,
                    truncationMark))
        .map(_ -> answer);
  }

  /**
   * Replica filtering protection. A replica is silent about a row that its index does not name,
   * though it may hold the newer version: so such rows are read by key from all.
   */
  private Promise<ReadChunk> readCandidatesAgain(Reconciliation all) {
    List<LivePartition> found = new ArrayList<>();
    List<ReadPosition> stop = new ArrayList<>(1);
    return Promise.each(
            all.versions(),
            held -> {
              if (!stop.isEmpty()) {
                return Promise.done();
              }
              Promise<ReadChunk> rows =
                  Reconciliation.agree(held)
                      ? Promise.of(
                          new ReplicaData(List.of(held.getFirst()), null).live(all.command()))
                      : read(byKey(all, held));
              return rows.map(chunk -> {
                found.addAll(chunk.partitions());
                // The rest of a partition that is too large for one chunk is left to the next.
                Optional.ofNullable(chunk.next()).ifPresent(stop::add);
                return Done.DONE;
              });
            })
        .map(_ -> new ReadChunk(found, stop.isEmpty() ? all.next() : stop.getFirst()));
  }

  private static ReadCommand byKey(Reconciliation all, List<Partition> held) {
    ReadCommand command = all.command();
    Table table = command.table();
    PartitionKey key = held.getFirst().key();
    ClusteringOrder order = new ClusteringOrder(table);
    List<Slice> slices = command.slicesOf(key);
    ReadPosition next = all.next();
    if (next != null && next.key().equals(key)) {
      slices = Slice.clip(slices, command.through(requireNonNull(next.after())), order);
    }
    if (!new IndexShape(table, requireNonNull(command.index()).index()).namesPartitions()) {
      TreeSet<Clustering> rows =
          held.stream()
              .flatMap(version -> version.atoms().stream())
              .filter(Row.class::isInstance)
              .map(Atom::clustering)
              .collect(Collectors.toCollection(() -> new TreeSet<>(order)));
      slices = Slice.ofRowsWithin(List.copyOf(rows), slices, order);
    }
    return ReadCommand.partition(table, key, slices, command.now())
        .withReversed(command.reversed())
        .withFilter(command.filter(), null);
  }

  private <R> Promise<Map<NodeId, R>> fromAll(
      List<NodeId> nodes, Function<NodeId, Message<R>> question) {
    return ResponseCollector.ask(
            peers, nodes, question, recorder, timeout, responses -> !responses.failures().isEmpty())
        .map(responses -> {
          int missing = nodes.size() - responses.replies().size();
          if (missing > 0) {
            throw ReplicaErrors.ofRead(
                level, replicas.size() - missing, replicas.size(), true, responses.failures());
          }
          return responses.replies();
        });
  }
}
