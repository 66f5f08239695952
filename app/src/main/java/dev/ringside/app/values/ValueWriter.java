package dev.ringside.app.values;

import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.ValuePrinter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells values so that {@link ValueReader} gives the same bytes back. */
public final class ValueWriter extends ValuePrinter {
  private static final Pattern BARE_NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  private enum Style {
    CQLSH,
    CQL,
    JSON
  }

  public static final ValueWriter JSON = new ValueWriter(Spelling.USUAL, Style.JSON);

  private final Spelling spelling;
  private final Style style;

  private ValueWriter(Spelling spelling, Style style) {
    super(style == Style.JSON);
    this.spelling = spelling;
    this.style = style;
  }

  /** For cqlsh, a null field of a user type is the null marker, if that can stand there. */
  public static ValueWriter forFields(Spelling spelling, boolean forCqlsh) {
    return new ValueWriter(
        spelling, forCqlsh && LiteralParser.readsAsNull(spelling) ? Style.CQLSH : Style.CQL);
  }

  public String write(CqlType type, byte[] value) {
    if (style == Style.JSON || !(type instanceof NativeType scalar)) {
      return print(type, value);
    }
    String text = unquoted(scalar, value);
    return scalar.isNumber() ? Marks.add(text, spelling) : text;
  }

  @Override
  protected String scalar(NativeType type, byte[] value) {
    return quoted(type, unquoted(type, value));
  }

  @Override
  protected String field(CqlType type, byte @Nullable [] value) {
    return value == null && style == Style.CQLSH ? spelling.nullMarker() : print(type, value);
  }

  @Override
  protected String fieldName(String field) {
    if (style == Style.JSON) {
      return Identifiers.quoteJson(field);
    }
    // In double quotes, a backslash could be taken for an escape of JSON.
    return BARE_NAME.matcher(field).matches()
        ? field
        : field.contains("\\") ? Identifiers.quoteString(field) : Identifiers.quote(field);
  }

  private String quoted(NativeType type, String text) {
    if (style == Style.JSON) {
      boolean bare =
          type.isNumber()
              ? NumberSpellings.isPlain(text)
              : type == NativeType.BOOLEAN && !text.endsWith(")");
      return bare
          ? text.replace("True", "true").replace("False", "false")
          : Identifiers.quoteJson(text);
    }
    if (type.isNumber()) {
      // cqlsh applies the marks inside collections too, and cuts at every comma outside quotes.
      String number = Marks.add(text, spelling);
      return number.equals(text) || NumberSpellings.isPlain(number)
          ? number
          : Identifiers.quoteString(number);
    }
    return switch (type) {
      case ASCII, TEXT, INET, TIMESTAMP, DATE, TIME -> Identifiers.quoteString(text);
      default -> text;
    };
  }

  private String unquoted(NativeType type, byte[] value) {
    if (value.length == 0 && !type.emptyIsOrdinary()) {
      return type.literal(value);
    }
    return switch (type) {
      case BOOLEAN -> value[0] != 0 ? spelling.trueWord() : spelling.falseWord();
      case TIMESTAMP -> timestamp(value);
      case FLOAT -> rounded(type.text(value), spelling.floatDigits());
      case DOUBLE -> rounded(type.text(value), spelling.doubleDigits());
      case TIME, INET -> type.literal(value).replace("'", "");
      default -> type.display(value);
    };
  }

  private String timestamp(byte[] value) {
    String usual = NativeType.TIMESTAMP.display(value);
    Strftime format = spelling.timeFormat();
    // Outside the years 1 to 9999, it is a number of milliseconds.
    if (!usual.endsWith("+0000")) {
      return DateSpellings.unmistakable(Numbers.toLong(value));
    } else if (format == null && spelling.zone().equals(ZoneOffset.UTC)) {
      return style == Style.JSON ? usual.replace("+0000", "Z") : usual;
    }
    return (format == null
            ? DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSxx", Locale.ROOT)
            : format.printer())
        .format(Instant.ofEpochMilli(Numbers.toLong(value)).atZone(spelling.zone()));
  }

  private static String rounded(String number, int digits) {
    return digits < 0 || !NumberSpellings.isPlain(number)
        ? number
        : new BigDecimal(number)
            .setScale(digits, RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString();
  }
}
