package dev.ringside.app.ui.frame.model;

import dev.ringside.app.backend.Backend;
import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.api.RingInspector;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The latest picture of the cluster: fresh within a sixth of a second of a change, and once a
 * second for the clock.
 */
public final class ClusterWatch implements AutoCloseable {
  private static final int POLL_MILLIS = 85;
  private static final int POLLS_A_SECOND = 1000 / POLL_MILLIS;

  private final Executor ui;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("cluster-watch").daemon().factory());
  private final ObjectProperty<@Nullable ClusterSnapshot> snapshot = new SimpleObjectProperty<>();
  private final SimpleLongProperty changes = new SimpleLongProperty(-1);
  private final ObjectProperty<@Nullable ClusterSnapshot> present = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Inspector> past = new SimpleObjectProperty<>();
  private final Latest<ClusterSnapshot> latest;
  private final Set<Latest<?>> askers = Collections.newSetFromMap(new WeakHashMap<>());
  private Optional<Backend> watched = Optional.empty();
  private @Nullable ScheduledFuture<?> polling;
  private volatile boolean resting;
  private volatile int pollsBetweenPictures = POLLS_A_SECOND;

  ClusterWatch(ObservableValue<@Nullable Backend> open, Executor ui) {
    this.ui = ui;
    // It is refused only while the cluster shuts down.
    latest =
        new Latest<>(
            ui,
            () -> watched.flatMap(Backend::ring).map(RingInspector::cluster),
            fresh -> present.set(watched.isPresent() ? fresh : null),
            _ -> {});

    present.addListener((_, _, fresh) -> snapshot.set(past.get() == null ? fresh : snapshot.get()));
    open.subscribe(backend -> {
      watched = Optional.ofNullable(backend);
      Optional<RingInspector> inspector = watched.flatMap(Backend::ring);
      if (polling != null) {
        polling.cancel(false);
        present.set(null);
        showPresent();
        changes.set(-1);
      }
      if (inspector.isPresent() && !timer.isShutdown()) {
        polling =
            timer.scheduleAtFixedRate(
                new Poll(inspector.get()), 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
      }
    });
  }

  /** What the views of the cluster show, which may be its past. Null until the cluster is open. */
  public ObservableValue<@Nullable ClusterSnapshot> snapshot() {
    return snapshot;
  }

  /** The same, whichever moment is shown. */
  public ObservableValue<@Nullable ClusterSnapshot> present() {
    return present;
  }

  void showPast(Inspector then, ClusterSnapshot cluster) {
    past.set(then);
    snapshot.set(cluster);
  }

  void showPresent() {
    past.set(null);
    snapshot.set(present.get());
  }

  public boolean showsPast() {
    return past.get() != null;
  }

  /** For a view of what changes with time alone, such as gossip. */
  public void hurry(boolean often) {
    pollsBetweenPictures = often ? 3 : POLLS_A_SECOND;
  }

  /** While nobody can see the window, the engine is asked nothing. */
  public void rest(boolean unseen) {
    resting = unseen;
  }

  /** Calls the listener whenever anything but the time has changed, in what is shown. */
  public void onChange(Runnable listener) {
    past.addListener((_, _, _) -> listener.run());
    onPresentChange(() -> {
      if (!showsPast()) {
        listener.run();
      }
    });
  }

  public void onPresentChange(Runnable listener) {
    changes.addListener((_, _, _) -> listener.run());
  }

  /**
   * Ties a question for an inspector to what becomes of its answer. The question may give null for
   * none, and is not put to a back end that lacks the capability.
   */
  public <I, T> Latest<T> asking(
      Class<I> capability,
      Function<I, @Nullable CompletableFuture<T>> question,
      Consumer<T> onAnswer,
      Consumer<Message> onRefusal) {
    Latest<T> asker =
        new Latest<>(
            ui,
            () ->
                Optional.ofNullable(past.get())
                    .filter(capability::isInstance)
                    .map(capability::cast)
                    .or(() -> inspector(capability))
                    .flatMap(it -> Optional.ofNullable(question.apply(it))),
            onAnswer,
            onRefusal);
    askers.add(asker);
    return asker;
  }

  boolean isAsking() {
    return askers.stream().anyMatch(Latest::isWaiting);
  }

  /** As {@link #asking}, for a view that stays in the present. */
  public <I, T> Latest<T> askingPresent(
      Class<I> capability,
      Function<I, @Nullable CompletableFuture<T>> question,
      Consumer<T> onAnswer,
      Consumer<Message> onRefusal) {
    return new Latest<>(
        ui,
        () -> inspector(capability).flatMap(it -> Optional.ofNullable(question.apply(it))),
        onAnswer,
        onRefusal);
  }

  private <I> Optional<I> inspector(Class<I> capability) {
    return watched.flatMap(backend -> backend.inspector(capability));
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }

  /** Runs off the UI thread, so that an idle window draws nothing. */
  private final class Poll implements Runnable {
    private final RingInspector ring;
    private long seen = -1;
    private int pollsSincePicture = POLLS_A_SECOND;

    Poll(RingInspector ring) {
      this.ring = ring;
    }

    @Override
    public void run() {
      long now = ring.changes();
      // A busy cluster changes at every poll, and pays for each picture.
      if (!resting && ++pollsSincePicture >= (now == seen ? pollsBetweenPictures : 2)) {
        pollsSincePicture = 0;
        seen = now;
        ui.execute(() -> {
          latest.refresh();
          changes.set(now);
        });
      }
    }
  }
}
