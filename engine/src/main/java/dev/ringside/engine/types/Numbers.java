package dev.ringside.engine.types;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Numbers to and from their wire bytes. */
public final class Numbers {
  private Numbers() {}

  /** A signed integer of one to eight bytes. */
  public static long toLong(byte[] value) {
    long result = value[0];
    for (int i = 1; i < value.length; i++) {
      result = result << 8 | (value[i] & 0xFF);
    }
    return result;
  }

  public static float toFloat(byte[] value) {
    return Float.intBitsToFloat(Bytes.getInt(value, 0));
  }

  public static double toDouble(byte[] value) {
    return Double.longBitsToDouble(Bytes.getLong(value, 0));
  }

  public static BigDecimal toDecimal(byte[] value) {
    BigInteger digits =
        value.length == 4 ? BigInteger.ZERO : new BigInteger(value, 4, value.length - 4);
    return new BigDecimal(digits, Bytes.getInt(value, 0));
  }

  public static byte[] ofBoolean(boolean value) {
    return ofByte(value ? 1 : 0);
  }

  public static byte[] ofByte(int value) {
    return new byte[] {(byte) value};
  }

  public static byte[] ofShort(int value) {
    return new byte[] {(byte) (value >> 8), (byte) value};
  }

  public static byte[] ofFloat(float value) {
    return Bytes.ofInt(Float.floatToRawIntBits(value));
  }

  public static byte[] ofDouble(double value) {
    return Bytes.ofLong(Double.doubleToRawLongBits(value));
  }

  public static byte[] ofDecimal(BigDecimal value) {
    byte[] digits = value.unscaledValue().toByteArray();
    return new ByteWriter(4 + digits.length).writeInt(value.scale()).writeRaw(digits).toBytes();
  }
}
