package dev.ringside.engine.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.CqlSessionBuilder;
import com.datastax.oss.driver.api.core.config.DefaultDriverOption;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.servererrors.UnauthorizedException;
import dev.ringside.engine.api.NodeAddresses;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.RoleSession;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.runtime.PackedCluster;
import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.topology.NodeId;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Login and TLS through a real driver. What each statement needs is in the conformance cases. */
class LoginTest {
  private static final String SCHEMA =
      """
      CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
      CREATE TABLE ks.t (k int PRIMARY KEY);
      CREATE ROLE ada WITH PASSWORD = 'sesame 芝麻' AND LOGIN = true;
      GRANT MODIFY ON ks.t TO ada;
      """;

  @TempDir Path folder;

  private static Ringside.Builder withLogin(Ringside.Builder builder) {
    return builder
        .set("authenticator", "PasswordAuthenticator")
        .set("authorizer", "CassandraAuthorizer");
  }

  static CqlSessionBuilder driver(InetSocketAddress address, String datacenter) {
    return CqlSession.builder()
        .addContactPoint(address)
        .withLocalDatacenter(datacenter)
        .withConfigLoader(
            DriverConfigLoader.programmaticBuilder()
                .withBoolean(DefaultDriverOption.METADATA_SCHEMA_ENABLED, false)
                .withInt(DefaultDriverOption.NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0)
                .withInt(DefaultDriverOption.NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0)
                .withDuration(DefaultDriverOption.REQUEST_TIMEOUT, Duration.ofSeconds(30))
                .withDuration(
                    DefaultDriverOption.CONNECTION_INIT_QUERY_TIMEOUT, Duration.ofSeconds(30))
                .build());
  }

  static CqlSessionBuilder driver(Ringside cluster) {
    return driver(cluster.contactPoint(), cluster.datacenter());
  }

  @Test
  void aRevokeHoldsForWhatWasPreparedBeforeItAlsoInABatch() {
    try (Ringside cluster = withLogin(Ringside.temporary().nodes(1)).start()) {
      cluster.runScript(SCHEMA);
      assertThatThrownBy(() -> driver(cluster).build())
          .hasMessageContaining("requires authentication");
      assertThatThrownBy(() -> driver(cluster).withAuthCredentials("ada", "guess").build())
          .hasMessageContaining("password is wrong");
      try (CqlSession ada = driver(cluster).withAuthCredentials("ada", "sesame 芝麻").build()) {
        PreparedStatement insert = ada.prepare("INSERT INTO ks.t (k) VALUES (?)");
        BatchStatement batch = BatchStatement.newInstance(BatchType.LOGGED, insert.bind(1));
        ada.execute(batch);
        cluster.runScript("REVOKE MODIFY ON ks.t FROM ada");
        assertThatThrownBy(() -> ada.execute(insert.bind(2)))
            .isInstanceOf(UnauthorizedException.class);
        assertThatThrownBy(() -> ada.execute(batch)).isInstanceOf(UnauthorizedException.class);
        assertThatThrownBy(() -> ada.execute("INSPECT SSTABLES ks.t"))
            .hasMessageContaining("superuser");
        assertThatThrownBy(
                () -> ada.execute("ALTER CLUSTER WITH authorizer = 'AllowAllAuthorizer'"))
            .hasMessageContaining("superuser");
      }
    }
  }

  @Test
  void theSystemTablesNameAClientsRoleButNoPasswordAndNeedAGrant() {
    try (Ringside cluster = withLogin(Ringside.temporary().nodes(1)).start()) {
      cluster.runScript(SCHEMA);
      try (CqlSession ada = driver(cluster).withAuthCredentials("ada", "sesame 芝麻").build()) {
        ada.prepare("ALTER ROLE ada WITH PASSWORD = 'next secret'");
        String clients = "SELECT username FROM system_views.clients";
        assertThatThrownBy(() -> ada.execute(clients)).isInstanceOf(UnauthorizedException.class);
        cluster.runScript(
            "GRANT SELECT ON system_views.clients TO ada;"
                + "GRANT SELECT ON system.prepared_statements TO ada");
        assertThat(ada.execute(clients).all()).map(row -> row.getString(0)).containsOnly("ada");
        assertThat(ada.execute("SELECT query_string FROM system.prepared_statements").all())
            .map(row -> row.getString(0))
            .singleElement()
            .matches(text -> text.startsWith("ALTER ROLE") && !text.contains("secret"));
      }
    }
  }

  @Test
  void aConnectionFromBeforeLoginWasOnMayDoNothing() {
    try (Ringside cluster = Ringside.temporary().nodes(1).start();
        CqlSession early = driver(cluster).build()) {
      assertThatThrownBy(
              () -> early.execute("ALTER CLUSTER WITH user_defined_functions_enabled = true"))
          .hasMessageContaining("through a driver");
      early.execute("ALTER CLUSTER WITH authenticator = 'PasswordAuthenticator'");
      for (String statement :
          List.of(
              "SELECT * FROM system_auth.roles", "DESCRIBE KEYSPACES", "SETTLE", "CREATE ROLE x")) {
        assertThatThrownBy(() -> early.execute(statement))
            .isInstanceOf(UnauthorizedException.class);
      }
    }
  }

  @Test
  void aLoginNeedsItsReplicasExceptOnTheLabPort() {
    try (Ringside cluster = withLogin(Ringside.temporary().nodes(3)).start()) {
      NodeAddresses ports = cluster.openPorts(0);
      cluster.runScript(
          "ALTER KEYSPACE system_auth WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; STOP NODE node3");
      driver(cluster).withAuthCredentials("cassandra", "cassandra").build().close();
      cluster.runScript("STOP NODE node2");
      assertThatThrownBy(
              () -> driver(cluster).withAuthCredentials("cassandra", "cassandra").build())
          .hasMessageContaining("too few replicas of system_auth");
      cluster.runScript("STOP NODE node1");
      assertThatThrownBy(() ->
              driver(ports.lab(), "datacenter1").withAuthCredentials("cassandra", "guess").build())
          .hasMessageContaining("password is wrong");
      try (CqlSession lab =
          driver(ports.lab(), "datacenter1")
              .withAuthCredentials("cassandra", "cassandra")
              .build()) {
        lab.execute("START NODE node2");
      }
      assertThat(cluster.contactPoint()).isEqualTo(ports.advertised(new NodeId(2)));
    }
  }

  @Test
  void aRoleUsesOnlyItsDatacenters() {
    try (Ringside cluster =
        withLogin(Ringside.temporary().nodes(new TreeMap<>(Map.of("east", 1, "west", 1))))
            .set("network_authorizer", "CassandraNetworkAuthorizer")
            .start()) {
      cluster.runScript("CREATE ROLE ada WITH LOGIN = true AND ACCESS TO DATACENTERS {'west'}");
      RoleSession ada = cluster.newSession();
      ada.logIn("ada", null);
      Request read = Request.of("SELECT * FROM system.local");
      ada.execute(read.through(new NodeId(2)));
      assertThatThrownBy(() -> ada.execute(read.through(new NodeId(1))))
          .hasMessageContaining("no access to the datacenter east");
    }
  }

  @Test
  void rolesAndMasksLastAndGoBackWithARewindButNoPasswordIsPacked() throws IOException {
    try (Ringside cluster = Ringside.at(folder.resolve("lab")).nodes(1).start()) {
      cluster.runScript(
          "ALTER CLUSTER WITH authenticator = 'PasswordAuthenticator' AND authorizer = 'CassandraAuthorizer' AND dynamic_data_masking_enabled = true;"
              + SCHEMA
              + """
              ALTER TABLE ks.t ADD v text MASKED WITH mask_inner(1, null); INSERT INTO ks.t (k, v) VALUES (1, 'abc');
              GRANT SELECT ON ks.t TO ada; CHECKPOINT early; DROP ROLE ada; REWIND TO early
              """);
      cluster.timeline().pack(folder.resolve("packed"), true).join();
    }
    try (Ringside cluster = Ringside.at(folder.resolve("lab")).start()) {
      RoleSession ada = cluster.newSession();
      ada.logIn("ada", "sesame 芝麻");
      assertThat(((Result.Rows) ada.execute("SELECT v FROM ks.t").result()).rows().getFirst()[0])
          .asString()
          .isEqualTo("a**");
    }
    try (Stream<Path> files = Files.walk(folder.resolve("packed"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file ->
              assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                  .doesNotContain("$2a$", "sesame"));
    }
    assertThat(PackedCluster.unpack(folder.resolve("packed"))).hasSize(1);
    try (Ringside cluster = withLogin(Ringside.at(folder.resolve("packed"))).start()) {
      cluster.newSession().logIn("ada", null);
      assertThatThrownBy(() -> cluster.newSession().logIn("ada", "sesame 芝麻"))
          .hasMessageContaining("password is wrong");
    }
  }

  @Test
  void noTraceOrErrorHasAPassword() {
    try (Ringside cluster = withLogin(Ringside.temporary().nodes(1)).start()) {
      RoleSession session = cluster.newSession();
      assertThat(
              session
                  .execute(Request.of("CREATE USER ada WITH PASSWORD 'sesame'").traced())
                  .trace()
                  .statement())
          .isEqualTo("CREATE USER ada WITH PASSWORD <hidden>");
      for (String rest :
          List.of(
              "WITH PASSWORD 'sesame'",
              "WITH PASSWORD = sesame",
              "WITH PASSWORD = \"sesame\"",
              "WITH PASSWORD = 'a'sesame",
              "WITH PASSWORD = 'sesame",
              "WITH HASHED PASSWORD = 'sesame'",
              "WITH PASSWORD = 'a' AND PASSWORD = 'sesame'",
              "'sesame'")) {
        assertThatThrownBy(() -> session.execute("CREATE ROLE bo " + rest))
            .isInstanceOf(CqlException.class)
            .hasMessageNotContaining("sesame");
      }
    }
  }

  @Test
  void tlsTakesOnlyTrustedCertificatesAndOneCanNameTheRole() throws Exception {
    Path server = keys("server");
    Path client = keys("client");
    Ringside.Builder builder =
        Ringside.temporary()
            .nodes(1)
            .set("authenticator", "MutualTlsAuthenticator")
            .set("client_encryption_options.enabled", "true")
            .set("client_encryption_options.require_client_auth", "true")
            .set("client_encryption_options.keystore", server.toString())
            .set("client_encryption_options.truststore", client.toString())
            .set("client_encryption_options.truststore_password", "secret");
    try (Ringside cluster =
        builder.set("client_encryption_options.keystore_password", "guess").start()) {
      assertThatThrownBy(() -> cluster.openPorts(0))
          .hasMessageContaining("server.p12")
          .hasMessageNotContaining("guess");
    }
    try (Ringside cluster =
        builder.set("client_encryption_options.keystore_password", "secret").start()) {
      Function<SSLContext, CqlSession> connect =
          tls -> driver(cluster).withSslContext(tls).withAuthCredentials("any", "any").build();
      assertThatThrownBy(() -> connect.apply(tls(client, server)))
          .hasMessageContaining("No role has the identity spiffe://client");
      cluster.runScript(
          "CREATE ROLE ada WITH LOGIN = true; ADD IDENTITY 'spiffe://client' TO ROLE ada; ADD IDENTITY 'spiffe://server' TO ROLE ada");
      assertThatThrownBy(() -> connect.apply(tls(server, server)))
          .hasMessageContaining("Could not reach");
      assertThatThrownBy(() -> driver(cluster).build()).hasMessageContaining("Could not reach");
      try (CqlSession ada = connect.apply(tls(client, server))) {
        assertThatThrownBy(() -> ada.execute("DROP ROLE ada"))
            .hasMessageContaining("cannot drop itself");
      }
    }
  }

  private Path keys(String name) throws Exception {
    Path store = folder.resolve(name + ".p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Process making =
        new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=" + name,
                "-ext",
                "SAN=uri:spiffe://" + name,
                "-storepass",
                "secret",
                "-keystore",
                store.toString())
            .start();
    assertThat(making.waitFor()).isZero();
    return store;
  }

  private static SSLContext tls(Path own, Path trusted) throws Exception {
    char[] password = "secret".toCharArray();
    KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
    keys.init(KeyStore.getInstance(own.toFile(), password), password);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(KeyStore.getInstance(trusted.toFile(), password));
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    return context;
  }
}
