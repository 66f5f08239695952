package dev.ringside.engine.cluster.views;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.cluster.batchlog.BatchLog;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.compare.Alignment;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.history.Note;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What some writes mean for views: gathered, and then stored together with those writes. */
final class ViewUpdates {
  /** The writes are safe here; then the views' replicas have their part, or hints for it. */
  record Progress(Promise<Done> applied, Promise<Done> delivered) {}

  /** A mutation, and the nodes that it must go to. */
  private record Update(Mutation mutation, List<NodeId> targets) {}

  private final Peers peers;
  private final NodeContext node;
  private final NodeStorage storage;
  private final BatchLog batchLog;
  private final List<Update> updates = new ArrayList<>();

  ViewUpdates(Peers peers, NodeStorage storage, BatchLog batchLog) {
    this.peers = peers;
    this.node = peers.node();
    this.storage = storage;
    this.batchLog = batchLog;
  }

  boolean isEmpty() {
    return updates.isEmpty();
  }

  /** Says whether the update changes any row. */
  boolean add(Table base, List<ViewRows> views, Partition existing, Partition update) {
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
            mutation -> updates.add(new Update(mutation, targets(base, update.key(), mutation)));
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

  /** Has a write of the base table itself delivered as surely as its views' updates are. */
  void passOn(Mutation mutation, List<NodeId> targets) {
    updates.add(new Update(mutation, targets));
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

  /** The base table's mutations have been noted already. */
  private Promise<Done> apply(List<Mutation> local, boolean logged, Recorder recorder) {
    List<Mutation> ofViews =
        updates.stream()
            .filter(update -> update.targets().equals(List.of(node.id())))
            .map(Update::mutation)
            .toList();
    return storage
        .witness()
        .arriving(
            ofViews,
            Note.Kind.VIEW_UPDATE,
            node.id(),
            recorder.origin(),
            () -> storage.apply(local, logged));
  }

  Progress store(List<Mutation> base, boolean logged, Recorder recorder) {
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
      Promise<Done> applied = apply(local, logged, recorder);
      return new Progress(applied, applied);
    }
    UUID batch = batchLog.newId();
    local.add(batchLog.entry(batch, remote.stream().map(Update::mutation).toList()));
    Promise<Done> applied = apply(local, logged, recorder);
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
}
