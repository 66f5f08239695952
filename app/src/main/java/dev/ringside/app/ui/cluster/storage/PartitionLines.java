package dev.ringside.app.ui.cluster.storage;

import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.SheetLine.Field;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.observe.PartitionsSnapshot;
import java.util.ArrayList;
import java.util.List;

/** Words the page of a table's greatest partitions. */
record PartitionLines(Texts texts) {
  static final int MOST_SHOWN = 50;

  /** Few enough to be measured again and again while the table changes. */
  static final long MOST_ROWS = 250_000;

  InsideModel.Page page(PartitionsSnapshot found, PartitionsSnapshot.Measure measure) {
    List<SheetLine> rows =
        found.by(measure).stream()
            .map(line ->
                SheetLine.row(
                        Field.code(line.key().literal(found.table()), 3),
                        number(line.liveRows()),
                        Field.of(texts.size(line.bytes()), 1),
                        number(line.tombstones()),
                        number(line.reads()),
                        number(line.writes()))
                    .leadingTo(found.table(), line.key()))
            .toList();
    List<SheetLine> lines = new ArrayList<>();
    if (found.truncated()) {
      lines.add(SheetLine.note(texts.get("partitions.truncated", MOST_ROWS), Tone.WARNING));
    }
    found
        .leftOut()
        .forEach(node ->
            lines.add(SheetLine.note(texts.get("partitions.down", node.name()), Tone.WARNING)));
    lines.addAll(SheetLine.table(texts.get("partitions.columns"), rows));
    PartitionsSnapshot.Totals totals = found.totals();
    return new InsideModel.Page(
        lines,
        new Meaning(
            texts.get(
                "partitions.gist",
                totals.partitions(),
                totals.liveRows(),
                texts.size(totals.bytes())),
            texts.get("partitions.detail")),
        null,
        List.of(),
        found.sizes());
  }

  private Field number(long count) {
    return Field.of(texts.get("partitions.number", count), 1);
  }
}
