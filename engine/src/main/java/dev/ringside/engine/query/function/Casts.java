package dev.ringside.engine.query.function;

import static dev.ringside.engine.types.NativeType.ASCII;
import static dev.ringside.engine.types.NativeType.DATE;
import static dev.ringside.engine.types.NativeType.TEXT;
import static dev.ringside.engine.types.NativeType.TIMESTAMP;
import static dev.ringside.engine.types.NativeType.TIMEUUID;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.NativeType;
import java.math.BigDecimal;
import java.util.List;

/** CAST: a function for each target type, with an overload for each source. */
final class Casts {
  private Casts() {}

  static void addTo(FunctionTable table) {
    for (NativeType from : Numeric.TYPES) {
      for (NativeType to : Numeric.TYPES) {
        if (from != to && to != NativeType.COUNTER) {
          add(table, Builtin.unary(from, to, value -> Numeric.write(to, number(from, to, value))));
        }
      }
    }
    for (NativeType from : NativeType.values()) {
      for (NativeType to : List.of(ASCII, TEXT)) {
        if (from != to && from != TEXT && from != NativeType.BLOB && from != NativeType.DURATION) {
          add(table, Builtin.unary(from, to, value -> Bytes.ofText(from.text(value))));
        }
      }
    }
    add(table, Instants.conversion(TIMEUUID, DATE));
    add(table, Instants.conversion(TIMEUUID, TIMESTAMP));
    add(table, Instants.conversion(TIMESTAMP, DATE));
    add(table, Instants.conversion(DATE, TIMESTAMP));
  }

  private static void add(FunctionTable table, Builtin cast) {
    table.add("cast_as_" + cast.result().cql(), cast);
  }

  /**
   * A float becomes the decimal that it prints as, where an operator goes by way of a double. A
   * decimal becomes a varint by way of 64 bits.
   */
  private static Number number(NativeType from, NativeType to, byte[] value) {
    Number number = Numeric.read(from, value);
    if (from == NativeType.DECIMAL && to == NativeType.VARINT) {
      return Long.valueOf(number.longValue());
    }
    return to == NativeType.DECIMAL && number instanceof Float single && Float.isFinite(single)
        ? new BigDecimal(single.toString())
        : number;
  }
}
