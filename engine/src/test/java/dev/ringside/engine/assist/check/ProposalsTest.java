package dev.ringside.engine.assist.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.assist.Fixture;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.query.select.SelectPlan;
import dev.ringside.engine.query.term.Binder;
import dev.ringside.engine.query.term.Markers;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.where.AccessPath;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProposalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          note = 'a'                           | ((note), customer, day, id)     | note
          note IN ('a', 'b')                   | ((note), customer, day, id)     |
          note = ? AND "Total" > 5             | ((note), "Total", customer, day, id) | note, "Total"
          "Total" > 5                          |                                 | "Total"
          customer = 'a' AND id = 3            | ((customer), id, day)           | id
          customer = 'a' AND "Total" < 1       | ((customer), "Total", day, id)  | "Total"
          tags CONTAINS 'a'                    |                                 | tags
          tier = 'gold'                        | ((tier), customer, day, id)     | tier
          """)
  void onlyWhatServesTheQueryIsProposed(
      String where, @Nullable String key, @Nullable String indexed) {
    String text = "SELECT * FROM orders WHERE " + where + " ALLOW FILTERING;";
    Statement.Select select = (Statement.Select) CqlParser.parse(text);
    Namespace namespace = new Namespace(Fixture.SHOP.schema(), "shop");
    AccessPath path =
        new SelectPlan(
                select, new Binder(namespace, namespace.table(select.table()), new Markers()))
            .path();
    Proposals proposals = new Proposals(text, select, path, Fixture.SHOP);

    assertThat(proposals.table().map(Proposals.Proposal::what).orElse(null)).isEqualTo(key);
    assertThat(proposals.indexes().map(Proposals.Proposal::what).orElse(null)).isEqualTo(indexed);
    Stream.concat(proposals.table().stream(), proposals.indexes().stream())
        .map(proposal -> TextEdit.apply(text, proposal.fix().edits()))
        .forEach(script -> {
          assertThat(script).doesNotContain("FILTERING");
          assertThat(Fixture.check(script))
              .noneMatch(finding -> finding.severity() == Finding.Severity.ERROR);
        });
  }
}
