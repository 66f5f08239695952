package dev.ringside.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.backend.embedded.Configuration;
import dev.ringside.app.text.Samples;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.runtime.Ringside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
  private static final String OF_3_11 =
      """
      cluster_name: 'Old Cluster'
      num_tokens: 256
      hinted_handoff_enabled: false
      max_hint_window_in_ms: 60000 # one minute
      data_file_directories:
          - DATA
      commitlog_sync: periodic
      commitlog_sync_period_in_ms: 5000
      key_cache_size_in_mb:
      seed_provider:
          - class_name: org.apache.cassandra.locator.SimpleSeedProvider
            parameters:
                - seeds: "127.0.0.2,127.0.0.3"
      write_request_timeout_in_ms: 3000
      batch_size_fail_threshold_in_kb: 1
      tombstone_warn_threshold: 10
      start_rpc: false
      """;
  private static final String OF_5_0 =
      OF_3_11
          .replace("_in_ms: 60000", ": 1m")
          .replace("_in_ms: 5000", ": 5s")
          .replace("_in_ms: 3000", ": 3000ms")
          .replace("_in_kb: 1", ": 1KiB")
          .replace("_in_mb", "")
          .replace("0.2,", "0.2:7000, ");

  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(
        folder.resolve("cassandra.yaml"),
        text.replace("DATA", folder.resolve("theirs").toString()));
  }

  @Test
  void aLessonGetsNoneOfThem() throws Exception {
    Configuration given = Configuration.of(null, Map.of("materialized_views_enabled", "false"));
    UserFolder home = new UserFolder(folder);
    StoredClusters lessons =
        new ClusterChoice(null, false, new TreeMap<>(Map.of("dc", 1)), 1, 1, true, given)
            .stored(home)
            .forLessonsIn(home);
    try (Backend lab =
        lessons.opener().apply(lessons.folderOf("l"), ClusterShape.of(1, 1, 1, 1)).open()) {
      assertThat(lab.config().orElseThrow().texts())
          .doesNotContainKey("materialized_views_enabled");
    }
  }

  @Test
  void aMisspeltKeyIsNamedEvenInALongFile() throws Exception {
    String others =
        Samples.CASSANDRA_SETTINGS
            .text()
            .lines()
            .filter(key -> !key.contains(".") && Setting.named(key).isEmpty())
            .limit(30)
            .map(key -> key + ":\n")
            .collect(Collectors.joining());
    Configuration read =
        Configuration.of(
            file(others + "num_tokens: 4\nauthenticater: PasswordAuthenticator"), Map.of());
    assertThat(read.notices()).hasSize(2);
    assertThat(read.notices().getLast().english()).endsWith("ignored: authenticater.");
  }

  @Test
  void mergedKeysApplyAndNoInnerOptionIsIgnoredInSilence() throws Exception {
    Configuration read =
        Configuration.of(
            file(
                """
                server_encryption_options: &tls
                  enabled: true
                client_encryption_options:
                  <<: *tls
                  require_client_auht: true
                auto_snapshot: NULL
                """),
            Map.of());
    assertThat(read.config().texts())
        .isEqualTo(Map.of("client_encryption_options.enabled", "true"));
    assertThat(read.notices().getLast().english()).contains("options.require_client_auht");
    Path starred = file("client_encryption_options:\n  keystore_password: *hunter2\n");
    assertThatThrownBy(() -> Configuration.of(starred, Map.of()))
        .hasMessageContaining(":2:")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void oldAndNewSpellingsAndWindowsFilesAreReadAlike() throws Exception {
    Configuration old = Configuration.of(file(OF_3_11), Map.of());
    Settings usual = Settings.forHeap(1 << 30);
    Settings settings = usual.with(old.config());
    assertThat(settings.hintWindow()).isEqualTo(Duration.ofMinutes(1));
    assertThat(settings.timeouts().write()).isEqualTo(Duration.ofSeconds(3));
    assertThat(settings.commitLog().sync()).isEqualTo(Settings.Sync.PERIODIC);
    assertThat(old.seeds()).containsExactly(2, 3);
    Configuration modern =
        Configuration.of(file("\uFEFF" + OF_5_0.replace("\n", "\r\n")), Map.of());
    assertThat(modern.seeds()).isEqualTo(old.seeds());
    assertThat(usual.with(modern.config()))
        .usingRecursiveComparison()
        .ignoringFields("config")
        .isEqualTo(settings);
  }

  @Test
  void itShapesTheClusterAndLeavesTheNamedFoldersAlone() throws IOException {
    String big = "INSERT INTO k.t (p, v) VALUES (%d, '" + "x".repeat(900) + "');";
    Launched run =
        Launched.with(
            folder,
            """
            SELECT cluster_name, collection_count(tokens) FROM system.local; NODETOOL statushandoff;
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.t (p int PRIMARY KEY, v text);
            """
                + "BEGIN BATCH "
                + big.formatted(1)
                + big.formatted(2)
                + "APPLY BATCH",
            false,
            "shell",
            "--temp",
            "--output",
            "csv",
            "--config",
            file(OF_5_0).toString());
    assertThat(run.out()).contains("Old Cluster,256", "not running");
    assertThat(run.err())
        .contains("ignored: data_file_directories, start_rpc", "the limit is 1 KiB");
    assertThat(folder.resolve("theirs")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "num_tokens: many|:2: num_tokens takes a whole number",
        "read_request_timeout: 5000|:2: read_request_timeout takes a time",
        "commitlog_sync: often|periodic, batch",
        "authorizer: CassandraAuthorizer|needs a login",
        "authenticator: com.example.Ldap|:2: authenticator takes one of",
        "  b: c: d|:2: this is not YAML"
      })
  void aBadValueIsRefusedWithItsLine(String line, String cause) throws IOException {
    Launched run =
        Launched.with(
            folder,
            "",
            false,
            "shell",
            "--temp",
            "--config",
            file("cluster_name: a\n" + line).toString());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(cause);
  }

  private Launched shell(String script, String... options) {
    return Launched.with(
        folder,
        script,
        false,
        Stream.concat(Stream.of("shell", "--nodes", "1"), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void aSingleSettingWinsOverTheFileAndOverAStoredOne() throws IOException {
    String data = folder.resolve("lab").toString();
    String batch =
        "BEGIN UNLOGGED BATCH INSERT INTO k.t (p) VALUES (1) INSERT INTO k.t (p) VALUES (2) APPLY BATCH;";
    String tables =
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; CREATE TABLE k.t (p int PRIMARY KEY);";
    assertThat(shell(tables + batch, "--data", data).status()).isZero();
    assertThat(
            shell("ALTER CLUSTER WITH batch_size_fail_threshold = '1B';" + batch, "--data", data)
                .status())
        .isEqualTo(2);
    assertThat(shell(batch, "--data", data).status()).isEqualTo(2);
    assertThat(
            shell(
                    batch,
                    "--data",
                    data,
                    "--config",
                    file("batch_size_fail_threshold: 2B\nauthenticator: com.example.Ldap")
                        .toString(),
                    "--set",
                    "batch_size_fail_threshold_in_kb=9",
                    "--set",
                    "authenticator=AllowAllAuthenticator")
                .status())
        .isZero();
    assertThat(
            shell("ALTER CLUSTER WITH batch_size_fail_threshold = null;" + batch, "--data", data)
                .status())
        .isZero();
  }

  @Test
  void aMisspeltKeyIsRefusedAndOneOfCassandrasIsNamedAsIgnored() {
    Launched slip = shell("", "--temp", "--set", "authenticater=PasswordAuthenticator");
    assertThat(slip.status()).isEqualTo(1);
    assertThat(slip.err()).contains("no setting authenticater");
    Launched other = shell("", "--temp", "--set", "concurrent_reads=4");
    assertThat(other.status()).isZero();
    assertThat(other.err()).contains("ignored: concurrent_reads");
  }

  @Test
  void aLabFileOpensWithFunctionsAndLoginOffAndSaysSo() {
    String lab = folder.resolve("a.ringside").toString();
    assertThat(
            shell(
                    "SAVE LAB '" + lab + "';",
                    "--temp",
                    "--set",
                    "authenticator=PasswordAuthenticator",
                    "--set",
                    "user_defined_functions_enabled=true",
                    "--set",
                    "tables_fail_threshold=9")
                .status())
        .isZero();
    assertThat(shell("", "--temp", "--lab", lab).err())
        .contains(
            "functions, login and TLS off",
            "authenticator=PasswordAuthenticator, user_defined_functions_enabled=true.");
  }

  @Test
  void nodetoolLogsInAsASuperuser() {
    try (Ringside cluster =
        Ringside.temporary().nodes(1).set("authenticator", "PasswordAuthenticator").start()) {
      cluster.runScript("CREATE ROLE ada WITH PASSWORD = 'pw' AND LOGIN = true");
      String port = String.valueOf(cluster.contactPoint().getPort());
      Function<String, Launched> status =
          login ->
              Launched.with(
                  folder, "", false, ("nodetool -p " + port + login + " status").split(" ", -1));
      assertThat(status.apply("").err()).contains("-u", "-pw");
      assertThat(status.apply(" -u cassandra -pw guess").status()).isEqualTo(1);
      assertThat(status.apply(" -u ada -pw pw").err()).contains("superuser");
      assertThat(status.apply(" -u cassandra -pw cassandra").out()).contains("UN");
    }
  }

  @Test
  void cachesOfNoSizeHoldNothing() throws IOException {
    String script =
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE k;"
            + "CREATE TABLE t (p int PRIMARY KEY) WITH caching = {'rows_per_partition': 'ALL'}; INSERT INTO t (p) VALUES (1);"
            + "CREATE TABLE u (p int PRIMARY KEY); INSERT INTO u (p) VALUES (1);"
            + "NODETOOL flush; SELECT * FROM t WHERE p = 1; SELECT * FROM u WHERE p = 1; NODETOOL info";
    for (int size : List.of(0, 1)) {
      Path config = file("key_cache_size_in_mb: %d\nrow_cache_size: %1$dMiB".formatted(size));
      assertThat(
              Launched.with(
                      folder,
                      script,
                      false,
                      "shell",
                      "--temp",
                      "--nodes",
                      "1",
                      "--config",
                      config.toString())
                  .out()
                  .lines())
          .filteredOn(line -> line.matches("(Key|Row) Cache.*"))
          .hasSize(2)
          .allMatch(line -> line.contains("entries " + size));
    }
  }
}
