package dev.ringside.engine.lab.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.foreign.Description;
import dev.ringside.engine.foreign.FileSet;
import dev.ringside.engine.foreign.ForeignSource;
import dev.ringside.engine.foreign.Header;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cassandra's SSTables, opened under the tables of a cluster that has a node for each folder. */
public final class Mount implements AutoCloseable {
  private static final int LONGEST_SCHEMA = 8 << 20;
  private static final Pattern COMMENTED_OUT =
      Pattern.compile("(?s)/\\*\\s*+Warning: Table .{1,500}?\\n(CREATE TABLE .{1,65000}?)\\*/");

  /** Cassandra orders a compact table with no clustering by a column that it does not list. */
  private static final Pattern HIDDEN_ORDER =
      Pattern.compile(
          "(PRIMARY KEY \\((?:[^,()]{1,200}|\\([^()]{1,2000}\\))\\)\\s\\) WITH COMPACT STORAGE\\s+AND ID = \\S+)"
              + "\\s+AND CLUSTERING ORDER BY \\(\\w+ ASC\\)");

  private static final Pattern TABLE =
      Pattern.compile("CREATE TABLE IF NOT EXISTS \"?(\\w+)\"?\\.");
  private static final Pattern GENERATION = Pattern.compile("..-(\\d{1,15})-.*");
  private static final Pattern CREATED =
      Pattern.compile("\"created_at\"\\s*:\\s*\"([^\"]{1,40})\"");

  /** The files of one table on one node. */
  public record Share(NodeId node, UUID table, List<SSTable> files) {}

  private final Folders system;
  private final Disk disk;
  private final Definitions definitions;
  private final List<Table> given;
  private final List<Message> notices = new ArrayList<>();
  private final List<ForeignSource> sources = new ArrayList<>();
  private final List<Share> shares = new ArrayList<>();
  private final Map<Path, Message> faults = new ConcurrentSkipListMap<>();

  /** The tables that were made from headers, by the name that their folders suggest. */
  private final Map<List<String>, Table> guessed = new HashMap<>();

  private long takenMicros = Long.MIN_VALUE;
  private long latestMicros = Long.MIN_VALUE;

  private record Found(
      NodeId node, TableFolder folder, List<String> name, List<Description> files) {}

  /**
   * It defines the tables, and waits for that. Throws a {@link CqlException} if nothing can be
   * read.
   *
   * @param schema a script that defines tables, which may be empty
   */
  public Mount(Folders system, List<Path> folders, String schema, Definitions definitions) {
    this.system = system;
    disk = system.disk();
    this.definitions = definitions;
    List<Found> all = new ArrayList<>();
    for (int i = 0; i < folders.size(); i++) {
      List<TableFolder> tables = TableFolder.under(system, folders.get(i), notices::add);
      if (tables.isEmpty()) {
        throw CqlException.invalid(FilesMessage.NO_SSTABLES.of(folders.get(i)));
      }
      for (TableFolder table : tables) {
        // Folders that were named after their nodes say nothing of the table.
        boolean nameless = table.keyspace() == null && tables.size() == 1 && folders.size() > 1;
        List<String> name =
            List.of(
                requireNonNullElse(table.keyspace(), Definitions.KEYSPACE),
                nameless ? "data" : table.name());
        all.add(new Found(new NodeId(i + 1), table, name, describe(table)));
      }
    }
    given =
        definitions.run(
            statementsOf(schema), all.getFirst().folder().keyspace(), refusal("--schema"));
    all.stream().filter(found -> !found.files().isEmpty()).forEach(found -> open(found, all));
    if (sources.isEmpty()) {
      throw CqlException.invalid(
          FilesMessage.NOTHING_READ.of(
              Message.sentences(
                  faults().stream().limit(3).map(CommonMessage.SENTENCE::of).toList())));
    }
  }

  private List<Description> describe(TableFolder table) {
    List<Description> files = new ArrayList<>();
    for (Path path : table.files()) {
      try {
        files.add(Description.read(FileSet.of(disk, path)));
      } catch (DiskException e) {
        faults.put(path, e.message());
      }
    }
    files.sort(Comparator.comparingLong(file -> file.stats().times().maxTimestamp()));
    return files;
  }

  /** Cassandra puts a compact table's definition into a comment. */
  private static List<String> statementsOf(String script) {
    return ScriptSplitter.split(COMMENTED_OUT.matcher(script).replaceAll("$1")).stream()
        .map(piece -> HIDDEN_ORDER.matcher(piece.text()).replaceFirst("$1"))
        .toList();
  }

  private Consumer<Message> refusal(Object source) {
    return cause -> notices.add(FilesMessage.SCHEMA_REFUSED.of(source, cause));
  }

  private void open(Found found, List<Found> all) {
    Table table =
        givenFor(found).or(() -> fromSnapshot(found)).or(() -> guess(found, all)).orElse(null);
    if (table == null) {
      return;
    }
    boolean numbered =
        found.files().stream()
                .map(Mount::generationOf)
                .filter(number -> number > 0)
                .distinct()
                .count()
            == found.files().size();
    long before =
        shares.stream()
            .filter(share -> share.node().equals(found.node()) && share.table().equals(table.id()))
            .flatMap(share -> share.files().stream())
            .mapToLong(SSTable::number)
            .max()
            .orElse(0);
    List<SSTable> files = new ArrayList<>();
    for (Description file : found.files()) {
      try {
        ForeignSource source = new ForeignSource(file, table, faults::putIfAbsent);
        sources.add(source);
        latestMicros =
            Math.max(latestMicros, system.changedMicros().applyAsLong(file.files().data()));
        files.add(
            source.asSSTable(
                before + (numbered ? generationOf(file) : files.size() + 1),
                latestMicros / 1_000_000));
      } catch (DiskException e) {
        faults.put(file.files().data(), e.message());
      }
    }
    shares.add(new Share(found.node(), table.id(), files));
    readSmall(found.folder().folder().resolve("manifest.json"))
        .map(CREATED::matcher)
        .filter(Matcher::find)
        .ifPresent(this::noteTaken);
  }

  private static long generationOf(Description file) {
    Matcher number = GENERATION.matcher(file.files().prefix());
    return number.matches() ? Long.parseLong(number.group(1)) : 0;
  }

  private void noteTaken(Matcher created) {
    try {
      takenMicros =
          Math.max(
              takenMicros,
              Math.multiplyExact(1000, Instant.parse(created.group(1)).toEpochMilli()));
    } catch (DateTimeException | ArithmeticException _) {
      // The files' own times then stand for it.
    }
  }

  /** By its name or, if the folder has none that is certain, as the only table that is given. */
  private Optional<Table> givenFor(Found found) {
    TableFolder folder = found.folder();
    List<Table> named = given.stream().filter(table -> table.name().equals(folder.name())).toList();
    return Stream.of(
            named.stream().filter(table -> table.keyspace().equals(folder.keyspace())).toList(),
            named,
            folder.keyspace() == null ? given : List.<Table>of())
        .filter(tables -> tables.size() == 1)
        .map(List::getFirst)
        .findFirst();
  }

  private Optional<Table> fromSnapshot(Found found) {
    TableFolder folder = found.folder();
    return folder
        .schemaFile(system)
        .flatMap(file ->
            readSmall(file)
                .flatMap(script ->
                    definitions
                        .run(
                            withTypes(statementsOf(script), found),
                            folder.keyspace(),
                            refusal(file))
                        .stream()
                        .findFirst()));
  }

  /** A snapshot's script leaves out the user types that stand only inside other types. */
  private static List<String> withTypes(List<String> script, Found found) {
    List<Header> headers = found.files().stream().map(Description::header).toList();
    List<String> all = new ArrayList<>();
    for (String statement : script) {
      Matcher table = TABLE.matcher(statement);
      if (table.lookingAt() && !headers.isEmpty()) {
        List<String> made = HeaderSchema.of(table.group(1), found.name().getLast(), headers);
        all.addAll(made.subList(0, made.size() - 1));
      }
      all.add(statement);
    }
    return all;
  }

  private Optional<String> readSmall(Path file) {
    try {
      if (!disk.exists(file)) {
        return Optional.empty();
      } else if (disk.size(file) <= LONGEST_SCHEMA) {
        return Optional.of(new String(disk.readAll(file), UTF_8));
      }
      refusal(file).accept(FilesMessage.SCHEMA_TOO_LARGE.of(LONGEST_SCHEMA));
    } catch (DiskException e) {
      refusal(file).accept(e.message());
    }
    return Optional.empty();
  }

  /** Another node's folder of the same table may have its schema. */
  private Optional<Table> guess(Found found, List<Found> all) {
    List<Found> alike = all.stream().filter(other -> other.name().equals(found.name())).toList();
    Optional<Table> known =
        Optional.ofNullable(guessed.get(found.name()))
            .or(() ->
                alike.stream()
                    .filter(other -> other != found)
                    .flatMap(other -> fromSnapshot(other).stream())
                    .findFirst());
    if (known.isPresent()) {
      return known;
    }
    List<Header> headers =
        alike.stream()
            .flatMap(each -> each.files().reversed().stream())
            .map(Description::header)
            .toList();
    Path folder = found.folder().folder();
    Optional<Table> made =
        definitions
            .run(
                HeaderSchema.of(found.name().getFirst(), found.name().getLast(), headers),
                null,
                cause -> faults.put(folder, FilesMessage.NO_TABLE.of(folder, cause)))
            .stream()
            .findFirst();
    made.ifPresent(table -> {
      guessed.put(found.name(), table);
      notices.add(FilesMessage.GUESSED.of(table.cql()));
    });
    return made;
  }

  public List<Share> shares() {
    return shares;
  }

  /** When the snapshot was taken or, if nothing says so, when the newest file was written. */
  public long takenMicros() {
    return takenMicros != Long.MIN_VALUE ? takenMicros : latestMicros;
  }

  /** What the user should know, though all was read. */
  public List<Message> notices() {
    return notices.stream().distinct().toList();
  }

  /** For each file that could not be read whole so far, the cause. Any thread may ask. */
  public List<Message> faults() {
    return List.copyOf(faults.values());
  }

  @Override
  public void close() {
    sources.forEach(ForeignSource::close);
  }
}
