package dev.ringside.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.datastax.oss.protocol.internal.PrimitiveCodec;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import dev.ringside.engine.base.Bytes;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The protocol's primitive types on Netty's buffers. A length is checked against what is there
 * before anything is allocated for it.
 */
final class WireBuffers implements PrimitiveCodec<ByteBuf> {
  private static final int UNSET_LENGTH = -2;

  private final ByteBufAllocator allocator;

  WireBuffers(ByteBufAllocator allocator) {
    this.allocator = allocator;
  }

  @Override
  public ByteBuf allocate(int size) {
    return allocator.ioBuffer(size);
  }

  @Override
  public void release(ByteBuf buffer) {
    buffer.release();
  }

  @Override
  public int sizeOf(ByteBuf buffer) {
    return buffer.readableBytes();
  }

  @Override
  public ByteBuf concat(ByteBuf left, ByteBuf right) {
    return Unpooled.wrappedBuffer(left, right);
  }

  @Override
  public void markReaderIndex(ByteBuf source) {
    source.markReaderIndex();
  }

  @Override
  public void resetReaderIndex(ByteBuf source) {
    source.resetReaderIndex();
  }

  @Override
  public byte readByte(ByteBuf source) {
    return source.readByte();
  }

  @Override
  public int readInt(ByteBuf source) {
    return source.readInt();
  }

  @Override
  public int readInt(ByteBuf source, int offset) {
    return source.getInt(source.readerIndex() + offset);
  }

  @Override
  public InetAddress readInetAddr(ByteBuf source) {
    return address(take(source, source.readUnsignedByte()));
  }

  static InetAddress address(byte[] bytes) {
    try {
      return InetAddress.getByAddress(bytes);
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("an address has 4 or 16 bytes", e);
    }
  }

  @Override
  public long readLong(ByteBuf source) {
    return source.readLong();
  }

  @Override
  public int readUnsignedShort(ByteBuf source) {
    return source.readUnsignedShort();
  }

  @Override
  public @Nullable ByteBuffer readBytes(ByteBuf source) {
    int length = source.readInt();
    return length == UNSET_LENGTH
        ? ProtocolConstants.UNSET_VALUE
        : length < 0 ? null : ByteBuffer.wrap(take(source, length));
  }

  @Override
  public byte[] readShortBytes(ByteBuf source) {
    return take(source, source.readUnsignedShort());
  }

  @Override
  public String readString(ByteBuf source) {
    return text(take(source, source.readUnsignedShort()));
  }

  @Override
  public String readLongString(ByteBuf source) {
    return text(take(source, source.readInt()));
  }

  @Override
  public ByteBuf readRetainedSlice(ByteBuf source, int length) {
    return source.readRetainedSlice(length);
  }

  @Override
  public void updateCrc(ByteBuf source, CRC32 crc) {
    crc.update(source.nioBuffer());
  }

  @Override
  public void writeByte(byte value, ByteBuf target) {
    target.writeByte(value);
  }

  @Override
  public void writeInt(int value, ByteBuf target) {
    target.writeInt(value);
  }

  @Override
  public void writeInetAddr(InetAddress address, ByteBuf target) {
    target.writeByte(address.getAddress().length).writeBytes(address.getAddress());
  }

  @Override
  public void writeLong(long value, ByteBuf target) {
    target.writeLong(value);
  }

  @Override
  public void writeUnsignedShort(int value, ByteBuf target) {
    target.writeShort(value);
  }

  @Override
  public void writeString(String text, ByteBuf target) {
    writeShortBytes(Bytes.ofText(text), target);
  }

  @Override
  public void writeLongString(String text, ByteBuf target) {
    writeBytes(Bytes.ofText(text), target);
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // Each buffer of a response wraps a whole array.
  public void writeBytes(@Nullable ByteBuffer value, ByteBuf target) {
    if (value == null) {
      target.writeInt(-1);
    } else {
      writeBytes(value.array(), target);
    }
  }

  @Override
  public void writeBytes(byte @Nullable [] value, ByteBuf target) {
    if (value == null) {
      target.writeInt(-1);
    } else {
      target.writeInt(value.length).writeBytes(value);
    }
  }

  @Override
  public void writeShortBytes(byte[] value, ByteBuf target) {
    target.writeShort(value.length).writeBytes(value);
  }

  private static byte[] take(ByteBuf source, int length) {
    byte[] bytes = new byte[Objects.checkIndex(length, source.readableBytes() + 1)];
    source.readBytes(bytes);
    return bytes;
  }

  private static String text(byte[] bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException("a string is not UTF-8", e);
    }
  }
}
