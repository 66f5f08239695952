package dev.ringside.engine.messaging;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * One incarnation's place on the network. What was sent to it, or by it, is lost when it is closed.
 */
public final class Endpoint {
  /** Answers a message with a promise of its reply type. One that is never completed is silence. */
  @FunctionalInterface
  public interface Handler {
    Promise<?> handle(NodeId from, Message<?> message, Recorder recorder);
  }

  private final Network network;
  private final NodeId id;
  private @Nullable Handler handler;

  public Endpoint(Network network, NodeId id) {
    this.network = network;
    this.id = id;
  }

  public NodeId id() {
    return id;
  }

  public void open(Handler receiver) {
    handler = receiver;
    network.attach(this);
  }

  public void close() {
    handler = null;
  }

  /**
   * The promise is never completed if the request or its reply is lost: the caller sets the
   * timeout.
   */
  public <R> Promise<R> request(NodeId to, Message<R> message, Recorder recorder) {
    return network.send(this, to, message, recorder);
  }

  @Nullable Handler handler() {
    return handler;
  }
}
