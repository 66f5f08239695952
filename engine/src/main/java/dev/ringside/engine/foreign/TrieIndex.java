package dev.ringside.engine.foreign;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.Entry;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bti format's Partitions.db and Rows.db. The first is a trie of the shortest prefixes that
 * tell the keys apart, each of which begins with its token.
 *
 * <pre>
 * Partitions.db:  | nodes | first key | last key | position of the first key | count | root |
 * its payload:    | a byte of hash | position in Rows.db, or the complement of one in the data |
 * Rows.db:        | nodes | key | position in the data | root, from here | count | deletion | ...
 * its payload:    | offset | range tombstone open there |
 * </pre>
 */
final class TrieIndex implements PartitionIndex {
  private static final int FOOTER = 24;
  private static final int COMPONENT = 0x40;
  private static final int FLAG = 8;

  /** Of a node that is still to be visited. {@code depth} is -1 off the way to the wanted token. */
  private record Step(long position, int depth) {}

  private final Chunks partitions;
  private final Chunks rows;
  private final Chunks data;
  private final Decoder decoder;

  TrieIndex(FileSet files, Chunks data, Decoder decoder) {
    this.data = data;
    this.decoder = decoder;
    Path rowsPath = files.need("Rows.db");
    partitions = Chunks.plain(files.disk(), files.need("Partitions.db"));
    rows = Chunks.plain(files.disk(), rowsPath);
  }

  @Override
  public @Nullable Entry ceiling(PartitionKey wanted) {
    byte[] way =
        new ByteWriter().writeByte(COMPONENT).writeLong(wanted.token() ^ Long.MIN_VALUE).toBytes();
    Deque<Step> steps =
        new ArrayDeque<>(List.of(new Step(partitions.at(partitions.length() - 8).readLong(), 0)));
    // A sound trie has no node twice, so it has fewer than it has bytes.
    for (long left = partitions.length(); !steps.isEmpty(); left--) {
      Step step = steps.pop();
      TrieNode node = TrieNode.read(partitions, step.position());
      node.payload().require(left > 0);
      if (node.payloadBits() != 0) {
        Entry entry = entry(node);
        if (entry.key().compareTo(wanted) >= 0) {
          return entry;
        }
      }
      int least = step.depth() < 0 || step.depth() == way.length ? -1 : way[step.depth()] & 0xff;
      for (TrieNode.Child child : node.children().reversed()) {
        if (child.label() >= least) {
          steps.push(new Step(child.position(), child.label() == least ? step.depth() + 1 : -1));
        }
      }
    }
    return null;
  }

  private Entry entry(TrieNode node) {
    boolean hashed = node.payloadBits() >= FLAG;
    node.payload().skip(hashed ? 1 : 0);
    long place = node.signed(node.payloadBits() - (hashed ? FLAG - 1 : 0));
    if (place < 0) {
      return new Entry(PartitionKey.of(data.at(~place).readShortBytes()), ~place, List::of);
    }
    Input in = rows.at(place);
    PartitionKey key = PartitionKey.of(in.readShortBytes());
    long base = in.position();
    long position = in.readVint();
    long root = base + in.readSignedVint();
    long count = in.readVint();
    return new Entry(key, position, () -> blocks(root, count));
  }

  /** One more payload follows the blocks, and marks the partition's end. */
  private List<Block> blocks(long root, long count) {
    List<Block> blocks = new ArrayList<>();
    Deque<Long> positions = new ArrayDeque<>(List.of(root));
    for (long left = rows.length(); !positions.isEmpty() && blocks.size() < count; left--) {
      TrieNode node = TrieNode.read(rows, positions.pop());
      node.payload().require(left > 0);
      if (node.payloadBits() != 0) {
        long offset = node.signed(node.payloadBits() % FLAG);
        blocks.add(
            new Block(
                offset,
                node.payloadBits() >= FLAG
                    ? decoder.wholeDeletion(node.payload())
                    : Deletion.NONE));
      }
      node.children().reversed().forEach(child -> positions.push(child.position()));
    }
    return blocks;
  }

  @Override
  public List<byte[]> keyRange() {
    Input in = partitions.at(partitions.at(partitions.length() - FOOTER).readLong());
    return List.of(in.readShortBytes(), in.readShortBytes());
  }

  @Override
  public void close() {
    partitions.close();
    rows.close();
  }
}
