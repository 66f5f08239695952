package dev.ringside.engine.lab.files;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.system.SystemKeyspaces;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The SSTables of one table in what was given for one node.
 *
 * @param keyspace null if the folders' names do not tell it
 * @param files one file of each SSTable
 */
record TableFolder(Path folder, @Nullable String keyspace, String name, List<Path> files) {
  private static final Pattern WITH_ID = Pattern.compile("(\\w+)-\\p{XDigit}{32}");
  private static final Pattern COMPONENT = Pattern.compile("(.+)-(Data|Statistics)\\.db");
  private static final String SNAPSHOTS = "snapshots";
  private static final int DEEPEST = 8;
  private static final int MOST_ENTRIES = 1_000_000;

  /**
   * Under a file, a table's folder, a snapshot or a data folder. A table's live files come before
   * its snapshots. Backups, indexes and Cassandra's own keyspaces are passed over.
   */
  static List<TableFolder> under(Folders system, Path given, Consumer<Message> notices) {
    Disk disk = system.disk();
    Path root = given.toAbsolutePath().normalize();
    if (!disk.exists(root)) {
      throw CqlException.invalid(FilesMessage.NO_FOLDER.of(given));
    } else if (!system.isFolder().test(root)) {
      return List.of(of(requireNonNull(root.getParent()), List.of(root)));
    }
    Map<Path, List<TableFolder>> byTable = new TreeMap<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(root));
    for (int entries = 0; !folders.isEmpty(); ) {
      Path folder = folders.remove();
      Map<String, Path> files = new TreeMap<>();
      for (String name : disk.list(folder)) {
        Matcher component = COMPONENT.matcher(name);
        if (++entries > MOST_ENTRIES) {
          throw CqlException.invalid(FilesMessage.TOO_MANY.of(given, MOST_ENTRIES));
        } else if (component.matches() && !name.startsWith(".")) {
          files.putIfAbsent(component.group(1), folder.resolve(name));
        } else if (!name.startsWith(".")
            && !name.equals("backups")
            && folder.getNameCount() - root.getNameCount() < DEEPEST
            && system.isFolder().test(folder.resolve(name))) {
          folders.add(folder.resolve(name));
        }
      }
      TableFolder found = of(folder, List.copyOf(files.values()));
      if (!files.isEmpty()
          && (found.keyspace == null || !SystemKeyspaces.isReserved(found.keyspace))) {
        byTable.computeIfAbsent(tableFolderOf(folder), _ -> new ArrayList<>()).add(found);
      }
    }
    return byTable.entrySet().stream()
        .map(table -> choose(table.getKey(), table.getValue(), notices))
        .toList();
  }

  /** A snapshot is named after its time, unless it was given a tag. */
  private static TableFolder choose(
      Path table, List<TableFolder> found, Consumer<Message> notices) {
    if (found.size() == 1 || found.getFirst().folder.equals(table)) {
      return found.getFirst();
    }
    TableFolder last = Collections.max(found, Comparator.comparing(TableFolder::folder));
    notices.accept(FilesMessage.SNAPSHOT_CHOSEN.of(table, last.folder.getFileName()));
    return last;
  }

  private static TableFolder of(Path folder, List<Path> files) {
    Path table = tableFolderOf(folder);
    Matcher withId = WITH_ID.matcher(nameOf(table));
    return withId.matches()
        ? new TableFolder(folder, plain(nameOf(table.getParent())), withId.group(1), files)
        : new TableFolder(folder, null, plain(nameOf(table)), files);
  }

  private static Path tableFolderOf(Path folder) {
    Path parent = folder.getParent();
    return parent != null && nameOf(parent).equals(SNAPSHOTS)
        ? requireNonNull(parent.getParent())
        : folder;
  }

  private static String nameOf(@Nullable Path path) {
    return path == null ? "" : Objects.toString(path.getFileName(), "");
  }

  /** As a keyspace or a table may be named. */
  private static String plain(String name) {
    String word = name.replaceAll("\\W", "_");
    return word.isEmpty() ? "files" : word.substring(0, Math.min(word.length(), 48));
  }

  /** Its own, or else that of one of its snapshots. */
  Optional<Path> schemaFile(Folders system) {
    Disk disk = system.disk();
    Path snapshots = folder.resolve(SNAPSHOTS);
    return Stream.concat(
            Stream.of(folder),
            system.isFolder().test(snapshots)
                ? disk.list(snapshots).stream()
                    .sorted(Comparator.reverseOrder())
                    .map(snapshots::resolve)
                : Stream.empty())
        .map(each -> each.resolve("schema.cql"))
        .filter(disk::exists)
        .findFirst();
  }
}
