package dev.ringside.app.ui.cluster.ring;

import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.ActivityInspector;
import dev.ringside.engine.observe.Event;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;

/** What the nodes have done lately, newest first. */
public final class ActivityModel {
  private static final int MOST_KEPT = 500;

  public record Happening(long sequence, String day, String time, NodeId node, String text) {}

  private final Texts texts;
  private final ObservableList<Happening> happenings = FXCollections.observableArrayList();
  private final FilteredList<Happening> matching = happenings.filtered(null);
  private final StringProperty filter = new SimpleStringProperty("");
  private long seen;

  public ActivityModel(ViewScope scope) {
    texts = scope.texts();
    Latest<List<Event>> events =
        scope
            .watch()
            .askingPresent(
                ActivityInspector.class,
                inspector -> inspector.eventsAfter(seen),
                this::add,
                _ -> {});
    scope.watch().onPresentChange(events::refresh);
    Changes.onEach(
        scope.cluster().backend(),
        () -> {
          happenings.clear();
          seen = 0;
        });
    ObservableValue<Long> last =
        Present.map(scope.cluster().timeline().shown(), Moment::lastEvent).orElse(Long.MAX_VALUE);
    Runnable narrow =
        () -> {
          List<String> words = List.of(filter.get().toLowerCase(Locale.ROOT).strip().split("\\s+"));
          long until = last.getValue();
          matching.setPredicate(happening ->
              happening.sequence() <= until
                  && words.stream().allMatch(happening.text().toLowerCase(Locale.ROOT)::contains));
        };
    filter.subscribe(_ -> narrow.run());
    last.subscribe(_ -> narrow.run());
  }

  /** Those that hold every word of the filter. */
  public ObservableList<Happening> happenings() {
    return matching;
  }

  public StringProperty filter() {
    return filter;
  }

  private void add(List<Event> events) {
    if (!events.isEmpty()) {
      seen = events.getLast().sequence();
      happenings.addAll(
          0, events.reversed().stream().limit(MOST_KEPT).map(this::describe).toList());
      happenings.remove(Math.min(MOST_KEPT, happenings.size()), happenings.size());
    }
  }

  private Happening describe(Event event) {
    return new Happening(
        event.sequence(),
        texts.format("format.day", event.wallMicros()),
        texts.time(event.wallMicros()),
        event.node(),
        texts.say(event.message()));
  }
}
