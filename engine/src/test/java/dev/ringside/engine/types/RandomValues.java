package dev.ringside.engine.types;

import dev.ringside.engine.base.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random types, and values of them that favour the edges. */
public final class RandomValues {
  private static final long[] EDGES = {
    0, 1, -1, 127, 128, -129, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE
  };
  private static final List<String> TEXTS =
      List.of("", "a", "B", "it's", "\"", "\\", "$$", "a;b", "--", "\n", " x ", "null");

  private final RandomGenerator random;

  public RandomValues(long seed) {
    random = new SplittableRandom(seed);
  }

  /** A frozen type without counters or user types. */
  public CqlType type(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(7)) {
      case 1 -> new ListType(type(depth - 1), true);
      case 2 -> new SetType(ordered(depth - 1), true);
      case 3 -> new MapType(ordered(depth - 1), type(depth - 1), true);
      case 4 -> new TupleType(List.of(type(depth - 1), type(depth - 1)));
      case 5 -> new VectorType(type(0), 1 + random.nextInt(3));
      default -> {
        NativeType type = pick(List.of(NativeType.values()));
        yield type == NativeType.COUNTER ? NativeType.BIGINT : type;
      }
    };
  }

  public CqlType ordered(int depth) {
    CqlType type = type(depth);
    return type.containsDuration() ? ordered(depth) : type;
  }

  public byte[] value(CqlType type) {
    return switch (type) {
      case NativeType scalar -> scalar(scalar);
      case CollectionType collection ->
          collection.join(
              collection.arrange(
                  IntStream.range(0, random.nextInt(4) * collection.stride())
                      .mapToObj(i -> value(collection.partType(i)))
                      .toList()));
      case FieldsType fields ->
          fields.join(
              fields.subtypes().stream()
                  .map(field -> random.nextInt(5) == 0 ? null : value(field))
                  .toList());
      case VectorType vector ->
          vector.join(
              Stream.generate(() -> value(vector.element())).limit(vector.dimension()).toList());
    };
  }

  private byte[] scalar(NativeType type) {
    return switch (type) {
      case ASCII -> Bytes.ofText(pick(TEXTS));
      case TEXT -> Bytes.ofText(pick(TEXTS) + pick(List.of("", "é", "世", "😀")));
      case BLOB -> bytes(random.nextInt(4));
      case BOOLEAN -> Numbers.ofBoolean(random.nextBoolean());
      case TINYINT -> Numbers.ofByte((int) number());
      case SMALLINT -> Numbers.ofShort((int) number());
      case INT, DATE -> Bytes.ofInt((int) number());
      case BIGINT, COUNTER, TIMESTAMP -> Bytes.ofLong(number());
      case VARINT -> BigInteger.valueOf(number()).shiftLeft(random.nextInt(80)).toByteArray();
      case DECIMAL -> Numbers.ofDecimal(BigDecimal.valueOf(number(), random.nextInt(-20, 20)));
      case FLOAT -> Numbers.ofFloat(number() / (float) random.nextInt(1, 1000));
      case DOUBLE -> Numbers.ofDouble(number() / (double) random.nextInt(1, 1000));
      case INET -> bytes(random.nextBoolean() ? 4 : 16);
      case TIME -> Bytes.ofLong(Math.floorMod(number(), 86_400_000_000_000L));
      case UUID -> bytes(16);
      case TIMEUUID -> Uuids.timeUuid(random.nextInt(), random.nextLong());
      case DURATION -> {
        int sign = random.nextBoolean() ? 1 : -1;
        yield new CqlDuration(
                sign * random.nextInt(30),
                sign * random.nextInt(30),
                sign * (number() & Long.MAX_VALUE))
            .toBytes();
      }
    };
  }

  private long number() {
    return random.nextBoolean()
        ? EDGES[random.nextInt(EDGES.length)]
        : random.nextLong() >> random.nextInt(64);
  }

  public byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
