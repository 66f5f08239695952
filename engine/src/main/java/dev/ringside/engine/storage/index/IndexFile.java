package dev.ringside.engine.storage.index;

import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.sstable.BuiltIndex;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.storage.sstable.SSTableFile;
import dev.ringside.engine.storage.sstable.SSTableReader;
import dev.ringside.engine.storage.sstable.SSTableWriter;
import dev.ringside.engine.storage.vector.CodeFile;
import dev.ringside.engine.storage.vector.VectorIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One index of one SSTable, itself stored as an SSTable whose rows are entries. Entries are sorted
 * in memory a segment at a time, and each segment is a partition, so memory stays bounded whatever
 * the size.
 */
public final class IndexFile {
  private static final long SEGMENT_BYTES = 16 << 20;

  /** Entries are short, and each search walks a block of each segment to its first. */
  private static final int ROW_BLOCK_BYTES = 1024;

  private final Disk disk;
  private final Path path;
  private final IndexShape shape;
  private final List<Clustering> segment = new ArrayList<>();
  private @Nullable SSTableWriter writer;
  private long segmentBytes;
  private long segments;

  private IndexFile(Disk disk, Path path, IndexShape shape) {
    this.disk = disk;
    this.path = path;
    this.shape = shape;
  }

  public static Path pathOf(SSTable sstable, UUID index) {
    Path data = sstable.file().path();
    return data.resolveSibling(data.getFileName() + "." + index + ".index");
  }

  public static Path graphPathOf(SSTable sstable, UUID index) {
    Path data = sstable.file().path();
    return data.resolveSibling(data.getFileName() + "." + index + ".graph.index");
  }

  /** The ids of the table's indexes that keep anything beside an SSTable. */
  public static List<UUID> storedBy(Table table) {
    return Stream.concat(
            IndexShape.allOf(table).stream().map(IndexShape::id),
            VectorIndex.allOf(table).stream().map(VectorIndex::id))
        .toList();
  }

  /** Reads the SSTable and writes one of those indexes. It runs on a worker. */
  public static BuiltIndex build(Disk disk, Table table, SSTable sstable, UUID id) {
    Index index =
        table.indexes().stream().filter(each -> each.id().equals(id)).findAny().orElseThrow();
    return VectorIndex.of(table, index)
        .map(vectors -> CodeFile.build(disk, pathOf(sstable, id), sstable.scanAll(table), vectors))
        .orElseGet(() -> buildEntries(disk, table, sstable, new IndexShape(table, index)));
  }

  private static BuiltIndex buildEntries(
      Disk disk, Table table, SSTable sstable, IndexShape shape) {
    IndexFile index = new IndexFile(disk, pathOf(sstable, shape.id()), shape);
    try {
      Merge.scans(table, List.of(sstable.scanAll(table)), false)
          .forEach(partition -> {
            shape.entriesOfHead(partition.key(), partition.staticRow(), index::add);
            if (!shape.namesPartitions()) {
              partition.atoms().forEach(atom -> shape.entriesOf(partition.key(), atom, index::add));
            }
          });
      return index.finish();
    } catch (DiskException | VirtualMachineError e) {
      if (index.writer != null) {
        index.writer.abandon();
      }
      throw e;
    }
  }

  /** For each segment, its entries within a slice. */
  public static List<Source<Clustering>> search(
      SSTableFile file, IndexShape shape, Slice entries, ReadContext context) {
    SSTableReader reader =
        new SSTableReader(file, "", shape.order(), new ReadContext(context.blocks(), null, null));
    return reader
        .scan(PartitionKey.firstOf(0), Long.MAX_VALUE, _ -> List.of(entries), false)
        .<Source<Clustering>>map(segment -> segment.atoms().map(Atom::clustering))
        .toList();
  }

  private void add(Clustering entry) {
    segment.add(entry);
    for (byte[] value : entry.values()) {
      segmentBytes += 40 + (value == null ? 0 : value.length);
    }
    if (segmentBytes >= SEGMENT_BYTES) {
      writeSegment();
    }
  }

  private void writeSegment() {
    if (writer == null) {
      writer =
          new SSTableWriter(
              disk,
              path,
              new SSTableWriter.Layout(
                  shape.order(), 16 * 1024, ROW_BLOCK_BYTES, true, 128, 1, _ -> false));
    }
    segment.sort(shape.order());
    writer.startPartition(PartitionKey.firstOf(segments++), Deletion.NONE, Row.EMPTY);
    for (Clustering entry : segment) {
      writer.add(Row.deleted(entry, Deletion.NONE));
    }
    writer.endPartition();
    segment.clear();
    segmentBytes = 0;
  }

  private BuiltIndex finish() {
    if (!segment.isEmpty()) {
      writeSegment();
    }
    if (writer == null) {
      return new BuiltIndex.Entries(null);
    }
    writer.finish();
    return new BuiltIndex.Entries(new SSTableFile(disk, path));
  }
}
