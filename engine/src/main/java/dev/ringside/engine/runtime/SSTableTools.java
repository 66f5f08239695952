package dev.ringside.engine.runtime;

import dev.ringside.engine.foreign.CassandraFile;
import dev.ringside.engine.foreign.Description;
import dev.ringside.engine.foreign.FileSet;
import dev.ringside.engine.foreign.tools.Dump;
import dev.ringside.engine.foreign.tools.MetadataText;
import dev.ringside.engine.language.ExplainedException;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/**
 * Prints one of Cassandra's SSTables, as its own tools do. Each method throws an {@link
 * ExplainedException} that names what is wrong with the file or with a key.
 */
public final class SSTableTools {
  private SSTableTools() {}

  /** See {@link Dump.Options}. Returns the damage that ended it, if some of it had been written. */
  public static Optional<Message> dump(
      Path file,
      List<String> keys,
      List<String> excluded,
      boolean onlyKeys,
      boolean lines,
      boolean rawTimes,
      OutputStream out)
      throws IOException {
    try (CassandraFile opened = open(file)) {
      return Dump.write(
          opened,
          new Dump.Options(keys, excluded, onlyKeys, lines, rawTimes),
          Instant.now().getEpochSecond(),
          out);
    }
  }

  public static List<String> metadata(Path file, int gcGraceSeconds) {
    try (CassandraFile opened = open(file)) {
      return MetadataText.of(
          opened, Instant.now().getEpochSecond() - gcGraceSeconds, ZoneId.systemDefault());
    }
  }

  private static CassandraFile open(Path file) {
    return CassandraFile.open(Description.read(FileSet.of(new RealDisk(false), file)));
  }
}
