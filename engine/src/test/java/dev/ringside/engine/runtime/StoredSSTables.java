package dev.ringside.engine.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The snapshots that real Cassandra wrote for {@code conformance/sstables/store}. */
final class StoredSSTables {
  static final Path ROOT = Path.of("src/test/stored/cassandra");

  private StoredSSTables() {}

  static List<Path> dataFiles() {
    try (Stream<Path> files = Files.walk(ROOT)) {
      return files.filter(file -> file.toString().endsWith("-Data.db")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where that is which Cassandra's tools printed of the file. */
  static Path printed(Path data, String ending) {
    return ROOT.resolve("printed")
        .resolve(data.getParent().getFileName())
        .resolve(data.getFileName().toString().replace("-Data.db", ending));
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
