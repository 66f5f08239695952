package dev.ringside.engine.assist.complete;

import static dev.ringside.engine.assist.Fixture.complete;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Fixture;
import dev.ringside.engine.assist.RehearsalExecutor;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.schema.Schema;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          sel| ~ SELECT
          SELECT | FROM orders ~ customer,day,id,tier,"Total"
          SELECT to| FROM shop.orders ~ "Total",TOKEN
          SELECT * FROM | ~ hits,orders,shop
          SELECT * FROM shop.o| ~ orders
          SELECT * FROM orders o| ~ ORDER BY
          select * from orders a| ~ allow filtering
          SELECT * FROM orders WHERE customer = 'a' AND | ~ customer,day,id
          SELECT ship.| FROM orders ~ street,"Zip",at
          SELECT ship.at.l| FROM orders ~ lat,lon
          UPDATE orders SET | ~ tier,"Total"
          UPDATE orders SET ship = {street: 'x', at: {| ~ lat,lon
          INSERT INTO orders (customer, ship) VALUES ('a', {s| ~ street
          INSERT INTO orders (customer) VALUES (no| ~ now
          BEGIN BATCH DELETE FROM orders WHERE customer = 'a'; UPDATE hits SET | ~ n
          CREATE TABLE t (a ad| ~ address
          CREATE TABLE t (a int, b text, PRIMARY KEY (| ~ a,b
          CREATE TABLE t (a int PRIMARY KEY); SELECT * FROM t WHERE | ~ a
          CREATE TABLE I| ~ IF NOT EXISTS
          ALTER TABLE orders WITH gc| ~ gc_grace_seconds
          ALTER TABLE orders WITH gc_grace_seconds = | ~ 864000
          ALTER KEYSPACE shop WITH | ~ replication,durable_writes
          DROP INDEX | ~ by_status
          DROP TYPE | ~ address,geo
          FOL| ~ FOLLOW
          FOLLOW o| ~ orders
          FOLLOW orders WHERE | ~ customer
          INSPECT H| ~ HISTORY
          INSPECT HISTORY shop.orders WHERE | ~ customer
          USE | ~ shop
          CONSISTENCY qu| ~ QUORUM
          """)
  void offersWhatFitsFirst(String script, String first) {
    assertThat(complete(script)).startsWith(first.split(",", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-- sel|",
        "USE shop; -- sel|\nUSE shop;",
        "SELECT * FROM hits WHERE page = 'pa|'",
        "SELECT * FROM hits LIMIT 1|",
        "oops |"
      })
  void offersNothingInCommentsValuesOrNonsense(String script) {
    assertThat(complete(script)).isEmpty();
  }

  @Test
  void offersTheClustersNodes() {
    Context context =
        new Context(
            Schema.EMPTY,
            null,
            new RehearsalExecutor(Fixture.SHOP, new LabStatement.Settle()).topology());
    assertThat(new Assistant().complete("STOP NODE n", 11, context))
        .satisfies(found -> {
          assertThat(found.replaced()).isEqualTo(new Stretch(10, 11));
          assertThat(found.options()).extracting(Completion::text).startsWith("node1", "node2");
        });
  }

  @Test
  void aSnippetKnowsItsGaps() {
    Completion snippet =
        new Assistant().complete("INSERT INTO hits ", 17, Fixture.SHOP).options().getLast();
    assertThat(snippet.text()).isEqualTo("(page, n) VALUES (?, ?)");
    assertThat(snippet.gaps()).containsExactly(new Stretch(18, 19), new Stretch(21, 22));
  }

  @Test
  void everyFunctionHasASignature() {
    assertThat(Signatures.completions(true))
        .hasSizeGreaterThan(50)
        .allSatisfy(function -> assertThat(function.detail()).as(function.label()).contains("→"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          SELECT i|d FROM orders ~ id int ~ ASCENDING
          SELECT sta|tus FROM orders ~ status text ~ INDEXED
          SELECT ship.str|eet FROM orders ~ street text ~ FIELD
          SELECT no|w() FROM orders ~ now() → timeuuid ~ FUNCTION
          SELECT * FROM shop.hi|ts ~ PRIMARY KEY (page) ~ TABLE
          """)
  void hoverSaysWhatANameIs(String script, String definition, HoverMessage role) {
    Hover hover =
        new Assistant()
            .hover(script.replace("|", ""), script.indexOf('|'), Fixture.SHOP)
            .orElseThrow();
    assertThat(hover.definition()).endsWith(definition);
    assertThat(hover.role().kind()).isEqualTo(role);
  }

  private static final String FUNCTIONS =
      """
      CREATE FUNCTION plus (a int, b int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'while (true) {}';
      CREATE AGGREGATE plural (int) SFUNC plus STYPE int;
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          SELECT plu| FROM orders ~ plural,plus
          SELECT shop.plu| FROM orders ~ plural,plus
          UPDATE orders SET tier = plu| ~ plus
          DROP FUNCTION plu| ~ plus
          DESCRIBE AGGREGATE shop.plu| ~ plural
          CREATE AGGREGATE a (int) SFUNC plu| ~ plus
          CREATE FUNCTION f () CALLED ON NULL INPUT RETURNS int LANGUAGE j| ~ java
          """)
  void offersTheFunctionsThatFit(String script, String all) {
    assertThat(complete(FUNCTIONS + script)).containsExactly(all.split(",", -1));
  }

  @Test
  void hoverShowsAFunctionsDefinition() {
    String script = FUNCTIONS + "SELECT plus(id, 1) FROM orders";
    assertThat(
            new Assistant()
                .hover(script, FUNCTIONS.length() + 8, Fixture.SHOP)
                .orElseThrow()
                .definition())
        .startsWith("CREATE FUNCTION shop.plus(a int, b int)");
  }

  @Test
  void whatWasReadBeforeIsReadAgainOnceItChanges() {
    Assistant assistant = new Assistant();
    Function<String, List<String>> tables =
        script ->
            assistant.complete(script, script.length(), Fixture.SHOP).options().stream()
                .map(Completion::text)
                .toList();
    String before = "CREATE TABLE zebra (a int PRIMARY KEY); SELECT * FROM hits;\n";
    assertThat(tables.apply(before + "SELECT * FROM ze")).containsExactly("zebra");
    assertThat(tables.apply(before + "SELECT * FROM zeb")).containsExactly("zebra");
    assertThat(tables.apply(before.replace("zebra", "zebus") + "SELECT * FROM zeb"))
        .containsExactly("zebus");
  }
}
