package dev.ringside.app.ui.storage;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Remark;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.app.ui.model.EntryText;
import dev.ringside.app.ui.model.Focus;
import dev.ringside.app.ui.model.Latest;
import dev.ringside.app.ui.model.Lists;
import dev.ringside.app.ui.model.Present;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
import org.jspecify.annotations.Nullable;

/** The followed table's files, and the entries of one of them or of the followed partition. */
public final class StorageModel {
  static final String MEMTABLE = "memtable";
  private static final int MOST_ROWS = 100;

  /** A memtable or an SSTable. */
  public record Source(NodeId node, String name) {
    static Source of(NodeId node, StorageSnapshot.SSTableState sstable) {
      return new Source(node, "sstable-" + sstable.number());
    }
  }

  public record Version(
      NodeId node,
      String source,
      String partition,
      String row,
      String cell,
      Remark value,
      String writetime,
      Remark fate) {}

  private final Workspace workspace;
  private final Texts texts;
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final ObjectProperty<List<StorageSnapshot.OnNode>> nodes =
      new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<@Nullable Source> opened = new SimpleObjectProperty<>();
  private final ObservableList<Version> versions = FXCollections.observableArrayList();
  private final StringProperty title = new SimpleStringProperty("");
  private final StringProperty facts = new SimpleStringProperty("");
  private final StringProperty placeholder = new SimpleStringProperty("");
  private final Latest<StorageSnapshot> files;
  private final Latest<List<StoredEntry>> entries;
  private long wallMicros;

  public StorageModel(Workspace workspace) {
    this.workspace = workspace;
    this.texts = workspace.texts();
    files = workspace.watch().asking(this::askForFiles, this::showFiles, this::clear);
    entries =
        workspace.watch().asking(this::askForEntries, this::showEntries, _ -> opened.set(null));
    workspace.onSnapshotOrFocus(this::refresh);
    Present.map(workspace.focus().current(), focus -> focus.table().id() + focus.keyCondition())
        .subscribe(_ -> opened.set(null));
    showing.subscribe(_ -> refresh());
    opened.subscribe(_ -> refresh());
  }

  /** Runs a nodetool command on the followed table, on every running node. */
  public void nodetool(String command) {
    Focus focus = workspace.focused();
    if (focus != null) {
      workspace
          .console()
          .perform(
              Stream.of(command, focus.table().keyspace(), focus.table().name())
                  .map(word ->
                      word.matches("[a-z][a-z0-9_]*") ? word : Identifiers.quoteString(word))
                  .collect(joining(" ", "NODETOOL ", "")));
    }
  }

  /** Opens the source, or closes it if it is open. */
  public void toggle(Source source) {
    opened.set(source.equals(opened.get()) ? null : source);
  }

  private void refresh() {
    if (workspace.focused() == null) {
      clear(texts.get("storage.none"));
    }
    files.refresh();
  }

  private @Nullable CompletableFuture<StorageSnapshot> askForFiles(Inspector inspector) {
    Focus focus = workspace.focused();
    return focus == null || !showing.get() ? null : inspector.storage(focus.table().id());
  }

  private @Nullable CompletableFuture<List<StoredEntry>> askForEntries(Inspector inspector) {
    Focus focus = workspace.focused();
    Source source = opened.get();
    if (focus == null) {
      return null;
    }
    if (source != null) {
      return inspector.contents(focus.table().id(), source.node(), source.name(), MOST_ROWS);
    }
    return focus.key() == null
        ? CompletableFuture.completedFuture(List.of())
        : inspector.versions(focus.table().id(), focus.key(), MOST_ROWS);
  }

  private void showFiles(StorageSnapshot snapshot) {
    Focus focus = workspace.focused();
    if (focus == null || !focus.table().id().equals(snapshot.table().id())) {
      return;
    }
    wallMicros = snapshot.wallMicros();
    nodes.set(snapshot.nodes());
    Source source = opened.get();
    if (source == null) {
      title.set(
          focus.key() == null
              ? texts.get("storage.contents")
              : texts.get("storage.versions", focus.keyCondition()));
      facts.set(texts.get("storage.clickHint"));
    } else {
      title.set(Texts.dotted(source.node().name(), sourceName(source.name())));
      facts.set(
          snapshot.nodes().stream()
              .filter(node -> node.node().equals(source.node()))
              .findFirst()
              .map(node -> factsOf(node, source))
              .orElse(""));
    }
    placeholder.set(
        texts.get(source == null && focus.key() == null ? "storage.clickHint" : "storage.empty"));
    entries.refresh();
  }

  private String factsOf(StorageSnapshot.OnNode node, Source source) {
    StorageSnapshot.MemtableState memtable = node.memtable();
    return node.sstables().stream()
        .filter(sstable -> Source.of(node.node(), sstable).equals(source))
        .findFirst()
        .map(sstable ->
            counts(sstable.partitions(), sstable.rows(), sstable.tombstones(), sstable.bytes()))
        .orElse(
            counts(
                memtable.partitions(), memtable.rows(), memtable.tombstones(), memtable.bytes()));
  }

  private String counts(long partitions, long rows, long tombstones, long bytes) {
    return Texts.dotted(
        texts.get("count.partitions", partitions),
        texts.get("count.rows", rows),
        texts.get("count.tombstones", tombstones),
        texts.size(bytes),
        rows > MOST_ROWS ? texts.get("storage.firstRows", MOST_ROWS) : "");
  }

  private void showEntries(List<StoredEntry> stored) {
    EntryText words = new EntryText(texts, wallMicros);
    Lists.update(
        versions,
        stored.stream()
            .map(it ->
                new Version(
                    it.node(),
                    sourceName(it.source()),
                    Parts.oneLine(it.partition()),
                    Parts.oneLine(requireNonNullElse(it.entry().clustering(), "")),
                    words.place(it.entry()),
                    new Remark(
                        words.value(it.entry()),
                        EntryText.isDead(it.entry()) ? Tone.BAD : Tone.PLAIN),
                    words.writetime(it.entry()),
                    fate(it, words)))
            .toList());
  }

  private Remark fate(StoredEntry stored, EntryText words) {
    String text =
        texts.of(
            "fate",
            stored.fate(),
            sourceName(requireNonNullElse(stored.cause(), "")),
            texts.duration(words.graceLeft(stored.entry())));
    return new Remark(
        text,
        switch (stored.fate()) {
          case KEPT -> Tone.GOOD;
          case SHADOWED -> Tone.PLAIN;
          case IN_GRACE, BLOCKED -> Tone.WARNING;
          case PURGED -> Tone.BAD;
        });
  }

  private static String sourceName(String source) {
    return source.replace("sstable-", "#");
  }

  private void clear(String reason) {
    nodes.set(List.of());
    versions.clear();
    placeholder.set(reason);
  }

  public BooleanProperty showing() {
    return showing;
  }

  public ObservableValue<List<StorageSnapshot.OnNode>> nodes() {
    return nodes;
  }

  public ObservableValue<@Nullable Source> opened() {
    return opened;
  }

  public ObservableList<Version> versions() {
    return versions;
  }

  public ObservableValue<String> title() {
    return title;
  }

  public ObservableValue<String> facts() {
    return facts;
  }

  /** Why there are no versions. */
  public ObservableValue<String> placeholder() {
    return placeholder;
  }
}
