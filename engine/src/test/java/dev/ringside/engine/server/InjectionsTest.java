package dev.ringside.engine.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.ConsistencyLevel;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.servererrors.WriteTimeoutException;
import com.datastax.oss.driver.api.core.servererrors.WriteType;
import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.request.Query;
import dev.ringside.engine.api.Listening;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.runtime.Ringside;
import io.netty.buffer.ByteBufAllocator;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** FAIL NEXT and DELAY NEXT, and the address beyond loopback. */
class InjectionsTest {
  private static final String SCHEMA =
      """
      CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
      CREATE TABLE ks.t (k int PRIMARY KEY); CREATE TABLE ks.visits (k int PRIMARY KEY, n counter)
      """;

  @Test
  void aRetryOfAnAppliedTimeoutCountsTwice() {
    try (Ringside cluster = Ringside.temporary().start();
        CqlSession driver = LoginTest.driver(cluster).build()) {
      cluster.runScript(SCHEMA);
      PreparedStatement count = driver.prepare("UPDATE ks.visits SET n = n + 1 WHERE k = 1");
      driver.execute("FAIL NEXT 2 'visits SET' WITH WriteTimeout APPLIED");
      driver.execute("FAIL NEXT 'visits SET' WITH write_timeout");
      for (int i = 0; i < 3; i++) {
        assertThatThrownBy(
                () -> driver.execute(count.bind().setConsistencyLevel(ConsistencyLevel.ALL)))
            .isInstanceOfSatisfying(
                WriteTimeoutException.class,
                e ->
                    assertThat(List.of(e.getWriteType(), e.getReceived(), e.getBlockFor()))
                        .containsExactly(WriteType.COUNTER, 2, 3));
      }
      driver.execute("FAIL NEXT 'visits SET' WITH Unprepared");
      driver.execute(count.bind().setConsistencyLevel(ConsistencyLevel.ALL));
      assertThat(driver.execute("SELECT n FROM ks.visits").one().getLong(0)).isEqualTo(3);

      driver.execute("FAIL NEXT 'INTO ks.t' WITH WriteTimeoutException");
      BatchStatement batch =
          BatchStatement.newInstance(
              BatchType.UNLOGGED, driver.prepare("INSERT INTO ks.t (k) VALUES (?)").bind(1));
      assertThatThrownBy(() -> driver.execute(batch))
          .isInstanceOfSatisfying(
              WriteTimeoutException.class,
              e -> assertThat(e.getWriteType()).isEqualTo(WriteType.UNLOGGED_BATCH));
      assertThat(driver.execute("SELECT * FROM ks.t").all()).isEmpty();
    }
  }

  @Test
  void everyErrorOfTheProtocolCanBeNamedAndSent() {
    try (Ringside cluster = Ringside.temporary().nodes(1).start()) {
      cluster.runScript(SCHEMA);
      Session session = cluster.newSession();
      Codecs codecs = Codecs.of(new WireBuffers(ByteBufAllocator.DEFAULT), false, Compression.NONE);
      for (ErrorCode code : ErrorCode.values()) {
        session.execute("FAIL NEXT 'ks.t' WITH " + code.label());
        assertThatThrownBy(() -> session.execute("SELECT * FROM ks.t"))
            .isInstanceOfSatisfying(
                CqlException.class,
                e -> {
                  assertThat(e.code()).isEqualTo(code);
                  Frame request = Frame.forRequest(5, 0, false, Frame.NO_PAYLOAD, new Query(""));
                  assertThat(codecs.frames().encodedBodySize(Responses.error(request, e)))
                      .isPositive();
                });
      }
      assertThatThrownBy(() -> session.execute("FAIL NEXT 'x' WITH Trouble"))
          .hasMessageContaining("WriteTimeout");
      session.execute("FAIL NEXT 5 'ks.t' WITH Overloaded");
      cluster.reset();
      assertThat(session.execute("SELECT * FROM ks.t").result()).isInstanceOf(Result.Rows.class);
    }
  }

  @Test
  void aDelayedAnswerHoldsUpNoOther() {
    try (Ringside cluster = Ringside.temporary().nodes(1).start()) {
      cluster.runScript(SCHEMA + "; DELAY NEXT 'VALUES (1)' BY 4m; DELAY NEXT 'VALUES (2)' BY 5ms");
      Session session = cluster.newSession();
      CompletableFuture<Response> late =
          session.submit(Request.of("INSERT INTO ks.t (k) VALUES (1)"));
      session.execute("INSERT INTO ks.t (k) VALUES (2)");
      assertThat(((Result.Rows) session.execute("SELECT * FROM ks.t").result()).rows()).hasSize(2);
      assertThat(late).isNotDone();
    }
  }

  @Test
  void fromAnotherAddressTheNodesAreThereAndTheLabIsClosed() {
    InetAddress afar = InetAddress.ofLiteral("127.0.77.1");
    try (Ringside cluster =
        Ringside.temporary().nodes(2).listen(new Listening(List.of(afar), null, false)).start()) {
      int port = cluster.openPorts(0).port();
      try (CqlSession driver =
          LoginTest.driver(new InetSocketAddress(afar, port), "datacenter1").build()) {
        assertThat(driver.getMetadata().getNodes().values())
            .extracting(node -> (Object) node.getEndPoint().resolve())
            .containsExactlyInAnyOrder(
                new InetSocketAddress(afar, port), new InetSocketAddress(afar, port + 1));
        assertThatThrownBy(() -> driver.execute("SETTLE"))
            .hasMessageContaining("--allow-remote-lab");
      }
      cluster.runScript("ALTER CLUSTER WITH authenticator = 'PasswordAuthenticator'");
      try (CqlSession lab =
          LoginTest.driver(new InetSocketAddress(afar, port - 1), "datacenter1")
              .withAuthCredentials("cassandra", "cassandra")
              .build()) {
        assertThat(lab.execute("NODETOOL status").all()).isNotEmpty();
      }
    }
  }
}
