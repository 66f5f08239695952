package dev.ringside.engine.schema;

import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.NativeType;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A table or materialized view. A change makes a new one, through {@link #toBuilder}. */
public final class Table {
  private final UUID id;
  private final String keyspace;
  private final String name;
  private final List<Column> columns;
  private final List<Column> partitionKey;
  private final List<Column> clustering;
  private final List<DroppedColumn> droppedColumns;
  private final TableOptions options;
  private final List<Index> indexes;
  private final Map<Integer, ColumnMask> masks;
  private final @Nullable View view;
  private final boolean compact;
  private final boolean counter;
  private final boolean hasStatics;
  private final Map<String, Column> byName = new HashMap<>();
  private final Column[] byId;
  private final long[] droppedAt;

  private Table(Builder builder) {
    id = builder.id;
    keyspace = builder.keyspace;
    name = builder.name;
    columns = ColumnOrder.selected(List.copyOf(builder.columns.values()));
    partitionKey = columns(ColumnKind.PARTITION_KEY);
    clustering = columns(ColumnKind.CLUSTERING);
    droppedColumns = List.copyOf(builder.dropped.values());
    options = builder.options;
    indexes = List.copyOf(builder.indexes.values());
    masks = Map.copyOf(builder.masks);
    view = builder.view;
    compact = builder.compact;
    counter = builder.counter;
    hasStatics = columns.stream().anyMatch(Column::isStatic);
    byId = new Column[builder.nextId];
    droppedAt = new long[builder.nextId];
    Arrays.fill(droppedAt, Long.MIN_VALUE);
    for (DroppedColumn dropped : droppedColumns) {
      int columnId = dropped.column().id();
      byId[columnId] = dropped.column();
      droppedAt[columnId] =
          builder.columns.containsKey(columnId) ? dropped.timestamp() : Long.MAX_VALUE;
    }
    for (Column column : columns) {
      byId[column.id()] = column;
      byName.put(column.name(), column);
    }
  }

  public static Builder builder(UUID id, String keyspace, String name) {
    return new Builder(id, keyspace, name);
  }

  public Builder toBuilder() {
    Builder builder = new Builder(id, keyspace, name).options(options).view(view).compact(compact);
    droppedColumns.forEach(builder::remember);
    columns.forEach(builder::put);
    indexes.forEach(builder::addIndex);
    builder.masks.putAll(masks);
    return builder;
  }

  public UUID id() {
    return id;
  }

  public String keyspace() {
    return keyspace;
  }

  public String name() {
    return name;
  }

  /** Its qualified name, as a statement spells it. */
  public String cql() {
    return Identifiers.qualified(keyspace, name);
  }

  /** In the order of SELECT *. */
  public List<Column> columns() {
    return columns;
  }

  public List<Column> columns(ColumnKind kind) {
    return columns.stream().filter(column -> column.kind() == kind).toList();
  }

  public List<Column> partitionKey() {
    return partitionKey;
  }

  public List<Column> clustering() {
    return clustering;
  }

  public List<Column> primaryKey() {
    return columns.subList(0, partitionKey.size() + clustering.size());
  }

  public @Nullable Column column(String columnName) {
    return byName.get(columnName);
  }

  /** Also finds a dropped column. */
  public Column columnById(int columnId) {
    return byId[columnId];
  }

  /** One more than the greatest column id, dropped columns included. */
  public int columnIdLimit() {
    return byId.length;
  }

  /** Every column that was ever dropped, by name, also those that were added again. */
  public List<DroppedColumn> droppedColumns() {
    return droppedColumns;
  }

  public boolean hasDroppedColumns() {
    return !droppedColumns.isEmpty();
  }

  /** Cells of the column with a timestamp up to this one are hidden. */
  public long droppedAt(int columnId) {
    return droppedAt[columnId];
  }

  public boolean hasStatics() {
    return hasStatics;
  }

  public @Nullable ColumnMask mask(Column column) {
    return masks.get(column.id());
  }

  public List<Column> maskedColumns() {
    return masks.isEmpty()
        ? List.of()
        : columns.stream().filter(column -> mask(column) != null).toList();
  }

  public boolean isCounter() {
    return counter;
  }

  /** Whether it was created WITH COMPACT STORAGE. */
  public boolean isCompact() {
    return compact;
  }

  public TableOptions options() {
    return options;
  }

  /** By name. */
  public List<Index> indexes() {
    return indexes;
  }

  public @Nullable View view() {
    return view;
  }

  public boolean isView() {
    return view != null;
  }

  @Override
  public String toString() {
    return cql();
  }

  /** Collects a table's parts and hands out column ids. It checks nothing. */
  public static final class Builder {
    private final UUID id;
    private final String keyspace;
    private final String name;
    private final Map<Integer, Column> columns = new TreeMap<>();
    private final Map<String, DroppedColumn> dropped = new TreeMap<>();
    private final Map<String, Index> indexes = new TreeMap<>();
    private final Map<ColumnKind, Integer> keySizes = new EnumMap<>(ColumnKind.class);
    private final Map<Integer, ColumnMask> masks = new HashMap<>();
    private TableOptions options = TableOptions.DEFAULT;
    private @Nullable View view;
    private boolean compact;
    private boolean counter;
    private int nextId;

    private Builder(UUID id, String keyspace, String name) {
      this.id = id;
      this.keyspace = keyspace;
      this.name = name;
    }

    public Builder add(String columnName, CqlType type, ColumnKind kind) {
      return add(columnName, type, kind, false);
    }

    /** Key columns take their positions in the order in which they are added. */
    public Builder add(String columnName, CqlType type, ColumnKind kind, boolean descending) {
      DroppedColumn earlier = dropped.get(columnName);
      int columnId = earlier == null ? nextId : earlier.column().id();
      int position = kind.isPrimaryKey() ? keySizes.merge(kind, 1, Integer::sum) - 1 : -1;
      return put(new Column(columnId, columnName, type, kind, position, descending));
    }

    /** Adds the column, or replaces the one with its id. */
    public Builder put(Column column) {
      columns.put(column.id(), column);
      return note(column);
    }

    public Builder drop(Column column, long timestamp) {
      columns.remove(column.id());
      masks.remove(column.id());
      return remember(new DroppedColumn(column, timestamp));
    }

    Builder remember(DroppedColumn column) {
      dropped.put(column.column().name(), column);
      return note(column.column());
    }

    private Builder note(Column column) {
      nextId = Math.max(nextId, column.id() + 1);
      counter |= column.type() == NativeType.COUNTER;
      return this;
    }

    /** A null takes the mask off. */
    public Builder mask(Column column, @Nullable ColumnMask mask) {
      masks.compute(column.id(), (_, _) -> mask);
      return this;
    }

    public Builder addIndex(Index index) {
      indexes.put(index.name(), index);
      return this;
    }

    public Builder dropIndex(String indexName) {
      indexes.remove(indexName);
      return this;
    }

    public Builder options(TableOptions newOptions) {
      options = newOptions;
      return this;
    }

    public Builder view(@Nullable View definition) {
      view = definition;
      return this;
    }

    public Builder compact(boolean isCompact) {
      compact = isCompact;
      return this;
    }

    public Table build() {
      return new Table(this);
    }
  }
}
