package dev.ringside.engine.types;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.time.DateTimeException;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reads the text of a scalar constant. */
final class ScalarParser {
  /** Reading a decimal number takes time that grows with the square of its length. */
  private static final int MAX_DIGITS = 100_000;

  private static final Pattern UUID_FORM =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private ScalarParser() {}

  static byte[] parse(NativeType type, String text) {
    try {
      byte[] value = text.isEmpty() && allowsEmptyText(type) ? Bytes.EMPTY : read(type, text);
      if (type == NativeType.ASCII || type == NativeType.TIMEUUID) {
        type.validate(value);
      }
      return value;
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      String shown = text.length() > 60 ? text.substring(0, 60) + "..." : text;
      throw CqlException.invalid(
          "'%s' is not a value of type %s: write %s".formatted(shown, type.cql(), form(type)));
    }
  }

  private static boolean allowsEmptyText(NativeType type) {
    return type != NativeType.DATE && type != NativeType.TIME;
  }

  private static byte[] read(NativeType type, String text) {
    return switch (type) {
      case ASCII, TEXT -> Bytes.ofText(text);
      case BLOB -> HexFormat.of().parseHex(hasHexPrefix(text) ? text.substring(2) : text);
      case BOOLEAN -> Numbers.ofBoolean(readBoolean(text));
      case TINYINT -> Numbers.ofByte(Byte.parseByte(text));
      case SMALLINT -> Numbers.ofShort(Short.parseShort(text));
      case INT -> Bytes.ofInt(Integer.parseInt(text));
      case BIGINT, COUNTER -> Bytes.ofLong(Long.parseLong(text));
      case VARINT -> new BigInteger(bounded(text)).toByteArray();
      case DECIMAL -> Numbers.ofDecimal(new BigDecimal(bounded(text)));
      case FLOAT -> Numbers.ofFloat(Float.parseFloat(text));
      case DOUBLE -> Numbers.ofDouble(Double.parseDouble(text));
      case UUID, TIMEUUID -> readUuid(text);
      case INET -> readAddress(text);
      case TIMESTAMP -> Bytes.ofLong(Temporals.parseTimestamp(text));
      case DATE -> Temporals.parseDate(text);
      case TIME -> Bytes.ofLong(Temporals.parseTime(text));
      case DURATION -> CqlDuration.parse(text).toBytes();
    };
  }

  private static boolean hasHexPrefix(String text) {
    return text.regionMatches(true, 0, "0x", 0, 2);
  }

  private static String bounded(String number) {
    if (number.length() > MAX_DIGITS) {
      throw CqlException.invalid("A number may have at most " + MAX_DIGITS + " digits");
    }
    return number;
  }

  private static boolean readBoolean(String text) {
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException();
    }
    return text.equalsIgnoreCase("true");
  }

  private static byte[] readUuid(String text) {
    if (!UUID_FORM.matcher(text).matches()) {
      throw new IllegalArgumentException();
    }
    return Bytes.ofUuid(UUID.fromString(text));
  }

  /** Names are not looked up: that would stall the event loop on the network. */
  private static byte[] readAddress(String text) {
    return InetAddress.ofLiteral(text.equals("localhost") ? "127.0.0.1" : text).getAddress();
  }

  private static String form(NativeType type) {
    return switch (type) {
      case ASCII, TEXT -> "a string";
      case BLOB -> "0x and an even number of hexadecimal digits";
      case BOOLEAN -> "true or false";
      case TINYINT -> "a whole number from -128 to 127";
      case SMALLINT -> "a whole number from -32768 to 32767";
      case INT -> "a whole number from -2147483648 to 2147483647";
      case BIGINT, COUNTER -> "a whole number that fits 64 bits";
      case VARINT -> "a whole number";
      case DECIMAL -> "a finite number";
      case FLOAT, DOUBLE -> "a number";
      case UUID, TIMEUUID -> "32 hexadecimal digits, grouped 8-4-4-4-12";
      case INET -> "an IPv4 or IPv6 address";
      case TIMESTAMP -> "'2024-02-29 12:34:56.789+0000', a part of it, or milliseconds since 1970";
      case DATE -> "'2024-02-29'";
      case TIME -> "'12:34:56', with up to nine decimals";
      case DURATION -> "amounts with units, such as 1h30m";
    };
  }
}
