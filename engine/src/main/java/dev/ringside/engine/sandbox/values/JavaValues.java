package dev.ringside.engine.sandbox.values;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlDuration;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.FieldsType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.Temporals;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.TypeMessage;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Converts between wire bytes and the objects of a body. A body itself cannot reach this class. */
public final class JavaValues {
  private JavaValues() {}

  /** In Cassandra 5.0 a timeuuid reaches a body as its bytes, unless it is inside another value. */
  public static CqlType outermost(CqlType type) {
    return type == NativeType.TIMEUUID ? NativeType.BLOB : type;
  }

  /** An argument or a state. */
  public static @Nullable Object decodeWhole(CqlType type, byte @Nullable [] value) {
    return type == NativeType.TIMEUUID && value != null && value.length == 0
        ? null
        : decode(outermost(type), value);
  }

  /** A result. */
  public static byte @Nullable [] encodeWhole(CqlType type, @Nullable Object value) {
    byte[] bytes = encode(outermost(type), value);
    if (bytes != null && type == NativeType.TIMEUUID) {
      type.validate(bytes);
    }
    return bytes;
  }

  public static Class<?> classOf(CqlType type) {
    return switch (type) {
      case ListType _, VectorType _ -> List.class;
      case SetType _ -> Set.class;
      case MapType _ -> Map.class;
      case TupleType _ -> TupleValue.class;
      case UserType _ -> UDTValue.class;
      case NativeType scalar ->
          switch (scalar) {
            case ASCII, TEXT -> String.class;
            case BIGINT, COUNTER, TIME -> Long.class;
            case BLOB -> ByteBuffer.class;
            case BOOLEAN -> Boolean.class;
            case DATE -> LocalDate.class;
            case DECIMAL -> BigDecimal.class;
            case DOUBLE -> Double.class;
            case DURATION -> Duration.class;
            case FLOAT -> Float.class;
            case INET -> InetAddress.class;
            case INT -> Integer.class;
            case SMALLINT -> Short.class;
            case TIMESTAMP -> Date.class;
            case TIMEUUID, UUID -> UUID.class;
            case TINYINT -> Byte.class;
            case VARINT -> BigInteger.class;
          };
    };
  }

  /** A value of no bytes is null, unless its type has a use for one. Nothing is shared with it. */
  static @Nullable Object decode(CqlType type, byte @Nullable [] value) {
    if (value == null) {
      return null;
    }
    return switch (type) {
      case NativeType scalar ->
          value.length > 0 || scalar.emptyIsOrdinary() ? scalar(scalar, value) : null;
      case ListType list -> decodeAll(list.element(), list.splitAllowingNulls(value));
      case SetType set ->
          new LinkedHashSet<>(decodeAll(set.element(), set.splitAllowingNulls(value)));
      case MapType map -> {
        List<byte @Nullable []> parts = map.splitAllowingNulls(value);
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i += 2) {
          entries.put(decode(map.key(), parts.get(i)), decode(map.value(), parts.get(i + 1)));
        }
        yield entries;
      }
      case VectorType vector ->
          value.length == 0
              ? null
              : Collections.unmodifiableList(decodeAll(vector.element(), vector.split(value)));
      case TupleType tuple -> new TupleValue(tuple, value);
      case UserType user -> new UDTValue(user, value);
    };
  }

  private static List<@Nullable Object> decodeAll(
      CqlType type, List<? extends byte @Nullable []> parts) {
    List<@Nullable Object> values = new ArrayList<>(parts.size());
    parts.forEach(part -> values.add(decode(type, part)));
    return values;
  }

  @SuppressWarnings("JavaUtilDate") // It is what Cassandra gives a body.
  private static Object scalar(NativeType type, byte[] value) {
    return switch (type) {
      case ASCII, TEXT -> Bytes.toText(value);
      case BIGINT, COUNTER, TIME -> Long.valueOf(Bytes.getLong(value, 0));
      case BLOB -> ByteBuffer.wrap(value.clone());
      case BOOLEAN -> Boolean.valueOf(value[0] != 0);
      case DATE -> LocalDate.fromDaysSinceEpoch(Bytes.getInt(value, 0) ^ Integer.MIN_VALUE);
      case DECIMAL -> Numbers.toDecimal(value);
      case DOUBLE -> Double.valueOf(Numbers.toDouble(value));
      case DURATION -> new Duration(CqlDuration.of(value));
      case FLOAT -> Float.valueOf(Numbers.toFloat(value));
      case INET -> address(value);
      case INT -> Integer.valueOf(Bytes.getInt(value, 0));
      case SMALLINT -> Short.valueOf((short) Numbers.toLong(value));
      case TIMESTAMP -> new Date(Bytes.getLong(value, 0));
      case TIMEUUID, UUID -> Bytes.toUuid(value);
      case TINYINT -> Byte.valueOf(value[0]);
      case VARINT -> new BigInteger(value);
    };
  }

  private static InetAddress address(byte[] value) {
    try {
      return InetAddress.getByAddress(value);
    } catch (UnknownHostException wrongLength) {
      throw new IllegalArgumentException(wrongLength);
    }
  }

  /** As in Cassandra, a set or a map keeps the order that the body gave it. */
  static byte @Nullable [] encode(CqlType type, @Nullable Object value) {
    return value == null ? null : present(type, value);
  }

  private static byte[] present(CqlType type, @Nullable Object value) {
    if (value == null) {
      throw new BadValue(TypeMessage.NULL_ELEMENT.of());
    }
    expect(type, value.getClass());
    return switch (type) {
      case NativeType scalar -> bytes(scalar, value);
      case MapType map -> {
        List<byte[]> parts = new ArrayList<>();
        ((Map<?, ?>) value)
            .forEach((key, mapped) -> {
              parts.add(present(map.key(), key));
              parts.add(present(map.value(), mapped));
            });
        yield map.join(parts);
      }
      case CollectionType collection ->
          collection.join(encodeAll(collection.valueType(), (Collection<?>) value));
      case VectorType vector -> {
        List<byte[]> parts = encodeAll(vector.element(), (List<?>) value);
        // Cassandra drops the surplus, where the elements have a fixed width.
        boolean cut = vector.fixedWidth() >= 0 && parts.size() > vector.dimension();
        yield vector.join(cut ? parts.subList(0, vector.dimension()) : parts);
      }
      case FieldsType fields -> ((Fields<?>) value).toBytes(fields);
    };
  }

  private static List<byte[]> encodeAll(CqlType type, Collection<?> elements) {
    List<byte[]> parts = new ArrayList<>(elements.size());
    elements.forEach(element -> parts.add(present(type, element)));
    return parts;
  }

  @SuppressWarnings("JavaUtilDate") // It is what Cassandra takes from a body.
  private static byte[] bytes(NativeType type, Object value) {
    byte[] bytes =
        switch (type) {
          case ASCII, TEXT -> Bytes.ofText((String) value);
          case BIGINT, COUNTER, TIME -> Bytes.ofLong((Long) value);
          case BLOB -> {
            ByteBuffer buffer = ((ByteBuffer) value).duplicate();
            byte[] remaining = new byte[buffer.remaining()];
            buffer.get(remaining);
            yield remaining;
          }
          case BOOLEAN -> Numbers.ofBoolean((Boolean) value);
          case DATE -> Temporals.ofEpochDay(((LocalDate) value).getDaysSinceEpoch());
          case DECIMAL -> Numbers.ofDecimal((BigDecimal) value);
          case DOUBLE -> Numbers.ofDouble((Double) value);
          case DURATION -> ((Duration) value).toBytes();
          case FLOAT -> Numbers.ofFloat((Float) value);
          case INET -> ((InetAddress) value).getAddress();
          case INT -> Bytes.ofInt((Integer) value);
          case SMALLINT -> Numbers.ofShort((Short) value);
          case TIMESTAMP -> Bytes.ofLong(((Date) value).getTime());
          case TIMEUUID, UUID -> Bytes.ofUuid((UUID) value);
          case TINYINT -> Numbers.ofByte((Byte) value);
          case VARINT -> ((BigInteger) value).toByteArray();
        };
    type.validate(bytes);
    return bytes;
  }

  static void expect(CqlType type, Class<?> given) {
    if (!classOf(type).isAssignableFrom(given)) {
      throw new BadValue(
          ValueMessage.WRONG_CLASS.of(
              type.cql(), classOf(type).getSimpleName(), given.getSimpleName()));
    }
  }

  /** The bytes that a tuple or a user type's value holds. */
  public static long sizeOf(Fields<?> value) {
    return value.byteCount();
  }
}
