package dev.ringside.engine.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.UUID;
import java.util.zip.CRC32C;

/**
 * Values stay in their wire bytes; these are the conversions. An array that is passed on is never
 * changed again.
 */
public final class Bytes {
  @SuppressWarnings("MutablePublicArray") // It has no element to change.
  public static final byte[] EMPTY = new byte[0];

  /** A bound value that the client left unset. Compare by identity. */
  @SuppressWarnings("MutablePublicArray")
  public static final byte[] UNSET = new byte[0];

  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private Bytes() {}

  public static byte[] ofInt(int value) {
    byte[] bytes = new byte[4];
    putInt(bytes, 0, value);
    return bytes;
  }

  public static byte[] ofLong(long value) {
    byte[] bytes = new byte[8];
    putLong(bytes, 0, value);
    return bytes;
  }

  public static byte[] ofText(String text) {
    return text.getBytes(UTF_8);
  }

  public static byte[] ofUuid(UUID uuid) {
    byte[] bytes = new byte[16];
    putLong(bytes, 0, uuid.getMostSignificantBits());
    putLong(bytes, 8, uuid.getLeastSignificantBits());
    return bytes;
  }

  public static int getInt(byte[] bytes, int offset) {
    return (int) INT.get(bytes, offset);
  }

  public static long getLong(byte[] bytes, int offset) {
    return (long) LONG.get(bytes, offset);
  }

  public static void putInt(byte[] bytes, int offset, int value) {
    INT.set(bytes, offset, value);
  }

  public static void putLong(byte[] bytes, int offset, long value) {
    LONG.set(bytes, offset, value);
  }

  public static String toText(byte[] bytes) {
    return new String(bytes, UTF_8);
  }

  public static UUID toUuid(byte[] bytes) {
    return new UUID(getLong(bytes, 0), getLong(bytes, 8));
  }

  public static String toHex(byte[] bytes) {
    return HexFormat.of().formatHex(bytes);
  }

  public static int checksum(byte[] bytes, int offset, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, offset, length);
    return (int) crc.getValue();
  }
}
