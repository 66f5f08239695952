package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.storage.sstable.SSTable;
import java.util.List;

/** What to compact, and how to lay out the result. */
public record Choice(List<SSTable> inputs, int level, Split split) {
  /** Asked between partitions whether the output goes on in a new file. */
  @FunctionalInterface
  public interface Split {
    Split NEVER = (_, _, _) -> false;

    boolean before(long nextToken, long lastToken, long fileBytes);
  }

  static Choice intoOneFile(List<SSTable> inputs) {
    return new Choice(inputs, 0, Split.NEVER);
  }

  /** A file rewritten alone keeps its place. */
  public static Choice alone(SSTable input) {
    return new Choice(List.of(input), input.level(), Split.NEVER);
  }
}
