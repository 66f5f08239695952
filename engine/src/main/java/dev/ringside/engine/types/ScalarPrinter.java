package dev.ringside.engine.types;

import dev.ringside.engine.base.Bytes;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.UUID;

/** The spellings of a scalar value. */
final class ScalarPrinter {
  private ScalarPrinter() {}

  static String text(NativeType type, byte[] value) {
    if (value.length == 0 && type != NativeType.BLOB) {
      return "";
    }
    return switch (type) {
      case ASCII, TEXT -> Bytes.toText(value);
      case BLOB -> "0x" + Bytes.toHex(value);
      case BOOLEAN -> String.valueOf(value[0] != 0);
      case TINYINT, SMALLINT, INT, BIGINT, COUNTER -> Long.toString(Numbers.toLong(value));
      case VARINT -> new BigInteger(value).toString();
      case DECIMAL -> Numbers.toDecimal(value).toString();
      case FLOAT -> Float.toString(Numbers.toFloat(value));
      case DOUBLE -> Double.toString(Numbers.toDouble(value));
      case UUID, TIMEUUID -> Bytes.toUuid(value).toString();
      case INET -> address(value);
      case TIMESTAMP -> Temporals.printTimestamp(Numbers.toLong(value), 'T') + 'Z';
      case DATE -> Temporals.toDate(value).toString();
      case TIME -> Temporals.printTime(Numbers.toLong(value));
      case DURATION -> CqlDuration.of(value).toString();
    };
  }

  static String display(NativeType type, byte[] value) {
    if (value.length == 0) {
      return text(type, value);
    }
    return switch (type) {
      case BOOLEAN -> value[0] != 0 ? "True" : "False";
      case TIMESTAMP ->
          Temporals.hasPlainYear(Numbers.toLong(value))
              ? Temporals.printTimestamp(Numbers.toLong(value), ' ') + "+0000"
              : text(NativeType.BIGINT, value);
      case DURATION -> literal(type, value);
      default -> text(type, value);
    };
  }

  static String displayNested(NativeType type, byte[] value) {
    return isQuoted(type) ? Identifiers.quoteString(display(type, value)) : display(type, value);
  }

  static String literal(NativeType type, byte[] value) {
    if (!hasConstant(type, value)) {
      return "blob_as_" + type.cql() + "(0x" + Bytes.toHex(value) + ")";
    }
    if (type == NativeType.TIMESTAMP && !Temporals.hasPlainYear(Numbers.toLong(value))) {
      return text(NativeType.BIGINT, value);
    }
    String text = text(type, value);
    if (isQuoted(type)) {
      return Identifiers.quoteString(text);
    }
    return type == NativeType.DURATION && text.isEmpty() ? "0s" : text;
  }

  static String json(NativeType type, byte[] value) {
    if (value.length == 0) {
      return jsonString(text(type, value));
    }
    return switch (type) {
      case TIMESTAMP -> jsonString(Temporals.printTimestamp(Numbers.toLong(value), ' ') + 'Z');
      case FLOAT -> Float.isFinite(Numbers.toFloat(value)) ? text(type, value) : "null";
      case DOUBLE -> Double.isFinite(Numbers.toDouble(value)) ? text(type, value) : "null";
      default ->
          type.isNumber() || type == NativeType.BOOLEAN
              ? text(type, value)
              : jsonString(text(type, value));
    };
  }

  static String jsonString(String text) {
    // JSON inside JSON doubles its backslashes at each level.
    ComputedSize.check(text.length());
    return Identifiers.quoteJson(text);
  }

  private static boolean hasConstant(NativeType type, byte[] value) {
    if (value.length == 0) {
      return type.emptyIsOrdinary();
    }
    return switch (type) {
      case TIME -> Temporals.isTimeOfDay(Numbers.toLong(value));
      case INET -> value.length == 4 || address(value).contains(":");
      default -> true;
    };
  }

  private static boolean isQuoted(NativeType type) {
    return switch (type) {
      case ASCII, TEXT, INET, TIMESTAMP, DATE, TIME -> true;
      default -> false;
    };
  }

  private static String address(byte[] value) {
    try {
      return InetAddress.getByAddress(value).getHostAddress();
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("an address of " + value.length + " bytes", e);
    }
  }
}
