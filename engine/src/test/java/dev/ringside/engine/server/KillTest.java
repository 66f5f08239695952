package dev.ringside.engine.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.runtime.StartException;
import dev.ringside.engine.sim.SimulatedCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real disk, and a real kill -9 in the middle of writes, flushes and compactions. */
class KillTest {
  @TempDir Path folder;

  @Test
  void noAcknowledgedWriteIsLostAndNoDeleteIsUndone() throws Exception {
    AtomicInteger acknowledged = new AtomicInteger();
    for (int round = 0; round < 3; round++) {
      try (ServerProcess server = new ServerProcess(folder, "256m");
          RawClient client = RawClient.started(server.port())) {
        assertThatThrownBy(() -> Ringside.at(folder).start())
            .isInstanceOf(StartException.class)
            .hasMessageContaining(folder.toString())
            .hasMessageContaining("pid " + server.pid());
        client.ask(
            "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}");
        client.ask("CREATE TABLE ks.t (k int, c int, PRIMARY KEY (k, c))");
        int target = acknowledged.get() + 150 + 7 * round;
        CompletableFuture<Void> killed =
            CompletableFuture.runAsync(() -> {
              while (acknowledged.get() < target) {
                LockSupport.parkNanos(100_000);
              }
              server.kill();
            });
        writeUntilKilled(client, acknowledged);
        assertThat(acknowledged.getAndSet(Math.max(target, acknowledged.get())))
            .isGreaterThanOrEqualTo(target);
        killed.join();
      }
      try (Ringside reopened = Ringside.at(folder).start()) {
        List<String> rows =
            SimulatedCluster.rows(
                reopened
                    .newSession()
                    .execute(
                        Request.of(
                                "SELECT c FROM ks.t WHERE k = 1 AND c < "
                                    + (acknowledged.get() - 1))
                            .at(Consistency.ALL)));
        assertThat(rows)
            .isEqualTo(
                IntStream.range(0, acknowledged.get() - 1)
                    .filter(row -> row % 3 != 0)
                    .mapToObj(String::valueOf)
                    .toList());
      }
    }
  }

  /** Each third row is deleted along with the next write. */
  private static void writeUntilKilled(RawClient client, AtomicInteger acknowledged) {
    try {
      while (true) {
        int row = acknowledged.get();
        String delete = row % 3 == 1 ? "DELETE FROM ks.t WHERE k = 1 AND c = " + (row - 1) : "";
        if (!client
            .ask(
                "BEGIN BATCH INSERT INTO ks.t (k, c) VALUES (1, "
                    + row
                    + ") "
                    + delete
                    + " APPLY BATCH")
            .equals("ok")) {
          return;
        }
        acknowledged.incrementAndGet();
        if (row % 10 == 0) {
          client.ask("NODETOOL flush");
        }
      }
    } catch (IOException killed) {
      // The connection ends with the process.
    }
  }
}
