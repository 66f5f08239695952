package dev.ringside.engine.cql.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplittingTest {
  private static List<String> texts(String script) {
    return ScriptSplitter.split(script).stream().map(ScriptSplitter.Piece::text).toList();
  }

  @Test
  void aSemicolonInsideSomethingEndsNothing() {
    String first = "SELECT 'a;''b', \"c;\", $$;$$ /* ; */ -- ;\n // ;\n FROM t;";
    String batch =
        "BEGIN BATCH DELETE FROM t WHERE k = 1; DELETE FROM t WHERE k = 'APPLY'; APPLY BATCH;";
    assertThat(texts(first + ";; " + batch + " -- done")).containsExactly(first, batch);
  }

  @Test
  void piecesKnowTheirPlace() {
    assertThat(ScriptSplitter.split("\uFEFF-- one\r\nUSE a;\r\n\r\n  USE b -- last"))
        .containsExactly(
            new ScriptSplitter.Piece("USE a;", 9, 15, 2, true),
            new ScriptSplitter.Piece("USE b", 21, 26, 4, false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "USE a",
        "USE 'a;",
        "USE \"a;",
        "USE $$a;",
        "USE a; /* b;",
        "BEGIN BATCH DELETE FROM t WHERE k = 1;"
      })
  void openInputIsIncomplete(String input) {
    assertThat(ScriptSplitter.isIncomplete(input)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-- a", "USE a; -- b", "NODETOOL getendpoints -- a b c;"})
  void closedInputIsComplete(String input) {
    assertThat(ScriptSplitter.isIncomplete(input)).isFalse();
  }

  @Test
  void labWordsAreKeywordsOnlyInLabStatements() {
    assertThat(
            Highlighter.highlight("STOP NODE n; SELECT node, (set<int>) 'a' 1 #/*").stream()
                .map(token -> token.style().name())
                .filter(style -> !style.equals("SYMBOL")))
        .containsExactly(
            "KEYWORD", "KEYWORD", "NAME", "KEYWORD", "NAME", "TYPE", "TYPE", "STRING", "NUMBER",
            "INVALID", "COMMENT");
    assertThat(
            Highlighter.highlight("FOLLOW t; INSPECT HISTORY t; SELECT follow, history").stream()
                .map(token -> token.style().name())
                .filter(style -> !style.equals("SYMBOL")))
        .containsExactly(
            "KEYWORD", "NAME", "KEYWORD", "KEYWORD", "NAME", "KEYWORD", "NAME", "NAME");
  }
}
