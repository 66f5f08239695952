package dev.ringside.app.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.kit.Remark;
import dev.ringside.app.ui.kit.Tone;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScriptRunTest {
  @RegisterExtension final Windowless app = new Windowless();

  private final ScriptRun run = new ScriptRun(app.workspace);
  private final List<String> ran = new ArrayList<>();

  @BeforeEach
  void listen() {
    app.workspace.console().onExecution(execution -> ran.add(execution.statement()));
  }

  private void finish() {
    app.await(() -> assertThat(run.running().getValue()).isFalse());
  }

  private Document runAll(String text) {
    Document document = new Document("test", null, "", text);
    run.runBetween(document, 0, text.length());
    finish();
    return document;
  }

  private static List<Marks.Mark> marks(Document document) {
    return document.marks().touching(0, document.text().length());
  }

  @Test
  void theCaretPicksItsStatementOrTheOneOnItsLineOrTheNext() {
    for (String text :
        List.of(
            "PAGING 1; PAG|ING 2; PAGING 3;",
            "PAGING 1;\nPAGING 2;| -- two\nPAGING 3;",
            "PAGING 1;\n-- t|wo\nPAGING 2;",
            "PAGING 1;\nPAGING 2;\n\n|",
            "|\nPAGING 2;")) {
      run.runAt(new Document("test", null, "", text.replace("|", "")), text.indexOf('|'));
    }
    finish();
    assertThat(ran).hasSize(5).containsOnly("PAGING 2;");
  }

  @Test
  void aScriptStopsAtItsFirstErrorWhichIsMarkedWhereItIs() {
    Document document = runAll("USE k;\n\nSELECT * FORM t;\nUSE system;");
    assertThat(ran).hasSize(2);
    Marks.Span fault = marks(document).get(1).fault().orElseThrow();
    assertThat(document.text().substring(fault.start(), fault.end())).isEqualTo("FORM");
    assertThat(app.workspace.notice().get().text())
        .startsWith("SyntaxException: line 3, column 10: ");
  }

  @Test
  void theMarginTellsOfHintsAndTombstones() {
    app.run("STOP NODE node3");
    Document document = runAll("UPDATE t SET v = null WHERE p = 'a' AND c = 1;");
    assertThat(marks(document).getFirst().remark())
        .isEqualTo(new Remark("2 of 3 replicas · 1 hint · 1 tombstone", Tone.WARNING));
  }

  @Test
  void aMarkMovesWithItsStatementAndGoesWhenThatIsEdited() {
    Document document = runAll("PAGING 1;\nPAGING 2;");
    document.edit(0, 0, "\n\n");
    assertThat(marks(document))
        .extracting(Marks.Mark::span)
        .containsExactly(new Marks.Span(2, 11), new Marks.Span(12, 21));
    document.edit(9, 1, "77");
    assertThat(marks(document))
        .extracting(Marks.Mark::span)
        .containsExactly(new Marks.Span(13, 22));
  }

  @Test
  void stoppingLeavesTheRestUnrun() {
    String script = "PAGING 1;".repeat(1000) + "PAGING 2;";
    run.runBetween(new Document("test", null, "", script), 0, script.length());
    run.stop();
    finish();
    assertThat(ran).doesNotContain("PAGING 2;");
  }
}
