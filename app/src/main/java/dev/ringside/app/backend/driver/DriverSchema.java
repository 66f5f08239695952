package dev.ringside.app.backend.driver;

import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.metadata.schema.ClusteringOrder;
import com.datastax.oss.driver.api.core.metadata.schema.ColumnMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.IndexMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.KeyspaceMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.RelationMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.TableMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.ViewMetadata;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.IndexTarget;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOption;
import dev.ringside.engine.schema.TableOptions;
import dev.ringside.engine.schema.View;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The driver's picture of the schema in the engine's types, made anew only when it changes. */
final class DriverSchema {
  private static final Pattern TARGET =
      Pattern.compile("(?s)(?:(keys|values|entries|full)\\()?(\"(?:[^\"]|\"\")*+\"|[^()]*)\\)?");

  private Map<CqlIdentifier, KeyspaceMetadata> seen = Map.of();
  private Map<String, List<String>> seenMasks = Map.of();
  private Schema schema = Schema.EMPTY;

  /** The masks are those of {@link DriverMasks#known}. */
  synchronized Schema of(
      Map<CqlIdentifier, KeyspaceMetadata> keyspaces, Map<String, List<String>> masks) {
    if (keyspaces != seen || masks != seenMasks) {
      for (CqlIdentifier name : seen.keySet()) {
        schema = keyspaces.containsKey(name) ? schema : schema.without(name.asInternal());
      }
      for (KeyspaceMetadata keyspace : keyspaces.values()) {
        KeyspaceMetadata before = seen.get(keyspace.getName());
        String name = keyspace.getName().asInternal();
        List<String> own = masks.getOrDefault(name, List.of());
        if (before == null
            || !before.equals(keyspace)
            || !options(before).equals(options(keyspace))
            || !own.equals(seenMasks.getOrDefault(name, List.of()))) {
          schema = schema.with(keyspace(keyspace));
          own.forEach(this::mask);
        }
      }
      seenMasks = masks;
      seen = keyspaces;
    }
    return schema;
  }

  private void mask(String statement) {
    try {
      schema = Rehearsal.of(statement, new Context(schema, null)).next().schema();
    } catch (CqlException _) {
      // Its column has just gone, and the masks are being read again.
    }
  }

  /** The driver leaves options out when it compares tables. */
  private static List<Map<CqlIdentifier, Object>> options(KeyspaceMetadata keyspace) {
    return Stream.<RelationMetadata>concat(
            keyspace.getTables().values().stream(), keyspace.getViews().values().stream())
        .map(RelationMetadata::getOptions)
        .toList();
  }

  private static Keyspace keyspace(KeyspaceMetadata keyspace) {
    List<Table> tables = new ArrayList<>();
    keyspace.getTables().values().forEach(table -> tables.add(table(table)));
    keyspace
        .getViews()
        .values()
        .forEach(view ->
            keyspace.getTable(view.getBaseTable()).ifPresent(base -> tables.add(view(view, base))));
    return new Keyspace(
        keyspace.getName().asInternal(),
        replication(keyspace.getReplication()),
        keyspace.isDurableWrites(),
        tables,
        keyspace.getUserDefinedTypes().values().stream().map(DriverTypes::of).toList(),
        DriverRoutines.of(keyspace));
  }

  private static Replication replication(Map<String, String> options) {
    // A factor such as 3/1 counts its transient replicas too.
    SortedMap<String, Integer> factors = new TreeMap<>();
    options.forEach((name, factor) -> {
      if (factor.matches("\\d{1,9}(/\\d+)?")) {
        factors.put(name, Integer.valueOf(factor.replaceFirst("/.*", "")));
      }
    });
    String strategy = options.getOrDefault("class", "LocalStrategy");
    return strategy.endsWith("SimpleStrategy")
        ? new Replication.Simple(factors.getOrDefault("replication_factor", 1))
        : factors.isEmpty() && !strategy.endsWith("NetworkTopologyStrategy")
            ? new Replication.Local()
            : new Replication.NetworkTopology(factors);
  }

  private static Table table(TableMetadata source) {
    Table plain = columns(source).compact(source.isCompactStorage()).build();
    Table.Builder table = plain.toBuilder();
    source.getIndexes().values().forEach(index -> index(index, plain).ifPresent(table::addIndex));
    return table.build();
  }

  private static Table view(ViewMetadata view, TableMetadata base) {
    boolean keyedByRegular = view.getPrimaryKey().size() > base.getPrimaryKey().size();
    return columns(view)
        .view(
            new View(
                id(base),
                view.getWhereClause().orElse(""),
                view.includesAllColumns(),
                keyedByRegular))
        .build();
  }

  private static Table.Builder columns(RelationMetadata source) {
    Table.Builder table =
        Table.builder(id(source), source.getKeyspace().asInternal(), source.getName().asInternal());
    source
        .getPartitionKey()
        .forEach(key ->
            table.add(
                key.getName().asInternal(),
                DriverTypes.of(key.getType()),
                ColumnKind.PARTITION_KEY));
    source
        .getClusteringColumns()
        .forEach((key, order) ->
            table.add(
                key.getName().asInternal(),
                DriverTypes.of(key.getType()),
                ColumnKind.CLUSTERING,
                order == ClusteringOrder.DESC));
    for (ColumnMetadata column : source.getColumns().values()) {
      if (!source.getPrimaryKey().contains(column)) {
        table.add(
            column.getName().asInternal(),
            DriverTypes.of(column.getType()),
            column.isStatic() ? ColumnKind.STATIC : ColumnKind.REGULAR);
      }
    }
    TableOptions options = TableOptions.DEFAULT;
    for (TableOption option : TableOption.values()) {
      Object value = source.getOptions().get(CqlIdentifier.fromInternal(option.cql()));
      if (value instanceof Map<?, ?> map && option.type().equals(MapType.OF_TEXT)) {
        options =
            options.with(
                option,
                MapType.ofTexts(
                    map.entrySet().stream()
                        .collect(
                            Collectors.toMap(
                                entry -> entry.getKey().toString(),
                                entry -> entry.getValue().toString()))));
      } else if (value != null && option.type() instanceof NativeType scalar) {
        options = options.with(option, scalar.parse(value.toString()));
      }
    }
    return table.options(options);
  }

  private static Optional<Index> index(IndexMetadata index, Table table) {
    Matcher target = TARGET.matcher(index.getTarget());
    Column column =
        target.matches()
            ? table.column(target.group(2).replaceAll("^\"|\"$", "").replace("\"\"", "\""))
            : null;
    if (column == null) {
      return Optional.empty();
    }
    String part =
        requireNonNullElse(target.group(1), column.type().isMultiCell() ? "values" : "full");
    String name = index.getName().asInternal();
    return Optional.of(
        new Index(
            UUID.nameUUIDFromBytes(Bytes.ofText(table.id() + name)),
            name,
            column.id(),
            part.equals("full")
                ? IndexTarget.VALUE
                : IndexTarget.valueOf(part.toUpperCase(Locale.ROOT)),
            index.getClassName().orElse("").matches("(?i)sai|.*StorageAttachedIndex"),
            new TreeMap<>(index.getOptions())));
  }

  /** A virtual table has none of its own. */
  private static UUID id(RelationMetadata table) {
    return table
        .getId()
        .orElseGet(() ->
            UUID.nameUUIDFromBytes(Bytes.ofText(table.getKeyspace() + "." + table.getName())));
  }
}
