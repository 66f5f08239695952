package dev.ringside.app.ui.cluster.timeline;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.TimelineWatch;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.observe.TimelineSnapshot;
import dev.ringside.engine.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The line of moments that the strip draws, and moving along it. */
public final class TimelineModel {
  private static final int PLAY_MILLIS = 1100;
  private static final int LONGEST_STATEMENT = 60;
  private static final int MOST_REHEARSED = 20;

  private final ViewScope scope;
  private final Texts texts;
  private final TimelineWatch watch;
  private final ObjectProperty<List<Moment>> line = new SimpleObjectProperty<>(List.of());
  private final IntegerProperty place = new SimpleIntegerProperty();
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final BooleanProperty rewinding = new SimpleBooleanProperty();

  /** The last moment of the line. It is the present, unless a branch is being looked at. */
  private long end = Moment.NOW;

  private long plays;

  public TimelineModel(ViewScope scope) {
    this.scope = scope;
    texts = scope.texts();
    watch = scope.cluster().timeline();
    watch.snapshot().subscribe(_ -> arrange());
    watch.shown().subscribe(_ -> arrange());
  }

  private void arrange() {
    TimelineSnapshot all = watch.snapshot().getValue();
    Moment shown = watch.shown().getValue();
    if (shown == null) {
      end = Moment.NOW;
      playing.set(false);
    }
    List<Moment> moments =
        all == null || all.moments().isEmpty()
            ? List.of()
            : all.lineTo(all.find(end).orElse(all.now()));
    line.set(moments);
    int index = shown == null ? -1 : moments.stream().map(Moment::id).toList().indexOf(shown.id());
    place.set(index < 0 ? moments.size() - 1 : index);
  }

  /** Oldest first. It is empty until the cluster has a moment. */
  public ObservableValue<List<Moment>> line() {
    return line;
  }

  /** In the line, of the moment that is shown. */
  public ObservableValue<Number> place() {
    return place;
  }

  public ObservableValue<Boolean> showsPast() {
    return watch.showsPast();
  }

  public ObservableValue<Boolean> playing() {
    return playing;
  }

  public ObservableValue<Boolean> rewinding() {
    return rewinding;
  }

  public void moveTo(int index) {
    playing.set(false);
    show(index);
  }

  public void moveBy(int steps) {
    moveTo(place.get() + steps);
  }

  private void show(int index) {
    if (!line.get().isEmpty()) {
      watch.show(line.get().get(Math.clamp(index, 0, line.get().size() - 1)));
    }
  }

  public void backToNow() {
    watch.showPresent();
  }

  /** After a restart nothing is in focus, so the views take the line's last write. */
  void focusOnLastWrite() {
    ClusterSnapshot then = scope.snapshot();
    if (then != null && scope.watch().showsPast() && scope.focused() == null) {
      line.get().reversed().stream()
          .flatMap(moment -> moment.way().statements().reversed().stream())
          .filter(ran -> Execution.writes(ran.text()))
          .limit(MOST_REHEARSED)
          .flatMap(ran -> writesOf(ran, then.schema()).stream())
          .findFirst()
          .ifPresent(write -> scope.focus().pick(write.table(), write.key()));
    }
  }

  private static List<Mutation> writesOf(Moment.Ran ran, Schema schema) {
    try {
      return Rehearsal.of(
              ran.text(), new Context(schema, ran.keyspace().isEmpty() ? null : ran.keyspace()))
          .mutations();
    } catch (CqlException _) {
      return List.of();
    }
  }

  /** From the start if the end is showing. */
  public void playOrPause() {
    boolean wanted = !playing.get() && line.get().size() > 1;
    if (wanted && place.get() == line.get().size() - 1) {
      show(0);
    }
    playing.set(wanted);
    playOn(++plays);
  }

  private void playOn(long play) {
    CompletableFuture.delayedExecutor(PLAY_MILLIS, TimeUnit.MILLISECONDS, scope.ui())
        .execute(() -> {
          if (play == plays && playing.get()) {
            show(place.get() + (watch.isDrawn() ? 1 : 0));
            playing.set(place.get() < line.get().size() - 1);
            playOn(play);
          }
        });
  }

  public void goBackHere() {
    Moment moment = watch.shown().getValue();
    if (moment != null && !rewinding.get()) {
      playing.set(false);
      rewinding.set(true);
      scope.goBackTo(moment, () -> rewinding.set(false));
    }
  }

  /** The last moment of every line but this one, newest first. */
  public List<Moment> branches() {
    TimelineSnapshot all = watch.snapshot().getValue();
    return all == null
        ? List.of()
        : Stream.concat(Stream.of(all.now()), all.branches().stream())
            .filter(last -> last.id() != end)
            .toList();
  }

  /** The place in the line from which each other branch leaves, with the newest such branch. */
  Map<Integer, Moment> forks() {
    TimelineSnapshot all = watch.snapshot().getValue();
    List<Long> ids = line.get().stream().map(Moment::id).toList();
    Map<Integer, Moment> forks = new HashMap<>();
    for (Moment last : branches()) {
      long shared =
          requireNonNull(all).lineTo(last).stream()
              .takeWhile(moment -> ids.contains(moment.id()))
              .count();
      if (shared > 0) {
        forks.putIfAbsent((int) shared - 1, last);
      }
    }
    return forks;
  }

  public void showBranch(Moment last) {
    playing.set(false);
    end = last.id();
    watch.show(last);
    arrange();
  }

  /** Such as "Jan 14, 10:04:07 · after NODETOOL flush". */
  public String caption(Moment moment) {
    return Texts.dotted(
        moment.id() == Moment.NOW
            ? texts.get("timeline.now")
            : texts.dateAndTime(moment.wallMicros()),
        moment.name(),
        cause(moment));
  }

  private String cause(Moment moment) {
    List<Moment.Ran> ran = moment.way().statements();
    if (ran.isEmpty()) {
      return moment.parent() == Moment.NONE && !moment.isNamed() ? texts.get("timeline.start") : "";
    }
    return texts.get(
        "timeline.after",
        Parts.shortened(
            Parts.flattened(ran.getLast().text()).replaceFirst(";$", ""), LONGEST_STATEMENT));
  }

  /** All that led to the moment at that place, a line for each. */
  public List<String> story(int index) {
    Moment moment = line.get().get(index);
    int change = faultChange(index);
    return Stream.of(
            Stream.of(texts.ifAny("timeline.leftOut", moment.way().leftOut())),
            moment.way().statements().stream().map(ran -> Parts.flattened(ran.text())),
            Stream.of(
                change == 0 ? "" : texts.get(change > 0 ? "timeline.fault" : "timeline.healed"),
                moment.way().flushed() ? texts.get("timeline.flushed") : "",
                moment.way().compacted() ? texts.get("timeline.compacted") : ""))
        .flatMap(lines -> lines)
        .filter(text -> !text.isEmpty())
        .toList();
  }

  /** Above zero where a fault began, and below where one ended. */
  int faultChange(int index) {
    return index == 0 ? 0 : line.get().get(index).faults() - line.get().get(index - 1).faults();
  }

  /** How many moments there are, and the disk that they keep. */
  public ObservableValue<String> cost() {
    return Present.map(
            watch.snapshot(),
            all -> texts.get("timeline.cost", all.moments().size(), texts.size(all.keptBytes())))
        .orElse("");
  }

  public String bound() {
    TimelineSnapshot all = watch.snapshot().getValue();
    return all == null
        ? ""
        : texts.get("timeline.bound", texts.size(all.keptBytes()), texts.size(all.mostBytes()));
  }

  public void forget() {
    backToNow();
    var _ =
        watch
            .timeline()
            .map(timeline ->
                timeline
                    .forgetUnnamed()
                    .whenComplete((_, fault) ->
                        scope
                            .ui()
                            .execute(() -> {
                              watch.refresh();
                              if (fault != null) {
                                scope.complain(Message.of(fault));
                              }
                            })));
  }
}
