package dev.ringside.app.transfer.copy;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.transfer.csv.Backslashes;
import dev.ringside.app.transfer.csv.Dialect;
import dev.ringside.app.values.Spelling;
import dev.ringside.app.values.Strftime;
import dev.ringside.app.values.TimeCount;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of COPY, by their names in capitals. Each method refuses a value that it cannot read.
 */
public record CopyOptions(Map<String, String> given) {
  public static final List<String> NAMES =
      List.of(
          "FORMAT",
          "SHEET",
          "DELIMITER",
          "QUOTE",
          "ESCAPE",
          "UNESCAPE",
          "HEADER",
          "NULL",
          "ENCODING",
          "DATETIMEFORMAT",
          "TIMEUNIT",
          "TIMEZONE",
          "DECIMALSEP",
          "THOUSANDSSEP",
          "BOOLSTYLE",
          "SKIPROWS",
          "SKIPCOLS",
          "MAXROWS",
          "TTL",
          "WRITENULLS",
          "ERRFILE",
          "MAXPARSEERRORS",
          "MAXINSERTERRORS",
          "INGESTRATE",
          "PAGESIZE",
          "BEGINTOKEN",
          "ENDTOKEN",
          "MAXOUTPUTSIZE",
          "FLOATPRECISION",
          "DOUBLEPRECISION",
          "CONFIGFILE");

  /** They tune cqlsh's worker processes, and have no effect here. */
  private static final Set<String> TUNING =
      Set.of(
          "CHUNKSIZE",
          "MINBATCHSIZE",
          "MAXBATCHSIZE",
          "MAXATTEMPTS",
          "MAXREQUESTS",
          "NUMPROCESSES",
          "PAGETIMEOUT",
          "PREPAREDSTATEMENTS",
          "RATEFILE",
          "REPORTFREQUENCY",
          "MAXINFLIGHTMESSAGES",
          "MAXBACKOFFATTEMPTS",
          "MAXPENDINGCHUNKS",
          "REQUESTTIMEOUT",
          "CHILDTIMEOUT");

  public CopyOptions {
    given = Map.copyOf(given);
    for (String name : given.keySet()) {
      if (!NAMES.contains(name) && !TUNING.contains(name)) {
        throw CqlException.invalid(TransferMessage.NO_OPTION.of(name, String.join(", ", NAMES)));
      }
    }
  }

  /** With this option, unless it is given. */
  public CopyOptions orElse(String name, String value) {
    Map<String, String> all = new HashMap<>(given);
    all.putIfAbsent(name, value);
    return new CopyOptions(all);
  }

  boolean has(String name) {
    return given.containsKey(name);
  }

  public FileFormat format(String fileName) {
    String name =
        given
            .getOrDefault("FORMAT", FileFormat.of(fileName).orElse(FileFormat.CSV).name())
            .toUpperCase(Locale.ROOT);
    return Arrays.stream(FileFormat.values())
        .filter(format -> format.name().equals(name.equals("JSONL") ? "JSON" : name))
        .findFirst()
        .orElseThrow(() -> bad("FORMAT", TransferMessage.TAKES_FORMAT.of()));
  }

  Dialect dialect(FileFormat format) {
    char quote = character("QUOTE", '"');
    boolean escapes = format == FileFormat.CSV && !text("ESCAPE", "\\").isEmpty();
    long unescapes = number("UNESCAPE", 0);
    if (unescapes < 0 || unescapes > 2) {
      throw bad("UNESCAPE", TransferMessage.TAKES_TIMES.of());
    }
    return new Dialect(
        character("DELIMITER", ','),
        quote,
        escapes ? character("ESCAPE", '\\') : quote,
        (int) unescapes);
  }

  /** Empty if it is not given. */
  String sheet() {
    return given.getOrDefault("SHEET", "");
  }

  /** Empty if it is left to be seen from the file. */
  Optional<Boolean> header() {
    return has("HEADER") ? Optional.of(flag("HEADER")) : Optional.empty();
  }

  Charset encoding() {
    // Python's names: to Java, cp949 is IBM's and not Microsoft's.
    String name =
        text("ENCODING", "utf8")
            .toLowerCase(Locale.ROOT)
            .replace('_', '-')
            .replaceFirst("-sig$", "")
            .replaceFirst("^latin-", "latin")
            .replaceFirst("^cp(9(32|36|49|50))$", "ms$1")
            .replaceFirst("^utf-?16-?([lb]e)$", "utf-16$1");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw bad("ENCODING", TransferMessage.TAKES_ENCODING.of());
    }
  }

  public Spelling spelling() {
    List<String> booleans =
        Stream.of(text("BOOLSTYLE", "True,False").split(",", -1)).map(String::strip).toList();
    if (booleans.size() != 2
        || booleans.contains("")
        || booleans.get(0).equalsIgnoreCase(booleans.get(1))) {
      throw bad("BOOLSTYLE", TransferMessage.TAKES_BOOLEANS.of());
    }
    String thousands = text("THOUSANDSSEP", "");
    String decimal =
        text("DECIMALSEP", thousands.isEmpty() ? "" : thousands.equals(".") ? "," : ".");
    if (!thousands.isEmpty() && thousands.equals(decimal)) {
      throw bad("THOUSANDSSEP", TransferMessage.TAKES_OTHER_MARK.of());
    }
    return new Spelling(
        text("NULL", ""),
        booleans.get(0),
        booleans.get(1),
        decimal,
        thousands,
        text("DATETIMEFORMAT", "").isEmpty() ? null : Strftime.of(text("DATETIMEFORMAT", "")),
        timeCount(),
        zone(),
        Math.clamp(number("FLOATPRECISION", -1), -1, 400),
        Math.clamp(number("DOUBLEPRECISION", -1), -1, 400));
  }

  private @Nullable TimeCount timeCount() {
    try {
      return has("TIMEUNIT")
          ? TimeCount.valueOf(text("TIMEUNIT", "").toUpperCase(Locale.ROOT))
          : null;
    } catch (IllegalArgumentException unknown) {
      throw bad("TIMEUNIT", TransferMessage.TAKES_UNIT.of());
    }
  }

  private ZoneId zone() {
    try {
      return ZoneId.of(text("TIMEZONE", "Z")).normalized();
    } catch (DateTimeException unknown) {
      throw bad("TIMEZONE", TransferMessage.TAKES_ZONE.of());
    }
  }

  List<String> skippedColumns() {
    return Stream.of(text("SKIPCOLS", "").split(",", -1))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .toList();
  }

  boolean flag(String name) {
    String value = text(name, "false");
    if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      throw bad(name, TransferMessage.TAKES_FLAG.of());
    }
    return value.equalsIgnoreCase("true");
  }

  long number(String name, long otherwise) {
    try {
      return text(name, "").isEmpty() ? otherwise : Long.parseLong(text(name, "").strip());
    } catch (NumberFormatException e) {
      throw bad(name, TransferMessage.TAKES_NUMBER.of());
    }
  }

  /** A negative number stands for no limit. */
  long limit(String name, long otherwise) {
    long limit = number(name, otherwise);
    return limit < 0 ? Long.MAX_VALUE : limit;
  }

  private char character(String name, char otherwise) {
    String value = text(name, String.valueOf(otherwise));
    if (value.length() != 1) {
      throw bad(name, TransferMessage.TAKES_CHARACTER.of());
    }
    return value.charAt(0);
  }

  private String text(String name, String otherwise) {
    String value = given.get(name);
    return value == null ? otherwise : Backslashes.undo(value);
  }

  private CqlException bad(String name, Message wanted) {
    return CqlException.invalid(TransferMessage.BAD_OPTION.of(name, wanted, given.get(name)));
  }
}
