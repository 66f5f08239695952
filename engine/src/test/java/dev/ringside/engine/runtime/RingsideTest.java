package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Event;
import dev.ringside.engine.server.ServedCluster;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.topology.NodeId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RingsideTest {
  @TempDir Path folder;

  private static Map<Path, String> contents(Path root) throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root)) {
      for (Path path : all.filter(Files::isRegularFile).toList()) {
        files.put(path, Files.getLastModifiedTime(path) + Bytes.toHex(Files.readAllBytes(path)));
      }
    }
    return files;
  }

  @Test
  void aClusterKeepsItsShapeDataAndClockWhateverTheNextStartAsksFor() {
    try (Ringside first = Ringside.at(folder).nodes(2).tokens(4).start()) {
      Session session = first.newSession();
      session.execute(
          "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2}");
      session.execute("USE ks");
      session.execute("CREATE TABLE t (k int PRIMARY KEY)");
      session.execute("INSERT INTO t (k) VALUES (1)");
      session.execute("INSERT INTO t (k) VALUES (2) USING TTL 3600");
      first.lab().advanceTime(Duration.ofDays(1));
      assertThatThrownBy(() -> Ringside.at(folder).start())
          .hasMessageContaining("in use by this process");
    }
    try (Ringside second = Ringside.at(folder).nodes(5).start()) {
      assertThat(second.inspector().cluster().join().topology().ring().size()).isEqualTo(8);
      assertThat(SimulatedCluster.rows(second.newSession().execute("SELECT k FROM ks.t")))
          .containsExactly("1");
    }
  }

  @Test
  void aCheckpointGoesOnFromItsMomentWithItsStoppedNodesAndItsClock() {
    Path copy = folder.resolve("copy");
    long taken;
    try (Ringside original = Ringside.temporary().start()) {
      Session session = original.newSession();
      Stream.of(
              "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3} AND durable_writes = false",
              "CREATE TABLE ks.t (k int PRIMARY KEY)",
              "STOP NODE node3",
              "INSERT INTO ks.t (k) VALUES (1)",
              "ADVANCE TIME BY 2d",
              "NODETOOL disablehandoff",
              "CUT NETWORK BETWEEN (node1) AND (node2)",
              "SKEW NODE node2 BY 5s")
          .forEach(session::execute);
      original.checkpoint(copy);
      taken = original.inspector().cluster().join().wallMicros();
      session.execute("INSERT INTO ks.t (k) VALUES (2)");
    }
    try (Ringside resumed = Ringside.at(copy).start()) {
      ClusterSnapshot cluster = resumed.inspector().cluster().join();
      assertThat(cluster.nodes())
          .map(node ->
              node.running() + " " + node.hints().handoffEnabled() + " " + node.faults().skew())
          .containsExactly("true false PT0S", "true false PT5S", "false true PT0S");
      assertThat(cluster.network().cuts()).hasSize(1);
      assertThat(cluster.hintsFor(new NodeId(3))).isEqualTo(1);
      assertThat(cluster.advanceMicros()).isLessThan(Duration.ofDays(2).toNanos() / 1000);
      assertThat(Duration.ofNanos(1000 * (cluster.wallMicros() - taken)).abs())
          .isLessThan(Duration.ofHours(1));
      assertThat(SimulatedCluster.rows(resumed.newSession().execute("SELECT k FROM ks.t")))
          .containsExactly("1");
    }
    try (Ringside again = Ringside.at(copy).start()) {
      assertThat(again.inspector().cluster().join().nodes())
          .allMatch(ClusterSnapshot.NodeState::running);
    }
  }

  @Test
  void aFolderOfANewerFormatIsRefusedUntouched() throws IOException {
    Ringside.at(folder).start().close();
    byte[] catalog = Files.readAllBytes(folder.resolve("catalog"));
    Bytes.putInt(catalog, 4, 99);
    Bytes.putInt(catalog, catalog.length - 4, Bytes.checksum(catalog, 0, catalog.length - 4));
    Files.write(folder.resolve("catalog"), catalog);
    Map<Path, String> before = contents(folder);
    assertThatThrownBy(() -> Ringside.at(folder).start())
        .isInstanceOf(StartException.class)
        .hasMessageContaining("format 99")
        .hasMessageContaining("newer Ringside");
    assertThat(contents(folder)).isEqualTo(before);
  }

  @Test
  void badShapesAndFoldersAreNamed() throws IOException {
    assertThatThrownBy(() -> Ringside.temporary().nodes(65).start())
        .isInstanceOf(StartException.class)
        .hasMessageContaining("1 to 64 nodes");
    Path file = Files.createFile(folder.resolve("a file"));
    assertThatThrownBy(() -> Ringside.at(file).start())
        .isInstanceOf(StartException.class)
        .hasMessageContaining(file.toString());
  }

  @Test
  void aPortThatIsTakenIsNamedAndTheClusterGoesOn() {
    try (ServedCluster holder = new ServedCluster(1);
        Ringside other = Ringside.temporary().start()) {
      assertThatThrownBy(() -> other.openPorts(holder.port()))
          .isInstanceOf(StartException.class)
          .hasMessageContaining("127.0.0.1:" + (holder.port() - 1));
      assertThat(other.lab().nodetool("version")).containsExactly("ReleaseVersion: 5.0.9");
    }
  }

  @Test
  void aTemporaryClusterLeavesNothingAndNobodyWaiting() {
    Ringside ringside = Ringside.temporary().start();
    Session session = ringside.newSession();
    session.execute(
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}");
    session.execute("CREATE TABLE ks.t (k int PRIMARY KEY)");
    session.execute("INSERT INTO ks.t (k) VALUES (1)");
    ringside.lab().nodetool("flush");
    Path sstable =
        Path.of(SimulatedCluster.rows(session.execute("INSPECT SSTABLES ks.t"), "path").getFirst());
    session.execute("DELAY NODE node2 BY 1m");
    CompletableFuture<Response> slow =
        session.submit(Request.of("SELECT * FROM ks.t").at(Consistency.ALL));
    ringside.close();
    assertThat(slow).isCompletedExceptionally();
    assertThat(sstable.getParent().getParent().getParent()).doesNotExist();
    assertThatThrownBy(() -> session.execute("SETTLE")).hasMessage("The cluster is closed.");
  }

  @Test
  void namesThatWindowsConfusesMakeFilesThatItCanHold() throws IOException {
    try (Ringside ringside = Ringside.at(folder).nodes(1).start()) {
      ringside.runScript(
          """
          CREATE KEYSPACE aux WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
          CREATE TABLE aux.t (k int PRIMARY KEY);
          CREATE TABLE aux."T" (k int PRIMARY KEY);
          INSERT INTO aux.t (k) VALUES (1);
          INSERT INTO aux."T" (k) VALUES (1);
          NODETOOL flush aux;
          """);
    }
    assertThat(contents(folder.resolve("node1/data")).keySet())
        .map(path -> path.getFileName().toString().toLowerCase(Locale.ROOT))
        .filteredOn(name -> name.contains("aux."))
        .hasSize(2)
        .doesNotHaveDuplicates()
        .noneMatch(name -> name.startsWith("aux."));
  }

  @Test
  void activityLastsAcrossRestartsWithItsDates() {
    List<Event> before;
    try (Ringside first = Ringside.at(folder).start()) {
      first.runScript(
          """
          CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
          CREATE TABLE ks.t (k int PRIMARY KEY);
          INSERT INTO ks.t (k) VALUES (1);
          ADVANCE TIME BY 28d;
          NODETOOL flush;
          """);
      before = first.inspector().eventsAfter(0).join();
    }
    try (Ringside second = Ringside.at(folder).start()) {
      List<Event> after = second.inspector().eventsAfter(0).join();
      assertThat(after.subList(0, before.size()))
          .map(Event::toString)
          .isEqualTo(before.stream().map(Event::toString).toList());
      assertThat(after.getLast().sequence()).isEqualTo(after.size());
    }
  }

  @Test
  void aCopySharesSSTablesAndNeitherClusterHarmsTheOther() throws IOException {
    Path copy = folder.resolve("copy");
    try (Ringside original = Ringside.at(folder.resolve("original")).nodes(1).start()) {
      original.runScript(
          """
          CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
          CREATE TABLE ks.t (k int PRIMARY KEY);
          INSERT INTO ks.t (k) VALUES (1);
          NODETOOL flush;
          INSERT INTO ks.t (k) VALUES (2);
          """);
      original.checkpoint(copy);
      assertThatThrownBy(() -> original.checkpoint(copy)).hasMessageContaining("not empty");
      Path sstable =
          Path.of(
              SimulatedCluster.rows(original.newSession().execute("INSPECT SSTABLES ks.t"), "path")
                  .getFirst());
      assertThat(
              Files.isSameFile(sstable, copy.resolve("node1/data").resolve(sstable.getFileName())))
          .isTrue();
      assertThat(folder.resolve("original/timeline").toFile().list()).containsExactly("index");
      original.runScript("INSERT INTO ks.t (k) VALUES (3); TRUNCATE ks.t;");
    }
    try (Ringside resumed = Ringside.at(copy).start()) {
      assertThat(SimulatedCluster.rows(resumed.newSession().execute("SELECT k FROM ks.t")))
          .containsExactly("1", "2");
    }
  }
}
