package dev.ringside.app.ui.cluster.storage;

import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.EntryText;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.KeyText;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.SSTableParts;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.schema.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * What is shown under the lanes: the followed partition's versions or its wide row, or one part of
 * the opened file.
 */
public final class InsideModel {
  private static final int MOST_ROWS = 100;

  public enum Part {
    VERSIONS,
    WIDE_ROW,
    PARTITIONS,
    CONTENTS,
    ALONE,
    INDEX,
    FILTER,
    CHUNKS
  }

  /**
   * {@code bits} are the start of the Bloom filter, if that is shown, and {@code probed} those that
   * the key asks for. {@code sizes} count the partitions by size, if those are shown.
   */
  public record Page(
      List<SheetLine> lines,
      Meaning meaning,
      SSTableParts.@Nullable Filter bits,
      List<SSTableParts.Bit> probed,
      List<Long> sizes) {
    static final Page EMPTY = new Page(List.of(), Meaning.NONE);

    Page(List<SheetLine> lines, Meaning meaning) {
      this(lines, meaning, null, List.of());
    }

    Page(
        List<SheetLine> lines,
        Meaning meaning,
        SSTableParts.@Nullable Filter bits,
        List<SSTableParts.Bit> probed) {
      this(lines, meaning, bits, probed, List.of());
    }
  }

  private final ViewScope scope;
  private final Texts texts;
  private final StorageModel storage;
  private final ObjectProperty<List<Part>> parts = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Part> part = new SimpleObjectProperty<>(Part.VERSIONS);
  private final ObjectProperty<@Nullable Entry> onlyCell = new SimpleObjectProperty<>();
  private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.EMPTY);
  private final StringProperty title = new SimpleStringProperty("");
  private final StringProperty probe = new SimpleStringProperty("");
  private final ObjectProperty<PartitionsSnapshot.Measure> measure =
      new SimpleObjectProperty<>(PartitionsSnapshot.Measure.BYTES);
  private final Latest<Supplier<Page>> latest;
  private Map<SheetLine, StoredEntry> entriesOfLines = Map.of();

  public InsideModel(ViewScope scope, StorageModel storage) {
    this.scope = scope;
    this.texts = scope.texts();
    this.storage = storage;
    latest =
        scope
            .watch()
            .asking(Inspector.class, this::ask, made -> page.set(made.get()), this::refused);
    storage
        .opened()
        .subscribe(opened -> {
          parts.set(
              opened == null
                  ? List.of(Part.VERSIONS, Part.WIDE_ROW, Part.PARTITIONS)
                  : opened.isMemtable()
                      ? List.of(Part.CONTENTS)
                      : List.of(Part.CONTENTS, Part.ALONE, Part.INDEX, Part.FILTER, Part.CHUNKS));
          part.set(parts.get().contains(part.get()) ? part.get() : parts.get().getFirst());
        });
    Present.map(scope.focus().current(), focus -> focus.table().id() + focus.keyCondition())
        .subscribe((_, _) -> onlyCell.set(null));
    Stream.<ObservableValue<?>>of(storage.snapshot(), part, onlyCell, probe, measure)
        .forEach(each -> Changes.onEach(each, latest::refresh));
  }

  /**
   * A click on a version shows that cell's versions in all files, and a second click shows all
   * cells again.
   */
  public void click(SheetLine line) {
    StoredEntry stored = entriesOfLines.get(line);
    Entry only = onlyCell.get() == null && stored != null ? stored.entry() : null;
    scope.focus().pick(line);
    storage.close();
    part.set(Part.VERSIONS);
    onlyCell.set(only);
  }

  private void refused(Message reason) {
    page.set(new Page(List.of(SheetLine.note(texts.say(reason), Tone.BAD)), Meaning.NONE));
  }

  /** The answer is turned into words on the UI thread. */
  private @Nullable CompletableFuture<Supplier<Page>> ask(Inspector inspector) {
    Focus focus = scope.focused();
    StorageSnapshot files = storage.snapshot().getValue();
    Opened opened = storage.opened().getValue();
    if (focus == null || files == null) {
      return null;
    }
    Table table = focus.table();
    PartitionKey key = focus.key();
    EntryText words = new EntryText(texts, files.wallMicros());
    if (opened != null) {
      return askOfFile(inspector, files, opened, key, words);
    }
    if (part.get() == Part.PARTITIONS) {
      title.set("");
      return later(
          inspector.partitions(table.id(), PartitionLines.MOST_SHOWN, PartitionLines.MOST_ROWS),
          found -> new PartitionLines(texts).page(found, measure.get()));
    }
    title.set(key == null ? texts.get("storage.contents") : focus.keyCondition());
    if (key == null) {
      return CompletableFuture.completedFuture(() ->
          new Page(
              List.of(),
              new Meaning(texts.get("storage.explained"), texts.get("storage.clickHint"))));
    }
    return part.get() == Part.WIDE_ROW
        ? later(
            inspector.replicas(table.id(), key, MOST_ROWS),
            found -> new WideRow(found, words).page())
        : later(
            inspector.versions(table.id(), key, MOST_ROWS),
            found -> entries(table, found, true, words));
  }

  private @Nullable CompletableFuture<Supplier<Page>> askOfFile(
      StorageInspector inspector,
      StorageSnapshot files,
      Opened opened,
      @Nullable PartitionKey followed,
      EntryText words) {
    Table table = files.table();
    if (!opened.isMemtable()
        && files.nodes().stream()
            .noneMatch(node ->
                node.sstables().stream()
                    .anyMatch(sstable -> Opened.of(node.node(), sstable).equals(opened)))) {
      storage.close();
      return null;
    }
    title.set(Texts.dotted(opened.node().name(), EntryText.sourceName(opened.name())));
    FileParts file = new FileParts(texts);
    Supplier<CompletableFuture<SSTableParts>> insides =
        () -> inspector.parts(table.id(), opened.node(), opened.name());
    return switch (part.get()) {
      case INDEX -> later(insides.get(), file::index);
      case CHUNKS -> later(insides.get(), file::chunks);
      case FILTER -> {
        try {
          PartitionKey key = probe.get().isBlank() ? followed : KeyText.parse(table, probe.get());
          yield key == null
              ? later(insides.get(), found -> file.filter(found, "", null))
              : insides
                  .get()
                  .thenCombine(
                      inspector.probe(table.id(), opened.node(), opened.name(), key),
                      (found, answer) -> () -> file.filter(found, key.literal(table), answer));
        } catch (CqlException notAKey) {
          yield CompletableFuture.failedFuture(notAKey);
        }
      }
      default ->
          later(
              inspector.contents(
                  table.id(), opened.node(), opened.name(), part.get() == Part.ALONE, MOST_ROWS),
              found -> entries(table, found, false, words));
    };
  }

  private static <T> CompletableFuture<Supplier<Page>> later(
      CompletableFuture<T> answer, Function<T, Page> wording) {
    return answer.thenApply(found -> () -> wording.apply(found));
  }

  private Page entries(Table table, List<StoredEntry> all, boolean ofPartition, EntryText words) {
    Entry only = ofPartition ? onlyCell.get() : null;
    List<StoredEntry> shown =
        all.stream()
            .filter(stored ->
                only == null
                    || (Objects.equals(only.clustering(), stored.entry().clustering())
                        && Objects.equals(only.cell(), stored.entry().cell())))
            .toList();
    EntryLines lines = new EntryLines(table, ofPartition, words);
    Map<SheetLine, StoredEntry> made = new LinkedHashMap<>();
    shown.forEach(stored -> made.put(lines.line(stored), stored));
    entriesOfLines = made;
    return new Page(
        SheetLine.table(
            texts.get(ofPartition ? "storage.versionColumns" : "storage.contentColumns"),
            List.copyOf(made.keySet())),
        only != null
            ? new Meaning(
                texts.get("storage.oneCell", words.place(only)),
                texts.get("storage.oneCell.detail"))
            : lines.preview(shown, part.get() == Part.ALONE));
  }

  public ObservableValue<List<Part>> parts() {
    return parts;
  }

  public ObjectProperty<Part> part() {
    return part;
  }

  /** What the partitions are ordered by. */
  public ObjectProperty<PartitionsSnapshot.Measure> measure() {
    return measure;
  }

  public ObservableValue<Page> page() {
    return page;
  }

  public ObservableValue<String> title() {
    return title;
  }

  /** The key to ask the Bloom filter about; if it is blank, the followed one. */
  public StringProperty probe() {
    return probe;
  }
}
