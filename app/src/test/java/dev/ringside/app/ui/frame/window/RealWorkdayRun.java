package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.driver.RealCassandra;
import dev.ringside.app.ui.Eventually;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A lab and real Cassandra side by side in one window. See conformance/real-cluster. */
class RealWorkdayRun extends Journey {
  @RegisterExtension static final RealCassandra CASSANDRA = new RealCassandra(1, Map.of());

  private static final String TABLE =
      "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE k; CREATE TABLE t (p int PRIMARY KEY, v text);";

  private void seeCell(String value) {
    see(
        ".grid .table-cell",
        texts -> assertThat(texts).filteredOn(text -> !text.isEmpty()).containsExactly(value));
  }

  @Test
  void tabsKeepTheirClustersAndSessionsThroughALostConnectionAndARestart() throws Exception {
    finish(
        TABLE
            + "INSERT INTO t (p, v) VALUES (1, 'lab'); STOP NODE node3; SELECT v FROM t WHERE p = 2;");
    command("Connect to a real cluster");
    fill("#connect-name", "prod");
    fill("#connect-host", RealCassandra.address(1));
    click("#connect-connect");
    see("#connection-state", texts -> assertThat(texts).containsExactly("real cluster"));
    finish(TABLE + "INSERT INTO t (p, v) VALUES (1, 'real'); SELECT v FROM t;");
    seeCell("real");

    robot.push(KeyCode.SHORTCUT, KeyCode.N);
    click("#tracing");
    Eventually.holds(() -> assertThat(nodes("#tracing:selected")).hasSize(1));
    finish("USE system; CONSISTENCY QUORUM; SELECT v FROM k.t WHERE p = 1;");
    click("Trace");
    see(".view-bar .label", texts -> assertThat(texts).contains("SELECT v FROM k.t WHERE p = 1;"));
    picture("real-second-tab");
    click("scratch-2.cql •");
    see("#keyspace", texts -> assertThat(texts).containsExactly("k"));
    see("#consistency", texts -> assertThat(texts).containsExactly("ONE"));
    assertThat(nodes("#tracing:selected")).isEmpty();

    CASSANDRA.command("kill", "1");
    see(
        "#connection-state",
        texts -> assertThat(texts).singleElement().asString().contains("reconnecting"));
    read(".code-area", text -> assertThat(text).contains("'real'"));
    click("scratch.cql •");
    see(".health", texts -> assertThat(texts).contains("2 of 3 nodes up"));
    runAll("START NODE node3; SETTLE; SELECT v FROM t;");
    seeCell("lab");

    CASSANDRA.command("up", "1");
    quit();
    open();
    see(".tab-cluster", texts -> assertThat(texts).containsExactly("first", "prod", "prod"));
    click("scratch-2.cql •");
    see("#failureText", texts -> assertThat(texts).containsExactly("prod is not connected."));
    picture("not-connected");
    click("#open-cluster");
    see("#connection-state", texts -> assertThat(texts).containsExactly("real cluster"));
    runAll("SELECT release_version FROM system.local;");
    see(".grid .table-cell", texts -> assertThat(texts).anyMatch(text -> text.startsWith("5.0.")));
  }
}
