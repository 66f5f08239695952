package dev.ringside.engine.node;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.base.SequentialJobs;
import dev.ringside.engine.cluster.backup.Backups;
import dev.ringside.engine.cluster.catalog.LocalTables;
import dev.ringside.engine.cluster.hints.HintFiles;
import dev.ringside.engine.env.Incarnation;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.EventKind;
import dev.ringside.engine.observe.EventLog;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.storage.CounterIds;
import dev.ringside.engine.storage.Headstart;
import dev.ringside.engine.storage.NodeFolder;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.topology.NodeId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One node's place in the cluster, which outlasts its starts and stops: its folder and its clock.
 * Starts, stops and wipes take turns.
 */
public final class Machine {

  private final NodeId id;
  private final NodeFolder folder;
  private final Surroundings surroundings;
  private final LongSupplier cacheBytes;
  private final Consumer<Node> onPeerUp;
  private final SequentialJobs changes = new SequentialJobs();
  private @Nullable Node node;
  private @Nullable Message failure;
  private List<Message> notices = List.of();
  private Map<NodeId, Integer> hintsWhenStopped = Map.of();
  private long loadWhenStopped;
  private long skewMicros;
  private boolean wasUp;
  private @Nullable Headstart headstart;

  /** A stopped node's files, opened only to look at. */
  private record ReadOnly(Incarnation life, NodeStorage storage, Schema schema) {}

  private @Nullable ReadOnly readOnly;

  Machine(
      NodeId id,
      NodeFolder folder,
      Surroundings surroundings,
      LongSupplier cacheBytes,
      Consumer<Node> onPeerUp) {
    this.id = id;
    this.folder = folder;
    this.surroundings = surroundings;
    this.cacheBytes = cacheBytes;
    this.onPeerUp = onPeerUp;
  }

  public NodeId id() {
    return id;
  }

  /** Null unless it runs and takes requests. */
  public @Nullable Node node() {
    return node;
  }

  /** Whether it runs or, in a cluster of the past, whether it ran. */
  public boolean isUp() {
    return node != null || wasUp;
  }

  /** For the next time that its files are read. */
  void give(@Nullable Headstart ofItsFiles) {
    headstart = ofItsFiles;
  }

  /** Null while it is down. In a cluster of the past, it must have been inspected before. */
  public @Nullable NodeStorage storage() {
    return node != null ? node.storage() : wasUp && readOnly != null ? readOnly.storage() : null;
  }

  void assumeUp(boolean up) {
    wasUp = up;
  }

  /** For as long as it is down. */
  void assumeHints(Map<NodeId, Integer> byTarget) {
    hintsWhenStopped = byTarget;
  }

  /** Why its last start failed, if it did. */
  public @Nullable Message failure() {
    return failure;
  }

  /** What its last start set aside. */
  public List<Message> notices() {
    return notices;
  }

  public boolean isChanging() {
    return !changes.isIdle();
  }

  public void skew(Duration offset) {
    skewMicros = TimeUnit.MICROSECONDS.convert(offset);
    surroundings.events().changed();
  }

  /** By its own clock. */
  public long wallSeconds() {
    return Math.floorDiv(surroundings.clock().micros() + skewMicros, 1_000_000);
  }

  public long skewMicros() {
    return skewMicros;
  }

  public Map<NodeId, Integer> hintsHeld() {
    return node == null
        ? hintsWhenStopped
        : node.hints().pending().stream()
            .collect(
                Collectors.toMap(HintFiles::target, HintFiles::count, Integer::sum, TreeMap::new));
  }

  /** The bytes in its SSTables, now or when it went down. */
  public long load() {
    return node == null
        ? loadWhenStopped
        : node.storage().stores().stream()
            .flatMap(store -> store.sstables().stream())
            .mapToLong(SSTable::bytes)
            .sum();
  }

  public Promise<Done> start() {
    return start(_ -> {});
  }

  /** The node is prepared before it does anything. */
  Promise<Done> start(Consumer<Node> prepare) {
    return changes.run(() -> {
      // It may have left the cluster while it waited for its turn.
      surroundings.catalog().topology().member(id);
      return node != null ? Promise.done() : closeReadOnly().then(_ -> boot(prepare));
    });
  }

  private Promise<Done> boot(Consumer<Node> prepare) {
    NodeContext context = newContext(surroundings.events(), surroundings.histories());
    Supplier<NodeStorage> load = loader(context);
    List<Message> setAside = new ArrayList<>();
    return context
        .life()
        .background(
            Workers.Lane.SYNC,
            () -> {
              NodeStorage storage = load.get();
              storage.tidy(setAside::add);
              return Map.entry(storage, HintFiles.load(context, folder.hints(), setAside::add));
            })
        .then(loaded -> {
          notices = List.copyOf(setAside);
          notices.forEach(notice -> context.report(EventKind.FAILED, notice));
          surroundings.histories().cameUp(id);
          Node started =
              new Node(surroundings, context, loaded.getKey(), folder, loaded.getValue(), onPeerUp);
          return Promise.attempt(
                  () -> {
                    started.start();
                    prepare.accept(started);
                    return Promise.done();
                  })
              .recover(cause -> started.crash(false).then(_ -> Promise.failed(cause)))
              .map(_ -> started);
        })
        .recover(cause -> {
          failure = Message.of(cause);
          context.report(EventKind.FAILED, NodeMessage.IT_CANNOT_START.of(failure));
          return context
              .life()
              .end(false)
              .then(_ ->
                  Promise.failed(
                      new CqlException(
                          ErrorCode.SERVER, NodeMessage.CANNOT_START.of(id, failure))));
        })
        .then(started -> {
          node = started;
          failure = null;
          context.report(EventKind.STARTED);
          return surroundings.listener().nodeStarted(id);
        });
  }

  /**
   * With {@code announce} the other nodes are told first; when all stop together there is no need.
   */
  public Promise<Done> stop(boolean announce) {
    return changes.run(() -> end(EventKind.STOPPED, running -> running.stop(announce)));
  }

  /** Stops it, and runs the action before anyone can start it again. */
  Promise<Done> stopAnd(Runnable action) {
    return changes.run(() ->
        end(EventKind.STOPPED, running -> running.stop(true))
            .recover(_ -> Promise.done())
            .map(done -> {
              action.run();
              return done;
            }));
  }

  /** Ends it and closes its files. Nothing opens them again until the other promise is done. */
  Promise<Done> setAside(Promise<Done> until) {
    Promise<Done> closed =
        changes.run(() ->
            (node == null ? Promise.done() : node.finishRequests())
                .then(_ -> end(EventKind.CRASHED, running -> running.crash(false))));
    changes.run(() -> until);
    failure = null;
    notices = List.of();
    return closed;
  }

  /** Done once the starts and stops that were asked for are over. */
  Promise<Done> afterChanges() {
    return changes.run(Promise::done);
  }

  public Promise<Done> crash(boolean powerLoss) {
    return changes.run(() -> end(EventKind.CRASHED, running -> running.crash(powerLoss)));
  }

  private Promise<Done> end(EventKind how, Function<Node, Promise<Done>> ending) {
    Node running = node;
    if (running == null) {
      return closeReadOnly();
    }
    hintsWhenStopped = hintsHeld();
    loadWhenStopped = load();
    node = null;
    running.context().report(how);
    surroundings.histories().wentDown(id, how == EventKind.CRASHED);
    Promise<Done> ended = ending.apply(running);
    ended.whenDone(() -> {
      surroundings.events().changed();
      surroundings.listener().nodeStopped(id);
    });
    return ended;
  }

  public Promise<Done> wipe() {
    long counterId = newCounterId();
    return whileStopped(() -> folder.wipe(surroundings.env().disk(), counterId))
        .map(done -> {
          hintsWhenStopped = Map.of();
          surroundings.histories().wiped(id);
          failure = null;
          surroundings.events().add(surroundings.clock().micros(), id, EventKind.WIPED);
          return done;
        });
  }

  Promise<Done> deleteFolder() {
    return whileStopped(() -> folder.delete(surroundings.env().disk()));
  }

  private Promise<Done> whileStopped(Runnable work) {
    return changes.run(() -> {
      if (node != null) {
        throw CqlException.invalid(NodeMessage.STILL_RUNNING.of(id));
      }
      return closeReadOnly()
          .then(_ ->
              surroundings
                  .env()
                  .workers()
                  .run(
                      Workers.Lane.FLUSH,
                      () -> {
                        work.run();
                        return Done.DONE;
                      }));
    });
  }

  Promise<Done> useSchema(Schema before, long wallMicros) {
    return node == null
        ? Promise.done()
        : node.useSchema(store -> Backups.beforeDrop(store, before, wallMicros));
  }

  /**
   * Gives the reader the node's storage, or for a stopped node what its files hold. It must change
   * nothing.
   */
  public <T> Promise<T> inspect(Function<NodeStorage, Promise<T>> reader) {
    if (node != null && changes.isIdle()) {
      return reader.apply(node.storage());
    }
    return changes.run(
        () -> node != null ? reader.apply(node.storage()) : openReadOnly().then(reader));
  }

  private Promise<NodeStorage> openReadOnly() {
    Schema schema = surroundings.catalog().schema();
    if (readOnly != null && readOnly.schema() == schema) {
      return Promise.of(readOnly.storage());
    }
    NodeContext context = newContext(new EventLog(), new Histories(() -> 0));
    Supplier<NodeStorage> load = loader(context);
    return closeReadOnly()
        .then(_ -> context.life().background(Workers.Lane.SYNC, load))
        .map(storage -> {
          readOnly = new ReadOnly(context.life(), storage, schema);
          return storage;
        });
  }

  private Promise<Done> closeReadOnly() {
    ReadOnly open = readOnly;
    readOnly = null;
    return open == null ? Promise.done() : open.life().end(false);
  }

  private Supplier<NodeStorage> loader(NodeContext context) {
    Schema schema = surroundings.catalog().schema();
    long counterId = newCounterId();
    Headstart given = headstart;
    headstart = null;
    return () ->
        NodeStorage.load(
            context,
            folder,
            table -> LocalTables.orIn(schema, table),
            cacheBytes,
            counterId,
            given);
  }

  private long newCounterId() {
    return CounterIds.next(id, surroundings.env().random());
  }

  private NodeContext newContext(EventLog events, Histories histories) {
    return new NodeContext(
        id,
        new Incarnation(surroundings.env()),
        surroundings::settings,
        () -> surroundings.clock().micros() + skewMicros,
        events,
        histories);
  }
}
