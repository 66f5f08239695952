package dev.ringside.app.ui.workbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.edit.KeyCondition.Operator;
import dev.ringside.app.ui.Windowless;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class KeyFilterModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private final ResultsModel results = new ResultsModel(app.scope);

  private ResultModel select(String script) {
    app.run(script);
    return results.results().getLast();
  }

  private List<String> found(KeyFilterModel filter, ResultModel result) {
    filter.run();
    app.await(() -> assertThat(result.statement()).isEqualTo(filter.statement().getValue()));
    return result.lines().stream()
        .map(line -> ResultModel.text(result.type(0), result.edits().value(line, 0)))
        .toList();
  }

  @Test
  void whatIsTypedStaysAValue() {
    ResultModel result =
        select(
            "INSERT INTO t (p, c) VALUES ('a', 1); INSERT INTO t (p, c) VALUES ('x''; DROP TABLE t; --', 2); SELECT c FROM t LIMIT 1");
    KeyFilterModel filter = result.keyFilter();
    filter.fields.get(0).first().set("x'; DROP TABLE t; --");
    assertThat(filter.statement().getValue())
        .isEqualTo("SELECT c FROM k.t WHERE p = 'x''; DROP TABLE t; --'");
    assertThat(found(filter, result)).containsExactly("2");
    for (String typed : List.of("1 ALLOW FILTERING", "1 AND v = now()", "'1'; DROP TABLE t")) {
      filter.fields.get(1).first().set(typed);
      assertThat(filter.runnable().getValue()).as(typed).isFalse();
      assertThat(filter.problem().getValue().text()).startsWith("c: ");
    }
  }

  @Test
  void itStartsFromTheQueryAndScansOnlyWhenAllowed() {
    for (int c = 1; c <= 4; c++) {
      app.run("INSERT INTO t (p, c) VALUES ('a', " + c + ")");
    }
    ResultModel result = select("SELECT c FROM t WHERE P = 'a' AND c >= 2 AND c <= 4 LIMIT 1;");
    KeyFilterModel filter = result.keyFilter();
    assertThat(filter.fields.get(1).operator().get()).isEqualTo(Operator.RANGE);
    filter.fields.get(1).second().set("3");
    assertThat(filter.statement().getValue()).endsWith("WHERE p = 'a' AND c >= 2 AND c <= 3");
    assertThat(found(filter, result)).containsExactly("2", "3");

    filter.fields.get(0).first().set("");
    assertThat(filter.needsFiltering().getValue()).isTrue();
    assertThat(filter.runnable().getValue()).isFalse();
    filter.allowsFiltering.set(true);
    assertThat(filter.statement().getValue()).endsWith("c <= 3 ALLOW FILTERING");
    assertThat(found(filter, result)).containsExactly("2", "3");
    filter.clear();
    assertThat(found(filter, result)).hasSize(4);
  }

  @Test
  void eachIndexOffersWhatItCanAnswer() {
    ResultModel result =
        select(
            """
            CREATE TABLE u (id int PRIMARY KEY, age int, m map<text, int>, name text, plain text);
            CREATE INDEX ON u (age) USING 'sai'; CREATE INDEX ON u (name);
            CREATE INDEX by_key ON u (keys(m)); CREATE INDEX by_value ON u (m); CREATE INDEX by_entry ON u (entries(m));
            INSERT INTO u (id, age, m, name) VALUES (1, 30, {'a': 7}, '30'); INSERT INTO u (id, age, m) VALUES (2, 3, {'b': 8});
            SELECT * FROM u\
            """);
    KeyFilterModel filter = result.keyFilter();
    assertThat(filter.fields)
        .map(
            field -> field.condition().column().name() + " " + field.condition().operators().size())
        .containsExactly("id 1", "age 6", "m 3", "name 1");
    for (KeyFilterModel.Field field : filter.fields) {
      for (Operator operator : field.condition().operators()) {
        field.operator().set(operator);
        field
            .first()
            .set(
                switch (operator) {
                  case EQ -> field == filter.fields.getFirst() ? "1" : "30";
                  case CONTAINS -> "7";
                  case CONTAINS_KEY, ENTRY -> "a";
                  default -> "10";
                });
        field.second().set(operator == Operator.ENTRY ? "7" : "40");
        assertThat(found(filter, result))
            .as(filter.statement().getValue())
            .containsExactly(operator == Operator.LT || operator == Operator.LTE ? "2" : "1");
      }
      field.first().set("");
      field.second().set("");
    }
  }

  @Test
  void aSummaryHasNoKeyToFindRowsBy() {
    assertThat(select("SELECT DISTINCT p FROM t").canFilterByKey()).isFalse();
    assertThat(select("SELECT * FROM system.local").canFilterByKey()).isTrue();
  }
}
