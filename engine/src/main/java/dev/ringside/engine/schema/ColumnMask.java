package dev.ringside.engine.schema;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The function whose result a role without UNMASK sees in place of a column's value.
 *
 * @param keyspace {@code system} for a built-in function
 * @param types those of the arguments after the column's value
 */
public record ColumnMask(
    String keyspace, String function, List<CqlType> types, List<byte @Nullable []> values) {
  /** As it follows MASKED WITH. */
  public String cql() {
    return IntStream.range(0, types.size())
        .mapToObj(i -> {
          byte[] value = values.get(i);
          return value == null ? "null" : types.get(i).literal(value);
        })
        .collect(joining(", ", Identifiers.qualified(keyspace, function) + "(", ")"));
  }

  public ColumnMask withTypes(UnaryOperator<CqlType> change) {
    return new ColumnMask(keyspace, function, types.stream().map(change).toList(), values);
  }

  public boolean calls(Routine routine, Column column) {
    return keyspace.equals(routine.keyspace())
        && routine
            .key()
            .equals(
                Routine.key(
                    function, Stream.concat(Stream.of(column.type()), types.stream()).toList()));
  }

  void write(ByteWriter out) {
    out.writeText(keyspace)
        .writeText(function)
        .writeList(types, type -> TypeCodec.write(type, out));
    for (byte[] value : values) {
      out.writeBoolean(value == null).writeBytes(value == null ? Bytes.EMPTY : value);
    }
  }

  static ColumnMask read(ByteReader in) {
    ColumnMask mask =
        new ColumnMask(
            in.readText(), in.readText(), in.readList(() -> TypeCodec.read(in)), new ArrayList<>());
    for (int i = 0; i < mask.types.size(); i++) {
      boolean isNull = in.readBoolean();
      byte[] value = in.readBytes();
      mask.values.add(isNull ? null : value);
    }
    return mask;
  }
}
