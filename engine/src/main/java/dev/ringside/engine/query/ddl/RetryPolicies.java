package dev.ringside.engine.query.ddl;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of speculative_retry and additional_write_policy. */
final class RetryPolicies {
  private static final Pattern SIMPLE = Pattern.compile("([0-9.]+)(ms|p|percentile)");
  private static final Pattern HYBRID = Pattern.compile("(min|max)\\((\\S+?)\\s*,\\s*(\\S+)\\)");

  private RetryPolicies() {}

  /** Throws IllegalArgumentException if the text is no policy. */
  static String normalize(String policy) {
    String text = policy.toLowerCase(Locale.ROOT);
    Matcher hybrid = HYBRID.matcher(text);
    if (hybrid.matches()) {
      String first = simple(hybrid.group(2));
      String second = simple(hybrid.group(3));
      if (first.endsWith("p") == second.endsWith("p")) {
        throw new IllegalArgumentException(policy);
      }
      return hybrid.group(1).toUpperCase(Locale.ROOT)
          + "("
          + (first.endsWith("p") ? first + "," + second : second + "," + first)
          + ")";
    }
    return switch (text) {
      case "always" -> "ALWAYS";
      case "never", "none" -> "NEVER";
      default -> simple(text);
    };
  }

  private static String simple(String text) {
    Matcher parts = SIMPLE.matcher(text);
    if (parts.matches()) {
      double amount = Double.parseDouble(parts.group(1));
      if (parts.group(2).equals("ms")) {
        return (int) amount + "ms";
      } else if (amount > 0 && amount < 100) {
        return BigDecimal.valueOf(amount)
                .setScale(4, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString()
            + "p";
      }
    }
    throw new IllegalArgumentException(text);
  }
}
