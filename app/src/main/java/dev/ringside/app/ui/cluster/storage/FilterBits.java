package dev.ringside.app.ui.cluster.storage;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.observe.SSTableParts;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** The first bits of a Bloom filter, with a ring round each that a key asks for. */
final class FilterBits extends Pane {
  private static final int MOST_LINES = 4;
  private static final double STEP = 11;
  private static final double MARGIN = 14;

  private final Texts texts;
  private InsideModel.Page page = InsideModel.Page.EMPTY;

  FilterBits(Texts texts) {
    this.texts = texts;
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    getStyleClass().add("filter-bits");
    setMinHeight(USE_PREF_SIZE);
    widthProperty().subscribe(_ -> draw());
  }

  void show(InsideModel.Page fresh) {
    page = fresh;
    draw();
  }

  private void draw() {
    SSTableParts.Filter filter = page.bits();
    int perLine = Math.max(1, (int) ((getWidth() - 2 * MARGIN) / STEP));
    int count = filter == null ? 0 : (int) Math.min(filter.bits(), (long) perLine * MOST_LINES);
    Set<Long> probed =
        page.probed().stream().map(SSTableParts.Bit::position).collect(Collectors.toSet());
    setVisible(filter != null);
    setAccessibleText(
        filter == null
            ? ""
            : texts.get(
                "storage.spoken.bits", count, filter.firstBits().get(0, count).cardinality()));
    setPrefHeight(count == 0 ? 0 : Math.ceilDiv(count, perLine) * STEP + 10);
    getChildren()
        .setAll(
            IntStream.range(0, count)
                .mapToObj(bit ->
                    Parts.styled(
                        new Rectangle(
                            MARGIN + bit % perLine * STEP,
                            8 + Math.floorDiv(bit, perLine) * STEP,
                            STEP - 3,
                            STEP - 3),
                        requireNonNull(filter).firstBits().get(bit) ? "set" : "clear",
                        probed.contains((long) bit) ? "probed" : "other"))
                .toList());
  }
}
