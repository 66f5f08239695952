package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.sim.SimulatedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Snapshots of Cassandra's that the differential run found, and that once did not open whole. */
class SSTableOdditiesTest {
  @ParameterizedTest
  @CsvSource({
    "t1006, a compaction ended CRC.db with an empty chunk",
    "t1023, the script lacks a user type",
    "t1024, the script orders a compact table by a hidden column"
  })
  void itOpensUnderItsOwnSchema(String table, String oddity) throws IOException {
    Path folder = Path.of("src/test/stored/cassandra-oddities", table);
    try (MountedCluster cluster = MountedCluster.open(List.of(folder), "")) {
      assertThat(
              SimulatedCluster.rows(cluster.newSession().execute("SELECT p0 FROM files." + table)))
          .as(oddity)
          .hasSize(Integer.parseInt(Files.readString(folder.resolve("rows.txt")).strip()));
      assertThat(cluster.notices()).as(oddity).isEmpty();
    }
  }
}
