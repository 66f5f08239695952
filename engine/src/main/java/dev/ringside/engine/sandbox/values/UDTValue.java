package dev.ringside.engine.sandbox.values;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A value of a user type, whose fields also have names. */
public final class UDTValue extends Fields<UDTValue> {
  private final dev.ringside.engine.types.UserType definition;

  UDTValue(dev.ringside.engine.types.UserType definition, byte[] value) {
    super(definition, value);
    this.definition = definition;
  }

  public UserType getType() {
    return new UserType(definition);
  }

  private int indexOf(String name) {
    return definition.indexOf(UserType.fieldName(name));
  }

  public boolean isNull(String name) {
    return isNull(indexOf(name));
  }

  public @Nullable Object getObject(String name) {
    return getObject(indexOf(name));
  }

  public <V> @Nullable V get(String name, Class<V> wanted) {
    return get(indexOf(name), wanted);
  }

  public boolean getBool(String name) {
    return getBool(indexOf(name));
  }

  public byte getByte(String name) {
    return getByte(indexOf(name));
  }

  public short getShort(String name) {
    return getShort(indexOf(name));
  }

  public int getInt(String name) {
    return getInt(indexOf(name));
  }

  public long getLong(String name) {
    return getLong(indexOf(name));
  }

  public long getTime(String name) {
    return getTime(indexOf(name));
  }

  public float getFloat(String name) {
    return getFloat(indexOf(name));
  }

  public double getDouble(String name) {
    return getDouble(indexOf(name));
  }

  public @Nullable Date getTimestamp(String name) {
    return getTimestamp(indexOf(name));
  }

  public @Nullable LocalDate getDate(String name) {
    return getDate(indexOf(name));
  }

  public @Nullable String getString(String name) {
    return getString(indexOf(name));
  }

  public @Nullable ByteBuffer getBytes(String name) {
    return getBytes(indexOf(name));
  }

  public @Nullable BigInteger getVarint(String name) {
    return getVarint(indexOf(name));
  }

  public @Nullable BigDecimal getDecimal(String name) {
    return getDecimal(indexOf(name));
  }

  public @Nullable UUID getUUID(String name) {
    return getUUID(indexOf(name));
  }

  public @Nullable InetAddress getInet(String name) {
    return getInet(indexOf(name));
  }

  public @Nullable UDTValue getUDTValue(String name) {
    return getUDTValue(indexOf(name));
  }

  public @Nullable TupleValue getTupleValue(String name) {
    return getTupleValue(indexOf(name));
  }

  public @Nullable ByteBuffer getBytesUnsafe(String name) {
    return getBytesUnsafe(indexOf(name));
  }

  public <E> @Nullable List<E> getList(String name, Class<E> elements) {
    return getList(indexOf(name), elements);
  }

  public <E> @Nullable List<E> getVector(String name, Class<E> elements) {
    return getVector(indexOf(name), elements);
  }

  public <E> @Nullable Set<E> getSet(String name, Class<E> elements) {
    return getSet(indexOf(name), elements);
  }

  public <K, V> @Nullable Map<K, V> getMap(String name, Class<K> keys, Class<V> mapped) {
    return getMap(indexOf(name), keys, mapped);
  }

  public UDTValue setToNull(String name) {
    return setToNull(indexOf(name));
  }

  public <V> UDTValue set(String name, @Nullable V value, Class<V> given) {
    return set(indexOf(name), value, given);
  }

  public UDTValue setBool(String name, boolean value) {
    return setBool(indexOf(name), value);
  }

  public UDTValue setByte(String name, byte value) {
    return setByte(indexOf(name), value);
  }

  public UDTValue setShort(String name, short value) {
    return setShort(indexOf(name), value);
  }

  public UDTValue setInt(String name, int value) {
    return setInt(indexOf(name), value);
  }

  public UDTValue setLong(String name, long value) {
    return setLong(indexOf(name), value);
  }

  public UDTValue setTime(String name, long value) {
    return setTime(indexOf(name), value);
  }

  public UDTValue setFloat(String name, float value) {
    return setFloat(indexOf(name), value);
  }

  public UDTValue setDouble(String name, double value) {
    return setDouble(indexOf(name), value);
  }

  public UDTValue setTimestamp(String name, @Nullable Date value) {
    return setTimestamp(indexOf(name), value);
  }

  public UDTValue setDate(String name, @Nullable LocalDate value) {
    return setDate(indexOf(name), value);
  }

  public UDTValue setString(String name, @Nullable String value) {
    return setString(indexOf(name), value);
  }

  public UDTValue setBytes(String name, @Nullable ByteBuffer value) {
    return setBytes(indexOf(name), value);
  }

  public UDTValue setVarint(String name, @Nullable BigInteger value) {
    return setVarint(indexOf(name), value);
  }

  public UDTValue setDecimal(String name, @Nullable BigDecimal value) {
    return setDecimal(indexOf(name), value);
  }

  public UDTValue setUUID(String name, @Nullable UUID value) {
    return setUUID(indexOf(name), value);
  }

  public UDTValue setInet(String name, @Nullable InetAddress value) {
    return setInet(indexOf(name), value);
  }

  public UDTValue setUDTValue(String name, @Nullable UDTValue value) {
    return setUDTValue(indexOf(name), value);
  }

  public UDTValue setTupleValue(String name, @Nullable TupleValue value) {
    return setTupleValue(indexOf(name), value);
  }

  public UDTValue setBytesUnsafe(String name, @Nullable ByteBuffer value) {
    return setBytesUnsafe(indexOf(name), value);
  }

  public <E> UDTValue setList(String name, @Nullable List<E> value) {
    return setList(indexOf(name), value);
  }

  public <E> UDTValue setList(String name, @Nullable List<E> value, Class<E> elements) {
    return setList(indexOf(name), value, elements);
  }

  public <E> UDTValue setVector(String name, @Nullable List<E> value) {
    return setVector(indexOf(name), value);
  }

  public <E> UDTValue setSet(String name, @Nullable Set<E> value) {
    return setSet(indexOf(name), value);
  }

  public <E> UDTValue setSet(String name, @Nullable Set<E> value, Class<E> elements) {
    return setSet(indexOf(name), value, elements);
  }

  public <K, V> UDTValue setMap(String name, @Nullable Map<K, V> value) {
    return setMap(indexOf(name), value);
  }

  public <K, V> UDTValue setMap(
      String name, @Nullable Map<K, V> value, Class<K> keys, Class<V> mapped) {
    return setMap(indexOf(name), value, keys, mapped);
  }
}
