package dev.ringside.engine.storage.sstable;

import java.nio.file.Path;

/**
 * An SSTable in another format and in someone else's folder, which a node reads and never changes.
 */
public interface BorrowedFile extends DataSource {
  Path path();
}
