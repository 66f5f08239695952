package dev.ringside.engine.storage;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.AtomCodec;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.memtable.Memtable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a running node has in memory alone, as files of a checkpoint: the writes that are in no log,
 * and the counts of its hottest partitions. A node that starts takes them up, once.
 */
record MemoryFiles(NodeFolder folder) {
  List<Piece> piecesOf(List<TableStore> stores) {
    List<Piece> pieces = new ArrayList<>();
    List<TableStore> unlogged =
        stores.stream()
            .filter(store -> store.memtables().stream().anyMatch(Memtable::hasUnlogged))
            .toList();
    if (!unlogged.isEmpty()) {
      pieces.add(
          new Piece.Made(
              folder.unlogged(),
              FileFormat.UNLOGGED.seal(out -> unlogged.forEach(store -> writeRows(store, out)))));
    }
    pieces.add(
        new Piece.Made(
            folder.traffic(),
            FileFormat.TRAFFIC.seal(out ->
                stores.forEach(store -> {
                  out.writeUuid(store.table().id());
                  store.metrics().reads.write(out);
                  store.metrics().writes.write(out);
                }))));
    return pieces;
  }

  private static void writeRows(TableStore store, ByteWriter out) {
    Table table = store.table();
    for (Memtable memtable : store.memtables()) {
      out.writeUuid(table.id()).writeLong(memtable.minTimestamp());
      memtable
          .frozenContent(table)
          .forEach(
              partition -> AtomCodec.writePartition(partition.collect(), out.writeBoolean(true)));
      out.writeBoolean(false);
    }
  }

  void readInto(NodeStorage storage, Function<UUID, @Nullable Table> tables) {
    Disk disk = storage.node().life().disk();
    for (ByteReader in = read(disk, FileFormat.UNLOGGED, folder.unlogged()); in.remaining() > 0; ) {
      Table table = tables.apply(in.readUuid());
      long minTimestamp = in.readLong();
      while (in.readBoolean()) {
        Partition partition = AtomCodec.readPartition(in);
        if (table != null) {
          storage.store(table).apply(new Mutation(table, partition), 0);
          storage.store(table).memtable().written().recall(minTimestamp);
        }
      }
    }
    for (ByteReader in = read(disk, FileFormat.TRAFFIC, folder.traffic()); in.remaining() > 0; ) {
      Table table = tables.apply(in.readUuid());
      TableMetrics metrics = table == null ? new TableMetrics() : storage.store(table).metrics();
      metrics.reads.read(in);
      metrics.writes.read(in);
    }
  }

  private static ByteReader read(Disk disk, FileFormat format, Path path) {
    return disk.exists(path)
        ? format.unseal(disk.readAll(path), path)
        : new ByteReader(Bytes.EMPTY);
  }

  void delete(Disk disk) {
    if (disk.exists(folder.unlogged()) || disk.exists(folder.traffic())) {
      disk.delete(folder.unlogged());
      disk.delete(folder.traffic());
      disk.syncFolder(folder.root());
    }
  }
}
