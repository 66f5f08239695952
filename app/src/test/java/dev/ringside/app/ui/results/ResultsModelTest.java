package dev.ringside.app.ui.results;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ResultsModelTest {
  @RegisterExtension final Windowless app = new Windowless();

  private final ResultsModel results = new ResultsModel(app.workspace);

  @Test
  void pagesComeAsTheEndIsNearEvenAfterAUse() {
    app.run(
        IntStream.range(0, 250)
            .mapToObj("INSERT INTO t (p, c) VALUES ('a', %d);"::formatted)
            .collect(joining("", "BEGIN UNLOGGED BATCH ", " APPLY BATCH")));
    app.run("SELECT c FROM t WHERE p = 'a'");
    results.showing(10);
    app.run("USE system");
    assertThat(results.count().getValue()).startsWith("200 rows so far");
    results.showing(190);
    app.await(() -> assertThat(results.count().getValue()).isEqualTo("250 rows"));
    assertThat(results.text(results.rows().getLast(), 0)).isEqualTo("249");
    assertThat(app.workspace.console().keyspace().getValue()).isEqualTo("system");
  }

  @Test
  void theViewsFollowTheSelectedRow() {
    app.run(
        "INSERT INTO t (p, c) VALUES ('a', 1); INSERT INTO t (p, c) VALUES ('b', 1); SELECT * FROM t");
    app.await(() -> assertThat(app.workspace.focused()).isNotNull());
    for (byte[][] row : results.rows().reversed()) {
      results.select(row);
      assertThat(app.workspace.focused().keyCondition())
          .isEqualTo("p = '" + results.text(row, 0) + "'");
    }
    assertThat(results.rows()).hasSize(2);
  }
}
