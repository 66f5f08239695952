package dev.ringside.app.transfer.copy;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.transfer.FileRows;
import dev.ringside.app.transfer.TextSource;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.transfer.csv.CqlshLines;
import dev.ringside.app.transfer.csv.Dialect;
import dev.ringside.app.values.Limits;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Finds out from all of a CSV file's lines what its backslashes are: escapes, ordinary characters,
 * or cqlsh's spelling of text. A file that can be read in two ways is refused.
 */
final class BackslashSurvey {
  /**
   * The dialect that reads the file.
   *
   * @param doubled the first line with a backslash, if they all come in pairs and nothing else in
   *     the file shows whether they escape; otherwise 0
   */
  record Finding(Dialect dialect, long doubled) {}

  private final Shape shape;
  private final Dialect dialect;
  private final CqlshLines twice;
  private final CqlshLines once;
  private boolean mayBeEscapedTwice = true;
  private boolean mayBeEscapedOnce = true;

  /** The first line with a backslash before another, or 0 if there is none. */
  private long pair;

  /** Likewise before a quote or a delimiter. */
  private long escapedSign;

  /** Likewise before anything else, where it escapes nothing. */
  private long stray;

  /** Only a writer that escapes spells a null so, and only a plain one doubles a quote. */
  private boolean hasNullMarker;

  private boolean doublesQuotes;

  BackslashSurvey(Shape shape, Dialect dialect) {
    this.shape = shape;
    this.dialect = dialect;
    twice = CqlshLines.escapedTwice(dialect);
    once = CqlshLines.escapedOnce(dialect);
  }

  Finding conclude(CopyOptions options, Cancellation cancellation) {
    TextSource source = new TextSource(shape.file(), shape.encoding());
    if (!source.read(text -> needsALook(text, cancellation))) {
      return new Finding(dialect, 0);
    }
    source.read(text -> lookAtAll(text, cancellation));
    boolean shown = dialect.escapes() ? escapedSign > 0 || hasNullMarker : doublesQuotes;
    return new Finding(settled(options), stray == 0 && !shown ? pair : 0);
  }

  private Dialect settled(CopyOptions options) {
    long misread = pair > 0 || dialect.escapes() ? pair : escapedSign;
    if (mayBeEscapedTwice && misread > 0) {
      throw refusal(misread, TransferMessage.ESCAPED_TWICE.of());
    } else if (stray == 0 || !dialect.escapes()) {
      return dialect;
    } else if (mayBeEscapedOnce) {
      throw refusal(stray, TransferMessage.ESCAPED_ONCE.of());
    } else if (options.has("ESCAPE")) {
      return dialect;
    } else if (escapedSign > 0) {
      throw refusal(escapedSign, TransferMessage.ESCAPES_OR_NOT.of(stray));
    }
    return dialect.withoutEscapes();
  }

  /** Most files have no backslash. One with a line too long to hold is left to its reader. */
  private static boolean needsALook(Reader text, Cancellation cancellation) throws IOException {
    char[] buffer = new char[1 << 16];
    boolean found = false;
    int length = 0;
    for (int count; length <= Limits.ROW_CHARS && (count = text.read(buffer)) > 0; ) {
      cancellation.check();
      for (int i = 0; i < count; i++) {
        found |= buffer[i] == '\\';
        length = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : length + 1;
      }
    }
    return found && length <= Limits.ROW_CHARS;
  }

  private long lookAtAll(BufferedReader text, Cancellation cancellation) throws IOException {
    long number = 0;
    for (String line; (line = text.readLine()) != null; ) {
      cancellation.check();
      if (++number > shape.leading()) {
        look(line, number);
      }
    }
    return number;
  }

  private void look(String line, long number) {
    mayBeEscapedTwice = mayBeEscapedTwice && twice.include(line);
    mayBeEscapedOnce = mayBeEscapedOnce && once.include(line);
    for (int at = line.indexOf('\\'); at >= 0; at = line.indexOf('\\', at + 2)) {
      char next = at + 1 < line.length() ? line.charAt(at + 1) : '\n';
      if (next == '\\') {
        pair = pair == 0 ? number : pair;
      } else if (next == dialect.quote() || next == dialect.delimiter()) {
        escapedSign = escapedSign == 0 ? number : escapedSign;
      } else if (isNullMarker(line, at)) {
        hasNullMarker = true;
      } else if (stray == 0) {
        stray = number;
      }
    }
    doublesQuotes = doublesQuotes || doublesAQuote(line);
  }

  /**
   * Two quotes at the start of a field are empty text, and one after a backslash may be escaped.
   */
  private boolean doublesAQuote(String line) {
    String two = "" + dialect.quote() + dialect.quote();
    for (int at = line.indexOf(two, 1); at >= 0; at = line.indexOf(two, at + 1)) {
      char before = line.charAt(at - 1);
      if (before != dialect.delimiter() && before != '\\' && before != dialect.quote()) {
        return true;
      }
    }
    return false;
  }

  /** Databases that escape write a null as \N. */
  private boolean isNullMarker(String line, int at) {
    return line.startsWith("\\N", at)
        && (at == 0 || line.charAt(at - 1) == dialect.delimiter())
        && (at + 2 == line.length() || line.charAt(at + 2) == dialect.delimiter());
  }

  private CqlException refusal(long line, Message cause) {
    return FileRows.refusal(shape.file(), line, cause);
  }
}
