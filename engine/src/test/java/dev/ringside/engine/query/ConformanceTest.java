package dev.ringside.engine.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.server.ServedCluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the recorded answers of real Cassandra against an embedded cluster, over the native
 * protocol.
 */
class ConformanceTest {
  private static final Path FOLDER = Path.of("..", "conformance");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--level ONE",
        "--page-size 2",
        "--prepared",
        "--replicas 3 --level QUORUM",
        "--flush"
      })
  void everyCaseGetsCassandrasAnswer(String options, @TempDir Path temporary) throws Exception {
    try (ServedCluster cluster = new ServedCluster(3)) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  "python3",
                  "transcript",
                  "check",
                  "cases",
                  "--host",
                  "127.0.0.1:" + cluster.port()));
      command.addAll(List.of(options.split(" ", -1)));
      Path report = temporary.resolve("report");
      Process runner =
          new ProcessBuilder(command)
              .directory(FOLDER.toFile())
              .redirectErrorStream(true)
              .redirectOutput(report.toFile())
              .start();
      try {
        assertThat(runner.waitFor(10, TimeUnit.MINUTES)).as("the runner ends").isTrue();
      } finally {
        runner.destroy();
      }
      assertThat(Files.readString(report).strip()).matches("[1-9]\\d* passed, 0 failed");
    }
  }
}
