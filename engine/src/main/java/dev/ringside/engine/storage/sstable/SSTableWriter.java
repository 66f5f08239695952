package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.AtomCodec;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.schema.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes one SSTable from partitions in ring order, holding only a chunk, an index page and the
 * tables of offsets in memory.
 */
public final class SSTableWriter {
  private static final int LONGEST_LENGTH_BYTES = 5;

  private final BlockOutput file;
  private final Layout layout;
  private final StatisticsCollector statistics;
  private final ByteWriter chunk = new ByteWriter(4096);
  private final ByteWriter page = new ByteWriter();
  private final ByteWriter record = new ByteWriter();
  private final List<Blocks.Handle> chunks = new ArrayList<>();
  private final List<Blocks.Handle> pages = new ArrayList<>();
  private final ByteWriter lastTokens = new ByteWriter();
  private final List<RowBlock> rowBlocks = new ArrayList<>();
  private long position;
  private long token;
  private long partitionStart;
  private Deletion openRange = Deletion.NONE;
  private @Nullable Clustering lastClustering;

  /**
   * The table options that shape the file.
   *
   * @param rowBlockBytes a wide partition gets an entry in its row index after about so many
   */
  public record Layout(
      ClusteringOrder order,
      int chunkBytes,
      int rowBlockBytes,
      boolean compress,
      int pageEntries,
      double bloomChance,
      IntPredicate isMultiCell) {
    public static Layout of(Table table) {
      Map<String, String> compression = table.options().compression();
      boolean compress =
          !"false".equalsIgnoreCase(compression.get("enabled"))
              && !compression.getOrDefault("class", "").endsWith("NoopCompressor");
      int kibibytes =
          Math.clamp(Long.parseLong(compression.getOrDefault("chunk_length_in_kb", "16")), 1, 4096);
      return new Layout(
          new ClusteringOrder(table),
          kibibytes * 1024,
          4096,
          compress,
          Math.min(table.options().minIndexInterval(), 65_536),
          table.options().bloomFilterFpChance(),
          column -> table.columnById(column).type().isMultiCell());
    }
  }

  public SSTableWriter(Disk disk, Path path, Layout layout) {
    this.layout = layout;
    statistics = new StatisticsCollector(layout);
    file = new BlockOutput(disk, path, FileFormat.SSTABLE);
  }

  public long fileBytes() {
    return file.fileBytes();
  }

  public long dataBytes() {
    return position;
  }

  public void startPartition(PartitionKey key, Deletion deletion, Row staticRow) {
    token = key.token();
    partitionStart = position;
    statistics.addHead(key, deletion, staticRow);
    AtomCodec.writeHead(key, deletion, staticRow, record);
    appendRecord();
  }

  public void add(Atom atom) {
    if (rowBlocks.isEmpty()
        || position - rowBlocks.getLast().position() >= layout.rowBlockBytes()) {
      rowBlocks.add(new RowBlock(atom.clustering(), position, openRange));
    }
    if (atom instanceof RangeBound bound) {
      openRange = bound.after();
    }
    lastClustering = atom.clustering();
    statistics.add(atom);
    AtomCodec.writeAtom(atom, record);
    appendRecord();
  }

  public void endPartition() {
    appendRecord();
    long rowIndex = rowBlocks.size() > 1 ? appendRowIndex() : 0;
    statistics.endPartition(
        position - partitionStart,
        rowBlocks.isEmpty() ? null : rowBlocks.getFirst().first(),
        lastClustering);
    rowBlocks.clear();
    lastClustering = null;
    IndexPage.append(token, partitionStart, rowIndex, page);
    if (page.size() >= layout.pageEntries() * IndexPage.ENTRY_BYTES) {
      endPage();
    }
  }

  /**
   * The blocks, then a table of where each is, so that a reader can search without reading them
   * all.
   */
  private long appendRowIndex() {
    ByteWriter table = new ByteWriter().writeLong(rowBlocks.size());
    for (RowBlock block : rowBlocks) {
      table.writeLong(position);
      block.write(record);
      appendRecord();
    }
    long start = position;
    append(table);
    return start;
  }

  /** Makes the file durable, all but its name, and closes it. It must hold a partition. */
  public Statistics finish() {
    if (page.size() > 0) {
      endPage();
    }
    if (chunk.size() > 0) {
      chunks.add(file.add(chunk, layout.compress()));
    }
    ByteWriter parts = new ByteWriter().writeVarint(layout.chunkBytes());
    parts
        .writeList(chunks, handle -> handle.write(parts))
        .writeList(pages, handle -> handle.write(parts));
    parts.writeRaw(lastTokens.array(), 0, lastTokens.size());
    bloomFilter().write(parts);
    Blocks.Handle partsHandle = file.add(parts, false);
    // The statistics have the same length whatever the file's size, which is one of them.
    long chunkBytes = chunks.stream().mapToLong(Blocks.Handle::length).sum();
    statistics.finish(0, position, chunkBytes).write(record);
    Statistics finished =
        statistics.finish(
            fileBytes() + record.size() + 8 + SSTableFile.FOOTER_BYTES, position, chunkBytes);
    record.clear();
    finished.write(record);
    Blocks.Handle statisticsHandle = file.add(record, false);
    file.finish(partsHandle, statisticsHandle);
    return finished;
  }

  public void abandon() {
    file.abandon();
  }

  /** Filled from the index that was just written, since only now is the number of keys known. */
  private BloomFilter bloomFilter() {
    BloomFilter filter = BloomFilter.sized(statistics.partitions(), layout.bloomChance());
    for (Blocks.Handle handle : pages) {
      filter.add(new IndexPage(file.readBack(handle)));
    }
    return filter;
  }

  /** A record is its length and its bytes. An empty one ends a partition. */
  private void appendRecord() {
    if (chunk.size() + LONGEST_LENGTH_BYTES + record.size() >= layout.chunkBytes()) {
      append(new ByteWriter().writeVarint(record.size()));
      append(record);
      return;
    }
    int before = chunk.size();
    chunk.writeVarint(record.size()).writeRaw(record.array(), 0, record.size());
    position += chunk.size() - before;
    record.clear();
  }

  private void append(ByteWriter data) {
    for (int done = 0; done < data.size(); ) {
      int part = Math.min(data.size() - done, layout.chunkBytes() - chunk.size());
      chunk.writeRaw(data.array(), done, part);
      done += part;
      if (chunk.size() == layout.chunkBytes()) {
        chunks.add(file.add(chunk, layout.compress()));
      }
    }
    position += data.size();
    data.clear();
  }

  private void endPage() {
    lastTokens.writeLong(token);
    pages.add(file.add(page, false));
  }
}
