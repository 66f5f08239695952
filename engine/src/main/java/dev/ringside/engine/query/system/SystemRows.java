package dev.ringside.engine.query.system;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.ReadChunk;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReplicaData;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionBuffer;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the rows of a system table for one read, and then answers it. */
final class SystemRows {
  private final ReadCommand command;
  private final Executor executor;
  private final Table table;
  private final List<Entry> entries = new ArrayList<>();

  SystemRows(ReadCommand command, Executor executor) {
    this.command = command;
    this.executor = executor;
    this.table = command.table();
  }

  Executor executor() {
    return executor;
  }

  /**
   * Whether the read may want rows whose key starts with these texts, so that others need not be
   * made.
   */
  boolean wants(String partition, String firstClustering) {
    if (command.single()
        && table.partitionKey().size() == 1
        && !Arrays.equals(command.start().key().bytes(), Bytes.ofText(partition))) {
      return false;
    }
    Slice rows = Slice.of(Clustering.row(new byte[][] {Bytes.ofText(firstClustering)}));
    return table.partitionKey().size() > 1
        || !Slice.clip(command.slices(), rows, new ClusteringOrder(table)).isEmpty();
  }

  /** Starts a row, from the value of each primary key column. */
  Entry add(byte[]... key) {
    entries.add(new Entry(key));
    return entries.getLast();
  }

  Entry add(String... key) {
    return add(Stream.of(key).map(Bytes::ofText).toArray(byte[][]::new));
  }

  ReadChunk read() {
    SortedMap<PartitionKey, PartitionBuffer> partitions = new TreeMap<>();
    int split = table.partitionKey().size();
    for (Entry entry : entries) {
      PartitionKey key = PartitionKey.ofParts(Arrays.copyOf(entry.key, split));
      Clustering clustering =
          Clustering.row(Arrays.copyOfRange(entry.key, split, entry.key.length));
      Row row = Row.of(table, clustering, Cell.marker(0, 0, 0), entry.cells);
      partitions.computeIfAbsent(key, PartitionBuffer::new).add(table, Partition.ofRow(key, row));
    }
    return ReplicaData.readFrom(List.copyOf(partitions.values()), command);
  }

  final class Entry {
    private final byte[][] key;
    private final List<Cell> cells = new ArrayList<>();

    private Entry(byte[][] key) {
      this.key = key;
    }

    Entry set(String column, byte[] value) {
      return element(column, null, value);
    }

    Entry set(String column, String text) {
      return set(column, Bytes.ofText(text));
    }

    Entry set(String column, int number) {
      return set(column, Bytes.ofInt(number));
    }

    Entry set(String column, boolean flag) {
      return set(column, Numbers.ofBoolean(flag));
    }

    Entry set(String column, UUID id) {
      return set(column, Bytes.ofUuid(id));
    }

    /** For a frozen list, or a frozen set whose elements are in order. */
    Entry set(String column, Stream<String> texts) {
      return set(column, SystemTable.TEXT_LIST.join(texts.map(Bytes::ofText).toList()));
    }

    /** One cell of a collection that is not frozen. */
    Entry element(String column, byte @Nullable [] path, byte[] value) {
      cells.add(Cell.live(requireNonNull(table.column(column), column).id(), path, value, 0, 0, 0));
      return this;
    }
  }
}
