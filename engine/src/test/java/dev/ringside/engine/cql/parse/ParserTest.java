package dev.ringside.engine.cql.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cql.text.CqlPrinter;
import dev.ringside.engine.cql.text.Highlighter;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.types.Identifiers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  private static CqlException refusal(String text) {
    return org.junit.jupiter.api.Assertions.assertThrows(
        CqlException.class, () -> CqlParser.parse(text));
  }

  @Test
  void aSyntaxErrorSaysWhereAndWhatWasExpected() {
    CqlException error = refusal("INSERT INTO t (k)\n  VALUE (1)");
    assertThat(error).hasMessage("line 2, column 3: expected VALUES, but found VALUE");
    assertThat(error.detail()).isEqualTo(new ErrorDetail.Position(2, 3, 20, 5));
    assertThat(refusal("SELECT k AS order FROM t")).hasMessageContaining("double quotes");
    assertThat(refusal("UPDATE t SET v = ‘a’ WHERE k = 1")).hasMessageContaining("U+2018");
    assertThat(refusal("SELECT 'open"))
        .hasMessage("line 1, column 8: this string has no closing '");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "[", "{", "f(", "1+", "- ", "(int)", "(list<int>)", "a."})
  void endlessNestingIsRefused(String opener) {
    assertThat(refusal("SELECT " + opener.repeat(50_000) + "k FROM t"))
        .hasMessageContaining("200 deep");
  }

  @Test
  void endlessTypesAreRefused() {
    assertThat(refusal("CREATE TYPE t (a " + "list<".repeat(50_000)))
        .hasMessageContaining("200 deep");
  }

  @Test
  void readsLabStatements() {
    Map<String, LabStatement> expected =
        Map.of(
            "crash node Node3 with power loss", new LabStatement.CrashNode("node3", true),
            "ADD NODE WITH dc = 'dc2' AND tokens = 8 AND seeds = 'node1, node2'",
                new LabStatement.AddNode(null, "dc2", null, 8, List.of("node1", "node2"), null),
            "CUT NETWORK BETWEEN (node1) AND (node2, node3)",
                new LabStatement.CutNetwork(List.of("node1"), List.of("node2", "node3")),
            "SKEW NODE node2 BY -5s", new LabStatement.SkewNode("node2", Duration.ofSeconds(-5)),
            "ADVANCE TIME BY 1w4d;", new LabStatement.AdvanceTime(Duration.ofDays(11)),
            "NODETOOL ON node2 repair -full -- a:b 'x; y' 127.0.0.2;",
                new LabStatement.Nodetool(
                    "node2", List.of("repair", "-full", "--", "a:b", "x; y", "127.0.0.2")));
    expected.forEach((text, statement) -> assertThat(CqlParser.parse(text)).isEqualTo(statement));
  }

  @Test
  void everyKeywordIsANameOnceQuotedIfNeeded() {
    for (int type = 1; type <= CqlGrammarParser.VOCABULARY.getMaxTokenType(); type++) {
      String word = Keywords.spelling(type).toLowerCase(Locale.ROOT);
      if (word.matches("\\w+")) {
        String spelled = Identifiers.quoteIfNeeded(word);
        assertThat(((Statement.Use) CqlParser.parse("USE " + spelled)).keyspace().text())
            .isEqualTo(word);
        if (!spelled.equals(word)) {
          assertThat(refusal("USE " + word).code()).isEqualTo(ErrorCode.SYNTAX);
        }
      }
    }
  }

  @Test
  void aPrintedWhereClauseReadsBackTheSame() throws IOException {
    CqlPrinter printer = new CqlPrinter();
    int checked = 0;
    for (String text : CaseTexts.byFile().stream().flatMap(List::stream).toList()) {
      if (parseOrRefuse(text) instanceof Statement.Select select && !select.where().isEmpty()) {
        String printed = printer.print(select.where());
        assertThat(printer.print(CqlParser.parseRelations(printed))).isEqualTo(printed);
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(500);
  }

  @Test
  void damagedStatementsGiveATreeOrAnErrorThatPointsIntoThem() throws IOException {
    RandomGenerator random = new SplittableRandom(3);
    List<String> all = CaseTexts.byFile().stream().flatMap(List::stream).toList();
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text =
          new StringBuilder(CaseTexts.mutate(all.get(random.nextInt(all.size())), all, random));
      if (random.nextInt(4) == 0) {
        String noise = "'\"$-/*.;:\0\ud83d µeP0x";
        text.insert(
            random.nextInt(text.length() + 1), noise.charAt(random.nextInt(noise.length())));
        text.setLength(random.nextBoolean() ? text.length() : random.nextInt(text.length()));
      }
      parseOrRefuse(text.toString());
      assertThat(ScriptSplitter.split(text.toString()))
          .allMatch(piece -> text.substring(piece.start(), piece.end()).equals(piece.text()));
      assertThat(Highlighter.highlight(text.toString()))
          .allMatch(token -> token.start() < token.end() && token.end() <= text.length());
    }
  }

  private static Object parseOrRefuse(String text) {
    try {
      return CqlParser.parse(text);
    } catch (CqlException e) {
      assertThat(e.detail())
          .as(text)
          .isInstanceOfSatisfying(
              ErrorDetail.Position.class,
              at -> assertThat(at.offset() + at.length()).isBetween(0, text.length()));
      return e;
    }
  }
}
