package dev.ringside.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Debian's python3-cassandra, which is installed for the system's Python. */
class PythonDriverTest {
  private static final String PYTHON = "/usr/bin/python3";

  @ParameterizedTest
  @ValueSource(strings = {"4", "5", "negotiated"})
  void connectsFindsAllNodesAndRoutesByToken(String version) throws Exception {
    assumeTrue(
        System.getenv("CI") != null
            || (Files.exists(Path.of(PYTHON))
                && new ProcessBuilder(PYTHON, "-c", "import cassandra").start().waitFor() == 0),
        "python3-cassandra is not installed");
    try (ServedCluster served = new ServedCluster(3)) {
      Process python =
          new ProcessBuilder(PYTHON, "src/test/python/driver_check.py", "" + served.port(), version)
              .redirectErrorStream(true)
              .start();
      String output = new String(python.getInputStream().readAllBytes(), UTF_8);
      assertThat(python.waitFor()).as(output).isZero();
      assertThat(output)
          .contains("protocol " + (version.equals("4") ? 4 : 5) + ", 3 nodes, 30 keys routed");
    }
  }
}
