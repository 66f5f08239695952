package dev.ringside.engine.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.server.ServedCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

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
      Ringside.Builder builder = Ringside.temporary();
      Files.readAllLines(FOLDER.resolve(file)).stream()
          .filter(line -> line.startsWith(SET))
          .map(line -> line.substring(SET.length()).split("=", 2))
          .forEach(setting -> builder.set(setting[0], setting[1]));
      check(builder, file, mode);
    }
  }

  private void check(Ringside.Builder builder, String cases, String mode) throws Exception {
    try (Ringside cluster = builder.nodes(3).start()) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  "python3",
                  "transcript",
                  "check",
                  cases,
                  "--host",
                  "127.0.0.1:" + ServedCluster.openPorts(cluster)));
      command.addAll(List.of(mode.split(" ", -1)));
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
      assertThat(Files.readString(report).strip()).as(mode).matches("[1-9]\\d* passed, 0 failed");
    }
  }
}
