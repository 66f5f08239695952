package dev.ringside.app.ui.storage;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.app.ui.storage.StorageModel.Source;
import dev.ringside.engine.observe.StorageSnapshot;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One node's commit log, memtable and SSTables, from left to right as the data moves. */
final class Lane extends HBox {
  private static final int MOST_SEGMENTS = 4;
  private static final int MOST_SSTABLES = 40;
  private static final double MEMTABLE_WIDTH = 76;
  private static final double NARROWEST = 84;
  private static final double WIDEST = 170;

  private final StorageModel model;
  private final Texts texts;

  /** The largest SSTable of any node sets the scale, so that lanes can be compared. */
  Lane(StorageModel model, StorageSnapshot.OnNode node, long largest, Texts texts) {
    this.model = model;
    this.texts = texts;
    getStyleClass().addAll("lane", Parts.colourOf(node.node()), node.running() ? "up" : "down");
    VBox name =
        Parts.styled(
            new VBox(
                Parts.nodeName(node.node(), "strong"),
                Parts.label(node.running() ? "" : texts.get("storage.down"), "tiny", "muted")),
            "lane-name");
    getChildren().add(name);
    if (node.failure() != null) {
      getChildren()
          .add(
              Parts.explained(
                  Tone.BAD.paint(Parts.label(node.failure(), "outcome")), node.failure()));
      return;
    }
    FlowPane sstables = Parts.styled(new FlowPane(), "sstables");
    HBox.setHgrow(sstables, Priority.ALWAYS);
    int hidden = Math.max(0, node.sstables().size() - MOST_SSTABLES);
    if (hidden > 0 || node.sstables().isEmpty()) {
      sstables
          .getChildren()
          .add(
              Parts.label(
                  hidden > 0 ? texts.get("storage.older", hidden) : texts.get("storage.noSSTables"),
                  "small",
                  "muted",
                  "lane-note"));
    }
    node.sstables().stream()
        .skip(hidden)
        .forEach(sstable -> sstables.getChildren().add(sstable(node, sstable, largest)));
    if (node.compaction() != null) {
      sstables
          .getChildren()
          .add(
              captioned(
                  bar(NARROWEST, node.compaction().progress(), 0, "compacting"),
                  texts.get("storage.compacting", node.compaction().progress() * 100)));
    }
    getChildren().addAll(commitLog(node.commitLog()), memtable(node), sstables);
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
            bar(MEMTABLE_WIDTH, full, 0, "memtable"),
            new Source(node.node(), StorageModel.MEMTABLE));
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
      StorageSnapshot.OnNode node, StorageSnapshot.SSTableState sstable, long largest) {
    double width = NARROWEST + (WIDEST - NARROWEST) * sstable.bytes() / Math.max(1, largest);
    double dead =
        sstable.tombstones() == 0
            ? 0
            : Math.max(
                0.04, (double) sstable.tombstones() / (sstable.cells() + sstable.tombstones()));
    boolean merging =
        node.compaction() != null && node.compaction().inputs().contains(sstable.number());
    Node bar =
        openable(
            bar(width, 1 - dead, dead, merging ? "merging" : "sstable"),
            Source.of(node.node(), sstable));
    return Parts.explained(
        captioned(bar, Texts.dotted("#" + sstable.number(), texts.size(sstable.bytes()))),
        Texts.dotted(
                texts.get("count.rows", sstable.rows()),
                texts.get("count.tombstones", sstable.tombstones()))
            + "\n"
            + sstable.path());
  }

  private static HBox bar(double width, double live, double dead, String style) {
    HBox bar =
        Parts.styled(
            new HBox(part(width * live, "live-part"), part(width * dead, "dead-part")),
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

  private Node openable(HBox bar, Source source) {
    bar.getStyleClass().add(source.equals(model.opened().getValue()) ? "opened" : "closed");
    bar.setId(source.node() + "-" + source.name());
    bar.setOnMousePressed(_ -> model.toggle(source));
    return bar;
  }

  private static VBox captioned(Node shape, String caption) {
    return new VBox(2, shape, Parts.label(caption, "tiny", "muted"));
  }
}
