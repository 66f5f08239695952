package dev.ringside.engine.cluster.hints;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.InFlight;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.EventKind;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.StepMessage;
import dev.ringside.engine.observe.history.Fact;
import dev.ringside.engine.observe.history.Note;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hinted handoff: a coordinator keeps the writes that a replica missed, and delivers them when it
 * is back.
 */
public final class Hints {
  /** A write that waits for replicas, and may yet leave hints. */
  public interface UndecidedWrite {
    void timeOut();

    void keepWaitingFor(Set<Mutation> underWay);
  }

  private static final Duration DELIVERY_PERIOD = Duration.ofSeconds(10);
  private static final int ROWS_PER_MESSAGE = 500;

  private final Peers peers;
  private final NodeContext node;
  private final Path folder;
  private final SortedMap<NodeId, HintFiles> byTarget;
  private final Map<NodeId, Promise<Done>> deliveries = new TreeMap<>();
  private boolean enabled;
  private boolean paused;

  private final InFlight<UndecidedWrite> undecided = new InFlight<>();

  private long lastReported = Long.MIN_VALUE / 2;

  public Hints(Peers peers, Path folder, SortedMap<NodeId, HintFiles> stored) {
    this.peers = peers;
    this.node = peers.node();
    this.folder = folder;
    this.byTarget = stored;
    this.enabled = node.settings().limits().storesHints();
  }

  public void start() {
    node.life()
        .every(
            DELIVERY_PERIOD,
            () -> {
              byTarget.values().forEach(files -> node.reportFailure(files.sync()));
              deliverAll();
            });
  }

  /** Whether new hints are stored. Those already stored are delivered either way. */
  public void setEnabled(boolean on) {
    enabled = on;
    node.events().changed();
  }

  public boolean isEnabled() {
    return enabled;
  }

  public void setPaused(boolean pause) {
    paused = pause;
    deliverAll();
  }

  public boolean isPaused() {
    return paused;
  }

  public List<HintFiles> pending() {
    return byTarget.values().stream().filter(files -> files.files() > 0).toList();
  }

  public InFlight<UndecidedWrite>.Place watch(UndecidedWrite write) {
    return undecided.add(write);
  }

  public boolean expectsMore() {
    return !undecided.isEmpty();
  }

  public Promise<Done> keepWaitingFor(Set<Mutation> mutations) {
    undecided.list().forEach(write -> write.keepWaitingFor(mutations));
    return Promise.done();
  }

  /** For a clean stop: whatever has not been acknowledged yet becomes a hint now. */
  public void giveUpWaiting() {
    undecided.list().forEach(UndecidedWrite::timeOut);
  }

  /**
   * Null if no hint is stored: handoff is off, or the replica has been away for longer than the
   * hint window.
   */
  public @Nullable Promise<Done> store(
      NodeId target,
      Note.Kind missed,
      List<Mutation> mutations,
      long createdAt,
      Recorder recorder) {
    Note.Hinting hinting = hintingFor(target);
    node.histories()
        .note(
            mutations,
            Fact.of(target, missed).from(node.id(), recorder.origin()).with(hinting.code));
    if (hinting == Note.Hinting.WINDOW_PASSED) {
      peers.trace(recorder, StepMessage.NO_HINT, target);
    }
    return hinting == Note.Hinting.STORED
        ? storeAnyway(target, mutations, createdAt, recorder)
        : null;
  }

  private Note.Hinting hintingFor(NodeId target) {
    if (!enabled) {
      return Note.Hinting.SWITCHED_OFF;
    } else if (target.equals(node.id())
        || !peers.catalog().topology().contains(target)
        || !peers.gossiper().knows(target)) {
      return Note.Hinting.IMPOSSIBLE;
    }
    long now = node.wallMicros();
    long window = node.settings().hintWindow().toNanos() / 1000;
    return peers.gossiper().downMicros(target) > window || filesFor(target).oldest() < now - window
        ? Note.Hinting.WINDOW_PASSED
        : Note.Hinting.STORED;
  }

  /** For a logged batch or a view's update, which must arrive whatever the settings. */
  public Promise<Done> storeAnyway(
      NodeId target, List<Mutation> mutations, long createdAt, Recorder recorder) {
    recorder.hinted(target);
    peers.trace(recorder, StepMessage.HINT, target);
    report(target);
    node.histories()
        .note(mutations, Fact.of(target, Note.Kind.HINT_STORED).from(node.id(), recorder.origin()));
    Promise<Done> stored =
        keep(target, mutations.stream().map(mutation -> Hint.encode(mutation, createdAt)).toList());
    node.reportFailure(stored);
    return stored;
  }

  /** The first few hints are news; a load that stores thousands would drown the other events. */
  private void report(NodeId target) {
    long nanos = node.life().nanos();
    if (filesFor(target).count() < 10 || nanos - lastReported > 1_000_000_000L) {
      lastReported = nanos;
      node.report(EventKind.HINT_STORED, target);
    }
    node.events().changed();
  }

  public Promise<Done> keep(NodeId target, List<byte[]> records) {
    return Promise.attempt(() ->
        Promise.all(records.stream().map(filesFor(target)::append).distinct().toList()).asDone());
  }

  private HintFiles filesFor(NodeId target) {
    return byTarget.computeIfAbsent(target, _ -> new HintFiles(node, folder, target));
  }

  /** Whether it holds hints that it could deliver to the node now. */
  public boolean canDeliverTo(NodeId target) {
    return !paused
        && byTarget.containsKey(target)
        && filesFor(target).files() > 0
        && peers.gossiper().isAlive(target);
  }

  public void deliverAll() {
    List.copyOf(byTarget.keySet()).forEach(this::deliver);
  }

  /**
   * The promise is that of the delivery under way, if there is one. What fails is tried again in
   * ten seconds.
   */
  public Promise<Done> deliver(NodeId target) {
    if (!peers.catalog().topology().contains(target)) {
      return discard(target);
    }
    return drain(target, () -> canDeliverTo(target), records -> send(target, records));
  }

  public Promise<Done> discard(NodeId target) {
    return afterDelivery(target)
        .then(_ ->
            drain(
                target,
                () -> true,
                records -> {
                  records.forEach(record -> noteDropped(target, record, Note.Kind.HINT_DISCARDED));
                  return Promise.done();
                }));
  }

  private void noteDropped(NodeId target, byte[] record, Note.Kind why) {
    Mutation mutation =
        node.histories().followsAnyOf(Hint.tableOf(record))
            ? Hint.mutation(record, peers.catalog())
            : null;
    if (mutation != null) {
      node.histories().note(List.of(mutation), Fact.of(target, why).from(node.id(), null));
    }
  }

  /** For a node that leaves the cluster. */
  public Promise<Done> handOverTo(NodeId heir) {
    return Promise.all(
            pending().stream()
                .map(HintFiles::target)
                .map(target ->
                    afterDelivery(target)
                        .then(_ ->
                            drain(
                                target,
                                () -> true,
                                records ->
                                    peers.ask(
                                        heir,
                                        new Message.KeepHints(target, records),
                                        node.settings().timeouts().range()))))
                .toList())
        .asDone();
  }

  private Promise<Done> afterDelivery(NodeId target) {
    return deliveries.getOrDefault(target, Promise.done()).recover(_ -> Promise.done());
  }

  private Promise<Done> drain(
      NodeId target, BooleanSupplier goOn, Function<List<byte[]>, Promise<Done>> take) {
    Promise<Done> running = deliveries.get(target);
    if (running == null || running.isDone()) {
      HintFiles files = filesFor(target);
      running =
          Promise.repeat(() ->
              files.files() > 0 && goOn.getAsBoolean()
                  ? files.drainOldest(take).map(_ -> true)
                  : Promise.of(false));
      deliveries.put(target, running);
    }
    return running;
  }

  private Promise<Done> send(NodeId target, List<byte[]> records) {
    Source<Message.Late> writes =
        Source.of(records)
            .map(record -> {
              Message.Late write = Hint.decode(record, peers.catalog(), node.wallMicros());
              if (write == null) {
                noteDropped(target, record, Note.Kind.HINT_EXPIRED);
              }
              return write;
            });
    int[] sent = {0};
    return Promise.repeat(
            () -> {
              List<Message.Late> part = nextPart(writes);
              sent[0] += part.size();
              return part.isEmpty()
                  ? Promise.of(false)
                  : peers
                      .ask(
                          target,
                          new Message.Deliver(part, true),
                          node.settings().timeouts().range())
                      .map(_ -> true);
            })
        .map(done -> {
          if (sent[0] > 0) {
            node.report(EventKind.HINTS_DELIVERED, target, sent[0]);
          }
          return done;
        });
  }

  /** The target applies a message in one turn of the loop. */
  private static List<Message.Late> nextPart(Source<Message.Late> writes) {
    List<Message.Late> part = new ArrayList<>();
    int rows = 0;
    for (Message.Late write = writes.next();
        write != null;
        write = rows < ROWS_PER_MESSAGE ? writes.next() : null) {
      part.add(write);
      rows += Math.max(1, write.mutation().update().atoms().size());
    }
    return part;
  }

  public Promise<Done> close() {
    paused = true;
    return Promise.all(byTarget.values().stream().map(HintFiles::close).toList()).asDone();
  }
}
