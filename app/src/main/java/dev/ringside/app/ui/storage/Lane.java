package dev.ringside.app.ui.storage;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.engine.observe.StorageSnapshot;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One node's commit log, memtable and SSTables, from left to right as the data moves. */
final class Lane extends HBox {
  private static final int MOST_SEGMENTS = 4;
  private static final double LEFT_OF_SSTABLES = 296;
  private static final double COMPACTION_WIDTH = 110;
  private static final double MEMTABLE_WIDTH = 76;
  private static final double NARROWEST = 84;
  private static final double WIDEST = 170;

  private final StorageModel model;
  private final Texts texts;
  private final StorageModel.LaneState lane;

  Lane(StorageModel model, StorageModel.LaneState lane, double width, Texts texts) {
    this.model = model;
    this.texts = texts;
    this.lane = lane;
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
      getChildren()
          .add(
              Parts.explained(
                  Tone.BAD.paint(Parts.label(node.failure(), "outcome")), node.failure()));
    } else {
      getChildren()
          .addAll(
              commitLog(node.commitLog()),
              memtable(node),
              sstables(node, width - LEFT_OF_SSTABLES));
    }
  }

  /**
   * They shrink to fit, and lose their captions if they must. Levels and time windows stand apart.
   */
  private Node sstables(StorageSnapshot.OnNode node, double width) {
    HBox row = Parts.styled(new HBox(), "sstables");
    double room = width - (node.compaction() == null ? 0 : COMPACTION_WIDTH + 26);
    List<StorageSnapshot.SSTableState> all =
        node.sstables().stream()
            .sorted(
                Comparator.comparingLong(
                    sstable -> sstable.window() != null ? sstable.window() : -sstable.level()))
            .toList();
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
    long groups = shown.stream().map(this::groupOf).distinct().count();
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
          block, new Insets(0, 0, 0, group == null || group.equals(groupOf(sstable)) ? 0 : 12));
      group = groupOf(sstable);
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
    return NARROWEST + (WIDEST - NARROWEST) * sstable.bytes() / Math.max(1, lane.largest());
  }

  private String groupOf(StorageSnapshot.SSTableState sstable) {
    return sstable.window() != null
        ? texts.window(sstable.window() * 1_000_000)
        : lane.leveled() ? "L" + sstable.level() : "";
  }

  private Node commitLog(List<StorageSnapshot.LogSegment> log) {
    HBox segments = Parts.styled(new HBox(), "segments");
    log.stream()
        .skip(Math.max(0, log.size() - MOST_SEGMENTS))
        .forEach(segment ->
            segments
                .getChildren()
                .add(
                    Parts.styled(
                        new Region(), "segment", segment.holdsTable() ? "holding" : "clean")));
    if (log.isEmpty()) {
      segments.getChildren().add(Parts.styled(new Region(), "no-segment"));
    }
    VBox box =
        captioned(
            segments, texts.size(log.stream().mapToLong(StorageSnapshot.LogSegment::bytes).sum()));
    return Parts.explained(
        Parts.styled(box, "lane-log"), texts.get("storage.log.explained", log.size()));
  }

  private Node memtable(StorageSnapshot.OnNode node) {
    StorageSnapshot.MemtableState memtable = node.memtable();
    // A few rows are a speck of the capacity, and must still show.
    double full =
        memtable.partitions() == 0
            ? 0
            : Math.clamp((double) memtable.bytes() / memtable.capacity(), 0.12, 1);
    Node bar =
        openable(
            bar(MEMTABLE_WIDTH, full, 0, 0, "memtable"), new Opened(node.node(), Opened.MEMTABLE));
    VBox box =
        captioned(
            bar,
            memtable.partitions() == 0
                ? texts.get("storage.emptyMemtable")
                : texts.get("count.rows", memtable.rows()));
    return Parts.explained(
        Parts.styled(box, "lane-memtable"),
        texts.get(
            "storage.memtable.explained",
            texts.size(memtable.bytes()),
            texts.size(memtable.capacity())));
  }

  private Node sstable(
      StorageSnapshot.OnNode node, StorageSnapshot.SSTableState sstable, double width) {
    double entries = Math.max(1, sstable.cells() + sstable.tombstones());
    // One tombstone among thousands of cells must still show.
    double dead = sstable.tombstones() == 0 ? 0 : Math.max(0.04, sstable.tombstones() / entries);
    double shadowed = Math.min(1 - dead, sstable.shadowed() / entries);
    boolean merging =
        node.compaction() != null && node.compaction().inputs().contains(sstable.number());
    Node bar =
        openable(
            bar(width, 1 - dead - shadowed, shadowed, dead, merging ? "merging" : "sstable"),
            Opened.of(node.node(), sstable));
    String name = "#" + sstable.number();
    String whole = Texts.dotted(name, groupOf(sstable), texts.size(sstable.bytes()));
    VBox block =
        captioned(
            bar,
            Stream.of(whole, Texts.dotted(name, groupOf(sstable)), name, "")
                .filter(caption -> caption.length() * 5.8 <= width)
                .findFirst()
                .orElse(""));
    block.setMaxWidth(width);
    return Parts.explained(
        block,
        whole
            + "\n"
            + Texts.dotted(
                texts.get("count.partitions", sstable.partitions()),
                texts.get("count.rows", sstable.rows()),
                texts.get("count.tombstones", sstable.tombstones()),
                texts.get("storage.shadowedShare", 100 * shadowed))
            + "\n"
            + sstable.path());
  }

  private static HBox bar(double width, double live, double shadowed, double dead, String style) {
    HBox bar =
        Parts.styled(
            new HBox(
                part(width * live, "live-part"),
                part(width * shadowed, "shadowed-part"),
                part(width * dead, "dead-part")),
            "block",
            style);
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
    return new VBox(2, shape, Parts.label(caption, "tiny", "muted"));
  }
}
