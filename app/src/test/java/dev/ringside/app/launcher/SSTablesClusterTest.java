package dev.ringside.app.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.audit.AuditReport;
import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.SSTableFolders;
import dev.ringside.app.backend.Served;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.backend.embedded.FilesBackend;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.sessions.ClusterIds;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.Differences;
import dev.ringside.engine.schema.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On the snapshots of three real nodes, of which the third has missed a deletion. */
class SSTablesClusterTest {
  private static final Path STORED = Path.of("../engine/src/test/stored");

  @TempDir Path home;
  private final List<Path> nodes = new ArrayList<>();

  @BeforeEach
  void copy() throws IOException {
    for (String node : List.of("node1", "node2", "node3")) {
      Path copy = Files.createDirectory(home.resolve(node));
      for (Path file : filesIn(STORED.resolve("three-nodes").resolve(node))) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
      nodes.add(copy);
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private Launched run(Object... args) {
    return Launched.with(
        home, "", false, Stream.of(args).map(String::valueOf).toArray(String[]::new));
  }

  private Launched shell(List<Path> folders, String script) {
    return run(
        Stream.concat(
                Stream.of("shell", "--output", "csv", "-e", script),
                folders.stream().flatMap(folder -> Stream.of("--sstables", folder)))
            .toArray());
  }

  @Test
  void aSchemaWithMasksOpensEvenIfAMasksFunctionIsUnknown() throws IOException {
    Path schema =
        Files.writeString(
            home.resolve("masked.cql"),
            """
            CREATE TABLE shop.orders (who text MASKED WITH shop.own(1), n int,
              status text MASKED WITH system.mask_inner(1, null), PRIMARY KEY (who, n));
            """);
    Launched opened =
        run(
            "shell",
            "--sstables",
            nodes.getFirst(),
            "--schema",
            schema,
            "-e",
            "SELECT status FROM shop.orders WHERE who = 'ada'; DESCRIBE TABLE shop.orders");
    assertThat(opened.out()).contains("paid", "status text MASKED WITH system.mask_inner(1, null)");
    assertThat(opened.err()).contains("ALTER who MASKED WITH shop.own(1)");
  }

  @Test
  void nodesAreMergedAndNothingIsWritten() throws IOException {
    List<Path> before = filesIn(nodes.getLast());
    String ada = "SELECT id FROM shop.orders WHERE customer = 'ada';";
    assertThat(shell(nodes, ada).out()).isEqualToNormalizingNewlines("id\n1\n");
    assertThat(shell(nodes.subList(2, 3), ada).out()).isEqualToNormalizingNewlines("id\n1\n2\n");
    assertThat(
            shell(
                    nodes,
                    "SELECT id FROM shop.orders WHERE customer = 'queue' AND id < 1403 ORDER BY id DESC")
                .out())
        .isEqualToNormalizingNewlines("id\n1402\n1401\n");
    for (String change :
        List.of(
            "TRUNCATE shop.orders",
            "NODETOOL compact",
            "CREATE INDEX ON shop.orders (status)",
            "DROP KEYSPACE shop")) {
      assertThat(shell(nodes, change).err()).contains("only read");
    }
    assertThat(filesIn(nodes.getLast())).isEqualTo(before);
  }

  @Test
  void theClockStartsAtTheSnapshotAndGoesEitherWay() {
    String bo = "SELECT count(*) FROM shop.orders WHERE customer = 'bo';";
    assertThat(
            shell(nodes, bo + "ADVANCE TIME BY 2h;" + bo + "SET TIME TO '2020-01-01';" + bo)
                .out()
                .replaceAll("\\D", ""))
        .isEqualTo("101");
    assertThat(run("shell", "--temp", "-e", "SET TIME TO '2020-01-01'").err())
        .contains("cannot be set back");
  }

  @Test
  void aNodeThatHoldsNoneOfAPartitionIsNotCalledBehind() throws Exception {
    // The first file has all the rows, and the second only the queue's tombstones.
    for (Path file : filesIn(nodes.getLast())) {
      if (file.getFileName().toString().startsWith("nb-1-")) {
        Files.delete(file);
      }
    }
    assertThat(shell(nodes, "INSPECT REPLICAS shop.orders WHERE customer = 'bo'").out())
        .contains("node2")
        .doesNotContain("node3");
    try (Backend files = FilesBackend.open(nodes, "")) {
      Table table = files.session().schema().table("shop", "orders");
      assertThat(
              files
                  .inspector(StorageInspector.class)
                  .orElseThrow()
                  .differences(table.id(), Differences.START)
                  .join()
                  .found())
          .noneMatch(found -> !found.key().literal(table).equals("'queue'"));
    }
  }

  @Test
  void withoutASchemaNamesAreMadeUpUnlessOneIsGiven() throws IOException {
    for (Path node : nodes) {
      Files.delete(node.resolve("schema.cql"));
    }
    Launched guessed =
        shell(nodes, "SELECT clustering1, status FROM files.data WHERE key1 = 'ada'");
    assertThat(guessed.out()).contains("1,paid").doesNotContain("open");
    assertThat(guessed.err()).contains("gc_grace_seconds is assumed");
    Path schema =
        Files.writeString(
            home.resolve("given.cql"),
            "COPY x TO 'stolen'; USE a; CREATE TABLE b (who text, n int, status text, PRIMARY KEY (who, n)); CREATE INDEX ON b (status);");
    assertThat(
            run(
                    "shell",
                    "--sstables",
                    nodes.getFirst(),
                    "--schema",
                    schema,
                    "-e",
                    "SELECT status FROM a.b WHERE who = 'ada'")
                .out())
        .contains("paid");
    Files.writeString(schema, "CREATE TABLE a.b (who int PRIMARY KEY)");
    Launched unfit = run("sstable", "report", nodes.getFirst(), "--schema", schema);
    assertThat(unfit.status()).isEqualTo(1);
    assertThat(unfit.err()).contains("its primary key is not that of a.b");
  }

  @Test
  void aSavedConnectionGivesTheSchema() throws Exception {
    Files.delete(nodes.getFirst().resolve("schema.cql"));
    ClusterIds ids =
        new ClusterIds(
            Windowless.TEMPORARY.stored(new UserFolder(home)),
            new ClusterTarget(Windowless.TEMPORARY, null, false));
    Served real = new Served();
    try (Backend server = real.backend) {
      server
          .session()
          .execute(
              "CREATE KEYSPACE far WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
      server
          .session()
          .execute(
              "CREATE TABLE far.o (who text, n int, status text, PRIMARY KEY (who, n)) WITH gc_grace_seconds = 7");
      ids.connectThrough(_ -> DriverBackend.connect(real.connection(), _ -> ""));
      ClusterTarget remembered =
          ids.find(ids.of(ids.files(new SSTableFolders(nodes.subList(0, 1), null, "a & b"))));
      try (Backend files = remembered.opener().open()) {
        assertThat(Bench.literals(files, "SELECT n FROM far.o WHERE who = 'ada'"))
            .containsExactly("1");
        assertThat(files.session().schema().table("far", "o").options().gcGraceSeconds())
            .isEqualTo(7);
      }
    }
  }

  @Test
  void aDamagedFileIsNamedAndEveryResultIsPartial() throws IOException {
    Path data = nodes.getFirst().resolve("nb-2-big-Data.db");
    byte[] bytes = Files.readAllBytes(data);
    bytes[bytes.length / 2] ^= 1;
    Files.write(data, bytes);
    Files.delete(nodes.get(1).resolve("nb-2-big-Index.db"));
    Launched read = shell(nodes, "SELECT count(*) FROM shop.orders WHERE customer = 'queue'");
    assertThat(read.out()).contains("100");
    assertThat(read.err())
        .contains("is partial, as 2 files", "checksum", "nb-2-big-Index.db is missing");
    assertThat(read.status()).isEqualTo(2);
    assertThat(run("sstable", "report", nodes.getFirst()).status()).isEqualTo(2);
    assertThat(run("sstable", "report", Files.createDirectory(home.resolve("empty"))).status())
        .isEqualTo(1);
  }

  @Test
  void theReportNamesThePartitionAndWhyItsTombstonesStay() throws Exception {
    Launched report =
        run(
            "sstable",
            "report",
            nodes.getFirst(),
            nodes.getLast(),
            "--html",
            home.resolve("r.html"));
    assertThat(report.status()).isZero();
    assertThat(report.out())
        .contains(
            "node2 · shop.orders: Partition customer = 'queue' holds 1,400 tombstones",
            "younger than gc_grace_seconds");
    assertThat(Files.readString(home.resolve("r.html"))).contains("holds 1,400 tombstones");
    try (Backend files = FilesBackend.open(nodes.subList(0, 1), "")) {
      files.session().execute("ADVANCE TIME BY 11d");
      assertThat(findingsOf(files))
          .contains(
              "past gc_grace_seconds. Most are in nb-2-big",
              "nb-2-big has expired whole, but nb-1-big keeps",
              "would free");
      files.session().execute("SET TIME TO '2020-01-01'");
      assertThat(findingsOf(files)).contains("writetime in the future");
    }
  }

  private static String findingsOf(Backend files) {
    return AuditReport.of(files, "", _ -> {}).findings().stream()
        .map(entry -> entry.finding().message().english())
        .collect(joining("\n"));
  }

  @Test
  void aLabGetsEachFileWithItsTombstonesAndShowsWhatAShorterGraceWouldDo() throws Exception {
    Path lab = home.resolve("lab");
    try (Backend files = FilesBackend.open(nodes, "")) {
      files.files().orElseThrow().copyToLab(lab, Map.of());
      Table table = files.session().schema().table("shop", "orders");
      files
          .files()
          .orElseThrow()
          .copyToLab(
              home.resolve("some"),
              Map.of(table.id(), List.of(PartitionKey.of(Bytes.ofText("ada")))));
    }
    String versions = "INSPECT REPLICAS shop.orders WHERE customer = 'ada'";
    assertThat(run("shell", "--data", lab, "--output", "csv", "-e", versions).out())
        .isEqualTo(shell(nodes, versions).out());
    String count =
        "CONSISTENCY ALL; SELECT count(*) FROM shop.orders WHERE customer IN ('ada', 'queue');";
    assertThat(run("shell", "--data", home.resolve("some"), "--output", "csv", "-e", count).out())
        .containsPattern("\\b1\\b");
    String shorter =
        "ALTER TABLE shop.orders WITH gc_grace_seconds = 3600; ADVANCE TIME BY 2h; NODETOOL compact shop orders;";
    assertThat(run("shell", "--data", lab, "--output", "csv", "-e", shorter + count).out())
        .contains("102");
  }

  @ParameterizedTest
  @ValueSource(strings = {"columns", "compact", "counters", "tombstones", "types", "wide"})
  void everyFormatReadsAsTheLabThatItIsLoadedInto(String table) throws Exception {
    for (String format : List.of("nb", "da")) {
      Path lab = home.resolve(format);
      String query = "SELECT * FROM stored." + table;
      List<String> rows;
      try (Backend files =
          FilesBackend.open(
              List.of(STORED.resolve("cassandra").resolve(format + "-" + table)), "")) {
        assertThat(files.notices()).isEmpty();
        rows = Bench.literals(files, query);
        files.files().orElseThrow().copyToLab(lab, Map.of());
      }
      try (Backend loaded =
          new ClusterChoice(lab, false, Windowless.TEMPORARY.nodes(), 1, 16, false).open()) {
        assertThat(Bench.literals(loaded, query)).isNotEmpty().isEqualTo(rows);
      }
    }
  }
}
