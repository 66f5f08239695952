package dev.ringside.engine.cluster.coordinator.write;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.cluster.BatchSize;
import dev.ringside.engine.cluster.ClusterMessage;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.cluster.ReplicaErrors;
import dev.ringside.engine.cluster.ResponseCollector;
import dev.ringside.engine.cluster.batchlog.BatchLog;
import dev.ringside.engine.cluster.hints.Hints;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.census.Census;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.TableMetrics.Samples;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A coordinator's side of plain writes, batches and counters. */
public final class Writes {
  private static final int MAX_MUTATION_BYTES = 16 << 20;
  private static final Duration COUNTER_TIMEOUT = Duration.ofSeconds(5);

  private final Peers peers;
  private final Hints hints;
  private final BatchLog batchLog;

  /** How many partitions each batch had. */
  public final Samples loggedBatches = new Samples();

  public final Samples unloggedBatches = new Samples();
  public final Samples counterBatches = new Samples();

  public Writes(Peers peers, Hints hints, BatchLog batchLog) {
    this.peers = peers;
    this.hints = hints;
    this.batchLog = batchLog;
  }

  public Promise<Done> write(
      List<Mutation> uncombined, Executor.WriteKind kind, Consistency level, Recorder recorder) {
    if (level.isSerial()) {
      throw CqlException.invalid(ClusterMessage.WRITE_AT_SERIAL.of(level));
    }
    List<Mutation> mutations = Mutation.combine(uncombined);
    if (mutations.isEmpty()) {
      return Promise.done();
    }
    List<List<Mutation>> groups = byKeyspaceAndKey(mutations);
    groups.forEach(Writes::checkSize);
    if (kind != Executor.WriteKind.SINGLE) {
      if (groups.size() > 1) {
        checkBatch(mutations, groups.size(), kind, recorder);
      }
      Samples ofPlain = kind == Executor.WriteKind.LOGGED_BATCH ? loggedBatches : unloggedBatches;
      (mutations.getFirst().table().isCounter() ? counterBatches : ofPlain).record(groups.size());
    }
    mutations.forEach(mutation ->
        recorder.wroteTombstones((int) new Census().add(mutation.update()).tombstones()));
    if (mutations.getFirst().table().isCounter()) {
      return Promise.all(groups.stream().map(group -> toLeader(group, level, recorder)).toList())
          .asDone();
    }
    if (groups.size() == 1) {
      return new WriteOp(peers, hints, mutations, level, ErrorDetail.WriteType.SIMPLE, recorder)
          .start();
    }
    boolean logged = kind == Executor.WriteKind.LOGGED_BATCH;
    ErrorDetail.WriteType type =
        logged ? ErrorDetail.WriteType.BATCH : ErrorDetail.WriteType.UNLOGGED_BATCH;
    List<WriteOp> ops =
        groups.stream()
            .map(group -> new WriteOp(peers, hints, group, level, type, recorder))
            .toList();
    Supplier<Promise<Done>> apply =
        () -> Promise.all(ops.stream().map(WriteOp::start).toList()).asDone();
    return logged ? batchLog.around(mutations, apply, recorder) : apply.get();
  }

  private static List<List<Mutation>> byKeyspaceAndKey(List<Mutation> mutations) {
    if (mutations.size() == 1) {
      return List.of(mutations);
    }
    return List.copyOf(
        mutations.stream()
            .collect(
                Collectors.groupingBy(
                    mutation -> List.of(mutation.table().keyspace(), mutation.key()),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values());
  }

  public static void checkSize(List<Mutation> group) {
    long bytes = 0;
    for (Mutation mutation : group) {
      bytes += mutation.encoded().length;
    }
    if (bytes > MAX_MUTATION_BYTES) {
      throw CqlException.invalid(ClusterMessage.MUTATION_TOO_LARGE.of(bytes));
    }
  }

  private void checkBatch(
      List<Mutation> mutations, int partitions, Executor.WriteKind kind, Recorder recorder) {
    long bytes = mutations.stream().mapToLong(mutation -> BatchSize.of(mutation.update())).sum();
    String tables =
        mutations.stream()
            .map(mutation -> mutation.table().cql())
            .distinct()
            .sorted()
            .toList()
            .toString();
    Settings.Limits limits = peers.settings().limits();
    if (bytes > limits.batchFailBytes()) {
      throw CqlException.invalid(
              ClusterMessage.BATCH_TOO_LARGE.of(bytes, limits.batchFailBytes() / 1024))
          .because(Rule.BATCH_SIZE);
    }
    if (bytes > limits.batchWarnBytes()) {
      recorder.warn(ClusterMessage.LARGE_BATCH.of(tables, bytes, limits.batchWarnBytes() / 1024));
    }
    if (kind == Executor.WriteKind.UNLOGGED_BATCH
        && partitions > limits.unloggedWarnPartitions()
        && !mutations.getFirst().table().isCounter()) {
      recorder.warn(ClusterMessage.WIDE_UNLOGGED_BATCH.of(tables, partitions));
    }
  }

  /** A random live replica of this datacenter leads, or else the nearest. */
  private Promise<Done> toLeader(List<Mutation> deltas, Consistency level, Recorder recorder) {
    if (level == Consistency.ANY) {
      throw CqlException.invalid(ClusterMessage.COUNTER_AT_ANY.of());
    }
    WriteOp planned =
        new WriteOp(peers, hints, deltas, level, ErrorDetail.WriteType.COUNTER, recorder);
    List<NodeId> natural =
        peers
            .catalog()
            .placement(deltas.getFirst().table())
            .replicas(deltas.getFirst().key().token());
    List<NodeId> candidates =
        peers.nearestFirst(planned.alive().stream().filter(natural::contains).toList());
    List<NodeId> local = candidates.stream().filter(peers::isInLocalDatacenter).toList();
    NodeId leader =
        local.isEmpty()
            ? candidates.getFirst()
            : local.get(peers.life().random().nextInt(local.size()));
    Function<List<ErrorDetail.ReplicaFailure>, RuntimeException> shortfall =
        failures ->
            ReplicaErrors.ofWrite(
                level, 0, planned.demand().required(), ErrorDetail.WriteType.COUNTER, failures);
    Promise<Done> led =
        peers
            .request(leader, new Message.LeadCounters(deltas, level), recorder)
            .recover(cause ->
                Promise.failed(
                    cause instanceof CqlException
                        ? cause
                        : shortfall.apply(List.of(ReplicaErrors.failure(leader, cause)))));
    return peers.life().within(COUNTER_TIMEOUT, led, () -> shortfall.apply(List.of()));
  }

  /**
   * As the leader: turns deltas into this node's shards, stores them, and only then replicates
   * them. Reading and storing take one turn of the loop, so no lock is needed.
   */
  public Promise<Done> lead(
      Message.LeadCounters request,
      NodeStorage storage,
      Function<List<Mutation>, Promise<Done>> storeHere,
      Recorder recorder) {
    List<Mutation> shards =
        request.deltas().stream()
            .map(deltas -> Counters.advance(deltas, storage, peers.node().wallMicros()))
            .toList();
    WriteOp replication =
        new WriteOp(peers, hints, shards, request.level(), ErrorDetail.WriteType.COUNTER, recorder);
    return storeHere.apply(shards).then(_ -> replication.appliedHere().start());
  }

  /** Every node of the ring must be up. */
  public Promise<Done> truncate(Table table, Recorder recorder) {
    recorder.subject(table, null, List.of());
    return truncate(new Message.Truncate(table, peers.node().wallMicros()), null, recorder);
  }

  /**
   * A new replica may stream from a node that is not yet empty. So while the ring changes, it takes
   * two rounds under the same ring.
   */
  private Promise<Done> truncate(
      Message.Truncate request, @Nullable Topology ofLastRound, Recorder recorder) {
    Topology topology = peers.catalog().topology();
    List<NodeId> nodes =
        topology.members().stream()
            .filter(member -> member.standing() != Member.Standing.OUTSIDE)
            .map(Member::id)
            .toList();
    requireAll(
        nodes,
        peers.alive(nodes),
        ofLastRound == null
            ? ClusterMessage.TRUNCATE_NODE_DOWN
            : ClusterMessage.TRUNCATE_UNCONFIRMED,
        List.of());
    return ResponseCollector.askAll(peers, nodes, _ -> request, recorder, Duration.ofSeconds(60))
        .then(responses -> {
          requireAll(
              nodes,
              responses.replies().keySet(),
              ClusterMessage.TRUNCATE_UNCONFIRMED,
              responses.failures());
          boolean again =
              peers.catalog().topology() != topology
                  || (topology.isChanging() && topology != ofLastRound);
          return again ? truncate(request, topology, recorder) : Promise.done();
        });
  }

  private static void requireAll(
      List<NodeId> nodes,
      Collection<NodeId> present,
      ClusterMessage otherwise,
      List<ErrorDetail.ReplicaFailure> causes) {
    nodes.stream()
        .filter(node -> !present.contains(node))
        .findFirst()
        .ifPresent(absent -> {
          throw new CqlException(
              ErrorCode.TRUNCATE, ReplicaErrors.withCauses(otherwise.of(absent), causes));
        });
  }
}
