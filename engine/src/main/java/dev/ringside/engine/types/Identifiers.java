package dev.ringside.engine.types;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Locale;
import java.util.Set;

/** How names and strings are written in CQL. */
public final class Identifiers {
  private static final Set<String> RESERVED =
      Set.of(
          """
          add allow alter and apply asc authorize batch begin by columnfamily create delete desc \
          describe drop entries execute from full grant if in index infinity insert into is \
          keyspace limit materialized modify nan norecursive not null of on or order primary \
          rename revoke schema select set table to token truncate unlogged update use using view \
          where with true false\
          """
              .split(" ", -1));

  private Identifiers() {}

  /** The name as a statement must spell it. */
  public static String quoteIfNeeded(String name) {
    return isPlain(name) && !RESERVED.contains(name) ? name : quote(name);
  }

  public static String qualified(String keyspace, String name) {
    return quoteIfNeeded(keyspace) + "." + quoteIfNeeded(name);
  }

  public static String quote(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  /** The text as a string constant. */
  public static String quoteString(String text) {
    return '\'' + text.replace("'", "''") + '\'';
  }

  /** The text as a JSON string. */
  public static String quoteJson(String text) {
    StringBuilder quoted = new StringBuilder(text.length() + 2).append('"');
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }

  /** The name as a JSON key. Keys are read in lower case unless they hold quotes of their own. */
  public static String jsonName(String name) {
    boolean lowerCase = name.equals(name.toLowerCase(Locale.ROOT));
    return ScalarPrinter.jsonString(lowerCase ? name : '"' + name + '"');
  }

  private static boolean isPlain(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!((c >= 'a' && c <= 'z') || (i > 0 && (c == '_' || (c >= '0' && c <= '9'))))) {
        return false;
      }
    }
    return !name.isEmpty();
  }
}
