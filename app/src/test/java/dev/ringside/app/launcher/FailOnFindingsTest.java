package dev.ringside.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailOnFindingsTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"1, true, 2", "1, false, 0", "5000, true, 0"})
  void onlyAFindingThatIsAskedAboutFailsTheShell(int partitions, boolean asked, int status) {
    String script =
        """
        CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
        CREATE TABLE k.t (k int PRIMARY KEY, v int);
        BEGIN WORKLOAD w 10 PER SECOND INSERT INTO k.t (k, v) VALUES (${1..%d}, 1); END WORKLOAD;
        SIMULATE WORKLOAD w FOR 1m;
        """
            .formatted(partitions);
    String[] arguments = {"shell", "--temp", asked ? "--fail-on-findings" : "--no-color"};
    assertThat(Launched.with(home, script, false, arguments).status()).isEqualTo(status);
  }
}
