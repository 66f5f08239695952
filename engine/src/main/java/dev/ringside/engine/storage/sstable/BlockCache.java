package dev.ringside.engine.storage.sstable;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A node's decompressed chunks and index pages. It belongs to the event loop.
 *
 * <p>Once it is full it takes in only some of the blocks that miss, and only if they missed lately
 * too. A hot block soon gets in, while scattered reads and scans hardly give the collector a block
 * to copy.
 */
public final class BlockCache {
  /** A prime, so that reads in a fixed rhythm do not always offer the same kind of block. */
  private static final int MISSES_PER_ADMISSION = 7;

  private static final int OVERHEAD_BYTES = 48;

  /** One file's blocks, by number: its chunks, then its index pages. */
  final class Shelf {
    private final byte[] @Nullable [] blocks;
    private final boolean[] usedLately;

    /** The count of misses at each block's last one. */
    private final int[] missedAt;

    Shelf(int size) {
      blocks = new byte[size][];
      usedLately = new boolean[size];
      missedAt = new int[size];
    }

    byte @Nullable [] get(int number) {
      byte[] block = blocks[number];
      if (block != null) {
        usedLately[number] = true;
      }
      return block;
    }

    void offer(int number, BlockView read) {
      long limit = capacity.getAsLong() - read.length() - OVERHEAD_BYTES;
      if (bytes > limit && (limit < 0 || !deservesRoom(number))) {
        return;
      }
      while (bytes > limit) {
        evictOrSpare(residents.remove());
      }
      byte[] block = read.keep();
      blocks[number] = block;
      residents.add(new Resident(this, number, block.length + OVERHEAD_BYTES));
      bytes += block.length + OVERHEAD_BYTES;
    }

    /** Lately means that the block would still be here, had each miss been let in. */
    private boolean deservesRoom(int number) {
      boolean deserves =
          ++misses % MISSES_PER_ADMISSION == 0
              && missedAt[number] != 0
              && Integer.toUnsignedLong(misses - missedAt[number]) <= residents.size();
      missedAt[number] = misses;
      return deserves;
    }
  }

  private record Resident(Shelf shelf, int number, int bytes) {}

  private final LongSupplier capacity;
  private final IdentityHashMap<SSTableFile, Shelf> shelves = new IdentityHashMap<>();
  private final ArrayDeque<Resident> residents = new ArrayDeque<>();
  private long bytes;
  private int misses;

  public BlockCache(LongSupplier capacity) {
    this.capacity = capacity;
  }

  Shelf shelfOf(SSTableFile file) {
    Shelf shelf = shelves.get(file);
    if (shelf == null) {
      shelf = new Shelf(file.parts().chunks().size() + file.parts().pages().size());
      shelves.put(file, shelf);
    }
    return shelf;
  }

  public void forget(Collection<SSTableFile> files) {
    List<Shelf> gone = files.stream().map(shelves::remove).filter(Objects::nonNull).toList();
    if (!gone.isEmpty()) {
      residents.removeIf(resident -> gone.contains(resident.shelf()));
      bytes = residents.stream().mapToLong(Resident::bytes).sum();
    }
  }

  public long bytes() {
    return bytes;
  }

  private void evictOrSpare(Resident oldest) {
    Shelf shelf = oldest.shelf();
    if (shelf.usedLately[oldest.number()]) {
      shelf.usedLately[oldest.number()] = false;
      residents.add(oldest);
    } else {
      shelf.blocks[oldest.number()] = null;
      bytes -= oldest.bytes();
    }
  }
}
