package dev.ringside.app.ui.cluster.trace;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.observe.ReadCost;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.List;

/** What each replica read, and then every step of the traces, as they came. */
record EventTable(Texts texts) {
  List<SheetLine> of(List<Trace> traces) {
    List<SheetLine> lines = new ArrayList<>();
    for (Trace trace : traces) {
      if (traces.size() > 1) {
        lines.add(SheetLine.title(Parts.flattened(trace.statement())));
      }
      lines.addAll(
          SheetLine.table(
              texts.get("events.cost.columns"),
              trace.cost().replicas().stream().map(this::line).toList()));
      lines.addAll(
          SheetLine.table(
              texts.get("events.columns"), trace.steps().stream().map(this::line).toList()));
    }
    return lines;
  }

  private SheetLine line(ReadCost.Share share) {
    return SheetLine.row(
        SheetLine.Field.of(share.node(), 1),
        count(share.rows()),
        count(share.tombstones()),
        count(share.sstables()),
        count(share.partitions()),
        count(share.ranges()));
  }

  private SheetLine.Field count(long number) {
    return SheetLine.Field.of(texts.get("unit.number", number), 1);
  }

  private SheetLine line(Trace.Step step) {
    NodeId peer = step.peer();
    return SheetLine.row(
        SheetLine.Field.of(texts.get("unit.micros", step.elapsedMicros()), 1.2),
        SheetLine.Field.of(step.node(), 1.2),
        SheetLine.Field.of(
            peer == null
                ? Parts.oneLine(texts.say(step.message()))
                : texts.of("events", step.kind(), step.text(), peer),
            8));
  }
}
