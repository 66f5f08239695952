package dev.ringside.app.ui.workbench.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Teaching;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.base.Bytes;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ScriptRunTest {
  @RegisterExtension final Windowless app = new Windowless();

  private final Deque<List<byte @Nullable []>> answers = new ArrayDeque<>();
  private final List<String> asked = new ArrayList<>();
  private final ScriptRun run =
      new ScriptRun(
          app.scope,
          (_, markers, onValues, onCancel) -> {
            markers.forEach(marker -> asked.add(marker.name() + " " + marker.type().cql()));
            Optional.ofNullable(answers.poll()).ifPresentOrElse(onValues, onCancel);
          });
  private final List<String> ran = new ArrayList<>();

  @BeforeEach
  void listen() {
    app.scope.onExecution(execution -> ran.add(execution.statement()));
  }

  private void finish() {
    app.await(() -> assertThat(run.running().getValue()).isFalse());
  }

  private Document runAll(String text) {
    Document document = new Document("test", null, "", text);
    run.runBetween(document, 0, text.length(), false);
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
  void aFailedCopyIsSummedUpBesideItAndToldInFullInTheNotice(@TempDir Path folder) {
    Document document =
        runAll(
            "COPY k.t (p, c) FROM STDIN WITH ERRFILE = '%s';\na,x\nb,2\n\\.\n"
                .formatted(folder.resolve("bad")));
    assertThat(marks(document).getFirst().remark().text())
        .startsWith("1 rows imported")
        .hasLineCount(1);
    assertThat(app.scope.notice().get().text()).contains("<stdin>:1: column c").hasLineCount(2);
  }

  @Test
  void aScriptStopsAtItsFirstErrorWhichIsMarkedWhereItIs() {
    Document document = runAll("USE k;\n\nSELECT * FORM t;\nUSE system;");
    assertThat(ran).hasSize(2);
    Stretch fault = marks(document).get(1).fault().orElseThrow();
    assertThat(document.text().substring(fault.start(), fault.end())).isEqualTo("FORM");
    assertThat(app.scope.notice().get().text()).startsWith("SyntaxException: line 3, column 10: ");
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
        .containsExactly(new Stretch(2, 11), new Stretch(12, 21));
    document.edit(9, 1, "77");
    assertThat(marks(document)).extracting(Marks.Mark::span).containsExactly(new Stretch(13, 22));
  }

  @Test
  void stoppingLeavesTheRestUnrun() {
    String script = "PAGING 1;".repeat(1000) + "PAGING 2;";
    run.runBetween(new Document("test", null, "", script), 0, script.length(), false);
    run.stop();
    finish();
    assertThat(ran).doesNotContain("PAGING 2;");
  }

  @Test
  void aScriptCanGoOnAfterErrorsButNotAfterExit() {
    String script = "oops; USE k; EXIT; USE system;";
    run.runBetween(new Document("test", null, "", script), 0, script.length(), true);
    finish();
    assertThat(ran).containsExactly("oops;", "USE k;", "EXIT;");
  }

  @Test
  void markersAreAskedForWhenTheirTableExistsAndCancellingEndsTheRun() {
    answers.add(List.of(Bytes.ofInt(7)));
    runAll(
        "CREATE TABLE n (a int PRIMARY KEY); INSERT INTO n (a) VALUES (:first); DELETE FROM n WHERE a = ?; DROP TABLE n;");
    assertThat(asked).containsExactly("first int", "a int");
    assertThat(marks(runAll("SELECT * FROM n WHERE a = 7;")).getFirst().remark().text())
        .startsWith("1 row");
  }

  @Test
  void stoppingGivesUpAStatementThatWaits() {
    app.run("PAUSE NETWORK; CONSISTENCY ALL");
    Document document = new Document("test", null, "", "SELECT * FROM t WHERE p = 'a';");
    run.runAt(document, 0);
    app.await(() -> assertThat(run.stoppable().getValue()).isTrue());
    run.stop();
    finish();
    assertThat(marks(document).getFirst().remark().text()).contains("Cancelled");
  }

  @Test
  void aFailureOffersItsFix() {
    Document document = runAll("USE k;\nSELECT vv FROM t;");
    app.await(() -> assertThat(app.scope.teaching().offer().getValue().apply()).isNotNull());
    Teaching.Offer offer = app.scope.teaching().offer().getValue();
    offer.apply().accept(offer.findings().getFirst().fixes().getFirst());
    assertThat(document.text()).isEqualTo("USE k;\nSELECT v FROM t;");
  }

  @Test
  void aQuotedDefinitionIsCheckedOnlyOnceItIsEdited() {
    String text = "CREATE TABLE k.t (p int PRIMARY KEY);";
    Document quoted = new Document("t", null, text, text);
    ChecksModel checks = new ChecksModel(quoted, app.scope);
    checks.setActive(true);
    app.await(() -> assertThat(checks.findings().getValue()).isNotEmpty());

    quoted.quoted();
    checks.checkSoon();
    app.await(() -> assertThat(checks.findings().getValue()).isEmpty());

    quoted.edit(0, 0, " ");
    checks.checkSoon();
    app.await(() -> assertThat(checks.findings().getValue()).isNotEmpty());
  }
}
