package dev.ringside.app.core.transfer;

import dev.ringside.app.core.Messages;
import dev.ringside.engine.base.CqlException;

/**
 * How CSV separates and quotes its fields. If the escape is the quote, quotes are doubled, as in
 * RFC 4180.
 */
public record Dialect(char delimiter, char quote, char escape) {
  public static final Dialect RFC_4180 = new Dialect(',', '"', '"');

  public Dialect {
    if (delimiter == quote
        || delimiter == escape
        || ("" + delimiter + quote + escape).matches("(?s).*[\r\n].*")) {
      throw CqlException.invalid(Messages.get("said.badDialect"));
    }
  }

  boolean escapes() {
    return escape != quote;
  }

  Dialect separatedBy(char other) {
    return new Dialect(other, quote, escape);
  }

  /** Appends one field, in quotes if it needs them or is to be {@code quoted} anyway. */
  void append(StringBuilder line, String text, boolean quoted) {
    int start = line.length();
    boolean needsQuotes = quoted;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      needsQuotes |= c == delimiter || c == quote || c == '\n' || c == '\r';
      if (c == quote || c == escape) {
        line.append(escape);
      }
      line.append(c);
    }
    if (needsQuotes) {
      line.insert(start, quote).append(quote);
    }
  }
}
