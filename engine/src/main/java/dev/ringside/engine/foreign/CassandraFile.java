package dev.ringside.engine.foreign;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.env.DiskException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An open SSTable of Cassandra's. Each method throws a {@link DiskException} at what is damaged.
 */
public final class CassandraFile implements AutoCloseable {
  private final Description description;
  final Header header;
  final Decoder decoder;
  final DataFile data;
  private @Nullable PartitionIndex index;

  /** A partition as the file holds it. See {@link Decoder} for its cells. */
  public final class Cursor {
    private final Input in;
    private final long start;
    private final Decoder.Head head;
    private boolean ended;

    private Cursor(Input in) {
      this.in = in;
      start = in.position();
      head = decoder.head(in);
    }

    public byte[] key() {
      return head.key();
    }

    public Deletion deletion() {
      return head.deletion();
    }

    public Row staticRow() {
      return head.staticRow();
    }

    /** In the data before compression, of what is read next. */
    public long position() {
      return in.position();
    }

    public @Nullable Atom next() {
      Atom atom = ended ? null : decoder.atom(in);
      ended = atom == null;
      return atom;
    }

    /** The partition after it. This one can still be read. */
    public @Nullable Cursor following() {
      return at(requireNonNull(end(Long.MAX_VALUE)));
    }

    /** Null if more atoms than so many lie before it. */
    @Nullable Input end(long mostAtoms) {
      Input end = in.fork();
      for (long left = mostAtoms; !ended && decoder.skipAtom(end); left--) {
        if (left == 0) {
          return null;
        }
      }
      return end;
    }

    long start() {
      return start;
    }

    Input rest() {
      return in.fork();
    }
  }

  CassandraFile(Description description, Header header) {
    this.description = description;
    this.header = header;
    decoder = new Decoder(header, description.files());
    data = DataFile.open(description.files(), !description.compressor().isEmpty());
  }

  public static CassandraFile open(Description description) {
    return new CassandraFile(description, description.header());
  }

  public Description description() {
    return description;
  }

  public @Nullable Cursor first() {
    return at(data.at(0));
  }

  @Nullable Cursor at(Input in) {
    return in.remaining() == 0 ? null : new Cursor(in);
  }

  /** Through the index, which needs the Murmur3 partitioner. */
  public @Nullable Cursor find(byte[] key) {
    PartitionKey wanted = PartitionKey.of(key);
    PartitionIndex.Entry entry = index().ceiling(wanted);
    return entry != null && entry.key().equals(wanted) ? at(entry) : null;
  }

  /** An index has no checksum, so this is where its damage shows. */
  Cursor at(PartitionIndex.Entry entry) {
    Input in = data.at(Math.clamp(entry.position(), 0, data.length()));
    if (in.remaining() < 2 + entry.key().bytes().length
        || !Arrays.equals(in.fork().readShortBytes(), entry.key().bytes())) {
      throw data.damaged(ForeignMessage.INDEX_MISLEADS.of());
    }
    return new Cursor(in);
  }

  /** The first key and the last. */
  public List<byte[]> keyRange() {
    List<byte[]> noted = description.stats().keyRange();
    return noted.isEmpty() ? index().keyRange() : noted;
  }

  synchronized PartitionIndex index() {
    if (index == null) {
      FileSet files = description.files();
      index =
          files.isBti()
              ? new TrieIndex(files, data, decoder)
              : new SortedIndex(files, decoder, header);
    }
    return index;
  }

  @Override
  public synchronized void close() {
    data.close();
    if (index != null) {
      index.close();
    }
  }
}
