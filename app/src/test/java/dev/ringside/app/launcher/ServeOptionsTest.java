package dev.ringside.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With --exit-with-parent and no input, the server ends as soon as it is ready. */
class ServeOptionsTest {
  @TempDir Path folder;

  private Launched serve(String... options) {
    return Launched.with(
        folder,
        "",
        false,
        Stream.concat(Stream.of("serve", "--port", "0", "--exit-with-parent"), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void theReadyLineCanBeJson() {
    Launched run = serve("--temp", "--nodes", "east:1,west:1", "--ready", "json");
    assertThat(run.status()).isZero();
    assertThat(run.out().replaceAll("\"port\": \\d+", "P").replace('"', '\''))
        .isEqualTo(
            "{'host': '127.0.0.1', P, 'datacenter': 'east', 'nodes': [{'name': 'node1', 'host': '127.0.0.1', P, 'datacenter': 'east'}, {'name': 'node2', 'host': '127.0.0.2', P, 'datacenter': 'west'}]}\n");
  }

  @Test
  void initScriptsRunInOrderAndOnceAndAFailureLeavesNothing() throws IOException {
    Path scripts = Files.createDirectory(folder.resolve("init"));
    Files.writeString(
        scripts.resolve("1.cql"),
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};\nCREATE TABLE k.t (p int PRIMARY KEY, n counter);");
    Files.writeString(scripts.resolve("notes.txt"), "no CQL");
    Path second =
        Files.writeString(
            scripts.resolve("2.CQL"),
            "SELECT * FROM k.t;\nUPDATE k.missing SET n = n + 1 WHERE p = 1;");
    String data = folder.resolve("lab").toString();
    String[] options = {"--data", data, "--nodes", "1", "--init", scripts.toString()};
    Launched failed = serve(options);
    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.err()).contains("2.CQL:2", "missing");
    assertThat(failed.out()).isEmpty();

    Files.writeString(second, "SELECT * FROM k.t;\nUPDATE k.t SET n = n + 1 WHERE p = 1;");
    assertThat(serve(options).out()).startsWith("ready");
    assertThat(serve(options).out()).startsWith("ready");
    assertThat(
            Launched.with(
                    folder, "SELECT n FROM k.t", false, "shell", "--data", data, "--output", "csv")
                .out()
                .lines())
        .containsExactly("n", "1");
  }

  @Test
  void anAddressIsNeverLookedUp() {
    assertThat(serve("--temp", "--listen", "db.example").err()).contains("IPv4 address");
    assertThat(serve("--temp", "--allow-remote-lab").err()).contains("go with --listen");
  }
}
