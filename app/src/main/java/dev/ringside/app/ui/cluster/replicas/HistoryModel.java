package dev.ringside.app.ui.cluster.replicas;

import dev.ringside.app.text.VisibleText;
import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.EntryText;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.HistoryInspector;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.HistorySnapshot.Happening;
import dev.ringside.engine.observe.HistorySnapshot.Kind;
import dev.ringside.engine.observe.HistorySnapshot.Story;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.observe.TimelineSnapshot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps the history of the partition in focus fresh while it is showing. */
final class HistoryModel {
  private static final int MOST_ENTRIES_SPELLED = 6;

  private final ViewScope scope;
  private final Texts texts;
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable HistorySnapshot> history = new SimpleObjectProperty<>();
  private final ObjectProperty<List<Happening>> chosen = new SimpleObjectProperty<>(List.of());
  private final StringProperty placeholder = new SimpleStringProperty("");
  private final Latest<HistorySnapshot> latest;
  private @Nullable String row;

  HistoryModel(ViewScope scope) {
    this.scope = scope;
    texts = scope.texts();
    latest =
        scope
            .watch()
            .asking(HistoryInspector.class, this::ask, this::show, why -> clear(texts.say(why)));
    scope.onSnapshotOrFocus(this::refresh);
    showing.subscribe(_ -> refresh());
  }

  private void refresh() {
    Focus focus = scope.focused();
    if (focus == null || focus.key() == null) {
      clear(texts.get("replicas.none"));
    } else if (history.get() != null && !isInFocus(history.get())) {
      clear("");
    }
    latest.refresh();
  }

  private @Nullable CompletableFuture<HistorySnapshot> ask(HistoryInspector inspector) {
    Focus focus = scope.focused();
    return !showing.get() || focus == null || focus.key() == null
        ? null
        : inspector.history(focus.table().id(), focus.key(), row);
  }

  private boolean isInFocus(HistorySnapshot snapshot) {
    Focus focus = scope.focused();
    return focus != null
        && snapshot.key().equals(focus.key())
        && snapshot.table().id().equals(focus.table().id());
  }

  private void show(HistorySnapshot snapshot) {
    if (isInFocus(snapshot) && !snapshot.equals(history.get())) {
      chosen.set(List.of());
      placeholder.set(snapshot.followed() ? "" : texts.say(snapshot.beginning()));
      history.set(snapshot);
    }
  }

  private void clear(String reason) {
    row = null;
    chosen.set(List.of());
    placeholder.set(reason);
    history.set(null);
  }

  void follow() {
    HistorySnapshot shown = history.get();
    if (shown != null) {
      PartitionKey key = shown.key();
      byte[][] parts = key.parts(shown.table());
      scope
          .console()
          .act(
              shown.table().partitionKey().stream()
                  .map(column ->
                      column.cql() + " = " + column.type().literal(parts[column.position()]))
                  .collect(
                      Collectors.joining(
                          " AND ", "FOLLOW " + shown.table().cql() + " WHERE ", "")));
    }
  }

  void showRow(String clustering) {
    row = clustering;
    refresh();
  }

  /** The story of the chosen mark; or, with none chosen, the last one of the row in the lanes. */
  Optional<Story> story() {
    HistorySnapshot shown = history.get();
    List<Happening> mark = chosen.get();
    return shown == null
        ? Optional.empty()
        : shown.stories().reversed().stream()
            .filter(story ->
                mark.isEmpty()
                    ? story.row() == null || story.row().equals(shown.lanes().row())
                    : mark.stream().anyMatch(event -> event.cause().equals(story.chain())))
            .findFirst();
  }

  /** The last moment at which the story's tombstone was still on every replica that had it. */
  Optional<Moment> beforeThePurge() {
    HistorySnapshot shown = history.get();
    TimelineSnapshot timeline = scope.cluster().timeline().snapshot().getValue();
    Optional<Story> story = story().filter(told -> told.kind() == Kind.RESURRECTED);
    if (shown == null || timeline == null || story.isEmpty() || scope.watch().showsPast()) {
      return Optional.empty();
    }
    return shown.happenings().reversed().stream()
        .filter(event -> event.step() <= story.get().step())
        .dropWhile(event -> event.kind() != Kind.PURGED)
        .takeWhile(event -> event.kind() != Kind.WRITE)
        .filter(event -> event.kind() == Kind.PURGED)
        .map(Happening::at)
        .min(Long::compare)
        .flatMap(purge ->
            timeline.lineTo(timeline.now()).reversed().stream()
                .filter(moment -> moment.wallMicros() < purge)
                .findFirst());
  }

  ObservableValue<Meaning> meaning() {
    return Bindings.createObjectBinding(this::explain, history, chosen);
  }

  private Meaning explain() {
    HistorySnapshot shown = history.get();
    List<Happening> mark = chosen.get();
    if (shown == null || !shown.followed()) {
      return Meaning.NONE;
    }
    return story()
        .map(story -> new Meaning(texts.say(story.title()), texts.say(story.chain())))
        .orElseGet(() ->
            mark.isEmpty()
                ? new Meaning(
                    texts.get(shown.happenings().isEmpty() ? "past.nothingYet" : "past.calm"), "")
                : new Meaning(heading(mark), causes(mark)));
  }

  String heading(List<Happening> mark) {
    Happening first = mark.getFirst();
    String clustering = first.entries().isEmpty() ? null : first.entries().getFirst().clustering();
    return Texts.dotted(
        first.node().name(),
        texts.dateAndTime(first.at()),
        clustering == null ? "" : texts.get("past.row", Parts.oneLine(clustering)),
        spelled(first.entries(), true));
  }

  /** One to a line. */
  String causes(List<Happening> mark) {
    return mark.stream()
        .map(event -> texts.get("past.cause", texts.say(event.brief()), texts.say(event.cause())))
        .distinct()
        .limit(3)
        .map(VisibleText::line)
        .collect(Collectors.joining("\n"));
  }

  /** With {@code named}, each value comes after the name of its cell. */
  String spelled(List<Entry> entries, boolean named) {
    EntryText words = new EntryText(texts, 0);
    return entries.stream()
            .limit(MOST_ENTRIES_SPELLED)
            .map(entry ->
                entry.cell() != null
                        && (named || entry.value() == null)
                        && entry.kind() == Entry.Kind.LIVE
                    ? words.place(entry) + (entry.value() == null ? "" : " = " + words.value(entry))
                    : words.value(entry))
            .distinct()
            .collect(Collectors.joining(", "))
        + (entries.size() > MOST_ENTRIES_SPELLED ? ", …" : "");
  }

  ObservableValue<Remark> badge() {
    return history
        .map(shown ->
            Objects.requireNonNull(shown).stories().reversed().stream()
                .findFirst()
                .map(story ->
                    new Remark(
                        texts.of("past.badge", story.kind()),
                        story.kind() == Kind.RESURRECTED ? Tone.BAD : Tone.WARNING))
                .orElse(Remark.NONE))
        .orElse(Remark.NONE);
  }

  BooleanProperty showing() {
    return showing;
  }

  ObservableValue<@Nullable HistorySnapshot> history() {
    return history;
  }

  /** What one replica went through in one step; empty if no mark is chosen. */
  ObjectProperty<List<Happening>> chosen() {
    return chosen;
  }

  /** Why there are no lanes. */
  ObservableValue<String> placeholder() {
    return placeholder;
  }
}
