package dev.ringside.engine.foreign;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Search;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The big format's Index.db, and Summary.db, which samples it and may be missing.
 *
 * <pre>
 * index entry:  | key | position | size of the rest | head length | deletion | count | block | ... |
 * block:        | first | last | offset | width | range tombstone open at its end |
 * summary:      | 24 bytes | offset | ... | key, index position | ... | first key | last key |
 * </pre>
 *
 * A summary's offsets and positions are little-endian.
 */
final class SortedIndex implements PartitionIndex {
  private static final int SUMMARY_HEAD = 24;
  private static final int ROW_KIND = 4;

  private final Chunks index;
  private final @Nullable Chunks summary;
  private final Decoder decoder;
  private final List<StoredType> clustering;

  SortedIndex(FileSet files, Decoder decoder, Header header) {
    this.decoder = decoder;
    clustering = header.clustering();
    index = Chunks.plain(files.disk(), files.need("Index.db"));
    summary = files.has("Summary.db") ? Chunks.plain(files.disk(), files.path("Summary.db")) : null;
  }

  @Override
  public @Nullable Entry ceiling(PartitionKey wanted) {
    for (Input in = index.at(summary == null ? 0 : startFor(wanted, summary));
        in.remaining() > 0; ) {
      PartitionKey key = PartitionKey.of(in.readShortBytes());
      long position = in.readVint();
      long size = in.readVint();
      if (key.compareTo(wanted) >= 0) {
        return new Entry(key, position, () -> size == 0 ? List.of() : blocks(in.fork()));
      }
      in.skip(size);
    }
    return null;
  }

  private static long startFor(PartitionKey wanted, Chunks summary) {
    Input head = summary.at(4);
    int count = head.count(head.readInt(), 12);
    long size = head.readLong();
    IntFunction<byte[]> sample =
        i -> {
          Input offsets = summary.at(SUMMARY_HEAD + 4L * i);
          long start = Integer.reverseBytes(offsets.readInt());
          long end = i + 1 < count ? Integer.reverseBytes(offsets.readInt()) : size;
          offsets.require(end - start >= 8);
          return summary.at(SUMMARY_HEAD + start).readBytes(end - start);
        };
    int after =
        Search.first(
            count,
            i -> {
              byte[] entry = sample.apply(i);
              return PartitionKey.of(Arrays.copyOf(entry, entry.length - 8)).compareTo(wanted) > 0;
            });
    if (after == 0) {
      return 0;
    }
    byte[] entry = sample.apply(after - 1);
    return Long.reverseBytes(Bytes.getLong(entry, entry.length - 8));
  }

  private List<Block> blocks(Input in) {
    in.readVint();
    decoder.wholeDeletion(in);
    List<Block> blocks = new ArrayList<>();
    Deletion open = Deletion.NONE;
    for (int left = in.count(in.readVint(), 5); left > 0; left--) {
      skipPlace(in);
      skipPlace(in);
      blocks.add(new Block(in.readVint(), open));
      in.readVint();
      open = in.readByte() == 0 ? Deletion.NONE : decoder.wholeDeletion(in);
    }
    return blocks;
  }

  private void skipPlace(Input in) {
    int kind = in.readByte();
    Decoder.values(in, kind == ROW_KIND ? clustering.size() : in.readShort(), clustering);
  }

  @Override
  public List<byte[]> keyRange() {
    if (summary != null) {
      Input in = summary.at(SUMMARY_HEAD).skip(summary.at(8).readLong());
      return List.of(in.readBytes(in.readInt()), in.readBytes(in.readInt()));
    }
    byte[] first = index.at(0).readShortBytes();
    byte[] last = first;
    for (Input in = index.at(0); in.remaining() > 0; in.skip(in.readVint())) {
      last = in.readShortBytes();
      in.readVint();
    }
    return List.of(first, last);
  }

  @Override
  public void close() {
    index.close();
    if (summary != null) {
      summary.close();
    }
  }
}
