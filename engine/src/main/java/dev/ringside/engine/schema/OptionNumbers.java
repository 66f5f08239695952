package dev.ringside.engine.schema;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How numbers are written in compaction options. Each throws an IllegalArgumentException for other
 * text.
 */
public final class OptionNumbers {
  private static final Pattern SIZE = Pattern.compile("(\\d+(?:\\.\\d*)?) ?(?:([kKMGT])(i?))?B");

  private OptionNumbers() {}

  /** Such as {@code 0.5} or {@code 50%}. */
  public static double share(String text) {
    return text.endsWith("%")
        ? Double.parseDouble(text.substring(0, text.length() - 1)) / 100
        : Double.parseDouble(text);
  }

  /** Such as {@code 100MiB}. */
  public static double bytes(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new IllegalArgumentException(text);
    }
    int power =
        size.group(2) == null ? 0 : "KMGT".indexOf(size.group(2).toUpperCase(Locale.ROOT)) + 1;
    return Double.parseDouble(size.group(1))
        * Math.pow("i".equals(size.group(3)) ? 1024 : 1000, power);
  }
}
