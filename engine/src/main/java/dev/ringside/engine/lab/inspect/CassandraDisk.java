package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.data.census.CassandraLayout;
import dev.ringside.engine.observe.SourceSize;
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
 * memtables flushed. A sample of each source is laid out and compressed, and stands for the rest.
 */
final class CassandraDisk {
  private static final int SAMPLE_ATOMS = 5000;
  private static final int RUN = 125;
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
        measured.put(source, of(store, source, SAMPLE_ATOMS).bytes());
        return true;
      }
      total += known;
    }
    return false;
  }

  long total() {
    return total;
  }

  static SourceSize of(TableStore store, DataSource source, long mostWalked) {
    Table table = store.table();
    SourceSize.Extent extent =
        source instanceof SSTable file
            ? file.extent()
            : new SourceSize.Extent(
                source.minTimestamp(), store.owner().node().wallMicros(), 1, rows(source));
    Sample sample = new Sample(new CassandraLayout(table, source.minTimestamp()));
    sample.take(source.scanAll(table), Math.min(mostWalked, partitions(source) + rows(source)));
    if (sample.partitions == 0) {
      return new SourceSize(extent, false, 0, 0, 0);
    }
    double partitionScale = sample.isWhole ? 1 : (double) partitions(source) / sample.partitions;
    double rowScale =
        sample.isWhole || sample.rows == 0 ? partitionScale : (double) rows(source) / sample.rows;
    double ofRows = compressed(table, sample.rowsAlone);
    return new SourceSize(
        extent,
        source instanceof SSTable,
        (compressed(table, sample.data) - ofRows + sample.indexBytes) * partitionScale,
        ofRows * rowScale,
        FILE_OVERHEAD);
  }

  /** Runs of heads and rows, evenly spread over the stretch that is walked. */
  private static final class Sample {
    final CassandraLayout layout;
    final ByteWriter data = new ByteWriter();
    final ByteWriter rowsAlone = new ByteWriter();
    long partitions;
    long rows;
    long indexBytes;
    boolean isWhole;

    Sample(CassandraLayout layout) {
      this.layout = layout;
    }

    void take(Source<PartitionStream> scan, long stretch) {
      long stride = Math.max(1, stretch / SAMPLE_ATOMS);
      long walked = 0;
      long end = Math.max(stretch, SAMPLE_ATOMS);
      for (PartitionStream found; (found = scan.next()) != null; ) {
        if (walked++ / RUN % stride == 0) {
          ByteWriter head = layout.head(found.key(), found.deletion(), found.staticRow());
          data.writeRaw(head.array(), 0, head.size());
          indexBytes += found.key().bytes().length + INDEX_OVERHEAD;
          partitions++;
        }
        for (Atom atom; !isFull(walked, end) && (atom = found.atoms().next()) != null; ) {
          if (walked++ / RUN % stride == 0) {
            ByteWriter laid = layout.atom(atom);
            data.writeRaw(laid.array(), 0, laid.size());
            rowsAlone.writeRaw(laid.array(), 0, laid.size());
            rows += atom instanceof Row ? 1 : 0;
          }
        }
        if (isFull(walked, end)) {
          return;
        }
      }
      isWhole = stride == 1;
    }

    private boolean isFull(long walked, long end) {
      return walked > end || data.size() >= SAMPLE_BYTES;
    }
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
  private static double compressed(Table table, ByteWriter data) {
    Map<String, String> options = table.options().compression();
    if ("false".equalsIgnoreCase(options.get("enabled"))
        || options.getOrDefault("class", "").endsWith("NoopCompressor")) {
      return data.size();
    }
    long chunk = 1024L * Integer.parseInt(options.getOrDefault("chunk_length_in_kb", "16"));
    long stored = 0;
    for (long at = 0; at < data.size(); at += chunk) {
      int length = (int) Math.min(chunk, data.size() - at);
      stored += Blocks.compressedSize(data.array(), (int) at, length) + CHUNK_OVERHEAD;
    }
    return (double) stored;
  }
}
