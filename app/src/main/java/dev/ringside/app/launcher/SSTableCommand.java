package dev.ringside.app.launcher;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.SSTableFolders;
import dev.ringside.app.backend.embedded.CassandraFiles;
import dev.ringside.app.shell.Streams;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.text.VisibleText;
import dev.ringside.engine.language.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sstable",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    description =
        "Reads the SSTables of Apache Cassandra 3.0 to 5.0. It changes nothing in their folders.",
    footer = "%nExits 0, 1 if nothing could be read, or 2 if the result is partial.")
final class SSTableCommand {
  private final Streams streams;

  SSTableCommand(Streams streams) {
    this.streams = streams;
  }

  @Command(
      name = "dump",
      mixinStandardHelpOptions = true,
      description = "Prints an SSTable as JSON, as sstabledump does.")
  int dump(
      @Parameters(paramLabel = "FILE", description = "Such as nb-1-big-Data.db.") Path file,
      @Option(
              names = "-k",
              arity = "1..*",
              paramLabel = "KEY",
              description = "Only these partitions. Put colons between the parts of a key.")
          @Nullable List<String> keys,
      @Option(
              names = "-x",
              arity = "1..*",
              paramLabel = "KEY",
              description = "Not these partitions.")
          @Nullable List<String> excluded,
      @Option(names = "-e", description = "Only the keys.") boolean onlyKeys,
      @Option(names = "-l", description = "One line for each partition.") boolean lines,
      @Option(names = "-t", description = "Times as numbers, not as dates.") boolean rawTimes)
      throws StartFailure {
    Optional<Message> damage =
        CassandraFiles.dump(
            file,
            new CassandraFiles.DumpOptions(
                requireNonNullElse(keys, List.of()),
                requireNonNullElse(excluded, List.of()),
                onlyKeys,
                lines,
                rawTimes),
            streams.rawOut());
    damage.ifPresent(cause -> streams.tell(StartMessage.PARTIAL.of(cause)));
    return damage.isPresent() ? Main.FAILED : 0;
  }

  @Command(
      name = "metadata",
      mixinStandardHelpOptions = true,
      description = "Prints what an SSTable says of itself, as sstablemetadata does.")
  int metadata(
      @Parameters(paramLabel = "FILE", arity = "1..*") List<Path> files,
      @Option(
              names = {"-g", "--gc_grace_seconds"},
              paramLabel = "SECONDS",
              description = "For the share of droppable tombstones (default 0).")
          int gcGraceSeconds) {
    int read = 0;
    for (Path file : files) {
      try {
        CassandraFiles.metadata(file, gcGraceSeconds)
            .forEach(line -> streams.out().println(VisibleText.report(line)));
        read++;
      } catch (StartFailure refusal) {
        streams.tell(refusal.message());
      }
    }
    return read == files.size() ? 0 : read == 0 ? Main.COULD_NOT_START : Main.FAILED;
  }

  @Command(
      name = "report",
      mixinStandardHelpOptions = true,
      description =
          "Says what is wrong in some SSTables: large partitions, tombstones, blocked files and more.")
  int report(
      @Parameters(
              paramLabel = "DIR",
              arity = "1..*",
              description = "For each node: a file, a table's folder, a snapshot or a data folder.")
          List<Path> nodes,
      @Option(
              names = "--schema",
              paramLabel = "FILE",
              description = "The CQL that defines the tables.")
          @Nullable Path schema,
      @Option(names = "--html", paramLabel = "FILE", description = "Also save it as one HTML file.")
          @Nullable Path html)
      throws StartFailure {
    return new SSTableReportRun(streams).run(new SSTableFolders(nodes, schema, ""), html);
  }
}
