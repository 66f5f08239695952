package dev.ringside.engine.storage.sstable;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Search;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.AtomCodec;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Slicer;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.observe.StepMessage;
import dev.ringside.engine.observe.Trace;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One read's, or one scan's, way through an SSTable: key cache, summary, index, chunks. */
public final class SSTableReader {
  /** A narrow partition may end in a huge row, which the read may never get to. */
  private static final int MOST_COPIED_BYTES = 128 << 10;

  private final SSTableFile file;
  private final SSTableFile.Parts parts;
  private final String name;
  private final ClusteringOrder order;
  private final ReadContext context;
  private final BlockCache.@Nullable FileBlocks ofFile;
  private int lastChunkNumber = -1;
  private byte[] lastChunk = Bytes.EMPTY;

  public SSTableReader(SSTableFile file, String name, ClusteringOrder order, ReadContext context) {
    this.file = file;
    this.parts = file.parts();
    this.name = name;
    this.order = order;
    this.context = context;
    BlockCache cache = context.blocks();
    ofFile = cache == null ? null : cache.blocksOf(file);
  }

  /** Null if the file does not hold the key. */
  public @Nullable PartitionStream partition(
      PartitionKey key, List<Slice> slices, boolean reversed) {
    KeyCache keys = context.keys();
    if (keys != null) {
      IndexEntry cached = keys.get(file, key.token());
      if (context.isTraced()) {
        context.step(
            Trace.Kind.KEY_CACHE,
            (cached == null ? StepMessage.KEY_CACHE_MISS : StepMessage.KEY_CACHE_HIT).of(name));
      }
      PartitionStream found =
          cached == null ? null : open(cached, soleCursor(cached), _ -> slices, reversed);
      if (found != null && found.key().equals(key)) {
        return found;
      }
    }
    Source<IndexEntry> entries = entries(key.token(), key.token());
    for (IndexEntry entry = entries.next(); entry != null; entry = entries.next()) {
      if (context.isTraced()) {
        context.step(Trace.Kind.INDEX, StepMessage.OFFSET.of(name, entry.position()));
      }
      PartitionStream found = open(entry, soleCursor(entry), _ -> slices, reversed);
      if (found.key().equals(key)) {
        if (keys != null) {
          keys.put(file, entry);
        }
        return found;
      }
    }
    if (context.isTraced()) {
      context.step(Trace.Kind.INDEX, StepMessage.FALSE_POSITIVE.of(name));
    }
    return null;
  }

  /** The partitions from a key up to a token. */
  public Source<PartitionStream> scan(
      PartitionKey first,
      long lastToken,
      Function<PartitionKey, List<Slice>> slices,
      boolean reversed) {
    return entries(first.token(), lastToken)
        .map(entry -> {
          PartitionStream partition = open(entry, slices, reversed);
          return partition.key().compareTo(first) >= 0 ? partition : null;
        });
  }

  /**
   * The partitions that can still be read whole. {@code onLoss} runs for each one, or each page of
   * them, that cannot.
   */
  public Source<PartitionStream> salvage(Runnable onLoss) {
    return Source.of(IntStream.range(0, parts.pages().size()).boxed().toList())
        .flatMap(number -> orNothing(() -> page(number).entries(0, Long.MAX_VALUE), onLoss))
        .flatMap(entry ->
            orNothing(
                () -> {
                  open(entry, _ -> List.of(Slice.ALL), false).atoms().forEach(_ -> {});
                  return Source.of(List.of(open(entry, _ -> List.of(Slice.ALL), false)));
                },
                onLoss));
  }

  private static <T> Source<T> orNothing(Supplier<Source<T>> read, Runnable onLoss) {
    try {
      return read.get();
    } catch (DiskException e) {
      onLoss.run();
      return Source.empty();
    }
  }

  private Source<IndexEntry> entries(long firstToken, long lastToken) {
    long[] summary = parts.summary();
    int firstPage = Search.first(summary.length, page -> summary[page] >= firstToken);
    if (context.isTraced()) {
      context.step(Trace.Kind.SUMMARY, StepMessage.SUMMARY.of(name, firstPage + 1, summary.length));
    }
    return new Source<>() {
      private int nextPage = firstPage;
      private Source<IndexEntry> inPage = Source.empty();

      @Override
      public @Nullable IndexEntry next() {
        IndexEntry entry = inPage.next();
        while (entry == null && nextPage < summary.length) {
          IndexPage page = page(nextPage);
          long lowest = nextPage == 0 ? page.token(0) : summary[nextPage - 1];
          inPage = page.entries(page.firstFrom(firstToken, lowest, summary[nextPage++]), lastToken);
          entry = inPage.next();
        }
        return entry == null || entry.token() > lastToken ? null : entry;
      }
    };
  }

  /** For a read of this partition alone. A narrow one is copied out, and no chunk is kept. */
  private DataCursor soleCursor(IndexEntry entry) {
    if (entry.rowIndex() != 0 || entry.bytes() == 0 || entry.bytes() > MOST_COPIED_BYTES) {
      return new DataCursor(this, entry.position());
    }
    byte[] whole = new byte[(int) entry.bytes()];
    for (int done = 0; done < whole.length; ) {
      long position = entry.position() + done;
      int from = (int) (position % chunkBytes());
      int part = Math.min(chunkBytes() - from, whole.length - done);
      viewChunk((int) (position / chunkBytes())).copy(from, whole, done, part);
      done += part;
    }
    return new DataCursor(this, entry.position(), whole);
  }

  private PartitionStream open(
      IndexEntry entry, Function<PartitionKey, List<Slice>> slicesOf, boolean reversed) {
    return open(entry, new DataCursor(this, entry.position()), slicesOf, reversed);
  }

  private PartitionStream open(
      IndexEntry entry,
      DataCursor cursor,
      Function<PartitionKey, List<Slice>> slicesOf,
      boolean reversed) {
    Partition head = AtomCodec.readHead(requireNonNull(cursor.nextRecord()));
    List<Slice> slices = slicesOf.apply(head.key());
    boolean whole = !reversed && Slice.isAll(slices);
    Source<Atom> atoms =
        whole
            ? cursor
            : Slicer.slice(
                slices, order, reversed, new RowSeek(cursor, entry.rowIndex(), order, reversed));
    return new PartitionStream(head.key(), head.deletion(), head.staticRow(), atoms);
  }

  int chunkBytes() {
    return parts.chunkBytes();
  }

  byte[] chunk(int number) {
    if (number != lastChunkNumber) {
      lastChunk = viewChunk(number).keep();
      lastChunkNumber = number;
      if (ofFile != null) {
        ofFile.bookmark(number, lastChunk);
      }
    }
    return lastChunk;
  }

  private BlockView viewChunk(int number) {
    if (context.isTraced()) {
      context.step(Trace.Kind.CHUNK, StepMessage.CHUNK.of(name, number + 1, parts.chunks().size()));
    }
    return block(number);
  }

  private IndexPage page(int number) {
    return new IndexPage(block(parts.chunks().size() + number));
  }

  /** Blocks are numbered as in the cache: the chunks, then the index pages. */
  private BlockView block(int number) {
    byte[] cached = ofFile == null ? null : ofFile.get(number);
    if (cached != null) {
      return new BlockView(cached);
    }
    int chunks = parts.chunks().size();
    BlockView read =
        file.view(
            number < chunks ? parts.chunks().get(number) : parts.pages().get(number - chunks));
    if (ofFile != null) {
      ofFile.offer(number, read);
    }
    return read;
  }
}
