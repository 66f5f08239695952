package dev.ringside.engine.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.CqlSession;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.sim.SimulatedCluster;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RingsideExtensionTest {
  @RegisterExtension
  static RingsideExtension cluster =
      new RingsideExtension().with(shape -> shape.tokens(4)).schema("schema.cql").rows("rows.cql");

  private static List<String> rows(Session session, String query) {
    return SimulatedCluster.rows(session.execute(query));
  }

  /** Each repetition checks that nothing is left of the one before, and then does its worst. */
  @RepeatedTest(3)
  void eachTestBeginsWithAHealthyClusterAndOnlyTheScriptsRows(Ringside ringside) {
    Session session = ringside.newSession();
    assertThat(ringside.lab().nodetool("status"))
        .filteredOn(line -> line.startsWith("UN"))
        .hasSize(3);
    assertThat(rows(session, "INSPECT STORAGE ks.t WHERE k = 2")).isEmpty();
    assertThat(rows(session, "SELECT k FROM ks.t")).containsExactly("1");
    assertThat(rows(session, "SELECT k FROM ks.by_v")).containsExactly("1");
    assertThat(rows(session, "SELECT k FROM ks.t WHERE v = 'two'")).isEmpty();
    assertThat(rows(session, "SELECT n FROM ks.c")).isEmpty();
    session.execute("INSERT INTO ks.t (k, v) VALUES (3, 'three') IF NOT EXISTS");
    long written =
        Long.parseLong(rows(session, "SELECT writetime(v) FROM ks.t WHERE k = 3").getFirst());
    assertThat(Instant.ofEpochMilli(written / 1000)).isBefore(Instant.now().plusSeconds(600));

    ringside.runScript(
        """
        USE ks;
        ADVANCE TIME BY 11d;
        SKEW NODE node1 BY 2h;
        UPDATE t SET v = 'later' WHERE k = 3 IF EXISTS;
        UPDATE c SET n = n + 1 WHERE k = 1;
        NODETOOL flush;
        TRUNCATE t;
        CRASH NODE node3;
        NODETOOL pausehandoff;
        NODETOOL pausecompaction;
        INSERT INTO t (k, v) VALUES (2, 'two');
        NODETOOL ON node2 disablegossip;
        CUT NETWORK BETWEEN (node1) AND (node2);
        PAUSE NETWORK;
        """);
  }

  @Test
  void theContactPointIsARunningNode(Ringside ringside) {
    ringside.lab().stop("node1");
    try (CqlSession driver =
        CqlSession.builder()
            .addContactPoint(ringside.contactPoint())
            .withLocalDatacenter(ringside.datacenter())
            .build()) {
      assertThat(driver.execute("SELECT v FROM ks.t").one().getString(0)).isEqualTo("one; 하나");
      ringside.reset();
      assertThat(driver.execute("SELECT v FROM ks.t").all()).isEmpty();
    }
  }

  @Test
  void aScriptStopsAtItsFirstErrorAndNamesTheLine(Ringside ringside) {
    assertThatThrownBy(() -> ringside.runScript("USE ks;\n\nSELECT * FROM nowhere;\nTRUNCATE t;"))
        .isInstanceOf(CqlException.class)
        .hasMessageStartingWith("Line 3 of the script: ")
        .hasMessageContaining("nowhere");
    assertThat(rows(ringside.newSession(), "SELECT k FROM ks.t")).hasSize(1);
  }

  @Nested
  class Inner {
    @Test
    void sharesTheOuterClassesCluster(Ringside ringside) {
      assertThat(rows(ringside.newSession(), "SELECT k FROM ks.t")).containsExactly("1");
    }
  }
}
