package dev.ringside.app.backend.embedded;

import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.engine.language.ExplainedException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.runtime.SSTableTools;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the engine does with one of Cassandra's SSTables, apart from any cluster. */
public final class CassandraFiles {
  private CassandraFiles() {}

  /** As the options of sstabledump. */
  public record DumpOptions(
      List<String> keys,
      List<String> excluded,
      boolean onlyKeys,
      boolean lines,
      boolean rawTimes) {}

  /** Throws if nothing can be read. Returns why the dump ended early, if it did. */
  public static Optional<Message> dump(Path file, DumpOptions options, OutputStream out)
      throws StartFailure {
    try {
      return SSTableTools.dump(
          file,
          options.keys(),
          options.excluded(),
          options.onlyKeys(),
          options.lines(),
          options.rawTimes(),
          out);
    } catch (ExplainedException e) {
      throw new StartFailure(e.message(), e);
    } catch (IOException e) {
      return Optional.of(StartMessage.RESULTS_NOT_WRITTEN.of());
    }
  }

  public static List<String> metadata(Path file, int gcGraceSeconds) throws StartFailure {
    try {
      return SSTableTools.metadata(file, gcGraceSeconds);
    } catch (ExplainedException e) {
      throw new StartFailure(e.message(), e);
    }
  }
}
