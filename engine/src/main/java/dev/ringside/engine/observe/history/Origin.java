package dev.ringside.engine.observe.history;

import dev.ringside.engine.base.Consistency;
import org.jspecify.annotations.Nullable;

/**
 * The statement for which work is done.
 *
 * @param order rises with each statement that the cluster is given
 * @param line its line in a script, {@link #NO_LINE} or {@link #NOT_TYPED}
 * @param level null for a lab statement
 */
public record Origin(long order, String statement, int line, @Nullable Consistency level) {
  /** A driver, an import or a workload sent it. */
  public static final int NOT_TYPED = -1;

  public static final int NO_LINE = 0;

  private static final int MOST_CHARACTERS = 300;

  public boolean isTyped() {
    return line != NOT_TYPED;
  }

  /** A long statement loses its middle, since USING and WHERE stand at its ends. */
  Origin shortened() {
    if (statement.length() <= 2 * MOST_CHARACTERS
        && statement.codePointCount(0, statement.length()) <= MOST_CHARACTERS + 1) {
      return this;
    }
    int head = statement.offsetByCodePoints(0, MOST_CHARACTERS / 2);
    int tail = statement.offsetByCodePoints(statement.length(), -MOST_CHARACTERS / 2);
    return new Origin(
        order, statement.substring(0, head) + "…" + statement.substring(tail), line, level);
  }
}
