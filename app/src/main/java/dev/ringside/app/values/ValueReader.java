package dev.ringside.app.values;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives a file's value its type. Every refusal is an Invalid error. */
public final class ValueReader {
  private static final Pattern NUMBERED_FIELD = Pattern.compile("field_(\\d{1,4})_");

  private final Spelling spelling;
  private final @Nullable Pattern wholeNumber;
  private final @Nullable Pattern anyNumber;
  private final ScalarReader scalars;

  public ValueReader(Spelling spelling, Habits habits) {
    this.spelling = spelling;
    this.wholeNumber = Marks.inCollection(spelling, false);
    this.anyNumber = Marks.inCollection(spelling, true);
    this.scalars = new ScalarReader(spelling, habits);
  }

  /** Whether values of this type can show a file's habits, or depend on them. */
  public static boolean hasHabits(CqlType type) {
    return isFractional(type)
        || type.contains(part -> part == NativeType.DATE || part == NativeType.TIMESTAMP);
  }

  private static boolean isFractional(CqlType type) {
    return type == NativeType.FLOAT || type == NativeType.DOUBLE || type == NativeType.DECIMAL;
  }

  /**
   * A whole field. Quotes keep text from being null; a type that has no empty value is null if
   * blank.
   */
  public byte @Nullable [] field(CqlType type, Literal field) {
    if (field instanceof Literal.Fault fault) {
      throw CqlException.invalid(fault.why());
    } else if (field instanceof Literal.Scalar(String text, boolean quoted)) {
      boolean isText = type instanceof NativeType scalar && scalar.isText();
      boolean isNull =
          isText
              ? !quoted && text.equals(spelling.nullMarker())
              : text.isBlank()
                  || (text.strip().equals(spelling.nullMarker()) && !(quoted && mayBeValue(text)));
      if (isNull) {
        return null;
      }
    }
    return part(type, field);
  }

  private boolean mayBeValue(String marker) {
    return marker.chars().anyMatch(Character::isDigit)
        || marker.equals("NaN")
        || marker.equals(spelling.falseWord())
        || marker.matches("\\[]|\\{}");
  }

  private byte @Nullable [] part(CqlType type, Literal written) {
    if (written instanceof Literal.Null || written instanceof Literal.Absent) {
      return null;
    }
    boolean isScalar = written instanceof Literal.Scalar || written instanceof Literal.Constant;
    if (type instanceof NativeType scalar) {
      if (!isScalar && !scalar.isText()) {
        throw ScalarReader.mismatch(type, written.text(), SpellingMessage.HAS_BRACKETS.of());
      }
      return scalars.read(scalar, written.text(), written instanceof Literal.Constant);
    }
    Literal value =
        isScalar
            ? LiteralParser.parse(
                written.text(),
                spelling,
                type.contains(ValueReader::isFractional) ? anyNumber : wholeNumber)
            : written;
    if (value instanceof Literal.Null) {
      return null;
    }
    return switch (type) {
      case MapType map -> map.join(map.arrange(entries(map, pairs(type, value))));
      case CollectionType collection ->
          collection.join(collection.arrange(elements(collection.valueType(), items(type, value))));
      case VectorType vector -> vector.join(elements(vector.element(), items(type, value)));
      case TupleType tuple -> tuple.join(fields(tuple, items(type, value)));
      default -> fields((UserType) type, pairs(type, value));
    };
  }

  private List<byte[]> elements(CqlType type, List<Literal> items) {
    return items.stream().map(item -> CollectionType.present(part(type, item))).toList();
  }

  private List<byte[]> entries(MapType map, Literal.Pairs pairs) {
    List<byte[]> parts = new ArrayList<>();
    for (int i = 0; i < pairs.keys().size(); i++) {
      Literal key = pairs.keys().get(i);
      // JSON quotes every key, numbers too.
      parts.add(
          CollectionType.present(
              part(
                  map.key(),
                  key instanceof Literal.Scalar && NumberSpellings.isPlain(key.text())
                      ? new Literal.Constant(key.text())
                      : key)));
      parts.add(CollectionType.present(part(map.value(), pairs.values().get(i))));
    }
    return parts;
  }

  private List<byte @Nullable []> fields(TupleType tuple, List<Literal> items) {
    if (items.size() > tuple.fields().size()) {
      throw CqlException.invalid(
          SpellingMessage.TUPLE_SIZE.of(tuple.cql(), tuple.fields().size(), items.size()));
    }
    List<byte @Nullable []> fields = new ArrayList<>();
    items.forEach(item -> fields.add(part(tuple.fields().get(fields.size()), item)));
    return fields;
  }

  private byte[] fields(UserType user, Literal.Pairs pairs) {
    List<byte @Nullable []> fields = new ArrayList<>();
    user.fieldNames().forEach(_ -> fields.add(null));
    for (int i = 0; i < pairs.keys().size(); i++) {
      int index = indexOf(user, pairs.keys().get(i).text());
      fields.set(index, part(user.fieldTypes().get(index), pairs.values().get(i)));
    }
    return user.join(fields);
  }

  /** cqlsh writes field_2_ for a third field whose name Python does not allow. */
  private static int indexOf(UserType user, String written) {
    String name = Names.find(written, user.fieldNames());
    Matcher numbered = NUMBERED_FIELD.matcher(written);
    return name == null
            && numbered.matches()
            && Integer.parseInt(numbered.group(1)) < user.fieldNames().size()
        ? Integer.parseInt(numbered.group(1))
        : user.indexOf(requireNonNullElse(name, written));
  }

  private static List<Literal> items(CqlType type, Literal value) {
    if (value instanceof Literal.Items items) {
      return items.items();
    }
    throw ScalarReader.mismatch(
        type,
        value.text(),
        SpellingMessage.WRITE_BRACKETS.of(
            type instanceof SetType ? "{1, 2}" : type instanceof TupleType ? "(1, 2)" : "[1, 2]"));
  }

  private static Literal.Pairs pairs(CqlType type, Literal value) {
    return switch (value) {
      case Literal.Pairs pairs -> pairs;
      case Literal.Items none when none.items().isEmpty() ->
          new Literal.Pairs(List.of(), List.of());
      default -> throw ScalarReader.mismatch(type, value.text(), SpellingMessage.WRITE_PAIRS.of());
    };
  }
}
