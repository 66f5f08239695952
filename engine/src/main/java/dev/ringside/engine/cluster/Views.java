package dev.ringside.engine.cluster;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Chunks;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReadMode;
import dev.ringside.engine.command.ReadPosition;
import dev.ringside.engine.data.Alignment;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.query.Planner;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.View;
import dev.ringside.engine.storage.LocalRead;
import dev.ringside.engine.storage.MemoryBudget;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import dev.ringside.engine.topology.TokenRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps materialized views up, on each replica of a base table. The replica reads the rows that a
 * write touches, works out the view's changes, and sends them to the one view replica that it is
 * paired with. They go into its batch log with the write, so a crash cannot lose them.
 */
public final class Views {
  private final Peers peers;
  private final NodeContext node;
  private final NodeStorage storage;
  private final MemoryBudget budget;
  private final BatchLog batchLog;

  private final Map<UUID, Promise<Done>> builds = new LinkedHashMap<>();
  private Map<UUID, List<ViewRows>> byBase = Map.of();

  public Views(Peers peers, NodeStorage storage, MemoryBudget budget, BatchLog batchLog) {
    this.peers = peers;
    this.node = peers.node();
    this.storage = storage;
    this.budget = budget;
    this.batchLog = batchLog;
  }

  /** Takes up the schema's views. The promise waits until this node has built its part of each. */
  public Promise<Done> useSchema(Schema schema) {
    Map<UUID, List<ViewRows>> found = new LinkedHashMap<>();
    for (Keyspace keyspace : schema.keyspaces()) {
      for (Table table : keyspace.tables()) {
        View view = table.view();
        if (view != null) {
          Table base = requireNonNull(schema.table(view.baseTableId()));
          found
              .computeIfAbsent(base.id(), _ -> new ArrayList<>())
              .add(new ViewRows(base, table, Planner.viewFilter(table, schema)));
        }
      }
    }
    byBase = found;
    builds
        .entrySet()
        .removeIf(
            build -> schema.table(build.getKey()) == null || build.getValue().failure() != null);
    found
        .values()
        .forEach(views ->
            views.forEach(
                rows -> builds.computeIfAbsent(rows.view().id(), _ -> build(rows.view()))));
    return Promise.all(List.copyOf(builds.values())).asDone();
  }

  public boolean isBuilding() {
    return builds.values().stream().anyMatch(build -> !build.isDone());
  }

  /** Stores mutations, with what they mean for views. */
  Promise<Done> apply(List<Mutation> mutations, boolean logged, Recorder recorder) {
    if (byBase.isEmpty()) {
      return storage.apply(mutations, logged);
    }
    List<Update> updates = new ArrayList<>();
    for (Mutation mutation : mutations) {
      List<ViewRows> views = byBase.get(mutation.table().id());
      if (views != null) {
        changes(mutation, views, updates);
      }
    }
    return store(mutations, updates, logged, recorder).applied();
  }

  /**
   * Only a replica that holds a base row can end its entry in a view. So one that is coming or
   * going, and may not stay, also passes the write on.
   */
  private void changes(Mutation mutation, List<ViewRows> views, List<Update> into) {
    Placement placement = peers.catalog().placement(mutation.table());
    long token = mutation.key().token();
    List<NodeId> replicas = placement.replicas(token);
    List<NodeId> pending = placement.pending(token);
    if (!replicas.contains(node.id()) && !pending.contains(node.id())) {
      return;
    }

    TableStore store = storage.store(mutation.table());
    boolean changed =
        changes(
            store.table(),
            views,
            store.readTouchedBy(mutation.update(), true),
            mutation.update(),
            into);
    if (changed
        && (pending.contains(node.id()) || placement.departing(token).contains(node.id()))) {
      into.add(new Update(mutation, pending.contains(node.id()) ? replicas : pending));
    }
  }

  /**
   * Stores what was streamed. Its views are streamed too, so there is work only where this node
   * already took a write: whichever of the two versions loses must leave the view.
   */
  Promise<Done> applyStreamed(Table table, List<Partition> partitions) {
    List<Update> updates = new ArrayList<>();
    List<ViewRows> views = byBase.get(table.id());
    if (views != null) {
      TableStore store = storage.store(table);
      for (Partition streamed : partitions) {
        Partition existing = store.readTouchedBy(streamed, true);
        if (!existing.isEmpty()) {
          changes(store.table(), views, existing, streamed, updates);
          changes(store.table(), views, streamed, existing, updates);
        }
      }
    }
    return store(
            partitions.stream().map(partition -> new Mutation(table, partition)).toList(),
            updates,
            !updates.isEmpty(),
            Recorder.unread())
        .applied();
  }

  /** A view's mutation, and the nodes that it must go to. */
  private record Update(Mutation mutation, List<NodeId> targets) {}

  private record Progress(Promise<Done> applied, Promise<Done> delivered) {}

  /** Says whether the update changes any row. */
  private boolean changes(
      Table base, List<ViewRows> views, Partition existing, Partition update, List<Update> into) {
    Alignment both = new Alignment(base, List.of(existing.stream(), update.stream()), false);
    long now = node.now();
    boolean changed = false;
    for (Atom atom = both.advance(); atom != null; atom = both.advance()) {
      if (atom instanceof Row) {
        Row before =
            Merge.rows(base, both.row(0), Row.deleted(atom.clustering(), both.covering(0)));
        Row after =
            Merge.rows(
                base,
                before,
                Merge.rows(base, both.row(1), Row.deleted(atom.clustering(), both.covering(1))));
        Consumer<Mutation> send =
            mutation -> into.add(new Update(mutation, targets(base, update.key(), mutation)));
        for (ViewRows view : views) {
          if (!before.equals(after)) {
            changed = true;
            view.change(update.key(), before, after, now, send);
          }
          view.overridden(update.key(), both.row(1), after, now, send);
        }
      }
    }
    return changed;
  }

  /**
   * Itself if it is a replica of the view row too; otherwise base and view replicas of a datacenter
   * pair off in ring order.
   */
  private List<NodeId> targets(Table base, PartitionKey baseKey, Mutation viewUpdate) {
    Placement placement = peers.catalog().placement(base);
    boolean byDatacenter =
        peers.catalog().keyspaceOf(base).replication() instanceof Replication.NetworkTopology;
    List<NodeId> ofBase = placement.replicas(baseKey.token());
    List<NodeId> ofView = placement.replicas(viewUpdate.key().token());
    BiFunction<List<NodeId>, List<NodeId>, List<NodeId>> only =
        (these, those) ->
            these.stream()
                .filter(each ->
                    !those.contains(each) && (!byDatacenter || peers.isInLocalDatacenter(each)))
                .toList();
    int rank = only.apply(ofBase, ofView).indexOf(node.id());
    List<NodeId> unpaired = only.apply(ofView, ofBase);
    List<NodeId> paired =
        ofBase.contains(node.id()) && ofView.contains(node.id())
            ? List.of(node.id())
            : rank >= 0 && rank < unpaired.size() ? List.of(unpaired.get(rank)) : ofView;
    return Stream.concat(paired.stream(), placement.pending(viewUpdate.key().token()).stream())
        .toList();
  }

  private Progress store(
      List<Mutation> base, List<Update> updates, boolean logged, Recorder recorder) {
    List<Mutation> local = new ArrayList<>(base);
    List<Update> remote = new ArrayList<>();
    for (Update update : updates) {
      if (update.targets().equals(List.of(node.id()))) {
        local.add(update.mutation());
      } else {
        remote.add(update);
      }
    }
    if (remote.isEmpty()) {
      Promise<Done> applied = storage.apply(local, logged);
      return new Progress(applied, applied);
    }
    UUID batch = batchLog.newId();
    local.add(batchLog.entry(batch, remote.stream().map(Update::mutation).toList()));
    Promise<Done> applied = storage.apply(local, logged);
    long now = node.wallMicros();
    // Not before the base write is safe, or a power loss could leave a view row without its base
    // row.
    Promise<Done> delivered =
        applied
            .then(_ ->
                Promise.all(
                    remote.stream()
                        .map(update ->
                            batchLog.sendOrHint(
                                update.targets(),
                                new Message.Late(update.mutation(), now),
                                recorder))
                        .toList()))
            .then(_ -> batchLog.remove(batch));
    return new Progress(applied, delivered);
  }

  /** Sends what this node holds of the base table to a new view, once. */
  private Promise<Done> build(Table view) {
    PartitionKey mark = PartitionKey.of(Bytes.ofUuid(view.id()));
    if (storage
            .store(LocalTables.BUILT_VIEWS)
            .readUncounted(mark, List.of(Slice.ALL))
            .atoms()
            .next()
        != null) {
      return Promise.done();
    }
    Table base = requireNonNull(peers.catalog().table(requireNonNull(view.view()).baseTableId()));
    Promise<Done> built =
        Chunks.through(
                ReadCommand.range(base, TokenRange.ALL, List.of(Slice.ALL), node.now())
                    .withLimits(500, ReadCommand.NO_LIMIT),
                command ->
                    budget
                        .whenRoom()
                        .then(_ -> node.life().nextTurn())
                        .then(_ -> buildChunk(view, command)))
            .then(_ ->
                storage.apply(
                    List.of(
                        new Mutation(
                            LocalTables.BUILT_VIEWS,
                            Partition.ofRow(
                                mark,
                                Row.of(
                                    LocalTables.BUILT_VIEWS,
                                    Clustering.EMPTY,
                                    Cell.marker(node.wallMicros(), 0, 0),
                                    List.of())))),
                    true));
    node.reportFailure(built);
    return built;
  }

  private Promise<Optional<ReadPosition>> buildChunk(Table view, ReadCommand command) {
    List<ViewRows> wanted =
        byBase.getOrDefault(command.table().id(), List.of()).stream()
            .filter(rows -> rows.view().id().equals(view.id()))
            .toList();
    if (wanted.isEmpty()) {
      return Promise.of(Optional.empty());
    }
    TableStore store = storage.store(command.table());
    return new LocalRead(store, command, ReadMode.RAW, Recorder.unread())
        .run()
        .then(data -> {
          List<Update> updates = new ArrayList<>();
          Placement placement = peers.catalog().placement(store.table());
          data.partitions().stream()
              .filter(partition -> placement.replicas(partition.key().token()).contains(node.id()))
              .forEach(partition ->
                  changes(
                      store.table(), wanted, Partition.empty(partition.key()), partition, updates));
          return store(List.of(), updates, true, Recorder.unread())
              .delivered()
              .map(_ -> Optional.ofNullable(data.next()));
        });
  }
}
