package dev.ringside.engine.foreign.tools;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * The bytes of a dump on their way out. The commonest values are spelled straight into it, which is
 * several times as fast as a general JSON writer. What came after the last {@link #keep} can be
 * taken back.
 */
final class DumpBuffer {
  private static final int BATCH = 1 << 16;
  private static final int DAY = 86_400;
  private static final byte[] HEX = Bytes.ofText("0123456789abcdef");

  /** The first seconds of the years 1 and 10000. */
  private static final long FIRST_PLAIN = -62_135_596_800L;

  private static final long PAST_PLAIN = 253_402_300_800L;

  private final OutputStream out;
  private final boolean onOneLine;
  private final boolean rawTimes;
  private byte[] bytes = new byte[2 * BATCH];
  private int size;
  private int kept;
  private String closing = "";

  DumpBuffer(OutputStream out, boolean onOneLine, boolean rawTimes) {
    this.out = out;
    this.onOneLine = onOneLine;
    this.rawTimes = rawTimes;
  }

  /** All so far stays, and those brackets would close it. */
  void keep(String brackets) throws IOException {
    if (size >= BATCH) {
      out.write(bytes, 0, size);
      size = 0;
    }
    kept = size;
    closing = brackets;
  }

  /** Ends with what was kept. */
  void finish() throws IOException {
    size = kept;
    put(Bytes.ofText(closing));
    out.write(bytes, 0, size);
    out.flush();
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, size + more + BATCH);
    }
  }

  DumpBuffer put(Piece piece) {
    return put(piece.bytes(onOneLine));
  }

  DumpBuffer put(byte[] part) {
    reserve(part.length);
    System.arraycopy(part, 0, bytes, size, part.length);
    size += part.length;
    return this;
  }

  DumpBuffer put(char letter) {
    reserve(1);
    bytes[size++] = (byte) letter;
    return this;
  }

  DumpBuffer string(String text) {
    return put(Bytes.ofText(Identifiers.quoteJson(text)));
  }

  DumpBuffer number(long number) {
    if (number < 0) {
      return put(Bytes.ofText(Long.toString(number)));
    }
    int count = 1;
    for (long power = 10; count < 19 && number >= power; power *= 10) {
      count++;
    }
    reserve(count);
    digits(number, count);
    return this;
  }

  private void digits(long number, int count) {
    for (int at = size + count - 1; at >= size; at--, number /= 10) {
      bytes[at] = (byte) ('0' + number % 10);
    }
    size += count;
  }

  private void pair(char mark, int number) {
    bytes[size] = (byte) mark;
    bytes[size + 1] = (byte) ('0' + number / 10);
    bytes[size + 2] = (byte) ('0' + number % 10);
    size += 3;
  }

  /** Cassandra takes the fraction from a count of nanoseconds, which overflows after 292 years. */
  DumpBuffer micros(long micros) {
    return rawTimes
        ? put('"').number(micros).put('"')
        : instant(
            micros / 1_000_000,
            Math.floorMod(TimeUnit.MICROSECONDS.toNanos(micros), 1_000_000_000));
  }

  DumpBuffer seconds(long seconds) {
    return rawTimes ? put('"').number(seconds).put('"') : instant(seconds, 0);
  }

  private DumpBuffer instant(long seconds, int nanos) {
    if (seconds < FIRST_PLAIN || seconds >= PAST_PLAIN || nanos % 1000 != 0) {
      return string(Instant.ofEpochSecond(seconds, nanos).toString());
    }
    boolean millis = nanos % 1_000_000 == 0;
    return date(seconds, 'T', nanos / (millis ? 1_000_000 : 1000), nanos == 0 ? 0 : millis ? 3 : 6);
  }

  private DumpBuffer date(long seconds, char separator, int fraction, int places) {
    LocalDate day = LocalDate.ofEpochDay(Math.floorDiv(seconds, DAY));
    int second = Math.floorMod(seconds, DAY);
    reserve(32);
    pair('"', day.getYear() / 100);
    digits(day.getYear() % 100, 2);
    pair('-', day.getMonthValue());
    pair('-', day.getDayOfMonth());
    pair(separator, second / 3600);
    pair(':', second / 60 % 60);
    pair(':', second % 60);
    if (places > 0) {
      put('.').digits(fraction, places);
    }
    return put('Z').put('"');
  }

  DumpBuffer value(CqlType type, byte[] value) {
    if (type == NativeType.TEXT || type == NativeType.ASCII) {
      return text(value);
    } else if (type == NativeType.BLOB) {
      return put('"').put('0').put('x').hex(value, 0, value.length).put('"');
    } else if (type == NativeType.INT && value.length == 4) {
      return number(Bytes.getInt(value, 0));
    } else if (type == NativeType.BIGINT && value.length == 8) {
      return number(Bytes.getLong(value, 0));
    } else if ((type == NativeType.UUID || type == NativeType.TIMEUUID) && value.length == 16) {
      put('"').hex(value, 0, 4).put('-').hex(value, 4, 6).put('-').hex(value, 6, 8);
      return put('-').hex(value, 8, 10).put('-').hex(value, 10, 16).put('"');
    } else if (type == NativeType.TIMESTAMP && value.length == 8) {
      long millis = Numbers.toLong(value);
      if (millis >= 0 && millis < 1000 * PAST_PLAIN) {
        return date(millis / 1000, ' ', (int) (millis % 1000), 3);
      }
    }
    return put(Bytes.ofText(Spelling.json(type, value)));
  }

  DumpBuffer text(byte[] value) {
    boolean plain = true;
    for (byte letter : value) {
      // A byte that is not ASCII is negative.
      plain &= letter >= ' ' && letter != '"' && letter != '\\';
    }
    if (plain) {
      return put('"').put(value).put('"');
    }
    NativeType.TEXT.validate(value);
    return string(Bytes.toText(value));
  }

  private DumpBuffer hex(byte[] value, int from, int to) {
    reserve(2 * (to - from));
    for (int i = from; i < to; i++) {
      bytes[size++] = HEX[value[i] >> 4 & 15];
      bytes[size++] = HEX[value[i] & 15];
    }
    return this;
  }
}
