package dev.ringside.app.edit;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Edits of a result that have not been applied yet. Each names its row by the whole primary key.
 */
public final class Changes {
  /** What lifetime edited and added values get. The seconds count only for {@code SECONDS}. */
  public record Lifetime(Kind kind, int seconds) {
    public static final Lifetime KEEP = new Lifetime(Kind.KEEP, 0);

    public enum Kind {
      KEEP,
      DEFAULT,
      FOREVER,
      SECONDS
    }

    private String using() {
      return kind == Kind.KEEP || kind == Kind.DEFAULT
          ? ""
          : " USING TTL " + (kind == Kind.FOREVER ? 0 : seconds);
    }
  }

  /** One staged change. */
  public sealed interface Change {}

  /** Bytes, or null, that compare by content. */
  static final class Value {
    final byte @Nullable [] bytes;

    Value(byte @Nullable [] bytes) {
      this.bytes = bytes;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Value value && Arrays.equals(bytes, value.bytes);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(bytes);
    }
  }

  /** What was seen is the row's {@link Origin#cells} when it was marked. */
  record Deleted(List<Value> key, List<Value> seen) implements Change {}

  /** What was seen is the cell's value when it was first edited. */
  record Edited(List<Value> key, Column column, Value value, Value seen) implements Change {}

  record Added(List<Value> key, List<Value> values) implements Change {}

  private record Slot(List<Value> key, Column column) {}

  private final Origin origin;
  private final Table table;
  private final Map<List<Value>, Deleted> deleted = new LinkedHashMap<>();
  private final Map<Slot, Edited> edited = new LinkedHashMap<>();
  private final List<byte[] @Nullable []> added = new ArrayList<>();

  /** The origin must have no obstacle. */
  public Changes(Origin origin) {
    this.origin = origin;
    table = requireNonNull(origin.table());
  }

  public List<Change> all() {
    Stream<Change> edits =
        edited.values().stream()
            .filter(edit -> edit.column().isStatic() || !deleted.containsKey(edit.key()))
            .map(edit -> edit);
    // A row is added last, so that it may take the key of one that is deleted.
    return Stream.of(
            deleted.values().stream().<Change>map(gone -> gone),
            edits,
            added.stream().<Change>map(this::asChange))
        .flatMap(changes -> changes)
        .toList();
  }

  /** In the order of the result's columns. */
  public List<byte[] @Nullable []> added() {
    return added;
  }

  /** False for the line that stands for a partition with static values and no rows. */
  public boolean namesRow(byte[] @Nullable [] row) {
    return !origin.values(table.primaryKey(), row).contains(null);
  }

  public boolean isDeleted(byte[] @Nullable [] row) {
    return !deleted.isEmpty()
        && namesRow(row)
        && deleted.containsKey(valuesOf(table.primaryKey(), row));
  }

  public void setDeleted(byte[] @Nullable [] row, boolean gone) {
    if (gone) {
      deleted.computeIfAbsent(
          valuesOf(table.primaryKey(), row),
          key -> new Deleted(key, valuesOf(origin.cells(), row)));
    } else {
      deleted.remove(valuesOf(table.primaryKey(), row));
    }
  }

  public boolean isEdited(byte[] @Nullable [] row, int index) {
    return editOf(row, index) != null;
  }

  /** The value as it will be. */
  public byte @Nullable [] value(byte[] @Nullable [] row, int index) {
    Edited edit = editOf(row, index);
    return edit == null ? row[index] : edit.value().bytes;
  }

  /** The value that the cell has already is no change. */
  public void set(byte[] @Nullable [] row, int index, byte @Nullable [] value) {
    Slot slot = slot(row, requireNonNull(origin.columns().get(index)));
    if (Arrays.equals(row[index], value)) {
      edited.remove(slot);
    } else {
      Edited earlier = edited.get(slot);
      edited.put(
          slot,
          new Edited(
              slot.key(),
              slot.column(),
              new Value(value),
              earlier == null ? new Value(row[index]) : earlier.seen()));
    }
  }

  public void remove(Change change) {
    switch (change) {
      case Deleted gone -> {
        deleted.remove(gone.key());
        edited
            .values()
            .removeIf(edit -> !edit.column().isStatic() && edit.key().equals(gone.key()));
      }
      case Edited edit -> edited.values().remove(edit);
      case Added row -> added.removeIf(each -> asChange(each).equals(row));
    }
  }

  /**
   * The write for a change. To keep a cell's lifetime it first reads what is left of it, so any
   * thread but the UI's may call it.
   *
   * @param reader runs a SELECT, and throws a {@link CqlException} if that fails
   */
  public Write write(Change change, Lifetime lifetime, Function<Write, Result.Rows> reader) {
    return switch (change) {
      case Deleted gone ->
          new Write.Builder()
              .add("DELETE FROM " + table.cql())
              .where(table.primaryKey(), unwrapped(gone.key()))
              .build();
      case Added row ->
          Write.insert(
              table,
              origin.stored().stream().distinct().toList(),
              unwrapped(row.values()),
              lifetime.using());
      case Edited edit -> {
        Column column = edit.column();
        String using =
            edit.value().bytes == null
                ? ""
                : lifetime.kind() == Lifetime.Kind.KEEP
                    ? remaining(edit, reader)
                    : lifetime.using();
        yield new Write.Builder()
            .add("UPDATE " + table.cql() + using + " SET " + column.cql() + " = ")
            .add(column, edit.value().bytes)
            .where(keyOf(column), unwrapped(edit.key()))
            .build();
      }
    };
  }

  /**
   * Of a collection, the longest life of any element counts. A cell that is not there gets the
   * table's default.
   */
  private String remaining(Edited edit, Function<Write, Result.Rows> reader) {
    String name = edit.column().cql();
    Result.Rows found =
        reader.apply(
            new Write.Builder()
                .add("SELECT " + name + ", ttl(" + name + ") FROM " + table.cql())
                .where(keyOf(edit.column()), unwrapped(edit.key()))
                .add(" LIMIT 1")
                .build());
    if (found.rows().isEmpty() || found.rows().getFirst()[0] == null) {
      return "";
    }
    byte[] left = found.rows().getFirst()[1];
    List<byte @Nullable []> each =
        left != null && found.columns().get(1).type() instanceof ListType list
            ? list.splitAllowingNulls(left)
            : Collections.singletonList(left);
    // The fields of a user type that are null have no TTL either.
    boolean expires =
        edit.column().type() instanceof UserType
            ? each.stream().anyMatch(Objects::nonNull)
            : !each.contains(null);
    if (!expires) {
      return table.options().defaultTimeToLive() == 0 ? "" : " USING TTL 0";
    }
    return " USING TTL "
        + each.stream()
            .mapToInt(ttl -> ttl == null ? 1 : Math.max(1, Bytes.getInt(ttl, 0)))
            .max()
            .orElse(1);
  }

  private @Nullable Edited editOf(byte[] @Nullable [] row, int index) {
    Column column =
        edited.isEmpty() || index >= origin.columns().size() ? null : origin.columns().get(index);
    return column == null || !(column.isStatic() || namesRow(row))
        ? null
        : edited.get(slot(row, column));
  }

  private Added asChange(byte[] @Nullable [] row) {
    return new Added(
        valuesOf(table.primaryKey(), row),
        valuesOf(origin.stored().stream().distinct().toList(), row));
  }

  private Slot slot(byte[] @Nullable [] row, Column column) {
    return new Slot(valuesOf(keyOf(column), row), column);
  }

  private List<Column> keyOf(Column column) {
    return column.isStatic() ? table.partitionKey() : table.primaryKey();
  }

  private List<Value> valuesOf(List<Column> columns, byte[] @Nullable [] row) {
    return origin.values(columns, row).stream().map(Value::new).toList();
  }

  static List<byte @Nullable []> unwrapped(List<Value> wrapped) {
    List<byte @Nullable []> values = new ArrayList<>();
    wrapped.forEach(value -> values.add(value.bytes));
    return values;
  }
}
