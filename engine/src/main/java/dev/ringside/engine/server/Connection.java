package dev.ringside.engine.server;

import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.request.AuthResponse;
import com.datastax.oss.protocol.internal.request.Options;
import com.datastax.oss.protocol.internal.request.Register;
import com.datastax.oss.protocol.internal.request.Startup;
import com.datastax.oss.protocol.internal.response.AuthSuccess;
import com.datastax.oss.protocol.internal.response.Event;
import com.datastax.oss.protocol.internal.response.Ready;
import com.datastax.oss.protocol.internal.response.Supported;
import com.datastax.oss.protocol.internal.response.error.Unprepared;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.InternalErrors;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.figures.Clients;
import dev.ringside.engine.node.ClientState;
import dev.ringside.engine.topology.NodeId;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.ssl.SslHandler;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * One client, on the network thread. It takes further requests only while those under way, the
 * responses that they are likely to give, and those that the client has yet to read stay within a
 * bound: so a client that never reads is simply no longer read.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Netty reports a failed write to exceptionCaught.
final class Connection extends ChannelInboundHandlerAdapter {
  private static final long MAX_PENDING_BYTES = 8 << 20;
  private static final int MIN_REQUEST_BYTES = 4 << 10;
  private static final int MOST_OPTIONS_KEPT = 16;
  private static final int LONGEST_OPTION_KEPT = 256;
  private static final int LARGE_BYTES = 64 << 10;
  private static final int MAX_RESPONSE_BYTES = 256 << 20;
  private static final List<String> EVENT_TYPES =
      List.of(
          ProtocolConstants.EventType.TOPOLOGY_CHANGE,
          ProtocolConstants.EventType.STATUS_CHANGE,
          ProtocolConstants.EventType.SCHEMA_CHANGE);

  private final NativeServer server;
  private final Channel channel;
  private final Client client;
  private final Login login;
  private final Inbound inbound;
  private final Outbound outbound;
  private final Set<String> events = new HashSet<>();
  private Codecs codecs;
  private int version;
  private Map<String, String> startupOptions = Map.of();
  private long requests;
  private boolean closing;
  private int underWay;
  private long pendingBytes;

  /**
   * The size that a read's response is expected to have: large until this client's reads prove
   * small.
   */
  private long expectedBytes = MAX_PENDING_BYTES / 2;

  Connection(NativeServer server, Channel channel, Client client) {
    this.server = server;
    this.channel = channel;
    this.client = client;
    login = new Login(channel, client);
    inbound = new Inbound(channel.alloc(), server.requestMemory());
    outbound = new Outbound(channel.alloc(), bytes -> channel.write(bytes, channel.voidPromise()));
    codecs = server.codecs(false, Compression.NONE);
  }

  ClientState state() {
    return client.state();
  }

  @Nullable NodeId node() {
    return client.node();
  }

  Clients.Connected describe() {
    SslHandler tls = channel.pipeline().get(SslHandler.class);
    return new Clients.Connected(
        (InetSocketAddress) channel.remoteAddress(),
        version == 0 ? "established" : login.isOwed() ? "authenticating" : "ready",
        version,
        startupOptions,
        client.state().role(),
        client.state().keyspace(),
        requests,
        tls == null
            ? null
            : new Clients.Encryption(
                tls.engine().getSession().getProtocol(),
                tls.engine().getSession().getCipherSuite()));
  }

  boolean isOpen() {
    return channel.isActive();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    inbound.add((ByteBuf) bytes);
    resume();
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (channel.isWritable()) {
      channel.eventLoop().execute(() -> runOrClose(this::resume));
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    closing = true;
    inbound.release();
    server.forget(this);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    closeFor(cause);
  }

  /** What cannot even be answered with an error ends this connection, and no other. */
  void runOrClose(Runnable action) {
    try {
      action.run();
    } catch (RuntimeException | Error fault) {
      closeFor(fault);
    }
  }

  private void closeFor(Throwable cause) {
    channel.close();
    // A failed handshake of TLS is the client's to report.
    if (!(cause instanceof IOException || cause.getCause() instanceof SSLException)) {
      InternalErrors.log("A client's connection failed", cause);
    }
  }

  /** Takes the requests that there is room for, and sends the responses that wait. */
  void resume() {
    List<Crossing.Request> work = new ArrayList<>();
    while (hasRoom()) {
      try {
        Frame request = inbound.next(codecs);
        if (request == null) {
          break;
        }
        take(request, work);
        if (work.size() == Crossing.GROUP) {
          server.crossing().send(work);
          work = new ArrayList<>();
        }
      } catch (MalformedFrame refusal) {
        reply(Responses.error(refusal.version, refusal.stream, refusal.asError()));
        closing |= refusal.fatal;
      }
    }
    inbound.tidy();
    server.crossing().send(work);
    outbound.send(codecs);
    channel.flush();
    channel.config().setAutoRead(hasRoom());
    if (closing && underWay == 0) {
      channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(_ -> channel.close());
    }
  }

  /** Only one is under way before a login, and while all connections' requests fill their share. */
  private boolean hasRoom() {
    return !closing
        && pendingBytes < MAX_PENDING_BYTES
        && channel.isWritable()
        && (underWay == 0 || !(server.requestMemory().isSpent() || login.isOwed()));
  }

  void closeOnceAnswered() {
    closing = true;
    resume();
  }

  void close() {
    channel.close();
  }

  void push(Event event) {
    if (events.contains(event.type)) {
      // Events cannot wait for a client that does not read.
      if (channel.bytesBeforeWritable() > MAX_RESPONSE_BYTES + MAX_PENDING_BYTES) {
        close();
      }
      reply(Responses.frame(version, -1, event));
      resume();
    }
  }

  private void take(Frame request, List<Crossing.Request> work) {
    try {
      Message answer = converse(request);
      if (answer != null) {
        reply(Responses.frame(request.protocolVersion, request.streamId, answer));
        return;
      }
      if (request.message instanceof Startup) {
        return;
      }
      Requests.Work<?> statement =
          request.message instanceof AuthResponse response
              ? server.requests().logIn(request, login.answer(response))
              : server.requests().accept(request, client);
      long charge =
          Math.max(MIN_REQUEST_BYTES, inbound.lastFrameBytes())
              + (statement.reads() ? expectedBytes : 0);
      long held = hold(inbound.lastFrameBytes());
      requests++;
      underWay++;
      pendingBytes += charge;
      work.add(
          new Crossing.Request(
              Crossing.weightOf(charge), () -> run(request, statement, charge, held)));
    } catch (RuntimeException failure) {
      reply(Responses.error(request.protocolVersion, request.streamId, failure));
    } catch (VirtualMachineError | LinkageError fault) {
      replyWithFault(request, fault);
    }
  }

  /** Counts a large request against the share of all connections, and returns what it counted. */
  private long hold(int bytes) {
    if (bytes <= LARGE_BYTES) {
      return 0;
    }
    if (bytes <= Inbound.MOST_UNRESERVED_BYTES) {
      server.requestMemory().take(bytes);
    } else if (!server.requestMemory().tryTake(bytes)) {
      throw new CqlException(ErrorCode.OVERLOADED, ServerMessage.NO_ROOM_FOR_REQUEST.of());
    }
    return bytes;
  }

  private void replyWithFault(Frame request, Error fault) {
    reply(
        Responses.error(request.protocolVersion, request.streamId, InternalErrors.asAnswer(fault)));
  }

  /** This alone runs on the event loop. */
  private <T> void run(Frame request, Requests.Work<T> work, long charge, long held) {
    Promise<T> outcome = Promise.attempt(work.run());
    outcome.whenDone(() ->
        server
            .crossing()
            .answer(
                this,
                Crossing.weightOf(charge),
                () -> answered(request, work, outcome, charge, held)));
  }

  private <T> void answered(
      Frame request, Requests.Work<T> work, Promise<T> outcome, long charge, long held) {
    server.requestMemory().give(held);
    underWay--;
    pendingBytes -= charge;
    Promise<Frame> response = outcome.map(work.answer());
    RuntimeException failure = response.failure();
    try {
      int bytes = reply(failure == null ? response.get() : Responses.error(request, failure));
      if (work.reads()) {
        expectedBytes = Math.max(bytes, expectedBytes / 2);
      }
    } catch (VirtualMachineError | LinkageError fault) {
      replyWithFault(request, fault);
    }
  }

  /** Returns the response's size. */
  private int reply(Frame response) {
    if (response.message instanceof Unprepared) {
      client.askToPrepare();
    }
    int bytes = codecs.frames().encodedBodySize(response);
    if (!channel.isActive()) {
      return bytes;
    }
    if (bytes > LARGE_BYTES || bytes < 0) {
      if (bytes < 0 || bytes > MAX_RESPONSE_BYTES || !server.responseMemory().tryTake(bytes)) {
        reply(
            Responses.error(
                response.protocolVersion,
                response.streamId,
                new CqlException(ErrorCode.OVERLOADED, ServerMessage.NO_ROOM_FOR_RESPONSE.of())));
        return LARGE_BYTES;
      }
      try {
        outbound.add(response, bytes, codecs);
        outbound.send(codecs);
      } finally {
        channel.write(Unpooled.EMPTY_BUFFER).addListener(_ -> server.responseMemory().give(bytes));
      }
    } else {
      outbound.add(response, bytes, codecs);
    }
    return bytes;
  }

  /**
   * Answers what concerns the connection itself; null for a statement, or for STARTUP, which
   * answers for itself.
   */
  private @Nullable Message converse(Frame request) {
    if (request.streamId < 0) {
      throw CqlException.protocol(ServerMessage.NEGATIVE_STREAM.of());
    }
    if (request.message instanceof Options) {
      return new Supported(
          Map.of(
              "CQL_VERSION",
              List.of("3.4.7"),
              "COMPRESSION",
              Compression.OFFERED,
              "PROTOCOL_VERSIONS",
              List.of("3/v3", "4/v4", "5/v5"),
              "RINGSIDE_NODE",
              List.of(Objects.toString(client.node(), "lab"))));
    }
    if (request.message instanceof Startup startup) {
      start(request, startup.options);
      return null;
    }
    if (version == 0) {
      throw CqlException.protocol(ServerMessage.NO_STARTUP.of());
    }
    if (request.message instanceof AuthResponse) {
      // Where no login is asked for, a client that has a password is let in too.
      return login.isAskedFor() ? null : new AuthSuccess(null);
    }
    if (login.isOwed()) {
      throw CqlException.protocol(ServerMessage.LOGIN_FIRST.of());
    }
    if (request.message instanceof Register register) {
      if (!EVENT_TYPES.containsAll(register.eventTypes)) {
        throw CqlException.protocol(ServerMessage.NO_SUCH_EVENT.of(EVENT_TYPES));
      }
      events.addAll(register.eventTypes);
      return new Ready();
    }
    return null;
  }

  private void start(Frame request, Map<String, String> options) {
    if (version != 0) {
      throw CqlException.protocol(ServerMessage.SECOND_STARTUP.of());
    }
    if (!options.getOrDefault(Startup.CQL_VERSION_KEY, "").matches("[3-9]\\.[0-9]+.*")) {
      throw CqlException.protocol(ServerMessage.BAD_CQL_VERSION.of());
    }
    Compression compression =
        Compression.chosen(options.get(Startup.COMPRESSION_KEY), request.protocolVersion);
    version = request.protocolVersion;
    startupOptions = new HashMap<>();
    for (Map.Entry<String, String> option : options.entrySet()) {
      if (startupOptions.size() < MOST_OPTIONS_KEPT
          && option.getKey().length() + option.getValue().length() <= LONGEST_OPTION_KEPT) {
        startupOptions.put(option.getKey(), option.getValue());
      }
    }
    reply(Responses.frame(version, request.streamId, login.challenge(server.config())));
    outbound.send(codecs);
    codecs = server.codecs(version >= ProtocolConstants.Version.V5, compression);
  }
}
