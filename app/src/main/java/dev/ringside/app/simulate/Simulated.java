package dev.ringside.app.simulate;

import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.language.Translator;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a SIMULATE statement has found.
 *
 * @param seconds of simulated time
 * @param nanos of real time
 */
public record Simulated(List<Trial> trials, double seconds, long nanos) {
  public List<Finding> findings() {
    return trials.stream()
        .flatMap(trial -> trial.courses().stream().map(trial::findingsOf))
        .flatMap(List::stream)
        .toList();
  }

  /** A row for each design and table. */
  public Result.Rows rows(Translator words) {
    ListType texts = new ListType(NativeType.TEXT, true);
    List<byte[] @Nullable []> rows = new ArrayList<>();
    for (Trial trial : trials) {
      for (Course course : trial.courses()) {
        Course.Point end = course.end();
        rows.add(
            new byte[][] {
              Bytes.ofText(trial.design().name()),
              Bytes.ofText(course.table().name()),
              Bytes.ofLong(end.liveRows()),
              Bytes.ofLong(end.partitions()),
              Bytes.ofLong(end.fullestDisk()),
              Bytes.ofLong(end.largestBytes()),
              Bytes.ofText(end.largestKey()),
              rounded(course.finalCost().sstables()),
              rounded(course.finalCost().tombstones()),
              rounded(end.writeAmplification()),
              Bytes.ofText(course.isMeasured() ? "measured" : "projected"),
              texts.join(
                  trial.findingsOf(course).stream()
                      .map(finding -> Bytes.ofText(words.say(finding.message())))
                      .toList())
            });
      }
    }
    BiFunction<String, CqlType, ColumnSpec> column =
        (name, type) -> new ColumnSpec("", "", name, type);
    return new Result.Rows(
        List.of(
            column.apply("workload", NativeType.TEXT),
            column.apply("table_name", NativeType.TEXT),
            column.apply("live_rows", NativeType.BIGINT),
            column.apply("partitions", NativeType.BIGINT),
            column.apply("disk_bytes", NativeType.BIGINT),
            column.apply("largest_partition_bytes", NativeType.BIGINT),
            column.apply("largest_partition", NativeType.TEXT),
            column.apply("sstables_per_read", NativeType.DOUBLE),
            column.apply("tombstones_per_read", NativeType.DOUBLE),
            column.apply("write_amplification", NativeType.DOUBLE),
            column.apply("basis", NativeType.TEXT),
            column.apply("findings", texts)),
        rows,
        null);
  }

  /** A table that is not read costs its reads nothing. */
  private static byte[] rounded(double value) {
    return Numbers.ofDouble(Double.isNaN(value) ? 0 : Math.round(value * 100) / 100.0);
  }
}
