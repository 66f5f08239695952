package dev.ringside.engine.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Regular expressions that can be stopped. A match reads its text through the meter. It could also
 * backtrack for ever without reading, so each of its choices is followed by an empty lookahead,
 * which asks a text with transparent bounds for its length.
 *
 * <p>Each public method stands for the library's of the same name, and takes its receiver first.
 */
public final class Patterns {
  private static final int MOST_KEPT = 64;
  private static final String STEP = "(?=)";

  /** A quotation, an escape, or the opening of a group with its flags or name. */
  private static final Pattern UNIT =
      Pattern.compile(
          "\\\\Q.*?(?:\\\\E|\\z)|\\\\[pPxNb]\\{[A-Za-z0-9_= -]*+\\}|\\\\c?.|\\(\\?[a-zA-Z-]*+[:)]|\\(\\??|\\[\\^?\\]?|(?:[*+?]|\\{[0-9,]++\\})[?+]?|.",
          Pattern.DOTALL);

  private final Meter meter;
  private final Map<String, Pattern> stoppable = new HashMap<>();

  private record MeteredText(String text, Meter meter) implements CharSequence {
    @Override
    public int length() {
      meter.step(4);
      return text.length();
    }

    @Override
    public char charAt(int index) {
      meter.step(4);
      return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      meter.step(32L + end - start);
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  Patterns(Meter meter) {
    this.meter = meter;
  }

  public static Matcher matcher(Pattern pattern, CharSequence text, Program caller) {
    return caller.patterns().matcher(pattern.pattern(), pattern.flags(), text);
  }

  public static boolean matches(String text, String regex, Program caller) {
    return caller.patterns().matcher(regex, 0, text).matches();
  }

  public static boolean matches(String regex, CharSequence text, Program caller) {
    return caller.patterns().matcher(regex, 0, text).matches();
  }

  public static String replaceAll(String text, String regex, String replacement, Program caller) {
    return replaceAll(caller.patterns().matcher(regex, 0, text), replacement, caller);
  }

  public static String replaceAll(Matcher matcher, String replacement, Program caller) {
    matcher.reset();
    StringBuilder replaced = new StringBuilder();
    while (matcher.find()) {
      caller.step$(replacement.length());
      matcher.appendReplacement(replaced, replacement);
    }
    return matcher.appendTail(replaced).toString();
  }

  public static String replaceFirst(String text, String regex, String replacement, Program caller) {
    return caller.patterns().matcher(regex, 0, text).replaceFirst(replacement);
  }

  public static String[] split(String text, String regex, Program caller) {
    return split(text, regex, 0, caller);
  }

  public static String[] split(String text, String regex, int limit, Program caller) {
    return split(caller.patterns().matcher(regex, 0, text), text, limit);
  }

  public static String[] split(Pattern pattern, CharSequence text, Program caller) {
    return split(pattern, text, 0, caller);
  }

  public static String[] split(Pattern pattern, CharSequence text, int limit, Program caller) {
    return split(matcher(pattern, text, caller), text.toString(), limit);
  }

  private static String[] split(Matcher separator, String text, int limit) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    while ((limit <= 0 || parts.size() < limit - 1) && separator.find()) {
      if (separator.end() > 0) {
        parts.add(text.substring(from, separator.start()));
        from = separator.end();
      }
    }
    parts.add(text.substring(from));
    while (limit == 0 && from > 0 && !parts.isEmpty() && parts.getLast().isEmpty()) {
      parts.removeLast();
    }
    return parts.toArray(String[]::new);
  }

  private Matcher matcher(String regex, int flags, CharSequence text) {
    Cost.PATTERN.charge(meter, null, Collections.singletonList(regex), 0);
    if (stoppable.size() > MOST_KEPT) {
      stoppable.clear();
    }
    return stoppable
        .computeIfAbsent(flags + "/" + regex, _ -> Pattern.compile(withSteps(regex, flags), flags))
        .matcher(new MeteredText(text.toString(), meter))
        .useTransparentBounds(true);
  }

  private String withSteps(String regex, int flags) {
    // A faulty pattern is reported as it was written.
    var _ = Pattern.compile(regex, flags);
    if ((flags & Pattern.LITERAL) != 0) {
      return regex;
    }
    boolean unreadable = (flags & (Pattern.COMMENTS | Pattern.CANON_EQ)) != 0;
    StringBuilder stepped = new StringBuilder();
    int classes = 0;
    for (Matcher units = UNIT.matcher(regex); units.find(); ) {
      String unit = units.group();
      char kind = unit.charAt(0);
      if (kind == '[') {
        classes++;
      } else if (kind == ']' && classes > 0) {
        classes--;
      }
      boolean outside = classes == 0;
      unreadable |= outside && kind == '(' && (unit.contains("x") || unit.contains("c"));
      stepped.append(outside && (kind == ')' || kind == '|') ? STEP : "").append(unit);
      stepped.append(outside && "*+?{".indexOf(kind) >= 0 ? STEP : "");
    }
    if (unreadable) {
      throw meter.stop(SandboxMessage.PATTERN_FLAG.of());
    }
    return stepped.toString();
  }
}
