package dev.ringside.engine.cql.parse;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts text into tokens, one at a time and in linear time. It never fails: what makes no token is
 * INVALID, and an open string or comment runs to the end. The parser, the script splitter and the
 * highlighter all read through it.
 */
public final class Lexer {
  public enum Kind {
    /** An identifier or keyword. */
    WORD,
    QUOTED_NAME,
    STRING,
    INTEGER,
    FLOAT,
    UUID,
    HEX,
    DURATION,
    SYMBOL,
    /** An argument of NODETOOL. */
    RAW,
    COMMENT,
    INVALID,
    END
  }

  private static final String SYMBOLS = "()[]{},;.:?*/%+-=<>";
  private static final List<String> PAIRS = List.of("<=", ">=", "!=", "+=", "-=", "..");
  private static final List<String> UNITS =
      List.of("mo", "ms", "us", "µs", "ns", "y", "w", "d", "h", "m", "s");
  private static final Pattern ISO_DURATION =
      Pattern.compile(
          "P(?:\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d|\\d++W|(?=\\d++[YMD]|T\\d++[HMS])"
              + "(?:\\d++Y)?(?:\\d++M)?(?:\\d++D)?(?:T(?=\\d++[HMS])(?:\\d++H)?(?:\\d++M)?(?:\\d++S)?)?)");

  private final String text;
  private Kind kind = Kind.END;
  private int start;
  private int end;
  private boolean open;
  private boolean atStatementStart = true;
  private boolean raw;

  public Lexer(String text, int from) {
    this.text = text;
    this.end = from;
  }

  /** For a file's text, which may start with a byte order mark. */
  public static Lexer ofScript(String script) {
    return new Lexer(script, script.startsWith("\uFEFF") ? 1 : 0);
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  /** Whether the text ended inside this string, quoted name or block comment. */
  public boolean isOpen() {
    return open;
  }

  public String token() {
    return text.substring(start, end);
  }

  /** Whether the token is this word or symbol, in any case. */
  public boolean is(String word) {
    return end - start == word.length() && matches(start, word);
  }

  public Kind next() {
    start = end;
    while (isSpace(charAt(start))) {
      start++;
    }
    end = start;
    open = false;
    kind = start == text.length() ? Kind.END : scan(text.charAt(start));
    if (kind != Kind.COMMENT) {
      boolean endsStatement = kind == Kind.SYMBOL && is(";");
      raw = (raw && !endsStatement) || (atStatementStart && is("NODETOOL"));
      atStatementStart = endsStatement;
    }
    return kind;
  }

  private Kind scan(char first) {
    if (first == '\'' || first == '"') {
      return quoted(first);
    } else if (text.startsWith("/*", start)) {
      return until("*/", Kind.COMMENT);
    } else if (raw && first != ';') {
      while (end < text.length() && !isSpace(charAt(end)) && charAt(end) != ';') {
        end++;
      }
      return Kind.RAW;
    } else if (isUuid()) {
      return upTo(start + 36, Kind.UUID);
    } else if (charAt(start + 8) == '-' && skipHex(start) == start + 8) {
      return upTo(start + 9, Kind.INVALID);
    } else if (isLetter(first)) {
      return word(start);
    } else if (first == '0' && matches(start + 1, "x")) {
      return upTo(skipHex(start + 2), Kind.HEX);
    } else if (isDigit(first)) {
      return number(start);
    } else if (text.startsWith("--", start) || text.startsWith("//", start)) {
      while (end < text.length() && charAt(end) != '\n' && charAt(end) != '\r') {
        end++;
      }
      return Kind.COMMENT;
    } else if (text.startsWith("${", start)) {
      return pattern();
    } else if (text.startsWith("$$", start)) {
      return until("$$", Kind.STRING);
    }
    return first == '-' ? signed() : symbol(first);
  }

  /** No CQL, but one token, so that a quote or a semicolon in it does not cut a script. */
  private Kind pattern() {
    int close = start + 2;
    while (close < text.length() && charAt(close) != '}' && !text.startsWith("${", close)) {
      close++;
    }
    return upTo(charAt(close) == '}' ? close + 1 : start + 1, Kind.INVALID);
  }

  private Kind signed() {
    char next = charAt(start + 1);
    if (isDigit(next)) {
      return number(start + 1);
    } else if (isLetter(next) && word(start + 1) == Kind.DURATION) {
      return Kind.DURATION;
    }
    if (is("-NaN") || is("-Infinity")) {
      return Kind.FLOAT;
    }
    // Cassandra takes these letters for the start of -Infinity, -NaN or -P1D, and does not go back.
    return "iInNP".indexOf(next) >= 0 ? Kind.INVALID : symbol('-');
  }

  private Kind symbol(char first) {
    char second = charAt(start + 1);
    if ((second == '=' || second == '.') && PAIRS.contains(text.substring(start, start + 2))) {
      return upTo(start + 2, Kind.SYMBOL);
    }
    return upTo(
        text.offsetByCodePoints(start, 1), SYMBOLS.indexOf(first) < 0 ? Kind.INVALID : Kind.SYMBOL);
  }

  private Kind word(int from) {
    end = from;
    while (isLetter(charAt(end)) || isDigit(charAt(end)) || charAt(end) == '_') {
      end++;
    }
    if (charAt(from) == 'P' && (isDigit(charAt(from + 1)) || charAt(from + 1) == 'T')) {
      Matcher duration = ISO_DURATION.matcher(text).region(from, text.length());
      if (duration.lookingAt() && duration.end() >= end) {
        return upTo(duration.end(), Kind.DURATION);
      }
    }
    return Kind.WORD;
  }

  private Kind number(int from) {
    int digitsEnd = skipDigits(from);
    end = from;
    for (int at = skipUnit(digitsEnd);
        at > 0;
        at = isDigit(charAt(at)) ? skipUnit(skipDigits(at)) : 0) {
      end = at;
    }
    if (end > from) {
      return Kind.DURATION;
    }
    end = digitsEnd;
    // In "1..2" the dots are a range, but in "1...2" the first is a decimal point.
    if (charAt(end) == '.' && (charAt(end + 1) != '.' || charAt(end + 2) == '.')) {
      end = skipDigits(end + 1);
    }
    if (charAt(end) == 'e' || charAt(end) == 'E') {
      int exponent = end + (charAt(end + 1) == '+' || charAt(end + 1) == '-' ? 2 : 1);
      end = isDigit(charAt(exponent)) ? skipDigits(exponent) : end;
    }
    // Cassandra takes "1AND" for the start of a UUID, and does not go back.
    if (end == digitsEnd
        && from == start
        && end - from < 8
        && "abcdefABCDEF".indexOf(charAt(end)) >= 0) {
      while (Character.isLetterOrDigit(charAt(end))) {
        end++;
      }
      return Kind.INVALID;
    }
    return end == digitsEnd ? Kind.INTEGER : Kind.FLOAT;
  }

  /** The end of the duration unit at this place, or 0 if there is none. */
  private int skipUnit(int at) {
    if (charAt(at) >= 'A') {
      for (String unit : UNITS) {
        if (matches(at, unit)) {
          return at + unit.length();
        }
      }
    }
    return 0;
  }

  private Kind quoted(char quote) {
    int at = text.indexOf(quote, start + 1);
    while (at >= 0 && charAt(at + 1) == quote) {
      at = text.indexOf(quote, at + 2);
    }
    open = at < 0;
    end = open ? text.length() : at + 1;
    return quote == '\'' ? Kind.STRING : is("\"\"") ? Kind.INVALID : Kind.QUOTED_NAME;
  }

  private Kind until(String closer, Kind result) {
    int at = text.indexOf(closer, start + 2);
    open = at < 0;
    return upTo(open ? text.length() : at + closer.length(), result);
  }

  private Kind upTo(int tokenEnd, Kind result) {
    end = tokenEnd;
    return result;
  }

  private boolean isUuid() {
    if (charAt(start + 8) != '-') {
      return false;
    }
    for (int i = 0; i < 36; i++) {
      boolean dash = i == 8 || i == 13 || i == 18 || i == 23;
      if (dash ? charAt(start + i) != '-' : !HexFormat.isHexDigit(charAt(start + i))) {
        return false;
      }
    }
    return true;
  }

  private int skipDigits(int from) {
    int at = from;
    while (isDigit(charAt(at))) {
      at++;
    }
    return at;
  }

  private int skipHex(int from) {
    int at = from;
    while (HexFormat.isHexDigit(charAt(at))) {
      at++;
    }
    return at;
  }

  private boolean matches(int at, String word) {
    return text.regionMatches(true, at, word, 0, word.length());
  }

  private char charAt(int at) {
    return at < text.length() ? text.charAt(at) : '\0';
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
