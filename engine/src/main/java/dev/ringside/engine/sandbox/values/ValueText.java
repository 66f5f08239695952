package dev.ringside.engine.sandbox.values;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.FieldsType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.net.InetAddress;
import java.util.Collection;
import java.util.Date;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What toString gives for a tuple or a user type: CQL without spaces, as in Cassandra. */
final class ValueText {
  private ValueText() {}

  @SuppressWarnings("JavaUtilDate") // It is what Cassandra gives a body.
  static String of(CqlType type, @Nullable Object value) {
    if (value == null) {
      return "NULL";
    }
    return switch (type) {
      case VectorType _ -> value.toString();
      case MapType map ->
          join(
              "{",
              ((Map<?, ?>) value)
                  .entrySet().stream()
                      .map(entry ->
                          of(map.key(), entry.getKey()) + ":" + of(map.value(), entry.getValue())),
              "}");
      case CollectionType collection -> {
        Stream<String> parts =
            ((Collection<?>) value).stream().map(element -> of(collection.valueType(), element));
        yield type instanceof SetType ? join("{", parts, "}") : join("[", parts, "]");
      }
      case FieldsType fields -> {
        Stream<String> parts =
            IntStream.range(0, fields.subtypes().size()).mapToObj(i -> field((Fields<?>) value, i));
        yield type instanceof UserType ? join("{", parts, "}") : join("(", parts, ")");
      }
      case NativeType scalar ->
          switch (scalar) {
            case ASCII, TEXT, DATE -> Identifiers.quoteString(value.toString());
            case INET -> Identifiers.quoteString(((InetAddress) value).getHostAddress());
            case TIMESTAMP -> Long.toString(((Date) value).getTime());
            case BLOB, TIME -> scalar.literal(requireNonNull(JavaValues.encode(scalar, value)));
            default -> value.toString();
          };
    };
  }

  private static String field(Fields<?> value, int i) {
    String name =
        value.type instanceof UserType user
            ? Identifiers.quoteIfNeeded(user.fieldNames().get(i)) + ":"
            : "";
    return name + of(value.type.subtypes().get(i), value.getObject(i));
  }

  private static String join(String open, Stream<String> parts, String close) {
    return parts.collect(Collectors.joining(",", open, close));
  }
}
