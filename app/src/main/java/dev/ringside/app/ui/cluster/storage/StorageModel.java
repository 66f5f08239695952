package dev.ringside.app.ui.cluster.storage;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.LabAction;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.StorageSnapshot;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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
import org.jspecify.annotations.Nullable;

/** Where the followed table's data lies on each node, and what can be done about it. */
public final class StorageModel {
  private static final double MIB = 1 << 20;
  private static final double SLOW_SECONDS = 10;
  private static final int MEMORY_PER_STORED_BYTE = 4;

  /** One node, with the size of the largest SSTable of any, which sets the scale. */
  public record LaneState(
      StorageSnapshot.OnNode node, long largest, boolean leveled, @Nullable Opened opened) {
    private static final int MOST_SPOKEN = 8;

    /** The memtable, and then the SSTables as they stand from left to right. */
    List<Opened> sources() {
      return Stream.concat(
              Stream.of(new Opened(node.node(), Opened.MEMTABLE)),
              inOrder().stream().map(sstable -> Opened.of(node.node(), sstable)))
          .toList();
    }

    List<StorageSnapshot.SSTableState> inOrder() {
      return node.sstables().stream()
          .sorted(
              Comparator.comparing((StorageSnapshot.SSTableState sstable) -> !sstable.repaired())
                  .thenComparingLong(
                      sstable -> sstable.window() != null ? sstable.window() : -sstable.level()))
          .toList();
    }

    /** The lane as a screen reader says it. */
    String spoken(Texts texts) {
      if (node.failure() != null) {
        return node.node() + ": " + texts.say(node.failure());
      }
      String whole =
          texts.get(
              "storage.spoken",
              Texts.dotted(node.node().name(), node.running() ? "" : texts.get("storage.down")),
              texts.size(
                  node.commitLog().stream().mapToLong(StorageSnapshot.LogSegment::bytes).sum()),
              node.memtable().rows(),
              node.sstables().size());
      Stream<String> files =
          inOrder().stream()
              .limit(MOST_SPOKEN)
              .map(file ->
                  Texts.dotted(
                          "#" + file.number(),
                          file.repaired() ? texts.get("storage.repaired") : "",
                          texts.size(file.size().bytes()),
                          texts.get("count.rows", file.counts().rows()),
                          texts.get("count.tombstones", file.counts().tombstones()))
                      + ".");
      Stream<String> compaction =
          Optional.ofNullable(node.compaction()).stream()
              .map(running -> texts.get("storage.spoken.compacting", 100 * running.progress()));
      Stream<String> open =
          Stream.ofNullable(opened)
              .filter(source -> source.node().equals(node.node()))
              .map(source -> texts.get("storage.spoken.open", source.name()));
      return Stream.of(Stream.of(whole), open, compaction, files)
          .flatMap(words -> words)
          .collect(joining(" "));
    }
  }

  private final ViewScope scope;
  private final Texts texts;
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable StorageSnapshot> snapshot = new SimpleObjectProperty<>();
  private final ObservableList<LaneState> lanes = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable Opened> opened = new SimpleObjectProperty<>();
  private final StringProperty strategy = new SimpleStringProperty("");
  private final StringProperty speed = new SimpleStringProperty("");
  private final StringProperty placeholder = new SimpleStringProperty("");
  private final Latest<StorageSnapshot> files;

  public StorageModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    files =
        scope
            .watch()
            .asking(
                StorageInspector.class, this::ask, this::show, reason -> clear(texts.say(reason)));
    scope.onSnapshotOrFocus(this::refresh);
    Present.map(scope.focus().current(), focus -> focus.table().id())
        .subscribe(_ -> opened.set(null));
    showing.subscribe(_ -> refresh());
    opened.subscribe(_ -> refresh());
  }

  /** Runs a nodetool command on the followed table, on every running node. */
  public void nodetool(String command) {
    Optional.ofNullable(scope.focused())
        .ifPresent(focus -> scope.console().act(LabAction.nodetool(command, focus.table())));
  }

  /** Slow is whatever makes a compaction of this table take about ten seconds. */
  public List<LabAction> speeds() {
    long bytes =
        lanes.stream()
            .mapToLong(lane ->
                lane.node().memtable().bytes() / MEMORY_PER_STORED_BYTE
                    + lane.node().sstables().stream()
                        .mapToLong(sstable -> sstable.size().uncompressedBytes())
                        .sum())
            .max()
            .orElse(0);
    String slow =
        String.format(Locale.ROOT, "%.5f", Math.clamp(bytes / MIB / SLOW_SECONDS, 0.00001, 32));
    return List.of(
        new LabAction(texts.get("speed.usual"), "NODETOOL setcompactionthroughput 64"),
        new LabAction(texts.get("speed.slow"), "NODETOOL setcompactionthroughput " + slow),
        anyNode(state -> state.compaction().paused())
            ? new LabAction(texts.get("speed.resume"), "NODETOOL resumecompaction")
            : new LabAction(texts.get("speed.pause"), "NODETOOL pausecompaction"));
  }

  private boolean anyNode(Predicate<ClusterSnapshot.NodeState> test) {
    ClusterSnapshot cluster = scope.snapshot();
    return cluster != null && cluster.nodes().stream().anyMatch(test);
  }

  /** Opens the source, or closes it if it is open. */
  public void toggle(Opened source) {
    opened.set(source.equals(opened.get()) ? null : source);
  }

  /**
   * Opens the source so many places to the right of the open one. Past either end, none is open.
   */
  void walk(LaneState lane, int places) {
    List<Opened> sources = lane.sources();
    int at = opened.get() == null ? -1 : sources.indexOf(opened.get());
    int next = (at < 0 && places < 0 ? sources.size() : at) + places;
    opened.set(
        next >= 0 && next < sources.size() && lane.node().failure() == null
            ? sources.get(next)
            : null);
  }

  void close() {
    opened.set(null);
  }

  private void refresh() {
    if (scope.focused() == null) {
      clear(texts.get("storage.none"));
    }
    speed.set(
        texts.get(
            anyNode(state -> state.compaction().paused())
                ? "speed.paused"
                : anyNode(node ->
                    node.compaction().bytesPerSecond() > 0
                        && node.compaction().bytesPerSecond() < 64 * MIB)
                    ? "speed.slow"
                    : "speed.usual"));
    files.refresh();
  }

  private @Nullable CompletableFuture<StorageSnapshot> ask(StorageInspector inspector) {
    Focus focus = scope.focused();
    return focus == null || !showing.get() ? null : inspector.storage(focus.table().id());
  }

  private void show(StorageSnapshot fresh) {
    Focus focus = scope.focused();
    if (focus == null || !focus.table().id().equals(fresh.table().id())) {
      return;
    }
    String name =
        fresh
            .table()
            .options()
            .compaction()
            .getOrDefault("class", "")
            .replaceAll(".*\\.|CompactionStrategy", "")
            .toLowerCase(Locale.ROOT);
    strategy.set(texts.get("strategy." + name));
    long largest =
        fresh.nodes().stream()
            .flatMap(node -> node.sstables().stream())
            .mapToLong(sstable -> sstable.size().bytes())
            .max()
            .orElse(0);
    Lists.update(
        lanes,
        fresh.nodes().stream()
            .map(node -> new LaneState(node, largest, name.equals("leveled"), opened.get()))
            .toList());
    snapshot.set(fresh);
  }

  private void clear(String reason) {
    lanes.clear();
    snapshot.set(null);
    placeholder.set(reason);
  }

  public BooleanProperty showing() {
    return showing;
  }

  ObservableValue<@Nullable StorageSnapshot> snapshot() {
    return snapshot;
  }

  public ObservableList<LaneState> lanes() {
    return lanes;
  }

  public ObservableValue<@Nullable Opened> opened() {
    return opened;
  }

  public ObservableValue<String> strategy() {
    return strategy;
  }

  public ObservableValue<String> speed() {
    return speed;
  }

  /** Why there are no lanes. */
  public ObservableValue<String> placeholder() {
    return placeholder;
  }
}
