package dev.ringside.app.ui.frame.model;

import dev.ringside.app.backend.Execution;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What came of the latest statements of a window, so that it can be shown again and compared. The
 * oldest go first when there are too many, or when their rows take too much memory.
 */
public final class Outcomes {
  static final int MOST_KEPT = 1000;
  static final long MOST_BYTES = 32L << 20;

  /** About what a trace and the rest of a response take. */
  private static final int BYTES_BESIDE_ROWS = 8000;

  private final Deque<Kept> kept = new ArrayDeque<>();
  private long bytes;

  /** One outcome. Whoever holds it keeps no rows in memory once they have been let go. */
  public static final class Kept {
    private final Console console;
    private final long micros = System.currentTimeMillis() * 1000;
    private final long bytes;
    private @Nullable Execution execution;

    private Kept(Console console, Execution execution) {
      this.console = console;
      this.execution = execution;
      bytes =
          BYTES_BESIDE_ROWS
              + 2L * execution.statement().length()
              + (execution instanceof Execution.Answered answered && answered.rows() != null
                  ? bytesOf(answered.rows().rows())
                  : 0);
    }

    public Console console() {
      return console;
    }

    public long micros() {
      return micros;
    }

    /** Empty once it has been let go. */
    public Optional<Execution> execution() {
      return Optional.ofNullable(execution);
    }
  }

  /** About what the rows take in memory. */
  public static long bytesOf(List<byte[] @Nullable []> rows) {
    return rows.stream()
        .flatMap(Arrays::stream)
        .mapToLong(value -> value == null ? 4 : 20 + value.length)
        .sum();
  }

  void keep(Console console, Execution execution) {
    kept.addFirst(new Kept(console, execution));
    bytes += kept.getFirst().bytes;
    while (kept.size() > 1 && (kept.size() > MOST_KEPT || bytes > MOST_BYTES)) {
      Kept oldest = kept.removeLast();
      bytes -= oldest.bytes;
      oldest.execution = null;
    }
  }

  @SuppressWarnings("ReferenceEquality") // The same statement may have had the same outcome twice.
  public Optional<Kept> find(Execution execution) {
    return newestFirst().filter(each -> each.execution == execution).findFirst();
  }

  public Stream<Kept> newestFirst() {
    return kept.stream();
  }
}
