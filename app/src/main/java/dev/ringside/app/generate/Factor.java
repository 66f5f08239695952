package dev.ringside.app.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;

/**
 * How the values of one pattern, or of a constant, are spread. From this a simulation works out how
 * many different keys a workload reaches.
 */
public sealed interface Factor {
  /** A value that has not been seen before. */
  enum Fresh implements Factor {
    RANDOM,
    TIMED,
    COUNTED
  }

  /** One value, which gives way to the next after so long. */
  record Period(double seconds) implements Factor {
    public static final Period DAY = new Period(86_400);
    public static final Period MONTH = new Period(86_400 * 365.25 / 12);
  }

  /** A column of a row that the workload has written. An {@link Access} holds none of these. */
  record Picked(UUID table, String column, boolean oldest) implements Factor {}

  /** A fresh value that the workload's statement of this number wrote. */
  record Following(int statement) implements Factor {}

  /**
   * One of a fixed set of values. Each is known by a number, which is the same in every pattern.
   *
   * @param source equal for those that are drawn together, such as the columns of one row
   * @param ranked the number of each value, the likeliest first
   */
  record Choice(
      Object source,
      long size,
      boolean isEven,
      LongUnaryOperator ranked,
      LongToDoubleFunction chance)
      implements Factor {
    static Choice ofRange(long first, long size, Skew skew) {
      return new Choice(
          new Object(),
          size,
          skew instanceof Skew.Even,
          rank -> first + skew.ranked(rank, size),
          value ->
              value - first < 0 || value - first >= size ? 0 : skew.chance(value - first, size));
    }

    /** The values are spelled as in CQL, and may repeat. */
    static Choice of(Object source, List<String> values, Skew skew) {
      Map<Long, Double> chances = new LinkedHashMap<>();
      for (int i = 0; i < values.size(); i++) {
        chances.merge(numberOf(values.get(i)), skew.chance(i, values.size()), Double::sum);
      }
      List<Long> ranked =
          chances.keySet().stream()
              .sorted(Comparator.comparingDouble(value -> -chances.getOrDefault(value, 0.0)))
              .toList();
      return new Choice(
          source,
          ranked.size(),
          false,
          rank -> ranked.get((int) rank),
          value -> chances.getOrDefault(value, 0.0));
    }

    static Choice constant(String value) {
      return of(new Object(), List.of(value), new Skew.Even());
    }

    /** A whole number stands for itself, so that it can be found in a range. */
    static long numberOf(String value) {
      String bare = value.strip().replace("'", "");
      return bare.matches("-?\\d{1,18}")
          ? Long.parseLong(bare)
          : UUID.nameUUIDFromBytes(bare.getBytes(UTF_8)).getLeastSignificantBits() >> 2;
    }

    /** With other text round them, they are other values. */
    Choice within(String text) {
      long shift = numberOf(text);
      return new Choice(
          source,
          size,
          isEven,
          rank -> ranked.applyAsLong(rank) + shift,
          value -> chance.applyAsDouble(value - shift));
    }
  }
}
