package dev.ringside.app.ui.workbench.connections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.ConnectFailure;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Connection.Setting;
import dev.ringside.app.backend.Connector;
import dev.ringside.app.backend.Passwords;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.Served;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.connections.Keychain;
import dev.ringside.app.connections.SavedConnections;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.keyspace.KeyspaceCopy;
import dev.ringside.app.transfer.keyspace.LabCopyNote;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.forms.JobModel;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Keyspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ConnectionsModelTest {
  @RegisterExtension static final Served SERVED = new Served();
  @RegisterExtension final Windowless bench = new Windowless();

  @TempDir Path home;

  private final Map<String, String> kept = new ConcurrentHashMap<>();
  private final List<Passwords.Kind> asked = new CopyOnWriteArrayList<>();
  private volatile String accepted = "sesame";
  private ConnectionsModel connections;
  private ConnectionFormModel form;

  /** Ringside's server has no login, so the connector checks the password in its place. */
  @BeforeEach
  void open() {
    Connector connector =
        (connection, passwords) -> {
          if (connection.has(Setting.USER)
              && !passwords.get(Passwords.Kind.LOGIN).equals(accepted)) {
            throw new ConnectFailure(
                    ConnectFailure.Step.LOGIN, Message.verbatim("It refused the password."))
                .forPassword(true);
          }
          return DriverBackend.connect(connection.with(Setting.USER, ""), passwords);
        };
    connections =
        new ConnectionsModel(
            bench.clusters,
            new SavedConnections(new UserFolder(home), new MapKeychain(kept), connector),
            new Questions() {
              @Override
              public CompletableFuture<Optional<String>> password(
                  Passwords.Kind kind, Connection connection) {
                asked.add(kind);
                return CompletableFuture.completedFuture(Optional.of(accepted));
              }

              @Override
              public CompletableFuture<Boolean> mayGenerate(Message question) {
                return CompletableFuture.completedFuture(false);
              }

              @Override
              public CompletableFuture<Boolean> mayDestroy(String cluster, String statement) {
                return CompletableFuture.completedFuture(false);
              }
            },
            Runnable::run);
    form = new ConnectionFormModel(bench.scope, connections);
    form.text(Setting.PORT).set(String.valueOf(SERVED.port));
    form.text(Setting.NAME).set("prod");
  }

  private record MapKeychain(Map<String, String> entries) implements Keychain {
    @Override
    public Optional<String> read(String account) {
      return Optional.ofNullable(entries.get(account));
    }

    @Override
    public void write(String account, String password) {
      entries.put(account, password);
    }

    @Override
    public void delete(String account) {
      entries.remove(account);
    }
  }

  private String finish(JobModel job, Runnable start) {
    start.run();
    bench.await(() -> assertThat(job.running().getValue()).isFalse());
    return job.status().get().text();
  }

  @Test
  void aPasswordGoesToTheKeychainAloneAndIsAskedForAgainWhenItIsRefused() throws IOException {
    form.text(Setting.USER).set("ada");
    form.flag(Setting.KEYCHAIN).set(true);
    assertThat(finish(form.job, form::test)).contains("Cassandra 5.0", "datacenter1", "3 nodes");
    finish(form.job, form::save);
    assertThat(kept.values()).containsExactly("sesame");
    assertThat(Files.readString(home.resolve("connections/prod.properties")))
        .contains("ada")
        .doesNotContain("sesame");

    accepted = "changed";
    bench.clusters.show(bench.clusters.ids().connection("prod"));
    bench.await(() -> assertThat(bench.scope.remote()).isPresent());
    assertThat(asked).hasSize(2);
    assertThat(kept.values()).containsExactly("changed");
    finish(form.job, form::delete);
    assertThat(kept).isEmpty();
    assertThat(home.resolve("connections")).isEmptyDirectory();
  }

  @Test
  void aKeyspaceIsCopiedToANewLabAndAFailedCopyLeavesNone() throws Exception {
    Stream.of(
            "CREATE KEYSPACE far WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 2}",
            "CREATE TABLE far.t (p int PRIMARY KEY, l list<int>) WITH comment = 'Ada''s'",
            "CREATE MATERIALIZED VIEW far.v AS SELECT p FROM far.t WHERE p IS NOT NULL PRIMARY KEY (p)",
            "UPDATE far.t USING TIMESTAMP 5 SET l = l + [2] WHERE p = 1",
            "UPDATE far.t USING TIMESTAMP 4 SET l = l + [1] WHERE p = 1")
        .forEach(statement ->
            SERVED.backend.session().execute(Request.of(statement).at(Consistency.ALL)));
    finish(form.job, () -> form.connect(() -> {}));
    bench.await(
        () -> assertThat(bench.scope.cluster().schema().getValue().keyspace("far")).isNotNull());
    StoredClusters stored = Windowless.TEMPORARY.stored(new UserFolder(home));
    LabCopyModel copy = new LabCopyModel(bench.scope, stored, connections, "far");
    copy.condition.set("p = 'text'");
    assertThat(finish(copy.job, copy::copyToLab)).contains("text");
    assertThat(stored.clusters()).isEmpty();
    copy.condition.set("");
    assertThat(finish(copy.job, copy::copyToLab))
        .startsWith("One row was copied to far lab.\nTombstones, expired cells");
    try (Backend lab =
        stored.opener().apply(stored.folderOf("far lab"), ClusterShape.of(1, 1, 1, 1)).open()) {
      assertThat(Bench.literals(lab, "SELECT l, writetime(l) FROM far.t"))
          .containsExactly("[2, 1] [5, 4]");
      assertThat(lab.ring().orElseThrow().cluster().join().nodes()).hasSize(3);
      Keyspace copied = lab.session().schema().keyspace("far");
      assertThat(copied.tables()).hasSize(2).allMatch(LabCopyNote::isOn);

      SERVED.backend.session().execute("DROP KEYSPACE far");
      new KeyspaceCopy(on(lab), on(SERVED.backend), copied).toRealCluster(false);
      assertThat(SERVED.backend.session().schema().keyspace("far").tables())
          .extracting(table -> table.options().comment())
          .containsExactlyInAnyOrder("Ada's", "");

      lab.session().execute("CREATE TYPE far.spot (x int)");
      lab.session().execute("CREATE INDEX ON far.t (l)");
      for (int time = 0; time < 2; time++) {
        new KeyspaceCopy(on(lab), on(SERVED.backend), copied).toRealCluster(false);
        assertThat(SERVED.backend.session().schema().keyspace("far").type("spot")).isNotNull();
        assertThat(SERVED.backend.session().schema().table("far", "t").indexes()).hasSize(1);
      }
    }
  }

  private static Transfer on(Backend cluster) {
    return new Transfer(cluster, RunSettings.withPagesOf(0), new Cancellation(), _ -> {});
  }

  @Test
  void aCqlshrcAsWindowsSavesItFillsTheForm() throws IOException {
    Files.writeString(
        home.resolve("credentials"), "[PlainTextAuthProvider]\nusername = ada\npassword = a#b=c\n");
    Path file =
        Files.writeString(
            home.resolve("cqlshrc"),
            "\uFEFF; mine\r\n[Connection]\r\nHostname: db.example \r\nport=\"9142\"\r\nssl = True  # since May\r\n\r\n[ssl]\r\ncertfile = ~/ca.pem\r\nvalidate = false\r\n");
    finish(form.job, () -> form.importCqlshrc(file));
    assertThat(
            Stream.of(Setting.HOST, Setting.PORT, Setting.USER, Setting.TRUSTED)
                .map(setting -> form.text(setting).get()))
        .containsExactly("db.example", "9142", "ada", "~/ca.pem");
    assertThat(form.flag(Setting.TLS).get()).isTrue();
    assertThat(form.flag(Setting.ANY_HOST_NAME).get()).isFalse();

    Files.writeString(file, "[connection]\nssl = ture\n");
    assertThat(finish(form.job, () -> form.importCqlshrc(file)))
        .isEqualTo("Cannot read " + file + ": ssl is true or false, not 'ture'.");
  }
}
