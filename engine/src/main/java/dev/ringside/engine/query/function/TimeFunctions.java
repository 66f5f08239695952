package dev.ringside.engine.query.function;

import static dev.ringside.engine.types.NativeType.BIGINT;
import static dev.ringside.engine.types.NativeType.DATE;
import static dev.ringside.engine.types.NativeType.TIMESTAMP;
import static dev.ringside.engine.types.NativeType.TIMEUUID;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.FreshValues;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.Uuids;
import java.util.List;

/** The clock, new UUIDs, and conversions among timestamps, dates and timeuuids. */
final class TimeFunctions {
  private TimeFunctions() {}

  static void addTo(FunctionTable table) {
    table.add(
        "uuid", fresh(NativeType.UUID, source -> Bytes.ofUuid(Uuids.random(source.random()))));
    table.add("now", fresh(TIMEUUID, FreshValues::newTimeUuid));
    table.addWithOldName("current_timeuuid", fresh(TIMEUUID, FreshValues::newTimeUuid));
    for (NativeType type : List.of(TIMESTAMP, DATE)) {
      table.addWithOldName(
          "current_" + type.cql(), fresh(type, source -> Instants.write(type, millis(source))));
    }
    table.addWithOldName(
        "current_time",
        fresh(
            NativeType.TIME,
            source ->
                Bytes.ofLong(
                    Math.floorMod(millis(source), Instants.MILLIS_PER_DAY)
                        * Instants.NANOS_PER_MILLI)));
    table.addWithOldName(
        "min_timeuuid",
        Builtin.unary(TIMESTAMP, TIMEUUID, value -> Uuids.first(Numbers.toLong(value))));
    table.addWithOldName(
        "max_timeuuid",
        Builtin.unary(TIMESTAMP, TIMEUUID, value -> Uuids.last(Numbers.toLong(value))));
    for (NativeType from : List.of(TIMEUUID, TIMESTAMP, DATE)) {
      table.addWithOldName("to_unix_timestamp", Instants.conversion(from, BIGINT).asMonotonic());
      for (NativeType to : List.of(TIMESTAMP, DATE)) {
        if (from != to) {
          table.addWithOldName("to_" + to.cql(), Instants.conversion(from, to).asMonotonic());
        }
      }
    }
  }

  private static Builtin fresh(NativeType result, Builtin.Fresh body) {
    return new Builtin(List.of(), result, body, false);
  }

  private static long millis(FreshValues source) {
    return Math.floorDiv(source.wallMicros(), 1000);
  }
}
