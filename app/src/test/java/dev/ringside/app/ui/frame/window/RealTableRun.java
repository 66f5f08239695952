package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.backend.driver.RealCassandra;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * The journeys through a table, and generated rows, on one real node. See conformance/real-cluster.
 */
class RealTableRun extends TableJourneyTest {
  @RegisterExtension static final RealCassandra CASSANDRA = new RealCassandra(1, Map.of());

  @BeforeEach
  void connect() throws Exception {
    try (Backend witness =
        DriverBackend.connect(
            Connection.BLANK.with(Connection.Setting.HOST, RealCassandra.address(1)), _ -> "")) {
      witness.session().execute("DROP KEYSPACE IF EXISTS k");
    }
    click("#clusters", "Connect to a real cluster…");
    fill("#connect-name", "prod");
    fill("#connect-host", RealCassandra.address(1));
    click("#connect-connect");
    see("#connection-state", texts -> assertThat(texts).containsExactly("real cluster"));
  }

  @Test
  void generatedRowsAreAskedAboutAndThenWritten() {
    finish(
        """
        CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE k;
        CREATE TYPE place (city text, zip int);
        CREATE TABLE t (p uuid, c timeuuid, s text STATIC, home frozen<place>, tags set<text>, m map<text, decimal>, d duration,
          v vector<float, 3>, ip inet, PRIMARY KEY (p, c));
        """);
    runAll("FILL t WITH 500 ROWS AND tags = {${word}, 'x'}; SELECT count(*) FROM t;");
    see(
        ".dialog-pane .label",
        texts ->
            assertThat(texts)
                .contains("Write 500 generated rows to k.t on the real cluster prod?"));
    click("#yes");
    see(".grid .table-cell", texts -> assertThat(texts).contains("500"));

    finish(
        "BEGIN WORKLOAD w 50 PER SECOND INSERT INTO t (p, c, s) VALUES (${t.p}, now(), '${city}'); END WORKLOAD;");
    click("Workload", "#load-toggle", "#yes");
    explains("requests a second are answered");
    picture("real-workload");
    click("#load-toggle");
  }
}
