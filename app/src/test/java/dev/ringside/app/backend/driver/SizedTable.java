package dev.ringside.app.backend.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Unlike tables, whose sizes are compared with those on Cassandra. */
enum SizedTable {
  READINGS("(sensor int, at timestamp, value double, PRIMARY KEY (sensor, at))", ""),
  USERS("(id uuid PRIMARY KEY, email text, full_name text, city text, age int, born date)", ""),
  MESSAGES(
      "(room text, day date, id timeuuid, topic text STATIC, body text, PRIMARY KEY ((room, day), id)) WITH default_time_to_live = 864000",
      " AND body = '${sentence}'"),
  COLLECTIONS(
      "(k int, c int, tags set<text>, scores list<int>, prices map<text, decimal>, PRIMARY KEY (k, c))",
      ""),
  TOMBSTONES("(k int, c bigint, a text, b int, PRIMARY KEY (k, c))", " AND a = null AND b = null"),
  COUNTERS("(page int, hour int, hits counter, PRIMARY KEY (page, hour))", ""),
  UNCOMPRESSED(
      "(k int, c smallint, v vector<float, 8>, PRIMARY KEY (k, c)) WITH compression = {'enabled': false}",
      "");

  /** The partitions together and the largest, before compression, and all files on disk. */
  record Sizes(long partitions, long largest, long disk) {
    void assertNear(Sizes real) {
      assertThat(partitions).isCloseTo(real.partitions, withinPercentage(10));
      assertThat(largest).isCloseTo(real.largest, withinPercentage(10));
      assertThat(disk).isCloseTo(real.disk, withinPercentage(25));
    }
  }

  private final String definition;
  private final String values;

  SizedTable(String definition, String values) {
    this.definition = definition;
    this.values = values;
  }

  String table() {
    return name().toLowerCase(Locale.ROOT);
  }

  void fill(Backend backend) {
    ScriptRunner runner = new ScriptRunner(backend, 0).asking(_ -> true);
    for (String statement :
        List.of(
            "CREATE KEYSPACE IF NOT EXISTS sized WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
            "CREATE TABLE sized." + table() + " " + definition,
            "FILL sized." + table() + " WITH 10000 ROWS AND SEED 7" + values)) {
      assertThat(runner.run(statement)).as(statement).isNotInstanceOf(Execution.Failed.class);
    }
  }

  /** By the engine, whose nodes together hold one copy. */
  Sizes estimate() throws StartFailure {
    try (Backend backend = Windowless.TEMPORARY.open()) {
      fill(backend);
      Inspector inspector = backend.inspector(Inspector.class).orElseThrow();
      UUID id =
          Objects.requireNonNull(inspector.cluster().join().schema().table("sized", table())).id();
      PartitionsSnapshot found = inspector.partitions(id, 1, Long.MAX_VALUE).join();
      Map<NodeId, Long> disk = inspector.cassandraDisk(id).join();
      return new Sizes(
          found.totals().bytes(),
          found.by(PartitionsSnapshot.Measure.BYTES).getFirst().bytes(),
          disk.values().stream().mapToLong(bytes -> bytes).sum());
    }
  }
}
