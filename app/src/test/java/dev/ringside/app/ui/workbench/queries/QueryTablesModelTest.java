package dev.ringside.app.ui.workbench.queries;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.simulate.Design;
import dev.ringside.app.simulate.Order;
import dev.ringside.app.simulate.SimulateMessage;
import dev.ringside.app.simulate.Simulated;
import dev.ringside.app.simulate.Simulations;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTablesModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private QueryTablesModel model;

  private String scriptFor(String queries) {
    app.run(
        "CREATE TABLE orders (shop int, id int, customer text, placed timestamp, total int, tags set<text>, PRIMARY KEY (shop, id))");
    model = new QueryTablesModel(app.scope, app.scope.context().schema().table("k", "orders"));
    app.await(() -> assertThat(model.script().getValue()).contains("orders_by_customer"));
    String example = model.script().getValue();
    model.queries.set(queries);
    app.await(() -> assertThat(model.script().getValue()).isNotEqualTo(example));
    return model.script().getValue();
  }

  private List<String> rows(String query) {
    return Bench.literals(app.scope.cluster().backend().getValue(), query);
  }

  @Test
  void theProposalIsSimulatedWithoutBeingMade() {
    String script =
        scriptFor(
            """
            SELECT * FROM orders WHERE customer = :who ORDER BY placed DESC LIMIT ?;
            SELECT * FROM orders WHERE tags CONTAINS ?;
            """);
    Backend backend = app.scope.cluster().backend().getValue();
    Simulated done =
        new Simulations()
            .run(
                new Order(List.of(Design.of(script, app.scope.context())), Duration.ofMinutes(10)),
                new Transfer(backend, RunSettings.withPagesOf(0), new Cancellation(), _ -> {}),
                null);
    assertThat(done.findings()).noneMatch(finding -> finding.evidence().is(SimulateMessage.FAILS));
    assertThat(done.trials().getFirst().courses())
        .extracting(course -> course.table().name() + " " + course.end().liveRows())
        .containsExactly("orders 600", "orders_by_customer_placed 600");
    assertThat(backend.session().schema().table("k", "orders_by_customer_placed")).isNull();
  }

  @Test
  void theProposalRunsAndItsWritesKeepEveryQueryAnswered() {
    String script =
        scriptFor(
            """
            SELECT id FROM orders WHERE shop = 1 AND id = 2;
            SELECT id FROM orders WHERE customer = 'ada' ORDER BY placed DESC LIMIT 5;
            SELECT id FROM k.orders WHERE customer = 'ada' AND placed > 1 ALLOW FILTERING;
            SELECT id FROM orders WHERE shop = 1 AND total > 10;
            SELECT id FROM orders WHERE tags CONTAINS 'gift'
            """);
    assertThat(script)
        .containsOnlyOnce("CREATE TABLE")
        .contains(
            "PRIMARY KEY ((customer), placed, shop, id)",
            "placed DESC",
            "(total)",
            "(tags)",
            "may ask every node",
            "To change customer, placed,");
    app.run(script);
    List<ScriptSplitter.Piece> commented =
        ScriptSplitter.split(
            script
                .lines()
                .filter(line -> line.matches("-- +(SELECT|BEGIN|INSERT|DELETE|APPLY) .*"))
                .map(line -> line.substring(3))
                .collect(joining("\n")));
    assertThat(commented).hasSize(7);
    UnaryOperator<String> bound =
        text ->
            text.replace(":shop", "1")
                .replace(":id", "2")
                .replace(":customer", "'ada'")
                .replace(":placed", "5")
                .replace(":total", "20")
                .replace(":tags", "{'gift'}");
    app.run(bound.apply(commented.get(5).text()));
    assertThat(commented.subList(0, 5))
        .allSatisfy(query -> assertThat(rows(query.text())).containsExactly("2"));
    app.run(bound.apply(commented.get(6).text()));
    assertThat(commented.subList(0, 5))
        .allSatisfy(query -> assertThat(rows(query.text())).isEmpty());
  }

  @Test
  void aQueryThatNothingServesIsSaidToBeSo() {
    assertThat(scriptFor("SELECT * FROM orders ORDER BY placed; SELECT * FROM orders;"))
        .contains("No table or index serves", "reads the whole table")
        .doesNotContain("CREATE");
  }

  @ParameterizedTest
  @CsvSource({
    "SELECT * FROM t, a SELECT from k.orders",
    "SELECT * FROM orders WHERE nope = 1, Undefined column name nope"
  })
  void aWrongQueryIsNamedByItsLine(String query, String cause) {
    assertThat(scriptFor("\n" + query)).isEmpty();
    assertThat(model.problem().getValue().text()).startsWith("Line 2").contains(cause);
  }
}
