package dev.ringside.app.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.StartFailure;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cassandra's own files, to be opened as a cluster.
 *
 * @param nodes for each node, a file, a table's folder, a snapshot or a data folder
 * @param schema a script that defines the tables, if one is given
 * @param connection the saved connection that has the schema; may be empty
 */
public record SSTableFolders(List<Path> nodes, @Nullable Path schema, String connection) {
  private static final int DEEPEST = 6;
  private static final int MOST_LOOKED_AT = 5000;

  /**
   * Whether it is an SSTable, or a folder that holds some and no script of the user's. It waits.
   */
  public static boolean isAt(Path path) throws IOException {
    try (Stream<Path> within = Files.walk(path, DEEPEST)) {
      List<String> names =
          within.limit(MOST_LOOKED_AT).map(each -> String.valueOf(each.getFileName())).toList();
      return names.stream().anyMatch(name -> name.matches(".+-\\w+\\.db"))
          && names.stream().noneMatch(name -> name.endsWith(".cql") && !name.equals("schema.cql"));
    } catch (UncheckedIOException unreadable) {
      throw unreadable.getCause();
    }
  }

  /** The script, or nothing. */
  public String readSchema() throws StartFailure {
    try {
      return schema == null ? "" : TextFiles.read(schema).replace("\uFEFF", "");
    } catch (IOException e) {
      throw new StartFailure(FileMessage.CANNOT_READ.of(schema, TextFiles.explain(e)), e);
    }
  }

  public String name() {
    return nodes.stream()
        .map(node -> String.valueOf(node.toAbsolutePath().normalize().getFileName()))
        .distinct()
        .collect(joining(", "));
  }

  /** As one line, which {@link #parse} reads. */
  public String spelled() {
    return Stream.concat(
            Stream.of(connection, schema == null ? "" : whole(schema)),
            nodes.stream().map(SSTableFolders::whole))
        .map(part -> URLEncoder.encode(part, UTF_8))
        .collect(joining("&"));
  }

  private static String whole(Path path) {
    return path.toAbsolutePath().normalize().toString();
  }

  public static SSTableFolders parse(String line) {
    List<String> parts =
        Stream.of(line.split("&", -1)).map(part -> URLDecoder.decode(part, UTF_8)).toList();
    return new SSTableFolders(
        parts.stream().skip(2).map(Path::of).toList(),
        parts.size() < 2 || parts.get(1).isEmpty() ? null : Path.of(parts.get(1)),
        parts.getFirst());
  }

  /** Opens them, with a script of their schema that may be empty. */
  public interface Mounting {
    Backend open(List<Path> nodes, String schema) throws StartFailure;
  }

  /** Gives such a script. It may wait. */
  public interface SchemaSource {
    String read() throws StartFailure;
  }

  public Backend.Opener opener(Mounting mounting, SchemaSource source) {
    return new Backend.Opener() {
      @Override
      public Backend open() throws StartFailure {
        return mounting.open(nodes, source.read());
      }

      @Override
      public Optional<SSTableFolders> files() {
        return Optional.of(SSTableFolders.this);
      }
    };
  }
}
