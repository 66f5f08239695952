package dev.ringside.engine.storage;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.topology.Murmur3;
import dev.ringside.engine.topology.TokenRange;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * For each token of a table, the last incremental repair that one replica finished. Replicas with
 * the same mark all hold what any of them has as repaired. Others must compare everything.
 *
 * @param steps each session holds from its token up to the next one
 */
record RepairMarks(NavigableMap<Long, Long> steps) {
  static final long NO_SESSION = 0;
  static final RepairMarks NONE = new RepairMarks(Collections.emptyNavigableMap());
  private static final int MOST_STEPS = 100_000;

  /** Past its bound it forgets the earlier marks, which costs one comparison of everything. */
  RepairMarks with(List<TokenRange> ranges, long session) {
    NavigableMap<Long, Long> next = new TreeMap<>(steps.size() > MOST_STEPS ? NONE.steps : steps);
    for (TokenRange range : ranges) {
      if (range.last() < Long.MAX_VALUE) {
        next.put(range.last() + 1, at(next, range.last() + 1));
      }
      next.subMap(range.first(), true, range.last(), true).clear();
      if (at(next, range.first()) != session) {
        next.put(range.first(), session);
      }
    }
    return new RepairMarks(next);
  }

  long at(long token) {
    return at(steps, token);
  }

  private static long at(NavigableMap<Long, Long> steps, long token) {
    Map.Entry<Long, Long> step = steps.floorEntry(token);
    return step == null ? NO_SESSION : step.getValue();
  }

  /** A hash of the marks in the range, or {@link #NO_SESSION} if a part of it has none. */
  long digest(TokenRange range) {
    long session = at(range.first());
    long digest = session;
    for (Map.Entry<Long, Long> step :
        steps.subMap(range.first(), false, range.last(), true).entrySet()) {
      if (session == NO_SESSION || step.getValue() == NO_SESSION) {
        return NO_SESSION;
      } else if (step.getValue() != session) {
        session = step.getValue();
        digest = Murmur3.avalanche(Murmur3.avalanche(digest) + step.getKey()) + session;
      }
    }
    return digest;
  }

  void write(ByteWriter out) {
    out.writeList(
        steps.entrySet(), step -> out.writeLong(step.getKey()).writeLong(step.getValue()));
  }

  static RepairMarks read(ByteReader in) {
    NavigableMap<Long, Long> steps = new TreeMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      steps.put(in.readLong(), in.readLong());
    }
    return new RepairMarks(steps);
  }
}
