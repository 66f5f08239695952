package dev.ringside.app.ui.workbench.fill;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.text.Language;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.commands.Scripts;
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
import java.util.function.Predicate;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The form that fills a table. It puts its statement into the editor, and runs it there. */
public final class FillView {
  private static final int MOST_ROWS_SHOWN = 5;
  private static final int ROW_HEIGHT = 33;

  private FillView() {}

  public static void install(Frame frame) {
    ViewScope scope = frame.scope();
    Predicate<Table> fillable =
        table -> !table.isView() && Keyspaces.of(scope).contains(table.keyspace());
    frame
        .commands()
        .add(
            Section.DATA,
            "fill.command",
            () -> show(frame, requireNonNull(scope.focused()).table()))
        .enabledIf(() ->
            Optional.ofNullable(scope.focused()).map(Focus::table).filter(fillable).isPresent());
    frame
        .schemaMenus()
        .add(object ->
            object instanceof SchemaObject.OfTable(Table table) && fillable.test(table)
                ? List.of(new Command(frame.texts().get("fill.command"), () -> show(frame, table)))
                : List.of());
  }

  private static void show(Frame frame, Table table) {
    Texts texts = frame.texts();
    FillModel model = new FillModel(frame.scope(), table);
    Form form = new Form(texts);
    form.row(
        "fill.rows",
        Form.text(model.rows, ""),
        Parts.whole(texts.get("fill.language")),
        Parts.named(
            Form.choice(model.language, List.of(Language.values()), Language::ownName),
            texts.get("fill.language")),
        Parts.whole(texts.get("fill.seed")),
        Parts.field("fill-seed", texts.get("fill.seed"), model.seed));
    Form columns = new Form(texts);
    model.patterns.forEach((column, pattern) -> {
      TextField field =
          columns.field(
              "fill-column-" + columns.getRowCount(), Parts.shortened(column.name(), 30), pattern);
      field.setPromptText(texts.get("fill.guessed", Parts.shortened(column.type().cql(), 50)));
      Parts.styled(field, "mono");
    });
    ScrollPane scrolled = Parts.styled(new ScrollPane(columns), "form-scroll");
    scrolled.setFitToWidth(true);
    scrolled.setPrefViewportHeight(Math.min(model.patterns.size(), MOST_ROWS_SHOWN) * ROW_HEIGHT);
    CqlPreview preview = new CqlPreview(model.preview(), texts);
    preview.setPrefHeight(210);
    Label problem = Parts.label("", "problem");
    problem.setId("fill-problem");
    model.problem().subscribe(remark -> remark.visible().showIn(problem));
    VBox body =
        Parts.styled(
            new VBox(
                form,
                scrolled,
                Form.note(
                    texts.get(
                        "fill.help",
                        "${1..50}, ${zipf 1..5000}, ${red|green}, '${sentence}', ${users.id}")),
                preview,
                problem),
            "stack",
            "design");
    body.setPrefWidth(760);
    Scripts scripts = frame.scripts();
    frame
        .dialogs()
        .formWithChoice(
            texts.get("fill.title", table.cql()),
            body,
            texts.get("fill.start"),
            model.ready(),
            () -> {
              scripts.insert(model.statement());
              scripts.runCurrent();
            },
            texts.get("diff.toEditor"),
            () -> scripts.insert(model.statement()));
  }
}
