package dev.ringside.engine.cluster.views;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.cluster.batchlog.BatchLog;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.query.Planner;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.View;
import dev.ringside.engine.storage.MemoryBudget;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.read.ReadBeforeWrite;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps materialized views up, on each replica of a base table. The replica reads the rows that a
 * write touches, works out the view's changes, and sends them to the one view replica that it is
 * paired with. They go into its batch log with the write, so a crash cannot lose them.
 */
public final class Views {
  private final Peers peers;
  private final NodeStorage storage;
  private final BatchLog batchLog;
  private final ViewBuilds builds;
  private final ViewDeletions deletions;
  private Map<UUID, List<ViewRows>> byBase = Map.of();

  public Views(Peers peers, NodeStorage storage, MemoryBudget budget, BatchLog batchLog) {
    this.peers = peers;
    this.storage = storage;
    this.batchLog = batchLog;
    builds = new ViewBuilds(peers, storage, budget, this::newUpdates);
    deletions = new ViewDeletions(peers, storage, budget, batchLog, this::viewsKeptHere);
  }

  /** Takes up the schema's views. The promise waits until this node has built its part of each. */
  public Promise<Done> useSchema(Schema schema) {
    Map<UUID, ViewRows> byId = new LinkedHashMap<>();
    byBase = new HashMap<>();
    for (Keyspace keyspace : schema.keyspaces()) {
      for (Table table : keyspace.tables()) {
        View view = table.view();
        if (view != null) {
          Table base = requireNonNull(schema.table(view.baseTableId()));
          ViewRows rows = new ViewRows(base, table, Planner.viewFilter(table, schema));
          byId.put(table.id(), rows);
          byBase.computeIfAbsent(base.id(), _ -> new ArrayList<>()).add(rows);
        }
      }
    }
    return builds.buildAll(byId);
  }

  /** Whether it builds a view, or takes the rows of a large deletion out of one. */
  public boolean isBusy() {
    return builds.isBusy() || deletions.isBusy();
  }

  /** Waits for the deletions that are under way. */
  public Promise<Done> finishDeletions() {
    return deletions.finish();
  }

  /** Whether the mutation may be applied only in a later turn of the loop. */
  public boolean mayHoldBack(Mutation mutation) {
    return byBase.containsKey(mutation.table().id()) && mutation.update().deletesRanges();
  }

  /** For repairs and streams, which then write no more rows at once than a step takes. */
  public static ReadCommand inSteps(ReadCommand command, Peers peers) {
    Keyspace keyspace = peers.catalog().schema().keyspace(command.table().keyspace());
    return keyspace == null || keyspace.viewsOf(command.table()).isEmpty()
        ? command
        : command.withLimits(ViewDeletions.stepRows(peers.settings()), ReadCommand.NO_LIMIT);
  }

  /** Stores mutations, with what they mean for views. */
  public Promise<Done> apply(
      List<Mutation> mutations, boolean logged, @Nullable NodeId coordinator, Recorder recorder) {
    if (byBase.isEmpty()) {
      return storage.apply(mutations, logged);
    }
    return afterDeletions(
        mutations,
        logged,
        coordinator,
        recorder,
        (ready, updates, swept) -> {
          for (Mutation mutation : ready) {
            List<ViewRows> views = viewsKeptHere(mutation);
            boolean changed =
                !views.isEmpty() && add(mutation, views, storedRowsOf(mutation), updates);
            if (changed || swept) {
              passOnIfMoving(mutation, updates);
            }
          }
          return updates.store(ready, logged, recorder);
        });
  }

  /**
   * Stores what was streamed. Its views are streamed too, so there is work only where this node
   * already took a write: whichever of the two versions loses must leave the view.
   */
  public Promise<Done> applyStreamed(Table table, List<Mutation> mutations) {
    return afterDeletions(
        mutations,
        true,
        null,
        Recorder.unread(),
        (ready, updates, swept) -> {
          List<ViewRows> views = byBase.getOrDefault(table.id(), List.of());
          for (Mutation streamed : views.isEmpty() ? List.<Mutation>of() : ready) {
            Partition held = storedRowsOf(streamed);
            if (!held.isEmpty() || !deletions.comingTo(streamed).isEmpty()) {
              add(streamed, views, held, updates);
              updates.add(storage.store(table).table(), views, streamed.update(), held);
            }
          }
          return updates.store(ready, swept || !updates.isEmpty(), Recorder.unread());
        });
  }

  private Promise<Done> afterDeletions(
      List<Mutation> mutations,
      boolean logged,
      @Nullable NodeId coordinator,
      Recorder recorder,
      ViewDeletions.Ending ending) {
    if (!holdsAnyBack(mutations)) {
      return ending.store(mutations, newUpdates(), false).applied();
    }
    Map<PartitionKey, List<Mutation>> byKey =
        mutations.stream()
            .collect(Collectors.groupingBy(Mutation::key, LinkedHashMap::new, Collectors.toList()));
    return Promise.all(
            byKey.values().stream()
                .map(ofKey ->
                    holdsAnyBack(ofKey)
                        ? deletions.apply(ofKey, logged, coordinator, recorder, ending)
                        : ending.store(ofKey, newUpdates(), false).applied())
                .toList())
        .asDone();
  }

  private boolean holdsAnyBack(List<Mutation> mutations) {
    for (Mutation mutation : mutations) {
      if (mayHoldBack(mutation)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A view deletion may have passed the place of a row that is written, so the write does its part.
   */
  private boolean add(
      Mutation mutation, List<ViewRows> views, Partition existing, ViewUpdates updates) {
    Table base = storage.store(mutation.table()).table();
    boolean changed = updates.add(base, views, existing, mutation.update());
    for (Partition tombstones : deletions.comingTo(mutation)) {
      Partition written =
          Merge.streams(base, List.of(existing.stream(), mutation.update().stream()), false)
              .collect();
      updates.add(base, views, written, tombstones);
    }
    return changed;
  }

  /**
   * Only a replica that holds a base row can end its entry in a view. So one that is coming or
   * going, and may not stay, also passes the write on. So does one that went during a view
   * deletion.
   */
  private void passOnIfMoving(Mutation mutation, ViewUpdates updates) {
    Placement placement = peers.catalog().placement(mutation.table());
    long token = mutation.key().token();
    if (!placement.replicas(token).contains(peers.self())) {
      updates.passOn(mutation, placement.replicas(token));
    } else if (placement.departing(token).contains(peers.self())) {
      updates.passOn(mutation, placement.pending(token));
    }
  }

  /** None unless this node is a replica of the mutation, or is becoming one. */
  private List<ViewRows> viewsKeptHere(Mutation mutation) {
    List<ViewRows> views = byBase.get(mutation.table().id());
    if (views == null) {
      return List.of();
    }
    Placement placement = peers.catalog().placement(mutation.table());
    long token = mutation.key().token();
    return placement.replicas(token).contains(peers.self())
            || placement.pending(token).contains(peers.self())
        ? views
        : List.of();
  }

  private Partition storedRowsOf(Mutation mutation) {
    return ReadBeforeWrite.rowsOf(storage.store(mutation.table()), mutation.update());
  }

  private ViewUpdates newUpdates() {
    return new ViewUpdates(peers, storage, batchLog);
  }
}
