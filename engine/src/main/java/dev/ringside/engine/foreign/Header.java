package dev.ringside.engine.foreign;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.UserType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a reader must know to decode an SSTable's rows. Times in the rows count from the least ones.
 * Each list of columns is in the order in which a row holds them.
 */
public record Header(
    long leastTimestamp,
    int leastLocalTime,
    int leastTtl,
    StoredType key,
    List<StoredType> clustering,
    List<Field> statics,
    List<Field> regulars) {
  /** 22 September 2015, in seconds. */
  private static final int EPOCH = 1_442_880_000;

  public record Field(String name, StoredType stored) {}

  static Header read(Input in, FileSet files) {
    long timestamp = in.readVint() + EPOCH * 1_000_000L;
    int localTime = (int) in.readVint() + EPOCH;
    int ttl = (int) in.readVint();
    StoredType key = type(in, files).frozen();
    List<StoredType> clustering = types(in, files);
    return new Header(
        timestamp, localTime, ttl, key, clustering, fields(in, files), fields(in, files));
  }

  static List<StoredType> types(Input in, FileSet files) {
    return Stream.generate(() -> type(in, files).frozen())
        .limit(in.count(in.readVint(), 2))
        .toList();
  }

  private static StoredType type(Input in, FileSet files) {
    String name = in.readVintText();
    try {
      StoredType type = StoredType.parse(name);
      return type.type() instanceof UserType && !files.isSince("mb") ? type.frozen() : type;
    } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
      throw FileSet.unreadable(
          files.data(),
          ForeignMessage.OTHER_TYPE.of(name.substring(0, Math.min(200, name.length()))));
    }
  }

  private static List<Field> fields(Input in, FileSet files) {
    return ordered(
        Stream.generate(() -> new Field(in.readVintText(), type(in, files)))
            .limit(in.count(in.readVint(), 3)));
  }

  private static List<Field> ordered(Stream<Field> fields) {
    return fields
        .sorted(
            Comparator.<Field, Boolean>comparing(field -> field.stored().type().isMultiCell())
                .thenComparing(field -> Bytes.ofText(field.name()), Arrays::compareUnsigned))
        .toList();
  }

  /** With the user types frozen that are so in the table, which the headers of 3.0 do not tell. */
  Header frozenAsIn(Table table) {
    UnaryOperator<Field> corrected =
        field ->
            Stream.ofNullable(table.column(field.name()))
                    .anyMatch(column -> column.type() instanceof UserType user && user.frozen())
                ? new Field(field.name(), field.stored().frozen())
                : field;
    return new Header(
        leastTimestamp,
        leastLocalTime,
        leastTtl,
        key,
        clustering,
        ordered(statics.stream().map(corrected)),
        ordered(regulars.stream().map(corrected)));
  }

  public List<StoredType> keyParts() {
    return key.parts().isEmpty() ? List.of(key) : key.parts();
  }

  /** The static columns, and then the others. */
  public List<Field> fields() {
    return Stream.concat(statics.stream(), regulars.stream()).toList();
  }
}
