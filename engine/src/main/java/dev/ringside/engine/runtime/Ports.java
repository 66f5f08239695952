package dev.ringside.engine.runtime;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.ClusterListener;
import dev.ringside.engine.server.NativeServer;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A cluster's ports, while they are open. */
final class Ports {
  /** Below the ports that systems lend to outgoing connections. */
  private static final int FREE_FROM = 10_000;

  private static final int FREE_TO = 32_000;
  private static final int TRIES = 20;

  private final Cluster cluster;
  private final LoopThread loop;
  private final Gate gate;
  private final FolderLock lock;
  private @Nullable NativeServer server;

  Ports(Cluster cluster, LoopThread loop, Gate gate, FolderLock lock) {
    this.cluster = cluster;
    this.loop = loop;
    this.gate = gate;
    this.lock = lock;
  }

  NativeServer open(int firstPort) {
    close();
    NativeServer opened = new NativeServer(cluster, loop, loop::executeHereIfIdle, firstPort);
    server = opened;
    try {
      gate.call(
              () -> {
                cluster.listen(opened);
                return opened.open();
              })
          .join();
      lock.announce(firstPort);
      return opened;
    } catch (CompletionException e) {
      close();
      throw new StartException(
          String.valueOf(requireNonNull(e.getCause()).getMessage()), e.getCause());
    }
  }

  /** The nodes' ports must follow each other, so the system cannot be asked for free ones. */
  NativeServer openAnywhere() {
    for (int tried = 1; server == null; tried++) {
      try {
        return open(new SplittableRandom().nextInt(FREE_FROM, FREE_TO));
      } catch (StartException taken) {
        if (tried == TRIES) {
          throw taken;
        }
      }
    }
    return server;
  }

  void close() {
    NativeServer open = server;
    server = null;
    if (open != null) {
      loop.call(
              () -> {
                cluster.listen(ClusterListener.NONE);
                return Promise.done();
              })
          .join();
      open.close();
      lock.announce(0);
    }
  }
}
