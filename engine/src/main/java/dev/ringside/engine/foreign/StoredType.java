package dev.ringside.engine.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.MarshalNames;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A type as an SSTable's header names it.
 *
 * @param name as the header spells it
 * @param parts the types of a composite's parts; empty for any other
 * @param width of each value, or -1 if a value comes after its length
 */
public record StoredType(
    String name, CqlType type, boolean descending, List<StoredType> parts, int width) {
  private static final int DEEPEST = 100;

  /** These have a fixed width in CQL, and yet a length in a file. */
  private static final Set<CqlType> WITH_LENGTH =
      Set.of(
          NativeType.COUNTER,
          NativeType.DATE,
          NativeType.TIME,
          NativeType.SMALLINT,
          NativeType.TINYINT);

  /** Throws an {@link IllegalArgumentException} that names a type which CQL does not have. */
  static StoredType parse(String name) {
    return parse(name.strip(), false, 0);
  }

  private static StoredType parse(String name, boolean frozen, int depth) {
    int open = name.indexOf('(');
    String head = open < 0 ? name : name.substring(0, open);
    String kind = head.substring(head.lastIndexOf('.') + 1).strip();
    List<String> arguments =
        open < 0 ? List.of() : split(name.substring(open + 1, name.length() - 1));
    if (depth > DEEPEST) {
      throw new IllegalArgumentException(kind);
    }
    IntFunction<StoredType> inner = i -> parse(arguments.get(i), true, depth + 1);
    IntFunction<List<StoredType>> from =
        first -> IntStream.range(first, arguments.size()).mapToObj(inner).toList();
    return switch (kind + "/" + Math.min(arguments.size(), 2)) {
      case "ReversedType/1" -> {
        StoredType base = inner.apply(0);
        yield new StoredType(name, base.type(), true, base.parts(), base.width());
      }
      case "CompositeType/1", "CompositeType/2" ->
          new StoredType(name, NativeType.BLOB, false, from.apply(0), -1);
      case "EmptyType/0" -> new StoredType(name, NativeType.BLOB, false, List.of(), 0);
      case "FrozenType/1" -> of(name, inner.apply(0).type());
      case "ListType/1" -> of(name, new ListType(inner.apply(0).type(), frozen));
      case "SetType/1" -> of(name, new SetType(inner.apply(0).type(), frozen));
      case "MapType/2" ->
          of(name, new MapType(inner.apply(0).type(), inner.apply(1).type(), frozen));
      case "TupleType/1", "TupleType/2" ->
          of(name, new TupleType(from.apply(0).stream().map(StoredType::type).toList()));
      case "UserType/2" -> of(name, userType(arguments, frozen, depth));
      case "VectorType/2" -> vector(name, inner.apply(0), Integer.parseInt(arguments.get(1)));
      case "DateType/0" -> of(name, NativeType.TIMESTAMP);
      case "LexicalUUIDType/0" -> of(name, NativeType.UUID);
      case "LegacyTimeUUIDType/0" -> of(name, NativeType.TIMEUUID);
      // The partition key of an index, which is its table's.
      case "PartitionerDefinedOrder/1", "PartitionerDefinedOrder/2" -> of(name, NativeType.BLOB);
      default -> {
        NativeType scalar = open < 0 ? MarshalNames.scalar(name) : null;
        if (scalar == null) {
          throw new IllegalArgumentException(kind);
        }
        yield of(name, scalar);
      }
    };
  }

  private static StoredType of(String name, CqlType type) {
    return new StoredType(
        name, type, false, List.of(), WITH_LENGTH.contains(type) ? -1 : type.fixedWidth());
  }

  private static StoredType vector(String name, StoredType element, int dimension) {
    if (dimension < 1 || dimension > 1 << 20) {
      throw new IllegalArgumentException("VectorType");
    }
    return new StoredType(
        name,
        new VectorType(element.type(), dimension),
        false,
        List.of(),
        element.width() < 0
            ? -1
            : (int) Math.min(Integer.MAX_VALUE, (long) element.width() * dimension));
  }

  private static UserType userType(List<String> arguments, boolean frozen, int depth) {
    List<String> names = new ArrayList<>();
    List<CqlType> types = new ArrayList<>();
    for (String field : arguments.subList(2, arguments.size())) {
      int colon = Math.max(0, field.indexOf(':'));
      names.add(fromHex(field.substring(0, colon)));
      types.add(parse(field.substring(colon + 1), true, depth + 1).type());
    }
    return new UserType(arguments.getFirst(), fromHex(arguments.get(1)), names, types, frozen);
  }

  private static String fromHex(String digits) {
    return new String(HexFormat.of().parseHex(digits), UTF_8);
  }

  /** At the commas outside brackets. */
  private static List<String> split(String text) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      char letter = i < text.length() ? text.charAt(i) : ',';
      depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
      if (letter == ',' && depth == 0) {
        parts.add(text.substring(start, i).strip());
        start = i + 1;
      }
    }
    return parts;
  }

  /** Before 3.6 every user type was frozen, and a header did not say so. */
  StoredType frozen() {
    return new StoredType(name, type.freeze(), descending, parts, width);
  }

  byte[] read(Input in) {
    return in.readBytes(width < 0 ? in.readVint() : width);
  }
}
