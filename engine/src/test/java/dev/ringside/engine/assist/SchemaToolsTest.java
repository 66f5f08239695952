package dev.ringside.engine.assist;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.assist.diff.SchemaDiff;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SchemaToolsTest {
  private static final Table ORDERS = requireNonNull(Fixture.SHOP.schema().table("shop", "orders"));

  private static List<SchemaDiff.Step> diff(Context context) {
    return SchemaDiff.between(
        requireNonNull(context.schema().keyspace("shop")),
        context.schema(),
        requireNonNull(context.schema().keyspace("copy")));
  }

  @Test
  void aDiffSetsMasksAndWarnsOfOneThatItTakesOff() {
    String keyspace =
        "CREATE KEYSPACE %s WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};";
    Context context =
        Fixture.after(
            new Context(Schema.EMPTY, null),
            keyspace.formatted("shop")
                + keyspace.formatted("copy")
                + """
                CREATE TABLE shop.t (k text MASKED WITH DEFAULT PRIMARY KEY, a text MASKED WITH mask_inner(1, 2),
                  b text, c text MASKED WITH DEFAULT, same int MASKED WITH DEFAULT);
                CREATE TABLE copy.t (k text PRIMARY KEY, a text MASKED WITH mask_inner(1, 1),
                  b text MASKED WITH DEFAULT, same int MASKED WITH DEFAULT);
                """);
    assertThat(diff(context))
        .extracting(step -> step.statements() + (step.caution() == null ? "" : " !"))
        .containsExactly(
            "ALTER TABLE copy.t ADD c text MASKED WITH system.mask_default();",
            "ALTER TABLE copy.t ALTER k MASKED WITH system.mask_default();",
            "ALTER TABLE copy.t ALTER a MASKED WITH system.mask_inner(1, 2);",
            "ALTER TABLE copy.t ALTER b DROP MASKED; !");
  }

  @Test
  void masksAreSetApartFromTheirTable() {
    assertThat(
            MaskedDefinition.of(
                "CREATE TABLE k.masked (a int MASKED WITH DEFAULT PRIMARY KEY, \"B\" text masked with f((int) 1, ')'))"))
        .isEqualTo(
            new MaskedDefinition(
                "CREATE TABLE k.masked (a int PRIMARY KEY, \"B\" text)",
                List.of(
                    "ALTER TABLE k.masked ALTER a MASKED WITH DEFAULT",
                    "ALTER TABLE k.masked ALTER \"B\" masked with f((int) 1, ')')")));
    assertThat(MaskedDefinition.of("ALTER TABLE masked WITH comment = ''").masks()).isEmpty();
  }

  @Test
  void runningADiffLeavesNoDifference() {
    Context context =
        Fixture.after(
            Fixture.SHOP,
            """
            CREATE TABLE plain (a int PRIMARY KEY, b int) WITH comment = 'shop.plain';
            CREATE MATERIALIZED VIEW by_b AS SELECT * FROM plain WHERE a IS NOT NULL AND b IS NOT NULL PRIMARY KEY (b, a);
            CREATE KEYSPACE copy WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            USE copy;
            CREATE TYPE geo (latitude double);
            CREATE TYPE spare (a int);
            CREATE TABLE orders (client text, day date, id int, old int, note text, PRIMARY KEY (client, day, id)) WITH gc_grace_seconds = 1;
            CREATE INDEX by_old ON orders (old);
            CREATE TABLE hits (page int PRIMARY KEY, n counter);
            CREATE TABLE extra (a int PRIMARY KEY, s spare);
            """);
    List<SchemaDiff.Step> steps = diff(context);
    assertThat(steps)
        .filteredOn(step -> step.statements().matches("(?s).*DROP (?!INDEX).*"))
        .hasSize(4)
        .allMatch(step -> step.caution() != null);
    assertThat(
            diff(
                Fixture.after(
                    context,
                    steps.stream()
                        .map(SchemaDiff.Step::statements)
                        .collect(Collectors.joining("\n")))))
        .isEmpty();
  }

  @Test
  void aKeyspacesDefinitionBuildsItAgain() {
    Keyspace shop = requireNonNull(Fixture.SHOP.schema().keyspace("shop"));
    Context rebuilt =
        Fixture.after(new Context(Schema.EMPTY, null), Definitions.of(shop, Fixture.SHOP.schema()));
    assertThat(
            SchemaDiff.between(
                shop, Fixture.SHOP.schema(), requireNonNull(rebuilt.schema().keyspace("shop"))))
        .isEmpty();
  }

  @Test
  void templatesAreValidAndAskForEveryValue() {
    Table hits = requireNonNull(Fixture.SHOP.schema().table("shop", "hits"));
    assertThat(
            Stream.of(
                    Templates.select(ORDERS),
                    Templates.insert(ORDERS),
                    Templates.update(ORDERS),
                    Templates.delete(ORDERS),
                    Templates.update(hits))
                .map(statement -> Assistant.markers(statement, Fixture.SHOP).size()))
        .containsExactly(1, 10, 10, 3, 2);
  }

  @Test
  void theKeyAllowsPrefixesOnly() {
    assertThat(KeyQueries.of(ORDERS, Fixture.SHOP))
        .contains(
            new KeyQueries.Query("WHERE customer = ? AND day = ? AND id > ?", true),
            new KeyQueries.Query("WHERE customer = ? ORDER BY day DESC", true),
            new KeyQueries.Query("WHERE customer = ? AND id = ?", false),
            new KeyQueries.Query("WHERE customer > ?", false));
  }

  @Test
  void aPartitionHoldsItsKeyAndStaticsOnce() {
    // Six regular columns in each of 10 rows, and one static.
    assertThat(PartitionSize.of(ORDERS, 10, 20))
        .isEqualTo(new PartitionSize(61, 20 + 10 * (4 + 4) + 61 * (20 + 8)));
  }
}
