package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.history.Excerpt;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells and compares the pieces of one partition that a history keeps, by the one merge. */
record Excerpts(Table table, PartitionKey key) {
  private static final List<Integer> BOTH = List.of(0, 1);

  /** Two versions met, and only the winner counts. */
  record Clash(Entry loser, Entry winner) {}

  /** Less the columns that have been dropped since. */
  Partition open(Excerpt excerpt) {
    return merge(excerpt.partition(key));
  }

  Partition merge(Partition... versions) {
    return Merge.streams(table, Stream.of(versions).map(Partition::stream).toList(), false)
        .collect();
  }

  /** A row's marker is left out beside its cells, as it would say nothing more. */
  List<Entry> entries(Partition partition, long now) {
    List<Entry> entries = new ArrayList<>();
    for (RowVersions row : aligned(partition)) {
      boolean hasValues =
          Stream.of(row.rows().getFirst().cells()).anyMatch(cell -> !cell.isTombstone());
      row.places().stream()
          .filter(cell -> cell.column() != Cell.MARKER || !hasValues)
          .forEach(cell -> entries.add(entry(row, cell, now)));
    }
    return entries;
  }

  /** The row's values; or, if it has none, what is left of it or deletes it. */
  List<Entry> ofRow(Partition partition, @Nullable Clustering row, long now) {
    Partition part =
        partition.within(
            row == null ? new Slice(Clustering.BOTTOM, Clustering.BOTTOM) : Slice.of(row),
            new ClusteringOrder(table),
            false);
    List<Entry> all =
        entries(
            row == null ? part : new Partition(key, part.deletion(), Row.EMPTY, part.atoms()), now);
    List<Entry> live = all.stream().filter(Excerpts::isLive).toList();
    return live.isEmpty() ? all : live;
  }

  static boolean isLive(Entry entry) {
    return entry.kind() == Entry.Kind.LIVE || entry.kind() == Entry.Kind.ROW_MARKER;
  }

  /** The values of one version that the other beats, and its deletions that the other outlives. */
  List<Clash> clashes(Partition losing, Partition winning, long now) {
    List<Clash> clashes = new ArrayList<>();
    if (losing.isEmpty() || winning.isEmpty()) {
      return clashes;
    }
    for (RowVersions row : aligned(losing, winning)) {
      Row merged = row.merged(BOTH);
      List<Clash> ofRow = new ArrayList<>();
      for (Cell place : row.places()) {
        Cell mine = row.at(place, row.rows().get(0));
        Cell theirs = row.at(place, row.rows().get(1));
        Entry rival =
            theirs != null && row.survives(theirs, merged) ? entry(row, theirs, now) : null;
        Entry loser =
            mine == null
                ? deletionOver(row, 0, place, losing)
                : row.survives(mine, merged) ? null : entry(row, mine, now);
        Entry winner = rival != null || mine == null ? rival : deletionOver(row, 1, place, winning);
        if (loser != null
            && winner != null
            && (isLive(loser) != isLive(winner) || loser.kind() == Entry.Kind.LIVE)) {
          ofRow.add(new Clash(loser, winner));
        }
      }
      boolean ofCells = ofRow.stream().anyMatch(Excerpts::isOfCell);
      ofRow.stream().filter(clash -> !ofCells || isOfCell(clash)).forEach(clashes::add);
    }
    return clashes;
  }

  private static boolean isOfCell(Clash clash) {
    return clash.loser().cell() != null || clash.winner().cell() != null;
  }

  /** The version's strongest tombstone of wider scope than a cell. */
  private @Nullable Entry deletionOver(RowVersions row, int version, Cell place, Partition whole) {
    Row held = row.rows().get(version);
    Deletion deletion = held.deletion().max(row.covering().get(version));
    Cell collection = place.path() == null ? null : held.cell(place.column());
    if (collection != null
        && collection.path() == null
        && collection.timestamp() > deletion.timestamp()) {
      return row.entry(collection, 0);
    }
    if (deletion.isNone()) {
      return null;
    }
    return new Entry(
        row.clustering(),
        null,
        null,
        deletion.timestamp(),
        null,
        deletion.equals(whole.deletion())
            ? Entry.Kind.PARTITION_TOMBSTONE
            : deletion.equals(held.deletion()) ? row.deletionKind() : Entry.Kind.RANGE_TOMBSTONE,
        deletion.localTime() + table.options().gcGraceSeconds(),
        List.of());
  }

  private List<RowVersions> aligned(Partition... versions) {
    return PartitionVersions.of(
            table, Stream.of(versions).map(Partition::stream).toList(), Integer.MAX_VALUE)
        .rows();
  }

  private static Entry entry(RowVersions row, Cell cell, long now) {
    OptionalInt length = Excerpt.lengthLeftOut(cell);
    if (length.isEmpty()) {
      return row.entry(cell, now);
    }
    Entry bare =
        row.entry(
            new Cell(
                cell.column(),
                cell.path(),
                cell.timestamp(),
                cell.ttl(),
                cell.localTime(),
                Bytes.EMPTY,
                false),
            now);
    return new Entry(
        bare.clustering(),
        bare.cell(),
        "<" + length.getAsInt() + " B>",
        bare.writetime(),
        bare.ttl(),
        bare.kind(),
        bare.purgeableAt(),
        List.of());
  }
}
