package dev.ringside.app.ui.workbench.history;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.text.WordSearch;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.userfiles.History;
import dev.ringside.app.userfiles.PropertiesFile;
import dev.ringside.app.userfiles.SavedQueries;
import dev.ringside.app.userfiles.UserFolder;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The history and the saved queries, narrowed by a search. */
public final class HistoryModel {
  /** A longer statement is data, not something to type again. */
  private static final int LONGEST_KEPT = 20_000;

  public enum Listing {
    RECENT,
    SAVED
  }

  /** The caption of a saved query is its name. */
  public record Item(String caption, String text, boolean failed) {}

  private final ViewScope scope;
  private final Executor disk;
  private final History history;
  private final SavedQueries queries;
  private final SequencedMap<String, History.Entry> recent = new LinkedHashMap<>();
  private final ObjectProperty<List<SavedQueries.Query>> saved =
      new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(Listing.RECENT);
  private final StringProperty search = new SimpleStringProperty("");
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final ObservableList<Item> items = FXCollections.observableArrayList();

  public HistoryModel(ViewScope scope, Executor disk, UserFolder home) {
    this.scope = scope;
    this.disk = disk;
    history = new History(home.root().resolve("history"));
    queries = new SavedQueries(new PropertiesFile(home.root().resolve("queries.properties")));
    List.<ObservableValue<?>>of(saved, listing, search, showing)
        .forEach(source -> Changes.onEach(source, this::refresh));
    scope.write(
        disk,
        history.file(),
        () -> {
          List<History.Entry> earlier = history.read();
          scope
              .ui()
              .execute(() -> {
                List<History.Entry> since = List.copyOf(recent.values());
                Stream.concat(earlier.stream(), since.stream()).forEach(this::remember);
                refresh();
              });
        });
    changeSaved(() -> {});
  }

  public void add(String cluster, Execution execution) {
    if (execution.statement().length() <= LONGEST_KEPT) {
      History.Entry entry =
          new History.Entry(
              Instant.now(), execution instanceof Execution.Failed, cluster, execution.statement());
      remember(entry);
      refresh();
      scope.write(disk, history.file(), () -> history.add(entry));
    }
  }

  public void clear() {
    recent.clear();
    refresh();
    scope.write(disk, history.file(), history::clear);
  }

  public void save(String name, String text) {
    changeSaved(() -> queries.save(name.strip(), text));
  }

  public void removeSaved(String name) {
    changeSaved(() -> queries.remove(name));
  }

  public List<SavedQueries.Query> saved() {
    return saved.get();
  }

  public ObjectProperty<Listing> listing() {
    return listing;
  }

  public StringProperty search() {
    return search;
  }

  public BooleanProperty showing() {
    return showing;
  }

  public ObservableList<Item> items() {
    return items;
  }

  private void remember(History.Entry entry) {
    recent.putLast(entry.cluster() + "\n" + entry.statement(), entry);
    if (recent.size() > History.MOST_KEPT) {
      recent.pollFirstEntry();
    }
  }

  private void changeSaved(OpenCluster.FileWork change) {
    scope.write(
        disk,
        queries.store().path(),
        () -> {
          change.run();
          List<SavedQueries.Query> now = queries.read();
          scope.ui().execute(() -> saved.set(now));
        });
  }

  private void refresh() {
    Predicate<String> wanted = WordSearch.matcher(search.get());
    Stream<Item> all =
        listing.get() == Listing.SAVED
            ? saved.get().stream().map(query -> new Item(query.name(), query.text(), false))
            : recent.sequencedValues().reversed().stream()
                .map(entry ->
                    new Item(
                        Texts.dotted(
                            scope.texts().dateAndTime(entry.at().toEpochMilli() * 1000),
                            entry.cluster()),
                        entry.statement(),
                        entry.failed()));
    if (showing.get()) {
      items.setAll(all.filter(item -> wanted.test(item.caption() + " " + item.text())).toList());
    }
  }
}
