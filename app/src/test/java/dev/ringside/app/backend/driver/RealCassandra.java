package dev.ringside.app.backend.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Apache Cassandra itself, started for one test class by the project's script. */
public final class RealCassandra implements BeforeAllCallback, AfterAllCallback {
  static final boolean IS_5 = !System.getenv().getOrDefault("REF_VERSION", "5").startsWith("4");

  private static final String NET = System.getenv().getOrDefault("REF_NET", "31");

  private final int nodes;
  private final Map<String, String> settings;

  public RealCassandra(int nodes, Map<String, String> settings) {
    this.nodes = nodes;
    this.settings = settings;
  }

  public static String address(int node) {
    return "127.0." + NET + "." + node;
  }

  /** Where the script keeps the nodes' files. */
  static Path folder() {
    return Path.of(System.getenv().getOrDefault("TMPDIR", "/tmp"), "cassandra-reference-" + NET);
  }

  public String command(String... arguments) {
    try {
      ProcessBuilder builder =
          new ProcessBuilder(
                  Stream.concat(Stream.of("../conformance/cassandra"), Stream.of(arguments))
                      .toList())
              .redirectErrorStream(true);
      builder.environment().putAll(Map.of("REF_NET", NET, "REF_HEAP", "768m"));
      builder.environment().putAll(settings);
      Process process = builder.start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(output).isZero();
      return output.strip();
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    command("stop");
    command("start", String.valueOf(nodes));
  }

  @Override
  public void afterAll(ExtensionContext context) {
    command("stop");
  }
}
