package dev.ringside.app.transfer.xlsx;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.values.Literal;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/**
 * Turns the cells of one sheet into values as a file spells them. A formula gives its last result.
 */
final class CellReader {
  static final Literal BLANK = new Literal.Scalar("", false);

  private static final Pattern ERROR = Pattern.compile("#(N/A|[A-Z/0_]+[!?]|GETTING_DATA)");
  private static final Pattern DECORATION =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]|general|e[+-]|am/pm|a/p");
  private static final Pattern PADDED = Pattern.compile("(?:#,##)?(0+)(?:\\.(0+))?");
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,100}");
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);
  private static final double FIRST_DAY_OF_10000 = 2_958_466;
  private static final long DAY_MILLIS = 86_400_000;

  /** What a cell's format says of its number. */
  private record Format(boolean day, boolean clock, int digits, int decimals) {}

  private final Map<Integer, Format> formats = new HashMap<>();
  private boolean calculated;

  Literal read(@Nullable Cell cell) {
    if (cell == null) {
      return BLANK;
    }
    boolean formula = cell.getType() == CellType.FORMULA;
    calculated |= formula && cell.getValue() != null;
    return switch (cell.getValue()) {
      case null ->
          formula && !mayBeEmptyText(cell)
              ? new Literal.Fault(
                  "=" + cell.getFormula(),
                  SheetMessage.NOT_CALCULATED.of(cell.getAddress().toString()))
              : BLANK;
      case Boolean truth -> new Literal.Constant(truth.toString());
      case BigDecimal number -> number(cell, number);
      case Object other -> text(cell, other.toString());
    };
  }

  /** A result of empty text is stored just as no result is. */
  private boolean mayBeEmptyText(Cell cell) {
    return calculated || cell.getFormula() == null || cell.getFormula().contains("\"\"");
  }

  private static Literal text(Cell cell, String stored) {
    if (cell.getType() == CellType.ERROR
        || (cell.getType() == CellType.FORMULA && ERROR.matcher(stored).matches())) {
      return new Literal.Fault(
          stored, SheetMessage.CELL_ERROR.of(cell.getAddress().toString(), stored));
    }
    String text = CellText.unescape(stored);
    return new Literal.Scalar(text, text.isBlank());
  }

  private Literal number(Cell cell, BigDecimal stored) {
    int id = requireNonNullElse(cell.getDataFormatId(), 0);
    Format format = formats.computeIfAbsent(id, _ -> formatOf(id, cell.getDataFormatString()));
    double number = stored.doubleValue();
    if ((format.day() || format.clock()) && number >= 0 && number < FIRST_DAY_OF_10000) {
      return new Literal.Scalar(
          format.day() ? moment(cell.asDate()) : elapsed(Math.round(number * DAY_MILLIS)), false);
    } else if (number != 0 && !(Math.abs(number) >= 1e-20 && Math.abs(number) < 1e21)) {
      return new Literal.Constant(stored.toString());
    }
    // A spreadsheet stores 0.1 as 0.10000000000000001.
    BigDecimal meant =
        (WHOLE.matcher(cell.getRawValue()).matches() ? stored : BigDecimal.valueOf(number))
            .stripTrailingZeros();
    String text = meant.setScale(Math.max(meant.scale(), format.decimals())).toPlainString();
    return new Literal.Constant(
        meant.signum() < 0
            ? text
            : "0".repeat(Math.max(0, format.digits() - text.length())) + text);
  }

  /** Formats below 164 are built in, and many have no code in the file. */
  private static Format formatOf(int id, @Nullable String code) {
    if (code == null) {
      boolean clock = id == 32 || id == 33;
      return new Format(!clock && ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)), clock, 0, 0);
    }
    String bare = DECORATION.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("");
    boolean clock = bare.matches("(?s).*([hs]|\\[m).*");
    Matcher padded = PADDED.matcher(code);
    boolean pads = padded.matches();
    return new Format(
        bare.matches("(?s).*[yd].*") || (!clock && bare.contains("m")),
        clock,
        pads ? padded.group(1).length() : 0,
        pads && padded.group(2) != null ? padded.group(2).length() : 0);
  }

  private static String moment(LocalDateTime moment) {
    return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? moment.toLocalDate().toString()
        : moment.toLocalDate()
            + " "
            + CLOCK.format(moment)
            + fraction(moment.get(ChronoField.MILLI_OF_SECOND));
  }

  /** A time of day, or more hours than a day has. */
  private static String elapsed(long millis) {
    return String.format(
            Locale.ROOT,
            "%02d:%02d:%02d",
            millis / 3_600_000,
            millis / 60_000 % 60,
            millis / 1000 % 60)
        + fraction(millis % 1000);
  }

  private static String fraction(long millis) {
    return millis == 0 ? "" : "." + Long.toString(1000 + millis).substring(1);
  }
}
