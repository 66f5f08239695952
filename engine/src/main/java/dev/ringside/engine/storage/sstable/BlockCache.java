package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.base.Lru;
import java.util.Collection;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A node's decompressed chunks and index pages. It belongs to the event loop. */
public final class BlockCache {
  private record Key(SSTableFile file, long offset) {}

  private final Lru<Key, byte[]> blocks;

  public BlockCache(LongSupplier capacity) {
    blocks = new Lru<>(capacity, block -> block.length + 96L);
  }

  byte @Nullable [] get(SSTableFile file, Blocks.Handle handle) {
    return blocks.get(new Key(file, handle.offset()));
  }

  void put(SSTableFile file, Blocks.Handle handle, byte[] block) {
    blocks.put(new Key(file, handle.offset()), block);
  }

  public void forget(Collection<SSTableFile> files) {
    blocks.removeIf(key -> files.contains(key.file()));
  }

  public long bytes() {
    return blocks.weight();
  }
}
