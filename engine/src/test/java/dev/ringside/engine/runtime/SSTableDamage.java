package dev.ringside.engine.runtime;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;

/** Spoils one file of an SSTable of Cassandra's, and can hide that from its checksums. */
record SSTableDamage(Path data, String component, Random random) {
  /** The extremes of numbers of four and eight bytes, and of those of varying length. */
  private static final List<byte[]> EXTREMES =
      List.of(
              "00",
              "00000000",
              "7fffffff",
              "80000000",
              "ffffffff",
              "00ffffff",
              "e7ffffff",
              "f07fffffff",
              "7fffffffffffffff",
              "8000000000000000",
              "ff7fffffffffffffff",
              "ffffffffffffffffff")
          .stream()
          .map(HexFormat.of()::parseHex)
          .toList();

  Path part(String name) {
    return data.resolveSibling(data.getFileName().toString().replace("Data.db", name));
  }

  void apply(boolean hidden) throws IOException {
    Path file = part(component);
    byte[] sound = Files.readAllBytes(file);
    if (sound.length == 0 || random.nextInt(40) == 0) {
      Files.delete(file);
      return;
    }
    byte[] bytes = sound.clone();
    // Most of the statistics are the empty buckets at their start.
    int from = component.equals("Statistics.db") && random.nextInt(4) > 0 ? 4400 : 0;
    for (int times = 1 + random.nextInt(3); times > 0 && bytes.length > from; times--) {
      int at = random.nextInt(from, bytes.length);
      switch (random.nextInt(12)) {
        case 0 -> bytes = Arrays.copyOf(bytes, at);
        case 1 ->
            put(Arrays.copyOfRange(sound, random.nextInt(sound.length), sound.length), bytes, at);
        case 2, 3, 4, 5 -> put(EXTREMES.get(random.nextInt(EXTREMES.size())), bytes, at);
        case 6, 7 -> bytes[at] = (byte) random.nextInt();
        default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
      }
    }
    if (hidden && component.equals("Statistics.db")) {
      sealStatistics(ByteBuffer.wrap(sound), bytes);
    } else if (hidden && component.equals("Data.db") && Files.exists(part("CRC.db"))) {
      sealPlain(bytes);
    } else if (hidden && component.equals("Data.db")) {
      sealCompressed(bytes);
    }
    Files.write(file, bytes);
  }

  private static void put(byte[] source, byte[] into, int at) {
    System.arraycopy(source, 0, into, at, Math.min(source.length, into.length - at));
  }

  private static void sealStatistics(ByteBuffer sound, byte[] bytes) {
    for (int kind = 0; kind < 4; kind++) {
      seal(
          bytes,
          sound.getInt(12 + 8 * kind),
          kind < 3 ? sound.getInt(20 + 8 * kind) : bytes.length);
    }
  }

  private void sealPlain(byte[] bytes) throws IOException {
    int size = ByteBuffer.wrap(Files.readAllBytes(part("CRC.db"))).getInt();
    ByteBuffer sums = ByteBuffer.allocate(4 + 4 * Math.ceilDiv(bytes.length, size)).putInt(size);
    for (int at = 0; at < bytes.length; at += size) {
      sums.putInt(checksum(bytes, at, Math.min(bytes.length, at + size)));
    }
    Files.write(part("CRC.db"), sums.array());
  }

  /** The offsets of the chunks end their file, and the first is 0. */
  private void sealCompressed(byte[] bytes) throws IOException {
    ByteBuffer info = ByteBuffer.wrap(Files.readAllBytes(part("CompressionInfo.db")));
    for (int at = info.limit() - 8, end = bytes.length; end > 0; at -= 8) {
      int start = (int) info.getLong(at);
      seal(bytes, start, end);
      end = start;
    }
  }

  /** The last four bytes of the stretch become the checksum of the others. */
  private static void seal(byte[] bytes, int start, int end) {
    if (end <= bytes.length && end - start >= 4) {
      ByteBuffer.wrap(bytes).putInt(end - 4, checksum(bytes, start, end - 4));
    }
  }

  private static int checksum(byte[] bytes, int start, int end) {
    CRC32 crc = new CRC32();
    crc.update(bytes, start, end - start);
    return (int) crc.getValue();
  }
}
