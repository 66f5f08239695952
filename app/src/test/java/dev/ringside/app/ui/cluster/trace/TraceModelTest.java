package dev.ringside.app.ui.cluster.trace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.SheetLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceModelTest {
  @RegisterExtension final Windowless app = new Windowless();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          INSERT INTO t (p, c) VALUES ('a', 2) IF NOT EXISTS | A write at ONE | the write is committed
          INSERT INTO t (p, c) VALUES ('a', 1) IF NOT EXISTS | A conditional write that was not applied | nothing is written
          CONSISTENCY SERIAL; SELECT * FROM t WHERE p = 'a'  | A read at SERIAL | an empty proposal finishes
          CONSISTENCY ALL; SELECT * FROM t WHERE p = 'a'     | A read at ALL | agree
          SELECT * FROM t WHERE p = 'a'                      | A read at ONE | It read 1 row to return 1. One replica was asked
          STOP NODE node3; DELETE FROM t WHERE p = 'a'       | A write at ONE | as a hint
          """)
  void theCaptionSaysWhatHappened(String script, String headline, String detail) {
    TraceModel model = new TraceModel(app.scope, new SimpleBooleanProperty());
    model.showing().set(true);
    app.run("INSERT INTO t (p, c) VALUES ('a', 1);" + script);
    app.await(() -> {
      assertThat(model.meaning().getValue().headline()).startsWith(headline);
      assertThat(model.meaning().getValue().detail()).contains(detail);
    });
  }

  @Test
  void theVerdictLeadsWithWhatCostMostAndItsProposalOpensAsAScript() {
    TraceModel model = new TraceModel(app.scope, new SimpleBooleanProperty());
    List<String> scripts = new ArrayList<>();
    model.onScript((_, text) -> scripts.add(text));
    model.showing().set(true);
    app.run(
        IntStream.range(0, 450)
            .mapToObj(i ->
                (i < 300
                        ? "INSERT INTO t (p, c, v) VALUES ('a', %d, 'v%<d');"
                        : "DELETE FROM t WHERE p = 'a' AND c = %d;")
                    .formatted(i))
            .collect(joining(" ", "BEGIN BATCH ", " APPLY BATCH;")));
    app.run("SELECT c FROM t WHERE v = 'v7' ALLOW FILTERING");
    app.await(() ->
        assertThat(model.meaning().getValue().headline())
            .isEqualTo("It read 300 rows to return 1."));

    model.propose(model.findings().getValue().getFirst().fixes().getLast());
    assertThat(scripts)
        .containsExactly(
            "CREATE INDEX ON k.t (v) USING 'sai';\n\nSELECT c FROM k.t WHERE v = 'v7'");
    assertThat(new EventTable(app.scope.texts()).of(model.traces().getValue()))
        .map(line -> line.fields().stream().map(SheetLine.Field::text).collect(joining("|")))
        .contains("node1|300|150|0|0|1")
        .anyMatch(line -> line.endsWith("|node1|received the statement, at ONE"));
  }
}
