package dev.ringside.engine.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.server.ServedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the recorded answers of real Cassandra against an embedded cluster, over the native
 * protocol.
 */
class ConformanceTest {
  private static final Path FOLDER = Path.of("..", "conformance");

  private static final List<String> MODES =
      List.of(
          "--level ONE", "--page-size 2", "--prepared", "--replicas 3 --level QUORUM", "--flush");
  private static final String SET = "--! set ";

  @TempDir Path temporary;

  @ParameterizedTest
  @FieldSource("MODES")
  void everyCaseGetsCassandrasAnswer(String mode) throws Exception {
    check(Ringside.temporary(), "cases", mode);
  }

  static Stream<String> configured() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER.resolve("configured"))) {
      return files.map(file -> "configured/" + file.getFileName()).sorted().toList().stream();
    }
  }

  @ParameterizedTest
  @MethodSource("configured")
  void casesThatNeedSettingsDoSoToo(String file) throws Exception {
    for (String mode : MODES) {
      check(configuredFor(file), file, mode);
    }
  }

  private static Ringside.Builder configuredFor(String file) throws IOException {
    Ringside.Builder builder = Ringside.temporary();
    Files.readAllLines(FOLDER.resolve(file)).stream()
        .filter(line -> line.startsWith(SET))
        .map(line -> line.substring(SET.length()).split("=", 2))
        .forEach(setting -> builder.set(setting[0], setting[1]));
    return builder;
  }

  @ParameterizedTest
  @ValueSource(strings = {"permissions", "permissions --prepared"})
  void everyStatementNeedsThePermissionsThatItNeedsInCassandra(String command) throws Exception {
    assertThat(run(configuredFor("configured/masks.cql").nodes(1), command))
        .isEqualTo(Files.readString(FOLDER.resolve("permissions.txt")));
  }

  private void check(Ringside.Builder builder, String cases, String mode) throws Exception {
    assertThat(run(builder, "transcript check " + cases + " " + mode).strip())
        .as(mode)
        .matches("[1-9]\\d* passed, 0 failed");
  }

  private String run(Ringside.Builder builder, String arguments) throws Exception {
    try (Ringside cluster = builder.start()) {
      String[] command =
          ("python3 " + arguments + " --host 127.0.0.1:" + ServedCluster.openPorts(cluster))
              .split(" ", -1);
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
      return Files.readString(report);
    }
  }
}
