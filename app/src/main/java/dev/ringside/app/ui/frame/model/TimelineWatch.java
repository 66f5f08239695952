package dev.ringside.app.ui.frame.model;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Backend;
import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.observe.TimelineSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's timeline, and which moment of it the views show. It is fresh after each statement,
 * and within a second of any other change.
 */
public final class TimelineWatch {
  private final ObservableValue<@Nullable Backend> backend;
  private final ClusterWatch watch;
  private final ObjectProperty<@Nullable TimelineSnapshot> snapshot = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Moment> shown = new SimpleObjectProperty<>();
  private final ObjectProperty<Message> failure = new SimpleObjectProperty<>(Message.NONE);
  private final Latest<TimelineSnapshot> latest;
  private final Latest<Opened> looking;
  private final Executor afterRest;
  private final List<Runnable> rewindListeners = new ArrayList<>();
  private final Executor ui;
  private boolean resting;
  private boolean stale;

  private record Opened(long moment, Inspector inspector, ClusterSnapshot cluster) {}

  TimelineWatch(
      ObservableValue<@Nullable Backend> backend,
      ClusterWatch watch,
      Consoles consoles,
      Executor ui) {
    this.backend = backend;
    this.watch = watch;
    this.ui = ui;
    afterRest = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, ui);
    latest = new Latest<>(ui, () -> timeline().map(Timeline::snapshot), this::take, this::refused);
    looking =
        new Latest<>(
            ui,
            () ->
                Optional.ofNullable(shown.get())
                    .flatMap(moment -> timeline().map(timeline -> open(timeline, moment.id()))),
            this::opened,
            reason -> {
              showPresent();
              refused(reason);
            });
    Changes.onEach(
        backend,
        () -> {
          showPresent();
          snapshot.set(null);
          latest.refresh();
        });
    consoles.onExecution((_, _) -> {
      showPresent();
      latest.refresh();
    });
    watch.onPresentChange(this::refreshUnlessResting);
  }

  private void refreshUnlessResting() {
    stale = resting;
    if (!resting) {
      resting = true;
      latest.refresh();
      afterRest.execute(() -> {
        resting = false;
        if (stale) {
          refreshUnlessResting();
        }
      });
    }
  }

  public void refresh() {
    latest.refresh();
  }

  public Optional<Timeline> timeline() {
    return Optional.ofNullable(backend.getValue()).flatMap(Backend::timeline);
  }

  private void take(TimelineSnapshot fresh) {
    Moment moment = shown.get();
    if (moment != null && fresh.find(moment.id()).isEmpty()) {
      showPresent();
    }
    failure.set(Message.NONE);
    snapshot.set(timeline().isPresent() ? fresh : null);
  }

  private void refused(Message reason) {
    failure.set(timeline().isPresent() ? reason : Message.NONE);
  }

  private static CompletableFuture<Opened> open(Timeline timeline, long moment) {
    return timeline
        .lookAt(moment)
        .thenCompose(
            past -> past.cluster().thenApply(cluster -> new Opened(moment, past, cluster)));
  }

  private void opened(Opened past) {
    Moment wanted = shown.get();
    if (wanted != null && wanted.id() == past.moment()) {
      watch.showPast(past.inspector(), past.cluster());
    }
  }

  /** Has the views show the cluster as it was then. Nothing in the cluster changes. */
  public void show(Moment moment) {
    Moment before = shown.get();
    if (moment.id() == Moment.NOW) {
      showPresent();
    } else if (before == null || before.id() != moment.id()) {
      shown.set(moment);
      looking.refresh();
    }
  }

  /** Makes the moment the present. The present is kept first, and stays as a branch. */
  void goBackTo(Moment moment, Runnable then, Consumer<Message> onFailure) {
    var _ =
        timeline()
            .map(timeline ->
                timeline
                    .keep()
                    .thenCompose(_ -> timeline.rewindTo(moment.id()))
                    .whenComplete((_, fault) ->
                        ui.execute(() -> {
                          showPresent();
                          latest.refresh();
                          if (fault == null) {
                            rewindListeners.forEach(Runnable::run);
                            then.run();
                          } else {
                            onFailure.accept(
                                Message.of(requireNonNullElse(fault.getCause(), fault)));
                          }
                        })));
  }

  /** The listener hears of going back by the timeline, which is no statement. */
  public void onRewind(Runnable listener) {
    rewindListeners.add(listener);
  }

  /** Whether the views have all that they asked for of the chosen moment. */
  public boolean isDrawn() {
    return !looking.isWaiting() && !watch.isAsking();
  }

  public void showPresent() {
    if (shown.get() != null) {
      shown.set(null);
      watch.showPresent();
      var _ = timeline().map(Timeline::lookAway);
    }
  }

  /** Null until it is known, and for a cluster that has none. */
  public ObservableValue<@Nullable TimelineSnapshot> snapshot() {
    return snapshot;
  }

  public ObservableValue<Boolean> showsPast() {
    return Present.map(shown, _ -> true).orElse(false);
  }

  /** Null while the views show the present. */
  public ObservableValue<@Nullable Moment> shown() {
    return shown;
  }

  /** Why the timeline, or a moment of it, cannot be read; or empty. */
  public ObservableValue<Message> failure() {
    return failure;
  }
}
