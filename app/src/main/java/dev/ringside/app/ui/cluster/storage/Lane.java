package dev.ringside.app.ui.cluster.storage;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Redrawn;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.observe.StorageSnapshot;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One node's commit log, memtable and SSTables, from left to right as the data moves. */
final class Lane extends HBox implements Redrawn<StorageModel.LaneState> {
  private static final int MOST_SEGMENTS = 4;
  private static final double LEFT_OF_SSTABLES = 296;
  private static final double COMPACTION_WIDTH = 110;
  private static final double MEMTABLE_WIDTH = 76;
  private static final double NARROWEST = 84;
  private static final double WIDEST = 170;

  private final StorageModel model;
  private final Texts texts;
  private final double filesWidth;
  private final HBox segments = Parts.styled(new HBox(), "segments");
  private final Label logSize = caption("");
  private final Region filling = part(0, "live-part");
  private final Label memtableRows = caption("");
  private StorageModel.LaneState lane;

  Lane(StorageModel model, StorageModel.LaneState lane, double width, Texts texts) {
    this.model = model;
    this.texts = texts;
    this.lane = lane;
    filesWidth = width - LEFT_OF_SSTABLES;
    StorageSnapshot.OnNode node = lane.node();
    setPrefWidth(width - 12);
    getStyleClass().addAll("lane", Parts.colourOf(node.node()), node.running() ? "up" : "down");
    getChildren()
        .add(
            Parts.styled(
                new VBox(
                    Parts.nodeName(node.node(), "strong"),
                    Parts.label(node.running() ? "" : texts.get("storage.down"), "tiny", "muted")),
                "lane-name"));
    if (node.failure() != null) {
      String failure = texts.say(node.failure());
      getChildren().add(Parts.explained(Tone.BAD.paint(Parts.label(failure, "outcome")), failure));
    } else {
      getChildren().addAll(commitLog(), memtable(), sstables(node));
      showUnflushed();
    }
    setAccessibleText(lane.spoken(texts));
  }

  /** Under load, the log and the memtable change many times a second, and the rest seldom. */
  @Override
  public boolean show(StorageModel.LaneState fresh) {
    StorageSnapshot.OnNode before = lane.node();
    StorageSnapshot.OnNode now = fresh.node();
    if (!now.node().equals(before.node())
        || now.running() != before.running()
        || now.failure() != null
        || before.failure() != null
        || !Objects.equals(fresh.opened(), lane.opened())) {
      return false;
    }
    boolean sameFiles =
        now.sstables().equals(before.sstables())
            && Objects.equals(now.compaction(), before.compaction())
            && fresh.largest() == lane.largest()
            && fresh.leveled() == lane.leveled();
    lane = fresh;
    setAccessibleText(lane.spoken(texts));
    showUnflushed();
    if (!sameFiles) {
      getChildren().set(getChildren().size() - 1, sstables(now));
    }
    return true;
  }

  /**
   * They shrink to fit, and lose their captions if they must. Levels, time windows and the repaired
   * set stand apart.
   */
  private Node sstables(StorageSnapshot.OnNode node) {
    HBox row = Parts.styled(new HBox(), "sstables");
    double room = filesWidth - (node.compaction() == null ? 0 : COMPACTION_WIDTH + 26);
    List<StorageSnapshot.SSTableState> all = lane.inOrder();
    int hidden = Math.max(0, all.size() - Math.max(1, (int) (room / 24) - 3));
    if (hidden > 0 || all.isEmpty()) {
      row.getChildren()
          .add(
              Parts.whole(
                  hidden > 0 ? texts.get("storage.older", hidden) : texts.get("storage.noSSTables"),
                  "small",
                  "muted",
                  "lane-note"));
    }
    List<StorageSnapshot.SSTableState> shown = all.subList(hidden, all.size());
    double wanted = shown.stream().mapToDouble(this::widthOf).sum();
    long groups = shown.stream().map(this::placeOf).distinct().count();
    double scale =
        Math.clamp(
            (room - (hidden > 0 ? 64 : 0) - 6.0 * shown.size() - 12.0 * groups)
                / Math.max(1, wanted),
            0.05,
            1);
    String group = null;
    for (StorageSnapshot.SSTableState sstable : shown) {
      Node block = sstable(node, sstable, widthOf(sstable) * scale);
      HBox.setMargin(
          block, new Insets(0, 0, 0, group == null || group.equals(placeOf(sstable)) ? 0 : 12));
      group = placeOf(sstable);
      row.getChildren().add(block);
    }
    if (node.compaction() != null) {
      row.getChildren()
          .addAll(
              Parts.whole("→", "lane-note"),
              captioned(
                  bar(COMPACTION_WIDTH, node.compaction().progress(), 0, 0, "compacting"),
                  texts.get(
                      "storage.compacting",
                      node.compaction().progress() * 100,
                      node.compaction().purged())));
    }
    return row;
  }

  private double widthOf(StorageSnapshot.SSTableState sstable) {
    return NARROWEST + (WIDEST - NARROWEST) * sstable.size().bytes() / Math.max(1, lane.largest());
  }

  private String placeOf(StorageSnapshot.SSTableState sstable) {
    return groupOf(sstable) + sstable.repaired();
  }

  private String groupOf(StorageSnapshot.SSTableState sstable) {
    return sstable.window() != null
        ? texts.window(sstable.window() * 1_000_000)
        : lane.leveled() ? "L" + sstable.level() : "";
  }

  private Node commitLog() {
    return Parts.explained(
        Parts.styled(new VBox(2, segments, logSize), "lane-log"),
        () -> texts.get("storage.log.explained", lane.node().commitLog().size()));
  }

  private Node memtable() {
    Node bar =
        openable(
            block(MEMTABLE_WIDTH, "memtable", filling),
            new Opened(lane.node().node(), Opened.MEMTABLE));
    return Parts.explained(
        Parts.styled(new VBox(2, bar, memtableRows), "lane-memtable"),
        () ->
            texts.get(
                "storage.memtable.explained",
                texts.size(lane.node().memtable().bytes()),
                texts.size(lane.node().memtable().capacity())));
  }

  private void showUnflushed() {
    List<StorageSnapshot.LogSegment> log = lane.node().commitLog();
    List<List<String>> looks =
        log.isEmpty()
            ? List.of(List.of("no-segment"))
            : log.stream()
                .skip(Math.max(0, log.size() - MOST_SEGMENTS))
                .map(segment -> List.of("segment", segment.holdsTable() ? "holding" : "clean"))
                .toList();
    if (!looks.equals(segments.getChildren().stream().map(Node::getStyleClass).toList())) {
      segments
          .getChildren()
          .setAll(
              looks.stream()
                  .map(look -> Parts.styled(new Region(), look.toArray(String[]::new)))
                  .toList());
    }
    logSize.setText(texts.size(log.stream().mapToLong(StorageSnapshot.LogSegment::bytes).sum()));
    StorageSnapshot.MemtableState memtable = lane.node().memtable();
    boolean empty = memtable.partitions() == 0;
    // A few rows are a speck of the capacity, and must still show.
    double full = empty ? 0 : Math.clamp((double) memtable.bytes() / memtable.capacity(), 0.12, 1);
    filling.setPrefWidth(Math.rint(MEMTABLE_WIDTH * full));
    memtableRows.setText(
        empty ? texts.get("storage.emptyMemtable") : texts.get("count.rows", memtable.rows()));
  }

  private Node sstable(
      StorageSnapshot.OnNode node, StorageSnapshot.SSTableState sstable, double width) {
    double entries = Math.max(1, sstable.counts().cells() + sstable.counts().tombstones());
    // One tombstone among thousands of cells must still show.
    long gone = sstable.counts().tombstones() + sstable.garbage().expired();
    double dead = gone == 0 ? 0 : Math.max(0.04, gone / entries);
    double shadowed = Math.min(1 - dead, sstable.garbage().shadowed() / entries);
    boolean merging =
        node.compaction() != null && node.compaction().inputs().contains(sstable.number());
    Node bar =
        openable(
            bar(width, 1 - dead - shadowed, shadowed, dead, merging ? "merging" : "sstable"),
            Opened.of(node.node(), sstable));
    String name = (sstable.repaired() ? "✓ #" : "#") + sstable.number();
    String whole = Texts.dotted(name, groupOf(sstable), texts.size(sstable.size().bytes()));
    // Where room is short, a window's date says more than the file's number.
    String brief =
        sstable.window() == null
            ? name
            : texts.format("format.windowDay", sstable.window() * 1_000_000);
    VBox block =
        captioned(
            bar,
            Stream.of(whole, Texts.dotted(name, groupOf(sstable)), brief, name, "")
                .filter(caption -> caption.length() * 5.8 <= width)
                .findFirst()
                .orElse(""));
    block.setMaxWidth(width);
    return Parts.explained(
        block,
        whole
            + "\n"
            + Texts.dotted(
                texts.get("count.partitions", sstable.counts().partitions()),
                texts.get("count.rows", sstable.counts().rows()),
                texts.get("count.tombstones", sstable.counts().tombstones()),
                texts.ifAny("storage.expired", sstable.garbage().expired()),
                texts.get("storage.shadowedShare", 100 * shadowed))
            + (sstable.repaired() ? "\n" + texts.get("storage.repaired.explained") : "")
            + "\n"
            + sstable.path());
  }

  private static HBox bar(double width, double live, double shadowed, double dead, String style) {
    return block(
        width,
        style,
        part(width * live, "live-part"),
        part(width * shadowed, "shadowed-part"),
        part(width * dead, "dead-part"));
  }

  private static HBox block(double width, String style, Region... parts) {
    HBox bar = Parts.styled(new HBox(parts), "block", style);
    bar.setPrefWidth(width);
    bar.setMaxWidth(width);
    return bar;
  }

  private static Region part(double width, String style) {
    Region part = Parts.styled(new Region(), style);
    part.setPrefWidth(width);
    return part;
  }

  private Node openable(HBox bar, Opened source) {
    bar.getStyleClass().add(source.equals(lane.opened()) ? "opened" : "closed");
    bar.setId(source.node() + "-" + source.name());
    bar.setOnMousePressed(_ -> model.toggle(source));
    return bar;
  }

  private static VBox captioned(Node shape, String caption) {
    return new VBox(2, shape, caption(caption));
  }

  private static Label caption(String text) {
    return Parts.label(text, "tiny", "muted");
  }
}
