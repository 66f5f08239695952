package dev.ringside.engine.foreign;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A node of one of the bti format's tries. Children lie before their parent, at the distances that
 * it gives.
 *
 * <pre>
 * first byte:  | kind: 4 bits | payload bits: 4 |
 * single:      | byte | distance |                   two kinds keep part of the distance in the first byte
 * sparse:      | count | bytes | distances |
 * dense:       | least byte | count - 1 | distances |         a distance of 0 is no child
 * </pre>
 *
 * @param payload where its payload is, if the payload bits are not 0
 */
record TrieNode(int payloadBits, Input payload, List<Child> children) {
  /** For each kind, the bits of a distance. */
  private static final int[] WIDTHS = {0, 4, 8, 12, 16, 8, 12, 16, 24, 40, 12, 16, 24, 32, 40, 64};

  private static final int FIRST_SPARSE = 5;
  private static final int FIRST_DENSE = 10;

  record Child(int label, long position) {}

  static TrieNode read(Chunks file, long position) {
    Input in = file.at(position);
    int first = in.readByte();
    int kind = first >> 4;
    int width = WIDTHS[kind];
    List<Child> children = new ArrayList<>();
    if (kind == 1 || kind == 3) {
      long distance = (first & 15L) << (width - 4) | in.readNumber(width / 8);
      in.require(distance > 0);
      return new TrieNode(0, in, List.of(new Child(in.readByte(), position - distance)));
    }
    int[] labels = labels(kind, in);
    long spare = 0;
    for (int i = 0; i < labels.length; i++) {
      long distance;
      if (width != 12) {
        distance = in.readNumber(width / 8);
      } else if (i % 2 == 0) {
        spare = in.readNumber(2);
        distance = spare >> 4;
      } else {
        distance = (spare & 15) << 8 | in.readByte();
      }
      in.require(distance >= 0);
      if (distance > 0) {
        children.add(new Child(labels[i], position - distance));
      }
    }
    return new TrieNode(first & 15, in, children);
  }

  private static int[] labels(int kind, Input in) {
    if (kind >= FIRST_DENSE) {
      int least = in.readByte();
      return IntStream.rangeClosed(least, least + in.readByte()).toArray();
    }
    return IntStream.generate(in::readByte)
        .limit(kind >= FIRST_SPARSE ? in.readByte() : Math.min(kind, 1))
        .toArray();
  }

  /** The number of so many bytes that comes next in its payload. */
  long signed(int bytes) {
    return bytes == 0 ? 0 : payload.readNumber(bytes) << (64 - 8 * bytes) >> (64 - 8 * bytes);
  }
}
