package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.servererrors.UnauthorizedException;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.sim.SimulatedCluster;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Snapshots on a real disk, and what a client on a port may do. */
class RestoreTest {
  private static final String SCHEMA =
      """
      CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
      CREATE TABLE shop.orders (customer text, id int, amount int, status text, PRIMARY KEY (customer, id));
      """;
  private static final String FILES = "src/test/stored/three-nodes/node";

  @TempDir Path folder;

  private static List<String> ada(Ringside ringside) {
    return SimulatedCluster.rows(
        ringside
            .newSession()
            .execute(
                Request.of("SELECT id, status FROM shop.orders WHERE customer = 'ada'")
                    .at(Consistency.ALL)));
  }

  @Test
  void cassandrasFilesAreCopiedToTheirReplicas() {
    try (Ringside ringside = Ringside.temporary().nodes(3).start()) {
      ringside.runScript(
          SCHEMA + "CREATE TABLE shop.other (customer text, id int, PRIMARY KEY (customer, id));");
      assertThatThrownBy(() -> ringside.lab().nodetool("import", "shop", "other", FILES + 1))
          .hasMessageContaining("status");
      ringside.lab().nodetool("import", "shop", "orders", FILES + 3);
      assertThat(ada(ringside)).containsExactly("1 | paid", "2 | open");
      ringside.lab().nodetool("import", "shop", "orders", FILES + 1, FILES + 2);
      assertThat(
              SimulatedCluster.rows(
                  ringside
                      .newSession()
                      .execute("INSPECT REPLICAS shop.orders WHERE customer = 'ada'"),
                  "kind"))
          .filteredOn("row tombstone"::equals)
          .hasSize(2);

      ringside.runScript("TRUNCATE shop.orders");
      assertThat(ringside.lab().nodetool("listsnapshots")).contains("There are no snapshots");
    }
  }

  @Test
  void aCopyAPackAndThePastHaveTheSnapshots() {
    try (Ringside ringside = Ringside.at(folder.resolve("first")).nodes(2).start()) {
      ringside.runScript(
          SCHEMA
              + "INSERT INTO shop.orders (customer, id, status) VALUES ('ada', 1, 'paid'); SETTLE; TRUNCATE shop.orders;");
      ringside.timeline().copy(Moment.NOW, folder.resolve("copy")).join();
      ringside.timeline().pack(folder.resolve("pack"), false).join();
      long moment = ringside.timeline().keep().join().id();
      ringside.lab().nodetool("clearsnapshot", "--all");
      UUID table = ringside.newSession().schema().table("shop", "orders").id();
      assertThat(ringside.timeline().lookAt(moment).join().storage(table).join().nodes())
          .allMatch(node -> node.snapshots().size() == 1);
    }
    PackedCluster.unpack(folder.resolve("pack"));
    for (String name : List.of("copy", "pack")) {
      try (Ringside ringside = Ringside.at(folder.resolve(name)).start()) {
        ringside.lab().nodetool("restoresnapshot", "shop", "orders");
        assertThat(ada(ringside)).containsExactly("1 | paid");
      }
    }
  }

  @Test
  void aDriverNamesNoFolderButSwitchesPorts() throws IOException {
    try (Ringside ringside = Ringside.temporary().nodes(2).start()) {
      ringside.runScript(SCHEMA);
      assertThat(ringside.lab().nodetool("statusbinary")).containsExactly("not running");
      InetSocketAddress first = ringside.contactPoint();
      InetSocketAddress second = new InetSocketAddress(first.getAddress(), first.getPort() + 1);
      try (CqlSession driver =
          CqlSession.builder()
              .addContactPoint(first)
              .withLocalDatacenter(ringside.datacenter())
              .build()) {
        assertThatThrownBy(() -> driver.execute("NODETOOL import shop orders '" + FILES + "1'"))
            .isInstanceOf(UnauthorizedException.class)
            .hasMessageContaining("may not name a folder");
        ringside.runScript("NODETOOL ON node2 disablebinary");
        assertThat(
                SimulatedCluster.rows(
                    ringside.newSession().execute("NODETOOL ON node2 statusbinary")))
            .containsExactly("not running");
        assertThat(ada(ringside)).isEmpty();
        assertThatThrownBy(() -> new Socket(second.getAddress(), second.getPort()).close())
            .isInstanceOf(ConnectException.class);
        for (int i = 0; i < 20; i++) {
          ringside.runScript("NODETOOL ON node2 disablebinary; NODETOOL enablebinary");
        }
        new Socket(second.getAddress(), second.getPort()).close();
      }
    }
  }
}
