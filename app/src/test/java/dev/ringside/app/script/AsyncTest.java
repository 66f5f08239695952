package dev.ringside.app.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.text.Cells;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AsyncTest {
  @RegisterExtension static final Bench BENCH = new Bench();

  @Test
  void answersComeInTheOrderOfTheirStatements() {
    BENCH.run(
        "CREATE TABLE t (k int PRIMARY KEY); ASYNC INSERT INTO t (k)\n VALUES (1); async /* no */ SELECT * FROM absent; ASYNC SELECT key FROM system.local");
    assertThat(BENCH.runner.run("AWAIT").statement()).isEqualTo("INSERT INTO t (k)\n VALUES (1);");
    assertThat(BENCH.failure("AWAIT")).endsWith("(in SELECT * FROM absent;)");
    assertThat(Cells.texts(((Execution.Answered) BENCH.runner.run("await;")).rows()))
        .containsExactly(List.of("local"));
    assertThat(BENCH.failure("AWAIT")).startsWith("There is no answer to wait for.");
    assertThat(BENCH.rows("SELECT k FROM t")).containsExactly("1");
  }

  @Test
  void onlyReadsAndWritesAreSentAndOnlySoMany() {
    assertThat(BENCH.failure("ASYNC DROP KEYSPACE k")).contains("SELECT, INSERT, UPDATE or DELETE");
    assertThat(BENCH.failure("ASYNC")).contains("SELECT, INSERT, UPDATE or DELETE");
    BENCH.run("ASYNC SELECT key FROM system.local;".repeat(100));
    assertThat(BENCH.failure("ASYNC SELECT key FROM system.local")).startsWith("100 statements");
    BENCH.run("AWAIT;".repeat(100));
  }
}
