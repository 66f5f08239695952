package dev.ringside.engine.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a server with little memory or few descriptors. */
@Timeout(300)
class SmallProcessTest {
  private static final int SIGTERM_STATUS = 143;
  private static final String INSERT = "INSERT INTO ks.t (k, c, v) VALUES (%d, %d, ?)";

  @TempDir Path folder;

  private static RawClient withKeyspace(ServerProcess server) throws IOException {
    RawClient client = RawClient.started(server.port());
    run(
        client,
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}",
        "CREATE TABLE ks.t (k int, c int, v blob, PRIMARY KEY (k, c))");
    return client;
  }

  private static void run(RawClient client, String... statements) throws IOException {
    for (String statement : statements) {
      assertThat(client.ask(statement)).as(statement).isEqualTo("ok");
    }
  }

  private static long count(RawClient client, String from) throws IOException {
    client.send(RawClient.query("SELECT count(*) FROM " + from));
    RawClient.Reply reply = client.reply();
    assertThat(reply).hasToString("ok");
    return Bytes.getLong(reply.body(), reply.body().length - Long.BYTES);
  }

  private static byte[] noise(int bytes) {
    byte[] value = new byte[bytes];
    new SplittableRandom(1).nextBytes(value);
    return value;
  }

  @Test
  void aHugePartitionOfATableWithAViewIsDeleted() throws IOException {
    try (ServerProcess server = new ServerProcess(folder, "256m");
        RawClient client = withKeyspace(server)) {
      run(
          client,
          "CREATE MATERIALIZED VIEW ks.by_c AS SELECT * FROM ks.t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k)");
      for (int from = 0; from < 300_000; from += 1000) {
        run(
            client,
            IntStream.range(from, from + 1000)
                .mapToObj(String::valueOf)
                .collect(
                    Collectors.joining(
                        ",", "UPDATE ks.t SET v = 0x01 WHERE k = 1 AND c IN (", ")")));
      }
      assertThat(count(client, "ks.by_c")).isEqualTo(300_000);
      run(client, "DELETE FROM ks.t WHERE k = 1", "SETTLE");
      assertThat(count(client, "ks.t")).isZero();
      assertThat(count(client, "ks.by_c WHERE c IN (0, 1, 150000, 299999)")).isZero();
    }
  }

  @Test
  void creatingManyTablesKeepsLittleAlive() throws IOException {
    try (ServerProcess server = new ServerProcess(folder, "32m");
        RawClient client = withKeyspace(server)) {
      for (int table = 0; table < 1200; table++) {
        run(
            client,
            "CREATE TABLE ks.t" + table + " (k int PRIMARY KEY)",
            "INSERT INTO ks.t" + table + " (k) VALUES (1)");
      }
      assertThat(count(client, "system_schema.tables WHERE keyspace_name = 'ks'")).isEqualTo(1201);
    }
  }

  @Test
  void largeWritesWaitOrAreOverloaded() throws Exception {
    byte[] value = noise(10 << 20);
    long written = 16;
    try (ServerProcess server = new ServerProcess(folder, "256m");
        RawClient client = withKeyspace(server);
        ExecutorService threads = Executors.newCachedThreadPool()) {
      for (int row = 0; row < written; row++) {
        assertThat(client.ask(INSERT.formatted(row % 2, row), value)).isEqualTo("ok");
      }
      List<Callable<String>> together =
          IntStream.range(2, 22)
              .<Callable<String>>mapToObj(key ->
                  () -> {
                    try (RawClient other = RawClient.started(server.port())) {
                      return other.ask(INSERT.formatted(key, 0), value);
                    }
                  })
              .toList();
      for (Future<String> answer : threads.invokeAll(together)) {
        assertThat(answer.get()).matches("ok|Overloaded: .*");
        written += answer.get().equals("ok") ? 1 : 0;
      }
      run(client, "SETTLE");
      assertThat(count(client, "ks.t")).isEqualTo(written).isGreaterThan(16);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void whatDoesNotFitTheHeapIsAnsweredAndSigtermEndsTheProcess() throws IOException {
    byte[] value = noise(15 << 20);
    try (ServerProcess server =
            ServerProcess.survivingErrors(folder, "-Xmx40m", "-XX:MaxDirectMemorySize=128m");
        RawClient client = withKeyspace(server)) {
      for (int row = 0; row < 3; row++) {
        assertThat(client.ask(INSERT.formatted(1, row), value)).contains("ran out of memory");
        assertThat(
                client.ask(
                    "INSERT INTO ks.t (k, c, v) VALUES (1, 0, 0x" + "ab".repeat(7 << 20) + ")"))
            .contains("ran out of memory");
        assertThat(client.ask(INSERT.formatted(2, row), new byte[1])).isEqualTo("ok");
      }
      assertThat(server.terminate()).isEqualTo(SIGTERM_STATUS);
    }
    try (ServerProcess server = new ServerProcess(folder, "256m");
        RawClient client = RawClient.started(server.port())) {
      assertThat(count(client, "ks.t WHERE k = 2")).isEqualTo(3);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void fewDescriptorsServeManyTablesAndHangNoConnection() throws IOException {
    List<RawClient> crowd = new ArrayList<>();
    try (ServerProcess server = ServerProcess.withDescriptors(folder, 256);
        RawClient client = withKeyspace(server)) {
      for (int table = 0; table < 400; table++) {
        run(
            client,
            "CREATE TABLE ks.t" + table + " (k int PRIMARY KEY, v int)",
            "INSERT INTO ks.t" + table + " (k, v) VALUES (1, 1)");
        if (table % 10 == 0) {
          run(client, "CREATE INDEX ON ks.t" + table + " (v)");
        }
      }
      run(client, "NODETOOL flush");
      while (crowd.size() < 300) {
        crowd.add(new RawClient(server.port()));
      }
      assertThat(crowd).map(SmallProcessTest::isServed).contains(true, false);
      for (int table = 0; table < 400; table++) {
        assertThat(count(client, "ks.t" + table + " WHERE v = 1 ALLOW FILTERING")).isOne();
      }
      for (RawClient each : crowd) {
        each.close();
      }
      run(client, "NODETOOL verify");

      assertThat(server.toggleHoarding()).isPositive();
      for (int i = 0; i < 3; i++) {
        try (RawClient late = new RawClient(server.port())) {
          assertThat(isServed(late)).isFalse();
        }
      }
      run(client, "INSERT INTO ks.t0 (k, v) VALUES (2, 1)", "NODETOOL flush");
      assertThat(server.toggleHoarding()).isZero();
      try (RawClient late = RawClient.started(server.port())) {
        assertThat(count(late, "ks.t0")).isEqualTo(2);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC"})
  @DisabledOnOs(OS.WINDOWS)
  void sigtermEndsAProcessWhoseHeapStaysFull(String collector) throws IOException {
    try (ServerProcess server =
            ServerProcess.survivingErrors(folder, "-Xmx40m", "-XX:-UseSerialGC", collector);
        RawClient client = withKeyspace(server)) {
      assertThat(client.ask(INSERT.formatted(1, 1), new byte[1])).isEqualTo("ok");
      server.fillHeap();
      assertThat(server.terminate()).isEqualTo(SIGTERM_STATUS);
    }
    try (ServerProcess server = new ServerProcess(folder, "256m");
        RawClient client = RawClient.started(server.port())) {
      assertThat(count(client, "ks.t")).isOne();
    }
  }

  /** False if the server closes it. One that hangs fails the test. */
  private static boolean isServed(RawClient client) {
    try {
      client.send(RawClient.frame(RawClient.STARTUP, RawClient.startup()));
      return client.reply() != null;
    } catch (SocketException reset) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
