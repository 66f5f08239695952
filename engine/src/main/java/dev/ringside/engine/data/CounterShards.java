package dev.ringside.engine.data;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A counter cell's value: for each node that led a write, its id, a clock and its own count.
 *
 * <pre>
 * value:  | shard | shard | ... |      in rising order of id, each id once
 * shard:  | id: 8 bytes | clock: 8 bytes | count: 8 bytes |
 * </pre>
 */
public final class CounterShards {
  public record Shard(long id, long clock, long count) {}

  /** The id of a change that no node has taken as its own yet. */
  private static final long DELTA = 0;

  private static final int SHARD_BYTES = 24;
  private static final int COUNT_OFFSET = 16;

  private CounterShards() {}

  static byte[] delta(long change) {
    return encode(List.of(new Shard(DELTA, 0, change)));
  }

  public static long total(byte[] shards) {
    assert isWellFormed(shards);
    long total = 0;
    for (int at = COUNT_OFFSET; at < shards.length; at += SHARD_BYTES) {
      total += Bytes.getLong(shards, at);
    }
    return total;
  }

  /** The shard of node {@code id} after it adds a change to what it holds. */
  public static byte[] advance(byte @Nullable [] current, long id, long change, long nowMicros) {
    Shard own =
        decode(current == null ? Bytes.EMPTY : current).stream()
            .filter(shard -> shard.id() == id)
            .findFirst()
            .orElse(new Shard(id, 0, 0));
    return encode(
        List.of(new Shard(id, Math.max(nowMicros, own.clock() + 1), own.count() + change)));
  }

  /** Whether a shard of one is, unchanged, in the other. */
  public static boolean shareAShard(byte[] a, byte[] b) {
    return !Collections.disjoint(decode(a), decode(b));
  }

  static byte[] merge(byte[] a, byte[] b) {
    TreeMap<Long, Shard> merged = new TreeMap<>();
    decode(a).forEach(shard -> merged.put(shard.id(), shard));
    decode(b).forEach(shard -> merged.merge(shard.id(), shard, CounterShards::later));
    return encode(merged.values());
  }

  public static List<Shard> decode(byte[] shards) {
    assert isWellFormed(shards);
    List<Shard> decoded = new ArrayList<>();
    for (ByteReader in = new ByteReader(shards); in.remaining() > 0; ) {
      decoded.add(new Shard(in.readLong(), in.readLong(), in.readLong()));
    }
    return decoded;
  }

  private static Shard later(Shard a, Shard b) {
    if (a.id() == DELTA) {
      return new Shard(DELTA, 0, a.count() + b.count());
    }
    if (a.clock() != b.clock()) {
      return a.clock() > b.clock() ? a : b;
    }
    return a.count() >= b.count() ? a : b;
  }

  /** They must be in rising order of id. */
  public static byte[] encode(Collection<Shard> shards) {
    ByteWriter out = new ByteWriter(shards.size() * SHARD_BYTES);
    shards.forEach(
        shard -> out.writeLong(shard.id()).writeLong(shard.clock()).writeLong(shard.count()));
    byte[] encoded = out.toBytes();
    assert isWellFormed(encoded);
    return encoded;
  }

  private static boolean isWellFormed(byte[] shards) {
    boolean wellFormed = shards.length % SHARD_BYTES == 0;
    for (int at = SHARD_BYTES; wellFormed && at < shards.length; at += SHARD_BYTES) {
      wellFormed = Bytes.getLong(shards, at - SHARD_BYTES) < Bytes.getLong(shards, at);
    }
    return wellFormed;
  }
}
