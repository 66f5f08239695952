package dev.ringside.engine.cluster.batchlog;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.cluster.ReplicaErrors;
import dev.ringside.engine.cluster.ResponseCollector;
import dev.ringside.engine.cluster.catalog.LocalTables;
import dev.ringside.engine.cluster.hints.Hints;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.EventKind;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import dev.ringside.engine.topology.Topology;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes a logged batch atomic: it is stored on other nodes first, and they replay it unless they
 * hear that it was applied. View updates use it too.
 */
public final class BatchLog {
  private static final Duration REPLAY_PERIOD = Duration.ofSeconds(10);
  private static final int MUTATIONS = LocalTables.column(LocalTables.BATCHES, "mutations");

  /** The wall time is the batch's; the timer time is when this incarnation learned of it. */
  private record Batch(List<Mutation> mutations, long createdAt, long seenNanos) {}

  private final Peers peers;
  private final NodeContext node;
  private final Hints hints;
  private final NodeStorage storage;
  private final Map<UUID, Batch> open = new LinkedHashMap<>();
  private final Set<UUID> held = new HashSet<>();
  private Promise<Done> replaying = Promise.done();

  public BatchLog(Peers peers, Hints hints, NodeStorage storage) {
    this.peers = peers;
    this.node = peers.node();
    this.hints = hints;
    this.storage = storage;
  }

  public void start() {
    storage
        .readAllOf(LocalTables.BATCHES)
        .forEach(partition ->
            partition
                .atoms()
                .forEach(atom -> {
                  Cell cell = atom instanceof Row row ? row.cell(MUTATIONS) : null;
                  if (cell != null) {
                    ByteReader in = new ByteReader(cell.cqlValue());
                    open.put(
                        Bytes.toUuid(partition.key().bytes()),
                        new Batch(
                            Source.of(in.readList(in::readBytes))
                                .map(bytes -> Mutation.decode(bytes, peers.catalog()::table))
                                .toList(),
                            cell.timestamp(),
                            node.life().nanos()));
                  }
                }));
    node.life()
        .every(REPLAY_PERIOD, () -> replay(2 * node.settings().timeouts().write().toNanos()));
  }

  public boolean isEmpty() {
    return open.isEmpty();
  }

  /** As the coordinator: stores the batch, applies it, and then lets it go. */
  public Promise<Done> around(
      List<Mutation> mutations, Supplier<Promise<Done>> apply, Recorder recorder) {
    UUID id = newId();
    List<NodeId> keepers = chooseKeepers();
    return ResponseCollector.askAll(
            peers,
            keepers,
            _ -> new Message.StoreBatch(id, mutations),
            recorder,
            node.settings().timeouts().write())
        .then(responses -> {
          if (responses.replies().size() < keepers.size()) {
            throw ReplicaErrors.ofWrite(
                keepers.size() == 1 ? Consistency.ONE : Consistency.TWO,
                responses.replies().size(),
                keepers.size(),
                ErrorDetail.WriteType.BATCH_LOG,
                responses.failures());
          }
          return apply.get();
        })
        .map(done -> {
          keepers.forEach(keeper -> peers.request(keeper, new Message.RemoveBatch(id), recorder));
          return done;
        });
  }

  /** Two other live nodes of this datacenter, on other racks if it can; itself if there is none. */
  private List<NodeId> chooseKeepers() {
    Topology topology = peers.catalog().topology();
    Member self = topology.member(node.id());
    List<Member> others =
        new ArrayList<>(
            topology.ring().members().stream()
                .filter(member ->
                    member != self
                        && member.datacenter().equals(self.datacenter())
                        && peers.gossiper().isAlive(member.id()))
                .toList());
    Collections.shuffle(others, node.life().random());
    List<Member> keepers = new ArrayList<>();
    while (keepers.size() < 2 && !others.isEmpty()) {
      Member best =
          Collections.min(
              others,
              Comparator.comparing((Member member) -> member.rack().equals(self.rack()))
                  .thenComparing(member ->
                      keepers.stream().anyMatch(keeper -> keeper.rack().equals(member.rack()))));
      others.remove(best);
      keepers.add(best);
    }
    return keepers.isEmpty() ? List.of(node.id()) : keepers.stream().map(Member::id).toList();
  }

  public UUID newId() {
    return new UUID(node.life().random().nextLong(), node.life().random().nextLong());
  }

  /** Opens a batch here. The caller must apply the mutation that this returns. */
  public Mutation entry(UUID id, List<Mutation> mutations) {
    long now = node.wallMicros();
    open.put(id, new Batch(mutations, now, node.life().nanos()));
    ByteWriter out = new ByteWriter();
    out.writeList(mutations, mutation -> out.writeBytes(mutation.encoded()));
    Cell cell = Cell.live(MUTATIONS, null, out.toBytes(), now, 0, node.now());
    return new Mutation(
        LocalTables.BATCHES,
        Partition.ofRow(
            keyOf(id), Row.of(LocalTables.BATCHES, Clustering.EMPTY, null, List.of(cell))));
  }

  /** A batch that this node is still applying is not replayed, unless the node starts again. */
  public void setHeld(UUID id, boolean hold) {
    if (hold) {
      held.add(id);
    } else {
      held.remove(id);
    }
  }

  public Promise<Done> store(UUID id, List<Mutation> mutations) {
    return storage.apply(List.of(entry(id, mutations)), true);
  }

  public Promise<Done> remove(UUID id) {
    Batch batch = open.remove(id);
    return batch == null
        ? Promise.done()
        : storage.apply(
            List.of(
                new Mutation(
                    LocalTables.BATCHES,
                    Partition.deleted(keyOf(id), new Deletion(batch.createdAt(), node.now())))),
            true);
  }

  /**
   * Replays the batches that have been open for so long. The promise is that of the replay under
   * way, if there is one.
   */
  public Promise<Done> replay(long olderThanNanos) {
    if (replaying.isDone()) {
      long due = node.life().nanos() - olderThanNanos;
      replaying =
          Promise.all(
                  List.copyOf(open.entrySet()).stream()
                      .filter(batch ->
                          batch.getValue().seenNanos() <= due && !held.contains(batch.getKey()))
                      .map(batch -> replay(batch.getKey(), batch.getValue()))
                      .toList())
              .asDone();
    }
    return replaying;
  }

  private Promise<Done> replay(UUID id, Batch batch) {
    node.report(EventKind.BATCH_REPLAYED);
    List<Promise<Done>> sent =
        batch.mutations().stream()
            .filter(mutation -> isStillWanted(mutation, batch.createdAt()))
            .map(mutation -> sendEverywhere(new Message.Late(mutation, batch.createdAt())))
            .toList();
    return Promise.all(sent).then(_ -> remove(id));
  }

  private boolean isStillWanted(Mutation mutation, long createdAt) {
    Table table = peers.catalog().table(mutation.table().id());
    return table != null
        && node.wallMicros() < createdAt + table.options().gcGraceSeconds() * 1_000_000L;
  }

  /** Sends a write to all its replicas. */
  public Promise<Done> sendEverywhere(Message.Late write) {
    Placement placement = peers.catalog().placement(write.mutation().table());
    long token = write.mutation().key().token();
    return sendOrHint(
        Stream.concat(placement.replicas(token).stream(), placement.pending(token).stream())
            .toList(),
        write,
        Recorder.unread());
  }

  /** The promise waits until each node has the write, or a hint for it is safe. */
  public Promise<Done> sendOrHint(List<NodeId> nodes, Message.Late write, Recorder recorder) {
    return ResponseCollector.askAll(
            peers,
            peers.alive(nodes),
            _ -> new Message.Deliver(List.of(write), false),
            recorder,
            node.settings().timeouts().write())
        .then(responses -> {
          List<NodeId> missed =
              nodes.stream().filter(each -> !responses.replies().containsKey(each)).toList();
          if (missed.contains(node.id())) {
            throw ReplicaErrors.ofWrite(
                Consistency.ONE, 0, 1, ErrorDetail.WriteType.BATCH, responses.failures());
          }
          return Promise.all(
                  missed.stream()
                      .map(each ->
                          hints.storeAnyway(
                              each, List.of(write.mutation()), write.createdAt(), recorder))
                      .toList())
              .asDone();
        });
  }

  private static PartitionKey keyOf(UUID id) {
    return PartitionKey.of(Bytes.ofUuid(id));
  }
}
