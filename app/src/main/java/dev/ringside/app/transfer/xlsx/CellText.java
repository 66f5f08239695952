package dev.ringside.app.transfer.xlsx;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text as a cell stores it: a character that XML lacks is spelled as in {@code _x0001_}. */
final class CellText {
  private static final Pattern TO_ESCAPE =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FFFE}\\x{FFFF}]|_(?=x\\p{XDigit}{4})");
  private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

  private CellText() {}

  static String escape(String text) {
    return TO_ESCAPE
        .matcher(text)
        .replaceAll(found -> "_x%04X_".formatted((int) found.group().charAt(0)));
  }

  static String unescape(String stored) {
    return !stored.contains("_x")
        ? stored
        : ESCAPED
            .matcher(stored)
            .replaceAll(found ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
  }
}
