package dev.ringside.engine.server;

import com.datastax.oss.protocol.internal.Compressor;
import com.datastax.oss.protocol.internal.FrameCodec;
import com.datastax.oss.protocol.internal.SegmentCodec;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * How a connection's frames are spelled. STARTUP changes it.
 *
 * @param segments null unless frames travel in the checksummed segments of version 5
 */
record Codecs(
    FrameCodec<ByteBuf> frames,
    @Nullable SegmentCodec<ByteBuf> segments,
    boolean compressesFrames) {
  static Codecs of(WireBuffers buffers, boolean segmented, boolean lz4) {
    Compressor<ByteBuf> compressor = lz4 ? new Lz4Frames() : Compressor.none();
    return new Codecs(
        FrameCodec.defaultServer(buffers, segmented ? Compressor.none() : compressor),
        segmented ? new SegmentCodec<>(buffers, compressor) : null,
        lz4 && !segmented);
  }
}
