package dev.ringside.app.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.Served;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.simulate.Simulations;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.language.Message;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsentTest {
  @RegisterExtension static final Served SERVED = new Served();

  private static final String FILL = "FILL far.t WITH 5 ROWS";

  private final List<String> said = new ArrayList<>();

  @BeforeEach
  void empty() {
    Stream.of(
            "CREATE KEYSPACE IF NOT EXISTS far WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
            "CREATE TABLE IF NOT EXISTS far.t (p int PRIMARY KEY, v text)",
            "TRUNCATE far.t")
        .forEach(SERVED.backend.session()::execute);
  }

  private static List<String> written() {
    return Bench.literals(SERVED.backend, "SELECT * FROM far.t");
  }

  @ParameterizedTest
  @CsvSource({"false, false, 1, 0", "false, true, 1, 5", "true, true, 0, 0"})
  void aRealClusterIsWrittenToOnlyIfTheUserAgreesAndItIsNotReadOnly(
      boolean readOnly, boolean agrees, int questions, int rows) throws StartFailure {
    try (Backend real =
        DriverBackend.connect(
            SERVED
                .connection()
                .with(Connection.Setting.NAME, "prod")
                .with(Connection.Setting.READ_ONLY, readOnly),
            _ -> "")) {
      new ScriptRunner(real, 0)
          .asking(question -> said.add(question.english()) && agrees)
          .run(FILL);
    }
    assertThat(said)
        .hasSize(questions)
        .allMatch(question -> question.contains("far.t") && question.contains("prod"));
    assertThat(written()).hasSize(rows);
  }

  @Test
  void aRealClusterIsSimulatedInALabAndIsNeitherAskedAboutNorWrittenTo(@TempDir Path home)
      throws StartFailure {
    try (Backend real =
        DriverBackend.connect(
            SERVED.connection().with(Connection.Setting.READ_ONLY, true), _ -> "")) {
      ScriptRunner runner =
          new ScriptRunner(real, 0)
              .simulating(
                  new Simulations(
                      Windowless.TEMPORARY.stored(new UserFolder(home)).opener(), false));
      runner.run("BEGIN WORKLOAD w 10 PER HOUR INSERT INTO far.t (p) VALUES (${i}); END WORKLOAD");
      Execution.Answered simulated = (Execution.Answered) runner.run("SIMULATE WORKLOAD w FOR 2d");
      assertThat(simulated.rows().rows().getFirst()[2]).isEqualTo(Bytes.ofLong(480));
    }
    assertThat(written()).isEmpty();
  }

  @Test
  void aWorkloadIsAskedAboutTooAndAShellWithNoTerminalRefusesBoth() throws Exception {
    try (Backend real = DriverBackend.connect(SERVED.connection(), _ -> "")) {
      ScriptRunner runner =
          new ScriptRunner(real, 0).asking(question -> !said.add(question.english()));
      runner.run(
          "BEGIN WORKLOAD w 100 PER SECOND INSERT INTO far.t (p) VALUES (${i}); END WORKLOAD");
      assertThat(runner.run("RUN WORKLOAD w FOR 1s")).isInstanceOf(Execution.Failed.class);
      assertThat(said).singleElement().asString().contains("100 statements a second to far.t");
      Face unattended =
          new Face() {
            @Override
            public PrintWriter out() {
              return new PrintWriter(Writer.nullWriter());
            }

            @Override
            public void tell(Message message) {
              said.add(message.english());
            }

            @Override
            public void progress(Message line) {}
          };
      runner.play(FILL + "; RUN WORKLOAD w FOR 1s;", "", unattended);
    }
    assertThat(said)
        .hasSize(3)
        .filteredOn(line -> line.contains("--allow-generated-writes"))
        .hasSize(2);
    assertThat(written()).isEmpty();
  }
}
