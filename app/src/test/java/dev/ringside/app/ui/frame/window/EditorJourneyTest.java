package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Eventually;
import dev.ringside.engine.base.Consistency;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** Writing, checking and running a script, mostly from the keyboard. */
class EditorJourneyTest extends Journey {
  private static final String EDITOR = ".code-area";

  private void compose(String composing, String committed) {
    compose(EDITOR, composing, committed);
  }

  @Test
  void theMenuOfARightClickActsOnTheLineClicked() {
    write("SELECT 1;\nSELECT 2;");
    robot.push(KeyCode.SHORTCUT, KeyCode.HOME);
    rightClick(".code-area");
    click("Toggle comment");
    read(EDITOR, text -> assertThat(text).isEqualTo("SELECT 1;\n-- SELECT 2;"));
  }

  @Test
  void theThumbOfALongScriptCanBeGrabbed() {
    write("\n".repeat(5000));
    Eventually.holds(() ->
        assertThat(nodes(".virtualized-scroll-pane .scroll-bar:vertical .thumb"))
            .singleElement()
            .matches(thumb -> onUiThread(() -> thumb.getLayoutBounds().getHeight()) == 24));
  }

  @Test
  void aQueryIsCompletedCheckedFixedBoundAndFoundAgain() throws Exception {
    finish(
        """
        CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
        USE shop; CREATE TABLE orders (customer text, id int, status text, PRIMARY KEY (customer, id));
        INSERT INTO orders (customer, id, status) VALUES ('한国', 1, 'paid');\
        """);
    write("select stauts from ");
    robot.write("or");
    see("#completions .option", options -> assertThat(options).startsWith("orders"));
    robot.push(KeyCode.TAB).write(" ").push(KeyCode.CONTROL, KeyCode.SPACE);
    see("#completions .option", options -> assertThat(options).contains("where", "limit"));
    click("where");
    robot.write(" c");
    see(
        "#completions .option",
        options -> assertThat(options).startsWith("customer", "customer = ?"));
    robot.push(KeyCode.DOWN).push(KeyCode.ENTER).write("'");
    compose("ㅎ", "");
    compose("한", "");
    compose("guo", "한");
    Eventually.holds(() -> assertThat(nodes(".composing")).hasSize(1));
    compose("", "国");
    robot.write("';");
    read(
        EDITOR,
        text -> assertThat(text).isEqualTo("select stauts from orders where customer = '한国';"));

    see(
        "#finding",
        message ->
            assertThat(message)
                .singleElement()
                .asString()
                .contains("Undefined column name stauts"));
    robot.push(KeyCode.SHORTCUT, KeyCode.A);
    compose("", "");
    robot.push(KeyCode.END).push(KeyCode.F8);
    click("Change to status");
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
    read(
        EDITOR,
        text -> assertThat(text).isEqualTo("SELECT status FROM orders WHERE customer = '한国';"));
    robot.push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.SPACE);
    see(".hover-card .definition", lines -> assertThat(lines).containsExactly("status text"));

    robot.push(KeyCode.SHORTCUT, KeyCode.R);
    fill("#find", "'한国'");
    fill("#replacement", ":who");
    see(".find-summary", summary -> assertThat(summary).containsExactly("1 of 1"));
    click("#replace-all");
    see(".find-summary", summary -> assertThat(summary).containsExactly("Replaced 1"));
    click("#find-close", "#run");
    fill("#value-0", "한国");
    click(".dialog-pane .button:default");
    see("#grid .table-cell", cells -> assertThat(cells).containsExactly("paid"));
    see(".margin-note", notes -> assertThat(notes).singleElement().asString().startsWith("1 row"));

    click(EDITOR);
    robot.push(KeyCode.SHORTCUT, KeyCode.SLASH);
    read(EDITOR, text -> assertThat(text).startsWith("-- SELECT"));
    robot.push(KeyCode.SHORTCUT, KeyCode.Z);
    read(EDITOR, text -> assertThat(text).startsWith("SELECT"));
    command("Save query");
    fill("#query-name", "By customer");
    click("Save");
    write("SELECT * FROM orders WHERE status = 'paid' ALLOW FILTERING;");
    see(
        ".margin-finding",
        notes ->
            assertThat(notes).singleElement().asString().startsWith("This reads every partition"));
    command("LOCAL_SERIAL serial");
    Eventually.holds(() ->
        assertThat(onUiThread(() -> scope.console().settings().getValue().serialConsistency()))
            .isEqualTo(Consistency.LOCAL_SERIAL));
    robot.push(KeyCode.SHORTCUT, KeyCode.EQUALS).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B);

    window.report(new IllegalStateException("planted"));
    see(
        "#noticeText",
        notice ->
            assertThat(notice).singleElement().asString().contains("planted", "Your text is safe"));

    quit();
    assertThat(folder.resolve("errors.log")).content().contains("planted");
    open();
    read(EDITOR, text -> assertThat(text).endsWith("ALLOW FILTERING;"));
    assertThat(nodes("#lab-menu")).as("the right side, which was hidden").isEmpty();
    Eventually.holds(() ->
        assertThat(nodes(EDITOR).getFirst().getLocalToSceneTransform().getMxx()).isEqualTo(1.1));
    write("");
    command("By customer");
    robot.push(KeyCode.SHORTCUT, KeyCode.E);
    fill("#history-search", "insert paid");
    robot.push(KeyCode.ENTER);
    read(
        EDITOR,
        text ->
            assertThat(text)
                .isEqualTo(
                    "SELECT status FROM orders WHERE customer = :who;\nINSERT INTO orders (customer, id, status) VALUES ('한国', 1, 'paid');"));
  }

  @Test
  void aGeneratedStatementComesIntoViewAndALongLineKeepsItsOutcome() {
    finish(
        """
        CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
        CREATE TABLE shop.notes (id int PRIMARY KEY, body text);\
        """);
    runAll("INSERT INTO shop.notes (id, body) VALUES (1, '" + "long ".repeat(60) + "');");
    see(
        ".margin-note",
        notes -> assertThat(notes).singleElement().asString().contains("of 3 replicas"));

    // Restyling all the lines in view at once must not move the view.
    write("SELECT 1;\n".repeat(40));
    CodeArea area = (CodeArea) nodes(EDITOR).getFirst();
    Eventually.holds(
        () -> assertThat(onUiThread(() -> area.getStyleOfChar(20, 0))).contains("cql-keyword"));
    robot.interact(() -> {
      area.insertText(0, "/*");
      area.moveTo(20, 0);
      area.showParagraphAtTop(9);
    });
    Eventually.holds(() ->
        assertThat(onUiThread(() -> area.getStyleOfChar(20, 0))).doesNotContain("cql-keyword"));
    assertThat(onUiThread(area::firstVisibleParToAllParIndex)).isEqualTo(9);

    rightClick("notes");
    click("Show the DDL");
    rightClick("notes");
    click("Generate INSERT");
    CodeArea ddl = (CodeArea) nodes(EDITOR).getFirst();
    Eventually.holds(() ->
        assertThat(onUiThread(() -> ddl.getStyleOfChar(ddl.getCurrentParagraph(), 0)))
            .contains("cql-keyword"));
    assertThat(onUiThread(() -> ddl.allParToVisibleParIndex(ddl.getCurrentParagraph())))
        .isPresent();
  }

  @Test
  void theKeyboardOfAControlThatGoesAwayFallsToTheEditor() {
    robot.push(KeyCode.SHORTCUT, KeyCode.E);
    Eventually.holds(() ->
        assertThat(onUiThread(() -> window.stage().getScene().getFocusOwner().getId()))
            .isEqualTo("history-search"));
    robot.push(KeyCode.SHORTCUT, KeyCode.B);
    Eventually.holds(() ->
        assertThat(onUiThread(() -> window.stage().getScene().getFocusOwner()))
            .isInstanceOf(CodeArea.class));
  }
}
