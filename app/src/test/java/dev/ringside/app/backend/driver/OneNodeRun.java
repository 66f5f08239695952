package dev.ringside.app.backend.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.ConnectFailure;
import dev.ringside.app.backend.ConnectFailure.Step;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Connection.Setting;
import dev.ringside.app.backend.Passwords;
import dev.ringside.app.backend.Remote;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.SlowQueries;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.launcher.Handout;
import dev.ringside.app.launcher.Launched;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.Cells;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.keyspace.KeyspaceCopy;
import dev.ringside.app.ui.Eventually;
import dev.ringside.engine.api.ReplicaInspector;
import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.IndexTarget;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Against one real node that demands a login, TLS and a client certificate. See
 * conformance/real-cluster.
 */
class OneNodeRun {
  @RegisterExtension
  static final RealCassandra CASSANDRA =
      new RealCassandra(
          1,
          Map.of(
              "REF_AUTH", "1", "REF_TLS", "1", "REF_YAML", "user_defined_functions_enabled: true"));

  private static final Passwords PASSWORDS =
      kind -> kind == Passwords.Kind.LOGIN ? "cassandra" : "secret";
  private static final char[] SECRET = "secret".toCharArray();

  private static Path tls;
  private static Connection stores;
  private static Connection pem;
  private static Backend real;

  @TempDir Path folder;

  @BeforeAll
  static void connect() throws Exception {
    tls = Path.of(CASSANDRA.command("tls"));
    byte[] key =
        KeyStore.getInstance(tls.resolve("client.p12").toFile(), SECRET)
            .getKey("client", SECRET)
            .getEncoded();
    Files.writeString(
        tls.resolve("client.key"),
        "-----BEGIN PRIVATE KEY-----\n"
            + Base64.getMimeEncoder().encodeToString(key)
            + "\n-----END PRIVATE KEY-----\n");
    stores =
        Connection.BLANK
            .with(Setting.HOST, RealCassandra.address(1))
            .with(Setting.USER, "cassandra")
            .with(Setting.TLS, true)
            .with(Setting.CONNECT_TIMEOUT, 30)
            .with(Setting.REQUEST_TIMEOUT, 60)
            .with(Setting.TRUSTED, tls.resolve("trust-server.p12"))
            .with(Setting.CLIENT_CERTIFICATE, tls.resolve("client.p12"));
    pem =
        stores
            .with(Setting.TRUSTED, tls.resolve("server.pem"))
            .with(Setting.CLIENT_CERTIFICATE, tls.resolve("client.pem"))
            .with(Setting.CLIENT_KEY, tls.resolve("client.key"));
    // The first role is made a moment after the port opens.
    Eventually.holds(() -> assertThat(ConnectingTest.failure(pem, "cassandra")).isNull());
    real = DriverBackend.connect(stores, PASSWORDS);
  }

  @AfterAll
  static void disconnect() {
    real.close();
  }

  private static void run(Backend backend, String script) {
    ScriptSplitter.split(script).forEach(piece -> backend.session().execute(piece.text()));
  }

  private Launched shell(String script) throws IOException {
    Path cqlshrc =
        Files.writeString(
            folder.resolve("cqlshrc"),
            "[connection]\nhostname = %s\nssl = true\ntimeout = 30\nrequest_timeout = 60\n[authentication]\nusername = cassandra\npassword = cassandra\n[ssl]\ncertfile = %s/server.pem\nusercert = %2$s/client.pem\nuserkey = %2$s/client.key\n"
                .formatted(RealCassandra.address(1), tls));
    return Launched.with(folder, script, false, "shell", "--cqlshrc", cqlshrc.toString());
  }

  @Test
  void eachSlowQueryGetsTheVerdictThatItGetsInALab() throws IOException {
    SlowQueries queries =
        new SlowQueries(real, () -> CASSANDRA.command("nodetool", "1", "flush", "slow"));
    queries.check();
    if (RealCassandra.IS_5) {
      queries.checkThatItsProposalsServeTheQuery();
    }
    assertThat(shell("TRACING ON; SELECT * FROM slow.queue WHERE name = 0").err())
        .contains("node1 read past 300 tombstones");
  }

  @Test
  void eachMissingThingFailsAtItsOwnStep() {
    assertThat(ConnectingTest.failure(pem.with(Setting.TLS, false), "").step()).isEqualTo(Step.TLS);
    assertThat(ConnectingTest.failure(pem.with(Setting.TRUSTED, ""), ""))
        .hasMessageContaining("no trusted authority")
        .extracting(ConnectFailure::step)
        .isEqualTo(Step.CERTIFICATE);
    assertThat(ConnectingTest.failure(pem.with(Setting.CLIENT_CERTIFICATE, ""), ""))
        .hasMessageContaining("client certificate");
    assertThat(ConnectingTest.failure(stores, "wrong"))
        .hasMessageContaining("password")
        .extracting(ConnectFailure::step)
        .isEqualTo(Step.CERTIFICATE);
    assertThat(ConnectingTest.failure(pem, "wrong").step()).isEqualTo(Step.LOGIN);
    assertThat(ConnectingTest.failure(pem.with(Setting.USER, ""), ""))
        .hasMessageContaining("needs a login");
  }

  @Test
  void jksStoresServeAsWell() throws Exception {
    Connection jks =
        stores
            .with(Setting.TRUSTED, asJks("trust-server", SECRET))
            .with(Setting.CLIENT_CERTIFICATE, asJks("client", SECRET));
    DriverBackend.connect(jks, PASSWORDS).close();
    assertThat(ConnectingTest.failure(jks, "wrong"))
        .hasMessageContaining("the password does not open it")
        .matches(ConnectFailure::isForPassword);
    assertThat(
            ConnectingTest.failure(
                jks.with(Setting.CLIENT_CERTIFICATE, jks.get(Setting.TRUSTED)), "secret"))
        .hasMessageContaining("no private key");
    assertThat(ConnectingTest.failure(jks.with(Setting.TRUSTED, tls.resolve("log")), "secret"))
        .hasMessageContaining("neither a PEM certificate nor");
    assertThat(
            ConnectingTest.failure(
                jks.with(Setting.CLIENT_CERTIFICATE, asJks("client", "another".toCharArray())),
                "secret"))
        .hasMessageContaining("keytool -keypasswd");
  }

  private Path asJks(String name, char[] keyPassword) throws Exception {
    KeyStore from = KeyStore.getInstance(tls.resolve(name + ".p12").toFile(), SECRET);
    KeyStore jks = KeyStore.getInstance("JKS");
    jks.load(null, null);
    String alias = from.aliases().nextElement();
    if (from.isKeyEntry(alias)) {
      jks.setKeyEntry(
          alias, from.getKey(alias, SECRET), keyPassword, from.getCertificateChain(alias));
    } else {
      jks.setCertificateEntry(alias, from.getCertificate(alias));
    }
    Path file = folder.resolve(name + ".jks");
    try (java.io.OutputStream out = Files.newOutputStream(file)) {
      jks.store(out, SECRET);
    }
    return file;
  }

  @Test
  void theHostsNameIsVerifiedThroughATunnelToo() throws Exception {
    try (JumpHost jump = new JumpHost()) {
      Connection tunnelled = jump.before(pem).with(Setting.SSH_FINGERPRINT, jump.fingerprint());
      Passwords passwords = kind -> kind == Passwords.Kind.SSH ? "open" : "cassandra";
      DriverBackend.connect(tunnelled, passwords).close();
      try (ServerSocket impostor =
          serverContext()
              .getServerSocketFactory()
              .createServerSocket(0, 2, InetAddress.getLoopbackAddress())) {
        Connection elsewhere =
            tunnelled.with(Setting.HOST, "127.0.0.1").with(Setting.PORT, impostor.getLocalPort());
        Thread.startVirtualThread(() -> greet(impostor));
        assertThat(ConnectingTest.failure(elsewhere, "open"))
            .hasMessageContaining("No subject alternative names matching");
        Thread.startVirtualThread(() -> greet(impostor));
        assertThat(
                ConnectingTest.failure(elsewhere.with(Setting.ANY_HOST_NAME, true), "open").step())
            .isEqualTo(Step.PROTOCOL);
      }
    }
  }

  private static void greet(ServerSocket server) {
    try (Socket client = server.accept()) {
      client.getOutputStream().write(client.getInputStream().readNBytes(9));
    } catch (IOException refused) {
      // The client has not accepted the certificate.
    }
  }

  private static javax.net.ssl.SSLContext serverContext() throws ConnectFailure {
    return new TlsFiles(
            stores.with(Setting.CLIENT_CERTIFICATE, tls.resolve("server.p12")), PASSWORDS)
        .context();
  }

  @Test
  void aScriptPrintsWhatItDoesOnTheEmbeddedEngine() throws IOException {
    String script =
        RealCassandra.IS_5
            ? Handout.script(folder)
            : Handout.script(folder)
                .replace("vector<float, 2>", "frozen<list<float>>")
                .replace("DESCRIBE KEYSPACE", "");
    Launched there = shell(script);
    assertThat(there.status()).as(there.err()).isZero();
    assertThat(there.out())
        .contains("한글")
        .isEqualTo(Launched.with(folder, script, false, "shell", "--temp").out());
  }

  @Test
  void loginChangesTheUserAndLabStatementsStayHere() throws IOException {
    Launched run =
        shell(
            "CREATE ROLE ada WITH PASSWORD = 'pw' AND LOGIN = true; LOGIN ada 'no'; LOGIN ada 'pw'; SELECT role FROM system_auth.roles; NODETOOL drain; TRACING ON; SELECT key FROM system.local");
    assertThat(run.err())
        .contains(
            "refused the user ada",
            "Unauthorized: User ada has no SELECT permission",
            "NODETOOL is a lab statement");
    assertThat(run.out()).contains("Parsing SELECT key FROM system.local", "Request complete");
  }

  @Test
  void theSchemaHasFunctionsAsTheServerDescribesThem() throws Exception {
    run(
        real,
        """
        CREATE KEYSPACE calc WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
        CREATE TYPE calc.pair (n int, note text);
        CREATE FUNCTION calc.step (s pair, x list<frozen<pair>>, "T" tuple<int, text>) CALLED ON NULL INPUT RETURNS pair LANGUAGE java AS 'return s;';
        CREATE FUNCTION calc.last (s pair) RETURNS NULL ON NULL INPUT RETURNS map<int, text> LANGUAGE java AS 'return null;';
        CREATE AGGREGATE calc.whole (list<frozen<pair>>, tuple<int, text>) SFUNC step STYPE pair FINALFUNC last INITCOND {n: 1, note: 'a'}
        """);
    List<String> described =
        Stream.of("FUNCTION calc.last", "FUNCTION calc.step", "AGGREGATE calc.whole")
            .map(name ->
                Cells.texts((Result.Rows) real.session().execute("DESCRIBE " + name).result())
                    .getFirst()
                    .getLast())
            .toList();
    assertThat(real.session().schema().keyspace("calc").routines())
        .map(Definitions::of)
        .isEqualTo(described);
  }

  @Test
  void aKeyspaceGoesToALabWithItsTimesAndComesBackWithNewOnes() throws Exception {
    run(
        real,
        """
        CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};
        CREATE TABLE shop.t (p int, c int, s text STATIC, a text, b text, m map<int, text>, PRIMARY KEY (p, c));
        CREATE INDEX ON shop.t (keys(m));
        CREATE FUNCTION shop.twice (n int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return 2 * n;';
        INSERT INTO shop.t (p, c, s, a) VALUES (1, 1, 's', 'a') USING TIMESTAMP 100;
        UPDATE shop.t USING TIMESTAMP 200 AND TTL 86400 SET b = 'b', m[1] = 'x' WHERE p = 1 AND c = 1;
        UPDATE shop.t USING TIMESTAMP 300 SET m[2] = 'y' WHERE p = 1 AND c = 1;
        INSERT INTO shop.t (p, c) VALUES (1, 2); INSERT INTO shop.t (p, c) VALUES (2, 1)
        """);
    assertThat(real.remote().orElseThrow().extras().join())
        .extracting(Remote.Extra::name)
        .contains("cassandra");
    Keyspace shop = real.session().schema().keyspace("shop");
    assertThat(shop.routines()).extracting(Routine::cql).containsExactly("shop.twice(int)");
    assertThat(shop.table("t").indexes())
        .extracting(Index::target)
        .containsExactly(IndexTarget.KEYS);
    String timed =
        "SELECT p, c, s, a, b, m, writetime(s), writetime(a), writetime(b), ttl(b) / 50000"
            + (RealCassandra.IS_5 ? ", writetime(m)" : "")
            + " FROM shop.t";
    ClusterShape shape =
        KeyspaceCopy.labShape(real.ring().orElseThrow().cluster().join().topology(), shop);
    try (Backend lab =
        new ClusterChoice(null, false, shape.nodes(), shape.racks(), shape.tokens(), false)
            .open()) {
      assertThat(new KeyspaceCopy(on(real), on(lab), shop).toLab(10, "p = 1").leftOut())
          .singleElement()
          .asString()
          .contains("twice");
      assertThat(Bench.literals(lab, timed))
          .hasSize(2)
          .isEqualTo(Bench.literals(real, timed + " WHERE p = 1"));
      run(
          lab,
          "ADVANCE TIME BY 10d; CREATE TABLE shop.more (k int PRIMARY KEY); UPDATE shop.t SET a = 'lab' WHERE p = 1 AND c = 1");
      new KeyspaceCopy(on(lab), on(real), lab.session().schema().keyspace("shop"))
          .toRealCluster(true);
    }
    assertThat(real.session().schema().table("shop", "more")).isNotNull();
    assertThat(Bench.literals(real, "SELECT a FROM shop.t WHERE p = 1 AND c = 1"))
        .containsExactly("'lab'");
    run(real, "UPDATE shop.t SET a = 'later' WHERE p = 1 AND c = 1");
    assertThat(Bench.literals(real, "SELECT a FROM shop.t WHERE p = 1 AND c = 1"))
        .containsExactly("'later'");
    ReplicasSnapshot replicas =
        real.inspector(ReplicaInspector.class)
            .orElseThrow()
            .replicas(shop.table("t").id(), PartitionKey.of(Bytes.ofInt(1)), 100)
            .join();
    assertThat(replicas.replicas())
        .extracting(ReplicasSnapshot.Replica::failure)
        .containsOnlyNulls();
    assertThat(replicas.lines())
        .extracting(line -> line.newest().value())
        .contains("'later'", "'s'");
  }

  static Transfer on(Backend backend) {
    return new Transfer(backend, RunSettings.withPagesOf(100), new Cancellation(), _ -> {});
  }

  /** A cloud's metadata service names a proxy; here it names the node itself. */
  @Test
  void aSecureConnectBundleLeadsToTheNode() throws Exception {
    String metadata =
        "{\"contact_info\": {\"local_dc\": \"datacenter1\", \"contact_points\": [\"%s\"], \"sni_proxy_address\": \"%s:9042\"}}"
            .formatted(
                Bench.literals(real, "SELECT host_id FROM system.local").getFirst(),
                RealCassandra.address(1));
    HttpsServer service = HttpsServer.create(new InetSocketAddress(RealCassandra.address(1), 0), 0);
    service.setHttpsConfigurator(new HttpsConfigurator(serverContext()));
    service.createContext(
        "/metadata",
        exchange -> {
          exchange.sendResponseHeaders(200, metadata.length());
          exchange.getResponseBody().write(metadata.getBytes(UTF_8));
          exchange.close();
        });
    service.start();
    String config =
        "{\"host\": \"%s\", \"port\": %d, \"keyStorePassword\": \"secret\", \"trustStorePassword\": \"secret\"}"
            .formatted(RealCassandra.address(1), service.getAddress().getPort());
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("bundle.zip")))) {
      for (var entry :
          Map.of(
                  "config.json",
                  config.getBytes(UTF_8),
                  "identity.jks",
                  Files.readAllBytes(asJks("client", SECRET)),
                  "trustStore.jks",
                  Files.readAllBytes(asJks("trust-server", SECRET)))
              .entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    Connection bundled =
        stores.with(Setting.HOST, "").with(Setting.BUNDLE, folder.resolve("bundle.zip"));
    try (Backend cloud = DriverBackend.connect(bundled, PASSWORDS)) {
      assertThat(new ScriptRunner(cloud, 10).settings().consistency())
          .isEqualTo(Consistency.LOCAL_QUORUM);
      assertThat(ConnectingTest.failure(bundled, "wrong").step()).isEqualTo(Step.LOGIN);
      assertThat(Bench.literals(cloud, "SELECT cluster_name FROM system.local"))
          .containsExactly("'Test Cluster'");
    } finally {
      service.stop(0);
    }
    assertThat(ConnectingTest.failure(bundled, "cassandra").step()).isEqualTo(Step.PORT);
    try (ServerSocket mute = new ServerSocket()) {
      mute.setReuseAddress(true);
      mute.bind(service.getAddress());
      assertThat(
              ConnectingTest.failure(
                  bundled.with(Setting.CONNECT_TIMEOUT, 1).with(Setting.REQUEST_TIMEOUT, 1),
                  "cassandra"))
          .hasMessageContaining("no answer came in time");
    }
    for (String file : List.of("absent.zip", "client.jks")) {
      assertThat(
              ConnectingTest.failure(
                      bundled.with(Setting.BUNDLE, folder.resolve(file)), "cassandra")
                  .step())
          .isEqualTo(Step.BUNDLE);
    }
  }
}
