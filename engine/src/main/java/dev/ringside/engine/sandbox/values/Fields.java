package dev.ringside.engine.sandbox.values;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.FieldsType;
import dev.ringside.engine.types.NativeType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of a tuple or a user type, by position. They stay in their wire bytes. */
@SuppressWarnings(
    "unchecked") // Each class is checked against the field's type, and T is this class.
public abstract sealed class Fields<T extends Fields<T>> permits TupleValue, UDTValue {
  final FieldsType type;
  private final byte[] @Nullable [] values;

  Fields(FieldsType type, byte[] value) {
    this.type = type;
    values = type.split(value).toArray(new byte[type.subtypes().size()][]);
  }

  public boolean isNull(int i) {
    return values[i] == null;
  }

  public @Nullable Object getObject(int i) {
    CqlType field = type.subtypes().get(i);
    // A collection that is null reads as an empty one.
    return JavaValues.decode(
        field, values[i] == null && field instanceof CollectionType ? Bytes.EMPTY : values[i]);
  }

  public <V> @Nullable V get(int i, Class<V> wanted) {
    JavaValues.expect(type.subtypes().get(i), wanted);
    return wanted.cast(getObject(i));
  }

  public boolean getBool(int i) {
    return requireNonNullElse(get(i, Boolean.class), false);
  }

  public byte getByte(int i) {
    return requireNonNullElse(get(i, Byte.class), (byte) 0);
  }

  public short getShort(int i) {
    return requireNonNullElse(get(i, Short.class), (short) 0);
  }

  public int getInt(int i) {
    return requireNonNullElse(get(i, Integer.class), 0);
  }

  public long getLong(int i) {
    return requireNonNullElse(get(i, Long.class), 0L);
  }

  public long getTime(int i) {
    return requireNonNullElse(get(i, Long.class), 0L);
  }

  public float getFloat(int i) {
    return requireNonNullElse(get(i, Float.class), 0f);
  }

  public double getDouble(int i) {
    return requireNonNullElse(get(i, Double.class), 0d);
  }

  public @Nullable Date getTimestamp(int i) {
    return get(i, Date.class);
  }

  public @Nullable LocalDate getDate(int i) {
    return get(i, LocalDate.class);
  }

  public @Nullable String getString(int i) {
    return get(i, String.class);
  }

  public @Nullable ByteBuffer getBytes(int i) {
    return get(i, ByteBuffer.class);
  }

  public @Nullable BigInteger getVarint(int i) {
    return get(i, BigInteger.class);
  }

  public @Nullable BigDecimal getDecimal(int i) {
    return get(i, BigDecimal.class);
  }

  public @Nullable UUID getUUID(int i) {
    return get(i, UUID.class);
  }

  public @Nullable InetAddress getInet(int i) {
    return get(i, InetAddress.class);
  }

  public @Nullable UDTValue getUDTValue(int i) {
    return get(i, UDTValue.class);
  }

  public @Nullable TupleValue getTupleValue(int i) {
    return get(i, TupleValue.class);
  }

  public @Nullable ByteBuffer getBytesUnsafe(int i) {
    return (ByteBuffer) JavaValues.decode(NativeType.BLOB, values[i]);
  }

  public <E> @Nullable List<E> getList(int i, Class<E> elements) {
    return expecting(i, elements).get(i, List.class);
  }

  public <E> @Nullable List<E> getVector(int i, Class<E> elements) {
    return getList(i, elements);
  }

  public <E> @Nullable Set<E> getSet(int i, Class<E> elements) {
    return expecting(i, elements).get(i, Set.class);
  }

  public <K, V> @Nullable Map<K, V> getMap(int i, Class<K> keys, Class<V> mapped) {
    return expecting(i, keys, mapped).get(i, Map.class);
  }

  public T setToNull(int i) {
    return put(i, null);
  }

  public <V> T set(int i, @Nullable V value, Class<V> given) {
    JavaValues.expect(type.subtypes().get(i), given);
    return put(i, JavaValues.encode(type.subtypes().get(i), value));
  }

  public T setBool(int i, boolean value) {
    return set(i, value, Boolean.class);
  }

  public T setByte(int i, byte value) {
    return set(i, value, Byte.class);
  }

  public T setShort(int i, short value) {
    return set(i, value, Short.class);
  }

  public T setInt(int i, int value) {
    return set(i, value, Integer.class);
  }

  public T setLong(int i, long value) {
    return set(i, value, Long.class);
  }

  public T setTime(int i, long value) {
    return set(i, value, Long.class);
  }

  public T setFloat(int i, float value) {
    return set(i, value, Float.class);
  }

  public T setDouble(int i, double value) {
    return set(i, value, Double.class);
  }

  public T setTimestamp(int i, @Nullable Date value) {
    return set(i, value, Date.class);
  }

  public T setDate(int i, @Nullable LocalDate value) {
    return set(i, value, LocalDate.class);
  }

  public T setString(int i, @Nullable String value) {
    return set(i, value, String.class);
  }

  public T setBytes(int i, @Nullable ByteBuffer value) {
    return set(i, value, ByteBuffer.class);
  }

  public T setVarint(int i, @Nullable BigInteger value) {
    return set(i, value, BigInteger.class);
  }

  public T setDecimal(int i, @Nullable BigDecimal value) {
    return set(i, value, BigDecimal.class);
  }

  public T setUUID(int i, @Nullable UUID value) {
    return set(i, value, UUID.class);
  }

  public T setInet(int i, @Nullable InetAddress value) {
    return set(i, value, InetAddress.class);
  }

  public T setUDTValue(int i, @Nullable UDTValue value) {
    return set(i, value, UDTValue.class);
  }

  public T setTupleValue(int i, @Nullable TupleValue value) {
    return set(i, value, TupleValue.class);
  }

  public T setBytesUnsafe(int i, @Nullable ByteBuffer value) {
    byte[] bytes = JavaValues.encode(NativeType.BLOB, value);
    if (bytes != null) {
      type.subtypes().get(i).validate(bytes);
    }
    return put(i, bytes);
  }

  public <E> T setList(int i, @Nullable List<E> value) {
    return set(i, value, List.class);
  }

  public <E> T setList(int i, @Nullable List<E> value, Class<E> elements) {
    return expecting(i, elements).setList(i, value);
  }

  public <E> T setVector(int i, @Nullable List<E> value) {
    return set(i, value, List.class);
  }

  public <E> T setSet(int i, @Nullable Set<E> value) {
    return set(i, value, Set.class);
  }

  public <E> T setSet(int i, @Nullable Set<E> value, Class<E> elements) {
    return expecting(i, elements).setSet(i, value);
  }

  public <K, V> T setMap(int i, @Nullable Map<K, V> value) {
    return set(i, value, Map.class);
  }

  public <K, V> T setMap(int i, @Nullable Map<K, V> value, Class<K> keys, Class<V> mapped) {
    return expecting(i, keys, mapped).setMap(i, value);
  }

  private Fields<T> expecting(int i, Class<?>... parts) {
    List<CqlType> subtypes = type.subtypes().get(i).subtypes();
    for (int part = 0; part < Math.min(parts.length, subtypes.size()); part++) {
      JavaValues.expect(subtypes.get(part), parts[part]);
    }
    return this;
  }

  T put(int i, byte @Nullable [] value) {
    values[i] = value;
    return (T) this;
  }

  /** A body may have made it of any type, so it is checked against the one that is wanted. */
  byte[] toBytes(FieldsType wanted) {
    byte[] bytes = wanted.join(Arrays.asList(Arrays.copyOf(values, wanted.subtypes().size())));
    if (!wanted.subtypes().equals(type.subtypes())) {
      wanted.validate(bytes);
    }
    return bytes;
  }

  long byteCount() {
    return Stream.of(values).mapToLong(value -> value == null ? 4 : 4L + value.length).sum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fields<?> that
        && type.freeze().equals(that.type.freeze())
        && IntStream.range(0, values.length)
            .allMatch(i -> Objects.equals(getObject(i), that.getObject(i)));
  }

  /** The same number as in Cassandra, since it decides the order of a hash set. */
  @Override
  public int hashCode() {
    return 31
        + IntStream.range(0, values.length)
            .map(i -> isNull(i) ? 1 : Objects.hashCode(getObject(i)))
            .sum();
  }

  @Override
  public String toString() {
    return ValueText.of(type, this);
  }
}
