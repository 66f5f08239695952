package dev.ringside.app.backend.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.datastax.oss.driver.internal.core.protocol.ByteBufPrimitiveCodec;
import com.datastax.oss.protocol.internal.Compressor;
import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.FrameCodec;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.request.AuthResponse;
import com.datastax.oss.protocol.internal.request.Options;
import com.datastax.oss.protocol.internal.request.Query;
import com.datastax.oss.protocol.internal.request.Startup;
import com.datastax.oss.protocol.internal.response.Authenticate;
import com.datastax.oss.protocol.internal.response.Supported;
import com.datastax.oss.protocol.internal.response.result.Rows;
import dev.ringside.app.backend.ConnectFailure;
import dev.ringside.app.backend.ConnectMessage;
import dev.ringside.app.backend.Connection;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.language.Message;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Just enough of the native protocol to greet a server and run a lab statement. Unlike the driver,
 * it reads no system table, so it can tell why a connection fails, and can use the lab port.
 */
public final class BareClient implements Closeable {
  private static final int RESPONSE_BIT = 0x80;
  private static final int LARGEST_BODY = 256 << 20;
  private static final int TLS_ALERT = 21;

  private final Socket socket;
  private final FrameCodec<ByteBuf> codec =
      FrameCodec.defaultClient(
          new ByteBufPrimitiveCodec(new UnpooledByteBufAllocator(false)), Compressor.none());
  private Map<String, List<String>> supported = Map.of();

  private BareClient(Socket socket) {
    this.socket = socket;
  }

  /** For a server with no tunnel, and for keys that have no password. */
  public static BareClient greet(Connection connection) throws ConnectFailure {
    return greet(new Route(connection, _ -> ""));
  }

  static BareClient greet(Route route) throws ConnectFailure {
    BareClient client = new BareClient(route.connect());
    try {
      if (!(client.exchange(Options.INSTANCE).message instanceof Supported answer)) {
        throw new ProtocolException();
      }
      client.supported = answer.options;
      return client;
    } catch (IOException e) {
      client.close();
      throw e instanceof ProtocolException
          ? new ConnectFailure(
              ConnectFailure.Step.PROTOCOL, ConnectMessage.NOT_CQL.of(route.address()))
          : route.silence(e);
    } catch (CqlException e) {
      client.close();
      throw new ConnectFailure(
          ConnectFailure.Step.PROTOCOL, ConnectMessage.OLD_PROTOCOL.of(route.address(), e));
    }
  }

  /** If the server is Ringside: the node that listens here, or {@code lab}. */
  public Optional<String> ringsideNode() {
    return supported.getOrDefault("RINGSIDE_NODE", List.of()).stream().findFirst();
  }

  InetSocketAddress reached() {
    return (InetSocketAddress) socket.getRemoteSocketAddress();
  }

  /** It logs in only if the server asks for that. A refusal is thrown as a {@link CqlException}. */
  public void start(String user, String password) throws IOException {
    socket.setSoTimeout(0);
    if (exchange(new Startup()).message instanceof Authenticate) {
      exchange(new AuthResponse(UTF_8.encode("\0" + user + "\0" + password)));
    }
  }

  /**
   * Runs one statement, however long it takes, and gives the lines of its only column, if it has
   * rows.
   */
  public List<String> run(String statement, Consumer<String> onWarning) throws IOException {

    Frame answer = exchange(new Query(statement));
    answer.warnings.forEach(onWarning);
    return answer.message instanceof Rows rows
        ? rows.getData().stream().map(row -> UTF_8.decode(row.getFirst()).toString()).toList()
        : List.of();
  }

  private Frame exchange(com.datastax.oss.protocol.internal.Message request) throws IOException {
    ByteBuf encoded =
        codec.encode(
            Frame.forRequest(ProtocolConstants.Version.V4, 0, false, Frame.NO_PAYLOAD, request));
    try {
      socket.getOutputStream().write(ByteBufUtil.getBytes(encoded));
    } finally {
      encoded.release();
    }
    Frame answer = receive();
    if (answer.message instanceof com.datastax.oss.protocol.internal.response.Error error) {
      throw new CqlException(
          Arrays.stream(ErrorCode.values())
              .filter(known -> known.code() == error.code)
              .findFirst()
              .orElse(ErrorCode.SERVER),
          Message.verbatim(error.message));
    }
    return answer;
  }

  private Frame receive() throws IOException {
    DataInputStream in = new DataInputStream(socket.getInputStream());
    byte[] header = new byte[FrameCodec.V3_ENCODED_HEADER_SIZE];
    // Another kind of server is known by its first byte, and may never send a header's worth.
    header[0] = in.readByte();
    if ((header[0] & RESPONSE_BIT) == 0) {
      throw header[0] == TLS_ALERT ? new EOFException() : new ProtocolException();
    }
    in.readFully(header, 1, header.length - 1);
    int length = codec.decodeBodySize(Unpooled.wrappedBuffer(header));
    if (length < 0 || length > LARGEST_BODY) {
      throw new ProtocolException();
    }
    byte[] body = in.readNBytes(length);
    if (body.length < length) {
      throw new EOFException();
    }
    try {
      return codec.decode(Unpooled.wrappedBuffer(header, body));
    } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
      throw new ProtocolException(malformed.getMessage());
    }
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException alreadyBroken) {
      // Nothing more was to be sent.
    }
  }
}
