package dev.ringside.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.embedded.FilesBackend;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@link HelpDesk} through each way but the window. {@code benchmarks/features} runs it. */
class FeaturesBenchmark {
  @TempDir Path folder;

  @Test
  void shell() throws Exception {
    try (Way way = new Piped.Shell(options("--data=" + folder))) {
      HelpDesk.all("shell", way, 3, HelpDesk.Extra.NONE);
    }
  }

  @Test
  void wrapper() throws Exception {
    try (Way way = new Piped.Wrapper(options("--temp"))) {
      HelpDesk.all("wrapper", way, 3, HelpDesk.Extra.NONE);
    }
  }

  /** With one node and periodic syncs, as Cassandra has. */
  @Test
  void driver() throws Exception {
    try (Way way = new Piped.Driver(options("--data=" + folder, "--nodes=1", "--sync=periodic"))) {
      HelpDesk.all("driver", way, 1, HelpDesk.Extra.NONE);
    }
  }

  @Test
  void cassandra() throws Exception {
    try (Way way = Piped.loggedIn(System.getProperty("cassandra"), "9042")) {
      new HelpDesk("cassandra", way, false).shared(1);
      new HelpDesk("cassandra", way, true).shared(1);
    }
  }

  @Test
  void api() throws Exception {
    try (Way way = new Api(Windowless.TEMPORARY.open())) {
      way.prepare(HelpDesk.switchingOn());
      HelpDesk.all("api", way, 3, HelpDesk.Extra.NONE);
    }
  }

  private static List<String> options(String... cluster) {
    return Stream.concat(
            Stream.of(cluster), HelpDesk.SETTINGS.stream().map(setting -> "--set=" + setting))
        .toList();
  }

  /** The back end is there to fill tables. What is timed goes to the engine's own session. */
  private static final class Api implements Way.Mounting {
    private Backend backend;

    Api(Backend backend) {
      this.backend = backend;
    }

    @Override
    public String run(String script) {
      Result last = null;
      for (ScriptSplitter.Piece piece : ScriptSplitter.split(script)) {
        last = backend.session().execute(piece.text()).result();
      }
      return HelpDesk.lastRow(last);
    }

    @Override
    public boolean hasCommands() {
      return false;
    }

    @Override
    public void prepare(String script) {
      ScriptRunner runner = new ScriptRunner(backend, 0);
      for (ScriptSplitter.Piece piece : ScriptSplitter.split(script)) {
        assertThat(runner.run(piece.text())).isNotInstanceOf(Execution.Failed.class);
      }
    }

    @Override
    public void mount(Path sstables) throws Exception {
      backend.close();
      backend = FilesBackend.open(List.of(sstables), "");
    }

    @Override
    public void close() {
      backend.close();
    }
  }
}
