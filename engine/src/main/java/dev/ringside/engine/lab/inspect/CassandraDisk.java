package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.data.census.CassandraLayout;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.memtable.Memtable;
import dev.ringside.engine.storage.sstable.Blocks;
import dev.ringside.engine.storage.sstable.DataSource;
import dev.ringside.engine.storage.sstable.SSTable;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Estimates the disk that one node's share of a table would take in Cassandra 5.0, were its
 * memtables flushed. The start of each source is laid out and compressed, and stands for the rest.
 */
final class CassandraDisk {
  private static final int SAMPLE_ATOMS = 5000;
  private static final int SAMPLE_BYTES = 1 << 20;

  /** A chunk has a length and a checksum, and its offset is kept in another file. */
  private static final int CHUNK_OVERHEAD = 16;

  /** Beside the key: its length, its position, and its bits in the Bloom filter. */
  private static final int INDEX_OVERHEAD = 7;

  /** The statistics and the other small files of an SSTable. */
  private static final int FILE_OVERHEAD = 5200;

  private final IdentityHashMap<DataSource, Long> measured = new IdentityHashMap<>();
  private long total;

  /** Measures one source, and returns whether there may be more. */
  boolean step(TableStore store) {
    total = 0;
    for (DataSource source : store.sources()) {
      Long known = measured.get(source);
      if (known == null) {
        measured.put(source, of(store.table(), source));
        return true;
      }
      total += known;
    }
    return false;
  }

  long total() {
    return total;
  }

  private static long of(Table table, DataSource source) {
    CassandraLayout layout = new CassandraLayout(table, source.minTimestamp());
    ByteWriter data = new ByteWriter();
    long partitions = 0;
    long rows = 0;
    long headBytes = 0;
    long indexBytes = 0;
    int left = SAMPLE_ATOMS;
    Source<PartitionStream> scan = source.scanAll(table);
    for (PartitionStream found; left > 0 && (found = scan.next()) != null; ) {
      ByteWriter head = layout.head(found.key(), found.deletion(), found.staticRow());
      data.writeRaw(head.array(), 0, head.size());
      headBytes += head.size();
      indexBytes += found.key().bytes().length + INDEX_OVERHEAD;
      partitions++;
      for (Atom atom; left > 0 && (atom = found.atoms().next()) != null; ) {
        ByteWriter laid = layout.atom(atom);
        data.writeRaw(laid.array(), 0, laid.size());
        rows += atom instanceof Row ? 1 : 0;
        left = data.size() < SAMPLE_BYTES ? left - 1 : 0;
      }
      left = data.size() < SAMPLE_BYTES ? left - 1 : 0;
    }
    if (partitions == 0) {
      return 0;
    }
    double partitionScale = 1;
    double rowScale = 1;
    if (left <= 0) {
      partitionScale = (double) partitions(source) / partitions;
      rowScale = rows == 0 ? partitionScale : (double) rows(source) / rows;
    }
    double plain = headBytes * partitionScale + (data.size() - headBytes) * rowScale;
    return Math.round(plain * ratio(table, data) + indexBytes * partitionScale) + FILE_OVERHEAD;
  }

  private static long partitions(DataSource source) {
    return source instanceof SSTable file
        ? file.statistics().counts().partitions()
        : ((Memtable) source).partitions();
  }

  private static long rows(DataSource source) {
    return source instanceof SSTable file
        ? file.statistics().counts().rows()
        : ((Memtable) source).rows();
  }

  /** LZ4, which is Cassandra's default, stands for every compressor. */
  private static double ratio(Table table, ByteWriter data) {
    Map<String, String> options = table.options().compression();
    if ("false".equalsIgnoreCase(options.get("enabled"))
        || options.getOrDefault("class", "").endsWith("NoopCompressor")) {
      return 1;
    }
    long chunk = 1024L * Integer.parseInt(options.getOrDefault("chunk_length_in_kb", "16"));
    long stored = 0;
    for (long at = 0; at < data.size(); at += chunk) {
      int length = (int) Math.min(chunk, data.size() - at);
      stored += Blocks.compressedSize(data.array(), (int) at, length) + CHUNK_OVERHEAD;
    }
    return (double) stored / data.size();
  }
}
