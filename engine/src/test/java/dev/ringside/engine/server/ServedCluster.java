package dev.ringside.engine.server;

import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.runtime.StartException;
import java.util.Random;

/** A temporary cluster with its ports open on loopback. */
public final class ServedCluster implements AutoCloseable {
  private final Ringside ringside;
  private final int port;

  public ServedCluster(int nodes) {
    ringside = Ringside.temporary().nodes(nodes).start();
    port = openPorts(ringside);
  }

  /**
   * Below the range that the system hands out, so that no client's socket takes a stopped node's
   * port.
   */
  public static int openPorts(Ringside ringside) {
    for (int attempt = 0; ; attempt++) {
      int first = 20_000 + 20 * new Random().nextInt(500);
      try {
        ringside.openPorts(first);
        return first;
      } catch (StartException taken) {
        if (attempt == 20) {
          throw taken;
        }
      }
    }
  }

  public Ringside ringside() {
    return ringside;
  }

  public int port() {
    return port;
  }

  @Override
  public void close() {
    ringside.close();
  }
}
