package dev.ringside.app.ui.frame.window;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.engine.language.Message;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Node;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class CourseJourneyTest extends Journey {
  @Test
  void aLessonRunsInItsOwnWindowAndIsRemembered() throws Exception {
    click("Learn", "#lesson-write-path");
    atStep("Log and memtable");
    click("#lesson-run");
    see(".lesson-foot .accent", texts -> assertThat(texts).containsExactly("Next"));
    explains("compacting all SSTables");
    click("#lesson-next");
    atStep("A crash");
    Eventually.holds(() -> assertThat(keyboardOf(".lesson").getId()).isEqualTo("choice-0"));
    click("#choice-0", "#lesson-run");
    see(
        ".lesson-note",
        texts -> assertThat(texts).singleElement().asString().startsWith("Not quite"));
    picture("lesson");

    // Steps that are skipped are replayed.
    for (String step : List.of("Flush", "SSTables never change", "Without the log", "Your turn")) {
      click("#lesson-next");
      atStep(step);
    }
    Eventually.holds(() -> assertThat(keyboardOf(".lesson")).isInstanceOf(CodeArea.class));
    click("#lesson-check");
    see(
        ".lesson-note",
        texts -> assertThat(texts).singleElement().asString().startsWith("Not yet"));
    click("#lesson-solution", "Run all");

    click("#lesson-check");
    see(".lesson-note", texts -> assertThat(texts).singleElement().asString().startsWith("Done"));

    assertThat(onUiThread(() -> scope.cluster().schema().getValue().keyspace("lab"))).isNull();
    command("English Language");
    see(
        ".dialog-pane .label",
        texts -> assertThat(texts).anyMatch(text -> text.contains("what you wrote in it is lost")));
    click("Cancel");
    click("#menu", "Close the lesson");
    Eventually.holds(() -> assertThat(nodes(".lesson-title")).isEmpty());

    end();
    open();
    click("Learn");
    see(".course-entry:done", texts -> assertThat(texts).containsExactly("11. The write path"));
  }

  @Test
  void thePaxosLessonRunsItsRaceAsItSays() {
    command("Lightweight transactions");
    for (String step : List.of("Compare and set", "Four round trips")) {
      atStep(step);
      click("#lesson-next");
    }
    atStep("Two at once");
    click("#choice-1", "#lesson-run");
    explains("The ballot of A, through node1, lost to a higher one.");
    see(
        ".lesson-note",
        texts -> assertThat(texts).singleElement().asString().doesNotStartWith("Not quite"));
  }

  @Test
  void aRefusalIsExplainedAndRewrittenInOneClick() {
    finish(
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE ks;");
    runAll("create column family pets with comparator = UTF8Type;");
    click("Rewrite as CQL", "Run all");
    Eventually.holds(() ->
        assertThat(onUiThread(() -> scope.cluster().schema().getValue().table("ks", "pets")))
            .isNotNull());
  }

  /** Without a window manager, a second window is not sure to be the focused one. */
  private Node keyboardOf(String query) {
    Node part = nodes(query).getFirst();
    return onUiThread(() -> requireNonNullElse(part.getScene().getFocusOwner(), part));
  }

  private void atStep(String title) {
    see(".lesson-title", texts -> assertThat(texts).containsExactly(title));
    see(".lesson-foot .accent", texts -> assertThat(texts).isNotEmpty());
  }

  @Test
  void aClusterThatIsAskedForTwiceAtOnceOpensOnceWithNoOldRows() {
    finish("SELECT key FROM system.local;");
    assertThat(nodes("#grid")).isNotEmpty();
    see(".margin-note", notes -> assertThat(notes).isNotEmpty());
    List<Message> failures = new CopyOnWriteArrayList<>();
    robot.interact(() -> {
      ClusterTarget target = scope.cluster().target().getValue();
      scope.cluster().reopen(() -> {}, target, failures::add);
      scope.cluster().reopen(() -> {}, target, failures::add);
    });
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
    see(".margin-note", notes -> assertThat(notes).isEmpty());
    finish("SETTLE;");
    assertThat(failures).isEmpty();
    assertThat(nodes("#grid")).isEmpty();
    assertThat(onUiThread(() -> scope.cluster().failure().getValue().english())).isEmpty();
  }
}
