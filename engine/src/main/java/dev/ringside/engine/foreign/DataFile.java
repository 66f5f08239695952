package dev.ringside.engine.foreign;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.env.DiskException;
import io.airlift.compress.Decompressor;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Data.db. Every chunk is checked against its checksum before it is used.
 *
 * <pre>
 * compressed:  Data.db is | chunk | crc | chunk | crc |, and CompressionInfo.db ends with their offsets
 * plain:       CRC.db is | chunk size | crc | crc | ...
 * </pre>
 */
final class DataFile extends Chunks {
  private static final int LARGEST_CHUNK = 16 << 20;
  private static final Set<String> COMPRESSORS =
      Set.of(
          "LZ4Compressor",
          "SnappyCompressor",
          "DeflateCompressor",
          "ZstdCompressor",
          "NoopCompressor");

  /**
   * What the file beside the data says.
   *
   * @param compressor empty if there is none
   * @param storedFrom a chunk that has so many bytes was left as it was
   * @param table where the offsets or the checksums begin in that file
   */
  record Layout(String compressor, int chunkSize, int storedFrom, long length, long table) {
    long chunks() {
      return Math.ceilDiv(length, chunkSize);
    }
  }

  private final Chunks beside;
  private final Layout layout;
  private final long fileBytes;

  private DataFile(FileSet files, Path beside, Layout layout) {
    super(files.disk(), files.data());
    this.beside = plain(files.disk(), beside);
    this.layout = layout;
    fileBytes = file.size();
  }

  static DataFile open(FileSet files, boolean compressed) {
    long size = files.disk().size(files.need("Data.db"));
    Path beside = files.need(compressed ? "CompressionInfo.db" : "CRC.db");
    Layout layout =
        parse(
            files.disk(),
            beside,
            in -> {
              Layout read =
                  compressed ? compression(files, in) : new Layout("", in.readInt(), 0, size, 4);
              in.require(
                  read.chunkSize() > 0 && read.chunkSize() <= LARGEST_CHUNK && read.length() >= 0);
              // A compaction ends with an empty chunk, whose checksum is 0.
              if (!compressed
                  && read.chunks() < in.remaining() / 4
                  && in.fork().skip(4 * read.chunks()).readInt() != 0) {
                throw DiskException.damaged(files.data(), ForeignMessage.CUT.of());
              }
              in.require(read.chunks() <= in.remaining() / (compressed ? 8 : 4));
              if (compressed
                  && read.chunks() > 0
                  && in.skip(8 * (read.chunks() - 1)).readLong() + 4 > size) {
                throw DiskException.damaged(files.data(), ForeignMessage.CUT.of());
              }
              return read;
            });
    return new DataFile(files, beside, layout);
  }

  static Layout compression(FileSet files, Input in) {
    String name = in.readShortText();
    String compressor = name.substring(name.lastIndexOf('.') + 1);
    for (int options = in.count(in.readInt(), 4); options > 0; options--) {
      in.readShortText();
      in.readShortText();
    }
    int chunkSize = in.readInt();
    int storedFrom = files.isSince("na") ? in.readInt() : Integer.MAX_VALUE;
    long length = in.readLong();
    in.readInt();
    if (!COMPRESSORS.contains(compressor)) {
      throw FileSet.unreadable(files.data(), ForeignMessage.OTHER_COMPRESSOR.of(name));
    }
    return new Layout(compressor, chunkSize, storedFrom, length, in.position());
  }

  long fileBytes() {
    return fileBytes;
  }

  @Override
  long length() {
    return layout.length();
  }

  @Override
  int chunkSize() {
    return layout.chunkSize();
  }

  @Override
  byte[] load(long index, int size) {
    if (layout.compressor().isEmpty()) {
      byte[] chunk = file.read(index * chunkSize(), size);
      check(chunk, size, beside.at(layout.table() + 4 * index).readInt(), index * chunkSize());
      return chunk;
    }
    Input offsets = beside.at(layout.table() + 8 * index);
    long start = offsets.readLong();
    long end = offsets.remaining() >= 8 ? offsets.readLong() : fileBytes;
    // No compressor makes a chunk much larger than it was.
    offsets.require(
        start >= 0
            && end <= fileBytes
            && end - start >= 4
            && end - start <= 2L * chunkSize() + 1024);
    byte[] stored = file.read(start, (int) (end - start));
    int length = stored.length - 4;
    check(stored, length, Bytes.getInt(stored, length), start);
    byte[] chunk = new byte[size];
    try {
      if (decompress(stored, length, chunk) == size) {
        return chunk;
      }
    } catch (MalformedInputException
        | IllegalArgumentException
        | IllegalStateException
        | IndexOutOfBoundsException
        | DataFormatException _) {
      // The message below says so.
    }
    throw damaged(ForeignMessage.BAD_CHUNK.of(start));
  }

  private void check(byte[] bytes, int length, int expected, long position) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    if ((int) crc.getValue() != expected) {
      throw damaged(ForeignMessage.BAD_CHECKSUM.of(position));
    }
  }

  private int decompress(byte[] stored, int length, byte[] into) throws DataFormatException {
    return switch (length >= layout.storedFrom() ? "" : layout.compressor()) {
      // A block comes after its length.
      case "LZ4Compressor" -> run(new Lz4Decompressor(), stored, 4, length, into);
      case "SnappyCompressor" -> run(new SnappyDecompressor(), stored, 0, length, into);
      case "ZstdCompressor" -> run(new ZstdDecompressor(), stored, 0, length, into);
      case "DeflateCompressor" -> {
        try (Inflater inflater = new Inflater()) {
          inflater.setInput(stored, 0, length);
          yield inflater.inflate(into);
        }
      }
      default -> {
        System.arraycopy(stored, 0, into, 0, Math.min(length, into.length));
        yield Math.min(length, into.length);
      }
    };
  }

  private static int run(Decompressor codec, byte[] stored, int from, int to, byte[] into) {
    return codec.decompress(stored, from, to - from, into, 0, into.length);
  }

  @Override
  public void close() {
    super.close();
    beside.close();
  }
}
