package dev.ringside.engine.data.census;

import dev.ringside.engine.data.PartitionKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts how often partitions are used, in bounded memory. A token picks a short chain of counters.
 * A newcomer to a full chain takes over the least, whose count becomes its possible error, so a
 * partition that is used often is never lost.
 */
public final class HotPartitions {
  public static final int USUAL_CAPACITY = 256;
  private static final int CHAIN = 8;

  /** The true number lies between {@code count - error} and {@code count}. */
  public record Tally(PartitionKey key, long count, long error) {
    public long certain() {
      return count - error;
    }
  }

  private static final class Counter {
    final @Nullable Counter next;
    PartitionKey key;
    long token;
    long count = 1;
    long error;

    Counter(PartitionKey key, @Nullable Counter next) {
      this.key = key;
      this.token = key.token();
      this.next = next;
    }
  }

  private final @Nullable Counter[] chains;

  public HotPartitions(int capacity) {
    chains = new Counter[Math.ceilDiv(capacity, CHAIN)];
  }

  /** It goes on from what one of the same capacity has listed. */
  public HotPartitions(int capacity, List<Tally> counted) {
    this(capacity);
    for (Tally tally : counted) {
      int chain = chainOf(tally.key().token());
      Counter counter = new Counter(tally.key(), chains[chain]);
      counter.count = tally.count();
      counter.error = tally.error();
      chains[chain] = counter;
    }
  }

  private int chainOf(long token) {
    return (int) (((token & 0xffffffffL) * chains.length) >>> 32);
  }

  public void count(PartitionKey key) {
    long token = key.token();
    int chain = chainOf(token);
    Counter least = null;
    int length = 0;
    for (Counter counter = chains[chain]; counter != null; counter = counter.next) {
      if (counter.token == token && counter.key.equals(key)) {
        counter.count++;
        return;
      }
      least = least == null || counter.count < least.count ? counter : least;
      length++;
    }
    if (least == null || length < CHAIN) {
      chains[chain] = new Counter(key, chains[chain]);
    } else {
      least.key = key;
      least.token = token;
      least.error = least.count++;
    }
  }

  /** The hottest first. */
  public List<Tally> list() {
    List<Tally> all = new ArrayList<>();
    for (Counter first : chains) {
      for (Counter counter = first; counter != null; counter = counter.next) {
        all.add(new Tally(counter.key, counter.count, counter.error));
      }
    }
    all.sort(Comparator.comparingLong(Tally::count).reversed().thenComparing(Tally::key));
    return all;
  }
}
