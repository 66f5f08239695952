package dev.ringside.engine.runtime;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.api.Listening;
import dev.ringside.engine.api.NodeAddresses;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.lab.StatementRunner;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.node.ClusterListener;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.server.NativeServer;
import dev.ringside.engine.topology.NodeId;
import java.io.IOException;
import java.net.BindException;
import java.net.ServerSocket;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A cluster's ports, while they are open. */
final class Ports {
  /** Below the ports that systems lend to outgoing connections. */
  private static final int FREE_FROM = 10_000;

  private static final int FREE_TO = 32_000;
  private static final int TRIES = 20;

  private final StatementRunner runner;
  private final Surroundings surroundings;
  private final Machines machines;
  private final LoopThread loop;
  private final Gate gate;
  private final FolderLock lock;
  private final Listening listening;
  private @Nullable NativeServer server;

  Ports(
      StatementRunner runner,
      Surroundings surroundings,
      Machines machines,
      LoopThread loop,
      Gate gate,
      FolderLock lock,
      Listening listening) {
    this.listening = listening;
    this.runner = runner;
    this.surroundings = surroundings;
    this.machines = machines;
    this.loop = loop;
    this.gate = gate;
    this.lock = lock;
  }

  NodeAddresses open(int port) {
    close();
    Map<NodeId, Boolean> probed = new ConcurrentHashMap<>();
    NodeAddresses wanted =
        new NodeAddresses(
            port, node -> probed.computeIfAbsent(node, Ports::hasAddressOf), listening);
    try {
      NativeServer opened =
          new NativeServer(
              runner,
              surroundings,
              machines,
              loop,
              loop::executeHereIfIdle,
              wanted,
              DescriptorLimit.forConnections());
      server = opened;
      gate.call(
              () -> {
                surroundings.listen(opened);
                return opened.open();
              })
          .join();
      lock.announce(port);
      return wanted;
    } catch (CompletionException | CqlException e) {
      close();
      Throwable cause = e instanceof CqlException ? e : requireNonNull(e.getCause());
      throw new StartException(Message.of(cause), cause);
    }
  }

  /** macOS has no loopback address but 127.0.0.1, until its user adds them. */
  private static boolean hasAddressOf(NodeId node) {
    try (ServerSocket probe = new ServerSocket()) {
      probe.bind(node.at(0));
      return true;
    } catch (IOException e) {
      // Any other trouble shows, with its cause, when the node's own port is opened.
      return !(e instanceof BindException);
    }
  }

  /** The nodes' ports must follow each other, so the system cannot be asked for free ones. */
  NodeAddresses openAnywhere() {
    for (int tried = 1; server == null; tried++) {
      try {
        return open(new SplittableRandom().nextInt(FREE_FROM, FREE_TO));
      } catch (StartException taken) {
        if (tried == TRIES) {
          throw taken;
        }
      }
    }
    return server.addresses();
  }

  void close() {
    NativeServer open = server;
    server = null;
    if (open != null) {
      loop.call(
              () -> {
                surroundings.listen(ClusterListener.NONE);
                return Promise.done();
              })
          .join();
      open.close();
      lock.announce(0);
    }
  }
}
