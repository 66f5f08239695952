package dev.ringside.engine.sandbox;

import dev.ringside.engine.sandbox.values.Fields;
import dev.ringside.engine.sandbox.values.JavaValues;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * How much there is in some objects, counted as often as it is reached: what printing, hashing or
 * comparing them would have to go through. The count itself is metered.
 */
final class Weight {
  private static final int DEEPEST = 250;
  private static final int OBJECT_BYTES = 16;

  private final Meter meter;

  double steps;
  double bytes;
  double objects;

  /** Whether a set or a map is in it, whose comparison hashes what the other side holds. */
  boolean hashes;

  /** Whether it holds keys that a hash table could not sort if their hashes were all the same. */
  boolean irregular;

  Weight(Meter meter) {
    this.meter = meter;
  }

  Weight add(@Nullable Object value) {
    add(value, 0);
    return this;
  }

  Weight addAll(List<@Nullable Object> values) {
    values.forEach(this::add);
    return this;
  }

  private void add(@Nullable Object value, int depth) {
    if (depth > DEEPEST) {
      throw meter.stop(SandboxMessage.TOO_COSTLY.of());
    }
    meter.step(8);
    objects++;
    steps++;
    bytes += OBJECT_BYTES;
    switch (value) {
      case null -> {}
      case String text -> addPlain(text.length());
      case BigInteger _, BigDecimal _ -> {
        steps += arithmetic(digits(value));
        bytes += length(value);
      }
      case Number _ -> {}
      case Collection<?> elements -> {
        hashes |= elements instanceof Set;
        addKeys(elements, depth);
      }
      case Map<?, ?> map -> {
        hashes = true;
        addKeys(map.keySet(), depth);
        map.values().forEach(mapped -> add(mapped, depth + 1));
      }
      case Object[] elements -> addKeys(Arrays.asList(elements), depth);
      case Map.Entry<?, ?> entry -> {
        add(entry.getKey(), depth + 1);
        add(entry.getValue(), depth + 1);
      }
      case Optional<?> optional -> add(optional.orElse(null), depth + 1);
      default -> addPlain(length(value));
    }
  }

  private void addPlain(long length) {
    steps += length;
    bytes += length;
  }

  private void addKeys(Collection<?> keys, int depth) {
    Class<?> first = null;
    for (Object key : keys) {
      if (key != null) {
        first = first == null ? key.getClass() : first;
        irregular |= key.getClass() != first || !(key instanceof Comparable);
      }
      add(key, depth + 1);
    }
  }

  /** Its own characters, bytes or elements, without what they hold. */
  static long length(@Nullable Object value) {
    return switch (value) {
      case null -> 0;
      case CharSequence text -> text.length();
      case Collection<?> elements -> elements.size();
      case Map<?, ?> map -> map.size();
      case ByteBuffer buffer -> buffer.capacity();
      case BigInteger number -> number.bitLength() / 8;
      case BigDecimal number -> number.unscaledValue().bitLength() / 8;
      case Fields<?> fields -> JavaValues.sizeOf(fields);
      case StringJoiner joiner -> joiner.length();
      case Matcher matcher -> matcher.regionEnd();
      case Throwable thrown -> length(thrown.getMessage());
      default -> value.getClass().isArray() ? Array.getLength(value) : 0;
    };
  }

  /** The digits that it brings to a computation, were it written out with no exponent. */
  static double digits(@Nullable Object value) {
    return switch (value) {
      case BigInteger number -> number.bitLength() * 0.302;
      case BigDecimal number -> digits(number.unscaledValue()) + Math.abs((double) number.scale());
      case MathContext context -> context.getPrecision();
      case null, default -> length(value);
    };
  }

  static double arithmetic(double digits) {
    return digits * digits / 8;
  }
}
