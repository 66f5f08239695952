package dev.ringside.app.ui.workbench.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.workbench.compare.RowComparison.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CompareModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private CompareModel model;

  private RowComparison compare(String script) {
    app.run(script);
    model = new CompareModel(app.scope);
    app.await(() -> assertThat(model.comparison().getValue()).isNotNull());
    return model.comparison().getValue();
  }

  private static List<String> linesOf(RowComparison comparison) {
    return comparison.lines().stream()
        .map(line -> line.kind() + " " + line.first() + line.second())
        .toList();
  }

  @Test
  void rowsArePairedByKeyAndNullIsNotTheWord() {
    RowComparison comparison =
        compare(
            """
            INSERT INTO t (p, c, v) VALUES ('a', 1, 'same'); INSERT INTO t (p, c) VALUES ('a', 2);
            INSERT INTO t (p, c, v) VALUES ('a', 3, 'gone'); SELECT * FROM t;
            UPDATE t SET v = 'null' WHERE p = 'a' AND c = 2; DELETE FROM t WHERE p = 'a' AND c = 3;
            INSERT INTO t (p, c, v) VALUES ('a', 4, 'new'); SELECT v, c, p, ttl(v) FROM t WHERE p = 'a' ORDER BY c DESC
            """);
    assertThat(linesOf(comparison))
        .containsExactly(
            "SAME ['a', 1, 'same']['a', 1, 'same']", "CHANGED ['a', 2, null]['a', 2, 'null']",
            "FIRST ['a', 3, 'gone']['a', 3, 'gone']", "SECOND ['a', 4, 'new']['a', 4, 'new']");
    assertThat(model.status().getValue().text())
        .contains("1 changed", "p, c", "ttl(v)")
        .doesNotContain("just now");
  }

  @Test
  void withoutAKeyEqualRowsAreCountedAndTwoTotalsArePartners() {
    RowComparison values =
        compare(
            """
            INSERT INTO t (p, c, v) VALUES ('a', 1, 'x'); SELECT v FROM t;
            INSERT INTO t (p, c, v) VALUES ('a', 2, 'x'); SELECT v FROM t
            """);
    assertThat(linesOf(values)).containsExactly("SAME ['x']['x']", "SECOND ['x']['x']");
    assertThat(linesOf(compare("SELECT count(*) FROM t; SELECT count(*) FROM t WHERE p = 'b'")))
        .containsExactly("CHANGED [2][0]");
    compare("SELECT p FROM t; SELECT c FROM t");
    assertThat(model.status().getValue().tone()).isEqualTo(Tone.BAD);
  }

  @Test
  void laterPagesAreReadAndThatIsSaid() {
    IntStream.range(0, 30).forEach(c -> app.run("INSERT INTO t (p, c) VALUES ('a', " + c + ")"));
    RowComparison comparison =
        compare("PAGING 7; SELECT * FROM t; SELECT * FROM t WHERE p = 'a' AND c < 29");
    assertThat(comparison.count(Kind.SAME)).isEqualTo(29);
    assertThat(comparison.count(Kind.FIRST)).isEqualTo(1);
    assertThat(model.status().getValue().text()).contains("just now");

    compare("DROP TABLE t");
    assertThat(model.status().getValue().text()).contains("Only the first 7 rows");
  }
}
