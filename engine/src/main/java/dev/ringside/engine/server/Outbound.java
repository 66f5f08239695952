package dev.ringside.engine.server;

import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.Segment;
import com.datastax.oss.protocol.internal.SegmentCodec;
import com.datastax.oss.protocol.internal.response.error.WriteTimeout;
import dev.ringside.engine.base.ErrorDetail;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers one connection's response frames, so that many leave in one write. */
final class Outbound {
  /** A buffer is copied each time it grows, while one write can take many buffers. */
  private static final int MOST_GATHERED_BYTES = 32 << 10;

  private final ByteBufAllocator allocator;
  private final Consumer<ByteBuf> socket;
  private @Nullable ByteBuf gathered;

  Outbound(ByteBufAllocator allocator, Consumer<ByteBuf> socket) {
    this.allocator = allocator;
    this.socket = socket;
  }

  void add(Frame frame, int bodyBytes, Codecs codecs) {
    if (codecs.compressesFrames()) {
      socket.accept(codecs.frames().encode(frame));
      return;
    }
    // Version 5 ends a timeout of Paxos with a count of contentions, which the library leaves out.
    boolean countsContentions =
        frame.protocolVersion >= ProtocolConstants.Version.V5
            && frame.message instanceof WriteTimeout timeout
            && timeout.writeType.equals(ErrorDetail.WriteType.CAS.name());
    int size = bodyBytes + (countsContentions ? 2 : 0);
    if (gathered != null
        && gathered.readableBytes() + Inbound.HEADER_BYTES + size > MOST_GATHERED_BYTES) {
      send(codecs);
    }
    if (gathered == null) {
      gathered = allocator.ioBuffer(Math.max(4096, Inbound.HEADER_BYTES + size));
    }
    int start = gathered.writerIndex();
    try {
      codecs.frames().encodeInto(frame, size, gathered);
    } catch (RuntimeException | Error fault) {
      // Half a frame must not go out ahead of the error that takes its place.
      gathered.writerIndex(start);
      throw fault;
    }
    if (countsContentions) {
      gathered.writeShort(0);
    }
  }

  void send(Codecs codecs) {
    ByteBuf frames = gathered;
    SegmentCodec<ByteBuf> segments = codecs.segments();
    gathered = null;
    if (frames == null) {
      return;
    }
    if (segments == null) {
      socket.accept(frames);
      return;
    }
    boolean selfContained = frames.readableBytes() <= Segment.MAX_PAYLOAD_LENGTH;
    List<Object> parts = new ArrayList<>();
    while (frames.isReadable()) {
      segments.encode(
          new Segment<>(
              frames.readRetainedSlice(
                  Math.min(frames.readableBytes(), Segment.MAX_PAYLOAD_LENGTH)),
              selfContained),
          parts);
    }
    frames.release();
    parts.forEach(part -> socket.accept((ByteBuf) part));
  }
}
