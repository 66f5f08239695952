package dev.ringside.app.ui.workbench.design;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.frame.model.ClusterWatch;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.KeyQueries;
import dev.ringside.engine.assist.PartitionSize;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOptions;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * A table to create, or changes to one, with what its key allows and how large a partition gets.
 */
final class TableModel extends DesignModel {
  private static final long ROWS_MEASURED = 100_000;

  final StringProperty name = new SimpleStringProperty("my_table");
  final ObservableList<Part> columns = Part.list();
  final StringProperty comment;
  final StringProperty timeToLive;
  final StringProperty gcGrace;
  final CompactionModel compaction;
  final StringProperty rowsInPartition = new SimpleStringProperty("1000");
  final StringProperty valueBytes = new SimpleStringProperty("40");

  /** What the table holds now, once that is known and if it has rows. */
  final ObjectProperty<@Nullable PartitionsSnapshot> stored = new SimpleObjectProperty<>();

  final Keyspace keyspace;
  private final @Nullable Table existing;
  private final List<String> optionsBefore;

  TableModel(Context context, Keyspace keyspace, @Nullable Table existing) {
    super(context);
    this.keyspace = keyspace;
    this.existing = existing;
    TableOptions options = existing == null ? TableOptions.DEFAULT : existing.options();
    comment = new SimpleStringProperty(options.comment());
    timeToLive = new SimpleStringProperty(Integer.toString(options.defaultTimeToLive()));
    gcGrace = new SimpleStringProperty(Integer.toString(options.gcGraceSeconds()));
    compaction = new CompactionModel(options.compaction());
    optionsBefore = options();
    if (existing == null) {
      columns.addAll(
          List.of(
              new Part("id", "uuid", Part.Role.PARTITION_KEY, false),
              new Part("at", "timestamp", Part.Role.DESCENDING, false),
              new Part("value", "text", Part.Role.REGULAR, false)));
    } else {
      name.set(Identifiers.quoteIfNeeded(existing.name()));
      existing
          .columns()
          .forEach(column ->
              columns.add(new Part(column.cql(), column.type().cql(), Part.Role.of(column), true)));
    }
    watch(name, columns, comment, timeToLive, gcGrace);
    watch(compaction.fields());
  }

  boolean isNew() {
    return existing == null;
  }

  /** None while the table is refused. */
  List<KeyQueries.Query> queries() {
    return table()
        .map(table -> KeyQueries.of(table, requireNonNull(outcome().getValue().after())))
        .orElse(List.of());
  }

  Optional<PartitionSize> size() {
    String rows = rowsInPartition.get().replaceAll("[\\s,_]", "");
    String bytes = valueBytes.get().strip();
    return table()
        .filter(_ -> rows.matches("\\d{1,9}") && bytes.matches("\\d{1,7}"))
        .map(table -> {
          int wanted = table.clustering().isEmpty() ? 1 : Integer.parseInt(rows);
          PartitionSize guessed = PartitionSize.of(table, wanted, Integer.parseInt(bytes));
          return measured()
              .map(PartitionsSnapshot::totals)
              .map(all ->
                  new PartitionSize(
                      guessed.cells(), Math.round((double) all.bytes() * wanted / all.rows())))
              .orElse(guessed);
        });
  }

  /** Where the rows cannot be measured, the estimate stays a guess. */
  void measure(ClusterWatch watch) {
    if (existing != null) {
      UUID id = existing.id();
      watch
          .askingPresent(
              StorageInspector.class,
              inspector -> inspector.partitions(id, 1, ROWS_MEASURED),
              found -> stored.set(found.totals().rows() > 0 ? found : null),
              _ -> stored.set(null))
          .refresh();
    }
  }

  /** The stored rows say nothing of a table with other columns. */
  Optional<PartitionsSnapshot> measured() {
    return Optional.ofNullable(stored.get())
        .filter(found ->
            table().filter(table -> table.columns().equals(found.table().columns())).isPresent());
  }

  private Optional<Table> table() {
    return Optional.ofNullable(outcome().getValue().after())
        .map(after -> after.schema().table(keyspace.name(), nameOf(name.get())));
  }

  @Override
  List<String> statements() {
    String table = "TABLE " + Identifiers.qualified(keyspace.name(), nameOf(name.get()));
    List<String> options =
        options().stream().filter(option -> !optionsBefore.contains(option)).toList();
    if (existing == null) {
      return name.get().isBlank() ? List.of() : List.of("CREATE " + table + body(options));
    }
    Stream<String> drops =
        existing.columns().stream()
            .map(Column::cql)
            .filter(old -> columns.stream().noneMatch(part -> old.equals(part.original)))
            .map(old -> "DROP " + old);
    return Stream.of(
            drops,
            Part.named(columns).flatMap(column -> column.change().stream()),
            Stream.of(with(options)).filter(clause -> !clause.isEmpty()))
        .flatMap(changes -> changes)
        .map(change -> "ALTER " + table + " " + change.strip())
        .toList();
  }

  private String body(List<String> options) {
    List<String> partition =
        Part.named(columns)
            .filter(column -> column.role.get() == Part.Role.PARTITION_KEY)
            .map(Part::cql)
            .toList();
    List<Part> clustering =
        Part.named(columns).filter(column -> column.role.get().clusters()).toList();
    String key =
        (partition.size() == 1 ? partition.getFirst() : "(" + String.join(", ", partition) + ")")
            + clustering.stream().map(column -> ", " + column.cql()).collect(joining());
    Stream<String> order =
        Stream.of(
                clustering.stream()
                    .map(column ->
                        column.cql()
                            + (column.role.get() == Part.Role.DESCENDING ? " DESC" : " ASC"))
                    .collect(joining(", ", "CLUSTERING ORDER BY (", ")")))
            .filter(_ ->
                clustering.stream().anyMatch(column -> column.role.get() == Part.Role.DESCENDING));
    return Stream.concat(
                Part.named(columns).map(Part::definition),
                Stream.of("PRIMARY KEY (" + key + ")").filter(_ -> !partition.isEmpty()))
            .collect(joining(",\n  ", " (\n  ", "\n)"))
        + with(Stream.concat(order, options.stream()).toList());
  }

  private List<String> options() {
    return List.of(
        "comment = " + Identifiers.quoteString(comment.get()),
        "default_time_to_live = " + number(timeToLive),
        "gc_grace_seconds = " + number(gcGrace),
        "compaction = " + compaction.cql());
  }

  private static String with(List<String> options) {
    return options.isEmpty() ? "" : " WITH " + String.join("\n  AND ", options);
  }
}
