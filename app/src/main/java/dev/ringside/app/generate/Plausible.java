package dev.ringside.app.generate;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.generate.Vocabulary.Kind;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.FieldsType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.Temporals;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.Uuids;
import dev.ringside.engine.types.VectorType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values that suit a column, guessed from its name and its type. */
final class Plausible {
  /**
   * Generated times begin here and not at the present, so that a seed always gives the same rows.
   */
  static final long FIRST_MILLI = Instant.parse("2026-01-01T00:00:00Z").toEpochMilli();

  private static final long DAY_MILLIS = 86_400_000;
  private static final int MOST_ELEMENTS = 4;
  private static final int SAMPLE = 5000;
  private static final String BIRTH = "birth|birthday|birthdate|born|dob";

  /** The first that a name holds as a word decides. */
  private static final List<Map.Entry<String, Kind>> TEXTS =
      List.of(
          Map.entry("e_?mail|mail", Kind.EMAIL),
          Map.entry("first_?name|given_?name", Kind.FIRST_NAME),
          Map.entry("last_?name|family_?name|surname", Kind.LAST_NAME),
          Map.entry("user_?name|login|handle|nick|nickname", Kind.USERNAME),
          Map.entry("phone|mobile|tel|telephone", Kind.PHONE),
          Map.entry("url|link|website|homepage", Kind.URL),
          Map.entry("address|street", Kind.ADDRESS),
          Map.entry("city|town|location|place", Kind.CITY),
          Map.entry("country|nation", Kind.COUNTRY),
          Map.entry("company|vendor|supplier|brand|employer", Kind.COMPANY),
          Map.entry("product|item", Kind.PRODUCT),
          Map.entry("status|state", Kind.STATUS),
          Map.entry("title|subject|headline", Kind.TITLE),
          Map.entry("description|content|bio|review|summary", Kind.PARAGRAPH),
          Map.entry("body|message|text|comment|note|remark", Kind.SENTENCE),
          Map.entry("user|sender|recipient|owner", Kind.USERNAME),
          Map.entry("name|author|customer|person", Kind.NAME));

  private static final List<Map.Entry<String, Bounds>> NUMBERS =
      List.of(
          Map.entry("age", new Bounds(18, 90)),
          Map.entry("rating|stars", new Bounds(1, 5)),
          Map.entry("quantity|qty", new Bounds(1, 20)),
          Map.entry("percent|percentage|humidity|score|battery", new Bounds(0, 100)),
          Map.entry("lat|latitude", new Bounds(-90, 90)),
          Map.entry("lon|lng|longitude", new Bounds(-180, 180)),
          Map.entry("temp|temperature|celsius", new Bounds(-10, 40)),
          Map.entry("price|cost|amount|total|fee|balance", new Bounds(1, 500)),
          Map.entry("bucket|shard", new Bounds(0, 15)));

  private record Bounds(int low, int high) {}

  /** Makes a value. The time is that of its row. */
  interface Maker {
    byte[] make(SplittableRandom random, long millis);
  }

  /** Values that all differ, numbered from 0 up to the capacity. */
  record Series(double capacity, LongFunction<byte[]> value) {}

  private final Patterns patterns;
  private final String language;

  Plausible(Patterns patterns, String language) {
    this.patterns = patterns;
    this.language = language;
  }

  static Plausible inEnglish() {
    return new Plausible(new Patterns("en", null), "en");
  }

  Maker any(String name, CqlType type) {
    return switch (type) {
      case NativeType scalar -> ofTime(name, scalar).orElseGet(() -> scalar(name, scalar));
      case CollectionType collection -> collection(name, collection);
      case FieldsType fields -> {
        List<Maker> parts =
            IntStream.range(0, fields.subtypes().size())
                .mapToObj(i ->
                    any(
                        fields instanceof UserType user ? user.fieldNames().get(i) : name,
                        fields.subtypes().get(i)))
                .toList();
        yield (random, millis) ->
            fields.join(new ArrayList<byte @Nullable []>(made(parts, random, millis)));
      }
      case VectorType vector -> {
        Maker element =
            vector.element() == NativeType.FLOAT
                ? (random, _) -> Numbers.ofFloat((float) random.nextDouble(-1, 1))
                : any(name, vector.element());
        yield (random, millis) ->
            vector.join(made(Collections.nCopies(vector.dimension(), element), random, millis));
      }
    };
  }

  /** How the values of {@link #any} are spread, as a sample of them shows. */
  Factor spread(String name, CqlType type) {
    Maker maker = any(name, type);
    LongFunction<String> after =
        millis -> type.literal(maker.make(new SplittableRandom(0), FIRST_MILLI + millis));
    if (!has(name, BIRTH) && !after.apply(0).equals(after.apply(366 * DAY_MILLIS))) {
      return !after.apply(0).equals(after.apply(1000))
          ? Factor.Fresh.TIMED
          : after.apply(0).equals(after.apply(DAY_MILLIS))
              ? Factor.Period.MONTH
              : Factor.Period.DAY;
    }
    SplittableRandom random = new SplittableRandom(0);
    List<String> values =
        Stream.generate(() -> type.literal(maker.make(random, FIRST_MILLI))).limit(SAMPLE).toList();
    long repeats = SAMPLE - values.stream().distinct().count();
    if (repeats > SAMPLE / 2) {
      return Factor.Choice.of(values, values, new Skew.Even());
    }
    // As with birthdays, the pairs that are alike tell how many values there are.
    return repeats == 0
        ? Factor.Fresh.RANDOM
        : Factor.Choice.ofRange(0, (long) SAMPLE * SAMPLE / 2 / repeats, new Skew.Even())
            .within(name);
  }

  /**
   * The row's time, or the day, month or year that it falls in, if that is what the column holds.
   */
  static Optional<Maker> ofTime(String name, CqlType type) {
    String format =
        has(name, "day|date")
            ? "uuuu-MM-dd"
            : has(name, "month")
                ? "uuuu-MM"
                : has(name, "year") ? "uuuu" : has(name, "hour") ? "HH" : "";
    long shift = has(name, BIRTH) ? 70 * 365 * DAY_MILLIS : 0;
    if (type == NativeType.TIMESTAMP || type == NativeType.DATE) {
      return Optional.of((random, millis) ->
          timeAs(type, shift == 0 ? millis : millis - random.nextLong(shift / 4, shift)));
    } else if (type == NativeType.TIMEUUID) {
      return Optional.of((random, millis) ->
          Uuids.timeUuid(millis * 10_000, random.nextLong() >>> 2 | Long.MIN_VALUE));
    } else if (!format.isEmpty()
        && type instanceof NativeType scalar
        && (scalar.isText() || scalar == NativeType.INT || scalar == NativeType.BIGINT)) {
      DateTimeFormatter spelling =
          DateTimeFormatter.ofPattern(
                  scalar.isText() ? format : format.replace("-", ""), Locale.ROOT)
              .withZone(ZoneOffset.UTC);
      return Optional.of(
          (_, millis) -> scalar.parse(spelling.format(Instant.ofEpochMilli(millis))));
    }
    return Optional.empty();
  }

  /** Whether its value for a row is that of no other row. */
  static boolean tellsRowsApart(String name, CqlType type) {
    return type == NativeType.TIMEUUID
        || type == NativeType.UUID
        || (type == NativeType.TIMESTAMP && !has(name, BIRTH));
  }

  Series series(String name, CqlType type) {
    return switch (type) {
      case NativeType scalar -> scalarSeries(name, scalar);
      // Only the first part counts up.
      case CollectionType collection ->
          around(name, type, parts -> collection.join(parts.subList(0, collection.stride())));
      case FieldsType fields ->
          around(name, type, parts -> fields.join(new ArrayList<byte @Nullable []>(parts)));
      case VectorType vector ->
          around(
              name,
              type,
              parts -> vector.join(Collections.nCopies(vector.dimension(), parts.getFirst())));
    };
  }

  private Series around(String name, CqlType type, Function<List<byte[]>, byte[]> join) {
    Series first = series(name, type.subtypes().getFirst());
    List<Maker> parts = type.subtypes().stream().map(part -> any(name, part)).toList();
    return new Series(
        first.capacity(),
        number -> {
          List<byte[]> values = made(parts, new SplittableRandom(number), FIRST_MILLI);
          values.set(0, first.value().apply(number));
          return join.apply(values);
        });
  }

  private Series scalarSeries(String name, NativeType type) {
    double endless = Double.POSITIVE_INFINITY;
    return switch (type) {
      case TEXT, ASCII -> {
        Vocabulary.Phrase phrase = phraseOf(name, type);
        yield new Series(
            endless,
            isCode(name)
                ? number -> code(name, number + 1)
                : number -> Bytes.ofText(phrase.nth(number)));
      }
      case BOOLEAN -> new Series(2, number -> Numbers.ofBoolean(number == 0));
      case TINYINT -> new Series(1 << 8, number -> Numbers.ofByte((int) number + 1));
      case SMALLINT -> new Series(1 << 16, number -> Numbers.ofShort((int) number + 1));
      case INT -> new Series(0x1p32, number -> Bytes.ofInt((int) number + 1));
      case FLOAT -> new Series(1 << 24, number -> Numbers.ofFloat((float) (number + 1)));
      case INET -> new Series(0x1p32, number -> Bytes.ofInt((int) number + 0x0A000001));
      case BLOB -> new Series(endless, Bytes::ofLong);
      case DATE -> new Series(0x1p30, number -> timeAs(type, FIRST_MILLI + number * DAY_MILLIS));
      case TIMESTAMP -> new Series(endless, number -> timeAs(type, FIRST_MILLI + number * 1000));
      case TIME ->
          new Series(
              endless, number -> Bytes.ofLong(number % 86_400 * 1_000_000_000 + number / 86_400));
      case DURATION -> new Series(endless, number -> type.parse(number + 1 + "s"));
      case BIGINT, COUNTER, DECIMAL, DOUBLE, VARINT, UUID, TIMEUUID ->
          new Series(endless, number -> requireNonNull(Values.bytes(number + 1, type)));
    };
  }

  private Maker scalar(String name, NativeType type) {
    Bounds bounds =
        first(NUMBERS, name).orElse(new Bounds(1, type == NativeType.COUNTER ? 100 : 1000));
    int low = bounds.low();
    int high = bounds.high();
    return switch (type) {
      case TEXT, ASCII -> {
        Vocabulary.Phrase phrase = phraseOf(name, type);
        yield isCode(name)
            ? (random, _) -> code(name, random.nextInt(low, high + 1))
            : (random, _) -> Bytes.ofText(phrase.any(random));
      }
      case BOOLEAN -> (random, _) -> Numbers.ofBoolean(random.nextBoolean());
      case TINYINT ->
          (random, _) ->
              Numbers.ofByte(random.nextInt(Math.max(low, -100), Math.min(high, 100) + 1));
      case SMALLINT, INT, BIGINT, COUNTER, VARINT ->
          (random, _) -> requireNonNull(Values.bytes(random.nextLong(low, high + 1L), type));
      case DECIMAL ->
          (random, _) ->
              Numbers.ofDecimal(BigDecimal.valueOf(random.nextInt(100 * low, 100 * high), 2));
      case DOUBLE -> (random, _) -> Numbers.ofDouble(random.nextInt(100 * low, 100 * high) / 100.0);
      case FLOAT -> (random, _) -> Numbers.ofFloat(random.nextInt(100 * low, 100 * high) / 100f);
      case UUID -> (random, _) -> Bytes.ofUuid(Uuids.random(random));
      case INET -> (random, _) -> Bytes.ofInt(0x0A000000 | random.nextInt(1 << 24));
      case TIME -> (random, _) -> Bytes.ofLong(random.nextInt(86_400) * 1_000_000_000L);
      case DURATION -> (random, _) -> type.parse(random.nextInt(1, 7200) + "s");
      case BLOB ->
          (random, _) -> {
            byte[] bytes = new byte[random.nextInt(16, 65)];
            random.nextBytes(bytes);
            return bytes;
          };
      case DATE, TIMESTAMP, TIMEUUID -> ofTime(name, type).orElseThrow();
    };
  }

  private Maker collection(String name, CollectionType type) {
    String one = name.replaceFirst("(?<=ss)es$|s$", "");
    List<Maker> entry =
        type instanceof MapType map
            ? List.of(any("key", map.key()), any(one, map.value()))
            : List.of(any(one, type.subtypes().getFirst()));
    return (random, millis) -> {
      List<byte[]> parts = new ArrayList<>();
      for (int i = random.nextInt(MOST_ELEMENTS); i >= 0; i--) {
        parts.addAll(made(entry, random, millis - i * DAY_MILLIS));
      }
      return type.join(type.arrange(parts));
    };
  }

  private static List<byte[]> made(List<Maker> makers, SplittableRandom random, long millis) {
    List<byte[]> values = new ArrayList<>(makers.size());
    makers.forEach(maker -> values.add(maker.make(random, millis)));
    return values;
  }

  private Vocabulary.Phrase phraseOf(String name, NativeType type) {
    return patterns
        .vocabulary(type == NativeType.ASCII ? "en" : language)
        .of(first(TEXTS, name).orElse(Kind.WORD));
  }

  private static boolean isCode(String name) {
    return has(name, "id|code|sku");
  }

  /** Such as ORD-17 for order_id. */
  private static byte[] code(String name, long number) {
    StringBuilder code = new StringBuilder();
    name.chars()
        .takeWhile(letter -> letter < 128 && Character.isLetter(letter))
        .limit(3)
        .forEach(letter -> code.append((char) Character.toUpperCase(letter)));
    return Bytes.ofText(code.append('-').append(number).toString());
  }

  private static byte[] timeAs(CqlType type, long millis) {
    return type == NativeType.DATE
        ? Temporals.ofEpochDay(Math.floorDiv(millis, DAY_MILLIS))
        : Bytes.ofLong(millis);
  }

  private static <T> Optional<T> first(List<Map.Entry<String, T>> guesses, String name) {
    return guesses.stream()
        .filter(guess -> has(name, guess.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** Words are parted by underscores, or by capitals in a quoted name. */
  private static boolean has(String name, String words) {
    return name.replaceAll("(?<=[a-z])(?=[A-Z])", "_")
        .toLowerCase(Locale.ROOT)
        .matches("(?s)(.*_)?(" + words + ")\\d*(_.*)?");
  }
}
