package dev.ringside.app.ui.workbench.queries;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.forms.Keyspaces;
import dev.ringside.app.ui.frame.kit.CqlPreview;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/**
 * The queries above, and the proposal below. It changes nothing itself, but opens its script in a
 * tab.
 */
public final class QueryTablesView {
  private QueryTablesView() {}

  /** {@code simulate} is given a script of definitions that ends with a workload. */
  public static void install(Frame frame, Consumer<String> simulate) {
    ViewScope scope = frame.scope();
    Predicate<Table> plain =
        table ->
            !table.isView() && !table.isCounter() && Keyspaces.of(scope).contains(table.keyspace());
    frame
        .commands()
        .add(
            Section.SCHEMA,
            "queries.command",
            () -> show(frame, requireNonNull(scope.focused()).table(), simulate))
        .enabledIf(
            () -> Optional.ofNullable(scope.focused()).map(Focus::table).filter(plain).isPresent());
    frame
        .schemaMenus()
        .add(object ->
            object instanceof SchemaObject.OfTable(Table table) && plain.test(table)
                ? List.of(
                    new Command(
                        frame.texts().get("queries.command"), () -> show(frame, table, simulate)))
                : List.of());
  }

  private static void show(Frame frame, Table table, Consumer<String> simulate) {
    Texts texts = frame.texts();
    QueryTablesModel model = new QueryTablesModel(frame.scope(), table);
    TextArea queries =
        Parts.named(Parts.styled(new TextArea(), "mono"), texts.get("queries.title", table.cql()));
    queries.setId("wanted-queries");
    queries.setPrefRowCount(4);
    queries.textProperty().bindBidirectional(model.queries);
    queries.end();
    // Tab would be typed, and the keyboard could not leave.
    queries.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB && !event.isShiftDown()) {
            event.consume();
            queries.requestFocusTraversal(TraversalDirection.NEXT);
          }
        });
    CqlPreview preview = new CqlPreview(model.script(), texts);
    preview.setPrefHeight(290);
    Label problem = Parts.label("", "problem");
    problem.setId("queries-problem");
    model.problem().subscribe(remark -> remark.visible().showIn(problem));
    VBox body =
        Parts.styled(
            new VBox(Form.note(texts.get("queries.help")), queries, preview, problem), "stack");
    body.setPrefWidth(780);
    frame
        .dialogs()
        .formWithChoice(
            texts.get("queries.title", table.cql()),
            body,
            texts.get("diff.toEditor"),
            model.script().map(script -> !script.isBlank()),
            () -> frame.scripts().open(table.name() + "_queries.cql", model.script().getValue()),
            texts.get("queries.simulate"),
            () -> simulate.accept(model.script().getValue()));
  }
}
