package dev.ringside.app.simulate;

import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each design whole for a hundred days, and then projects it from a sample. */
class ProjectionRun {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"chat", "sensors", "queue", "profiles", "carts", "expiring", "orders"})
  void aProjectionIsNearAFullRun(String workload) throws Exception {
    try (Simulator lab = new Simulator(folder).withDesigns()) {
      String statement = "SIMULATE WORKLOAD " + workload + " FOR 100d WITH STATEMENTS = ";
      List<Simulator.Line> whole = lab.simulate(statement + 100_000_000);
      List<Simulator.Line> projected = lab.simulate(statement + 50_000);
      SoftAssertions softly = new SoftAssertions();
      for (int i = 0; i < whole.size(); i++) {
        StringBuilder line =
            new StringBuilder("projection of " + whole.get(i).text("table_name") + ":");
        for (String column :
            List.of(
                "live_rows",
                "disk_bytes",
                "largest_partition_bytes",
                "sstables_per_read",
                "tombstones_per_read")) {
          line.append(
              " %s %s / %s"
                  .formatted(column, projected.get(i).text(column), whole.get(i).text(column)));
        }
        System.out.println(line);
        Simulator.assertNear(projected.get(i), whole.get(i), softly);
      }
      softly.assertAll();
    }
  }
}
