package dev.ringside.engine.types;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;

/** Cassandra's variable-length integer: the first byte's leading ones count the bytes after it. */
public final class Vint {
  private Vint() {}

  public static long read(ByteReader in) {
    int first = in.readByte();
    int following = Integer.numberOfLeadingZeros(~first & 0xFF) - 24;
    long value = first & (0xFF >> following);
    for (int i = 0; i < following; i++) {
      value = value << 8 | in.readByte();
    }
    return value;
  }

  static long readSigned(ByteReader in) {
    long zigzag = read(in);
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  public static void write(long value, ByteWriter out) {
    int following = Math.min(8, (63 - Long.numberOfLeadingZeros(value | 1)) / 7);
    int top = following == 8 ? 0 : (int) (value >>> (8 * following));
    out.writeByte(~(0xFF >> following) | top);
    for (int i = following - 1; i >= 0; i--) {
      out.writeByte((int) (value >>> (8 * i)));
    }
  }

  static void writeSigned(long value, ByteWriter out) {
    write((value << 1) ^ (value >> 63), out);
  }
}
