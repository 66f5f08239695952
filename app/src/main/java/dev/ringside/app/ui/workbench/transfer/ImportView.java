package dev.ringside.app.ui.workbench.transfer;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.Rejection;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.forms.JobWindow;
import dev.ringside.app.ui.frame.forms.Keyspaces;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.ViewScope;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.VPos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The dialog that imports a file. */
final class ImportView extends VBox {
  private static final Map<String, String> EXAMPLES =
      Map.of(
          "DELIMITER",
          ", ; \\t |",
          "ENCODING",
          "utf8",
          "DATETIMEFORMAT",
          "%d/%m/%Y",
          "TIMEUNIT",
          "s ms us ns",
          "UNESCAPE",
          "0 1 2",
          "TIMEZONE",
          "UTC",
          "DECIMALSEP",
          ". ,",
          "SKIPROWS",
          "0");

  private final ImportModel model;
  private final Texts texts;

  private ImportView(ImportModel model, ViewScope scope) {
    super(10);
    this.model = model;
    this.texts = scope.texts();
    Form form = new Form(texts);
    form.file("import.file", model.file.file, "", false);
    form.row(
        "import.format",
        Form.choice(
            model.file.format,
            List.of(
                FileFormat.RFC4180,
                FileFormat.CSV,
                FileFormat.SPREADSHEET,
                FileFormat.XLSX,
                FileFormat.JSON),
            format -> texts.of("fileformat", format)),
        sheet(),
        header(form));
    TextField name = Form.text(model.newName, texts.get("import.newName"));
    name.setId("import-name");
    name.setAccessibleText(texts.get("import.newName"));
    Parts.showWhile(name, model.table.isEmpty());
    ComboBox<String> table =
        Form.choice(
            model.table,
            model.keyspace.map(model::tablesOf),
            each -> each.isEmpty() ? texts.get("import.newTable") : each);
    table.setId("import-table");
    table.setAccessibleText(texts.get("export.table"));
    HBox.setHgrow(table, Priority.ALWAYS);
    form.row(
        "import.into", Form.choice(model.keyspace, Keyspaces.of(scope), each -> each), table, name);
    PreviewGrid grid = new PreviewGrid(model, texts);
    ListView<Rejection> rejected = rejections();
    Parts.showWhile(grid, Bindings.isEmpty(model.rejections));
    Parts.showWhile(rejected, Bindings.isNotEmpty(model.rejections));
    Stream.of(grid, rejected)
        .forEach(view -> {
          view.setMinHeight(160);
          view.setPrefHeight(160);
          setVgrow(view, Priority.ALWAYS);
        });
    Label definition =
        Parts.styled(
            Form.sentence(
                model.definition.map(text -> new Remark(Parts.shortened(text, 600), Tone.PLAIN))),
            "mono");
    Label advice = Form.sentence(model.advice);
    advice.setId("import-advice");
    getChildren().addAll(form, options(form), grid, rejected, definition, advice, question());
  }

  private HBox question() {
    Label text = Form.sentence(model.question.map(asked -> new Remark(asked.text(), Tone.WARNING)));
    HBox.setHgrow(text, Priority.ALWAYS);
    HBox row = Parts.styled(new HBox(), "group");
    row.setId("import-question");
    row.setMinHeight(USE_PREF_SIZE);
    Parts.showWhile(row, text.visibleProperty());
    model.question.subscribe(asked -> {
      row.getChildren().setAll(text);
      for (Question.Answer answer : asked.answers()) {
        row.getChildren()
            .add(
                Parts.button(
                    answer.label(), "import-answer-" + row.getChildren().size(), answer.choose()));
      }
    });
    return row;
  }

  static void show(ViewScope scope, Dialogs dialogs, String keyspace, String table) {
    ImportModel model = new ImportModel(scope, keyspace, table);
    JobWindow window =
        new JobWindow(
            dialogs,
            scope
                .remote()
                .map(remote -> scope.texts().get("import.title.real", remote.title()))
                .orElse(scope.texts().get("import.title")),
            new ImportView(model, scope),
            model.job);
    window.action("import.start", model.ready, model::start).getStyleClass().add("accent");
    window.onClosed(model::close);
    window.show(1000, 700);
  }

  private ComboBox<String> sheet() {
    StringProperty shown = new SimpleStringProperty("");
    model.preview.subscribe(now -> shown.set(now == null ? model.file.sheet.get() : now.sheet()));
    ComboBox<String> sheet = Form.choice(shown, model.sheets, Parts::oneLine);
    shown.subscribe((_, chosen) -> {
      Preview now = model.preview.get();
      if (now == null || !now.sheet().equals(chosen)) {
        model.file.sheet.set(chosen);
      }
    });
    sheet.setId("import-sheet");
    Parts.showWhile(sheet, model.sheets.map(all -> all.size() > 1));
    return Parts.named(sheet, texts.get("import.sheet"));
  }

  private CheckBox header(Form form) {
    CheckBox header = form.tick("import.header", model.file.header);
    header.disableProperty().bind(model.file.format.isEqualTo(FileFormat.JSON));
    return header;
  }

  private TitledPane options(Form form) {
    FlowPane all = new FlowPane(12, 8);
    all.setRowValignment(VPos.BOTTOM);
    model
        .file
        .texts()
        .forEach((name, value) -> {
          TextField field = Form.text(value, EXAMPLES.getOrDefault(name, ""));
          field.setId("option-" + name.toLowerCase(Locale.ROOT));
          field.setPrefWidth(136);
          Label label = Parts.label(texts.get("option." + name.toLowerCase(Locale.ROOT)), "small");
          label.setLabelFor(field);
          all.getChildren()
              .add(new VBox(2, label, Parts.label(name, "tiny", "muted", "mono"), field));
        });
    CheckBox nulls = form.tick("import.writeNulls", model.file.writesNulls);
    TitledPane pane =
        Parts.styled(
            new TitledPane(texts.get("import.options"), new VBox(10, all, nulls)), "dense");
    pane.setId("import-options");
    pane.setAnimated(false);
    pane.setExpanded(false);
    pane.setMinHeight(USE_PREF_SIZE);
    Changes.onEach(
        model.refusal, () -> pane.setExpanded(pane.isExpanded() || model.needsAnOption()));
    return pane;
  }

  private ListView<Rejection> rejections() {
    ListView<Rejection> list = Parts.styled(new ListView<>(model.rejections), "dense");
    list.setId("import-rejections");
    list.setAccessibleText(texts.get("import.rejections"));
    Parts.drawItems(
        list,
        row ->
            Parts.styled(
                new HBox(
                    Parts.whole(texts.get("import.atLine", row.line()), "muted"),
                    Parts.whole(Parts.shortened(row.column(), 40), "mono"),
                    Parts.explained(causeOf(row, texts), texts.say(row.cause()))),
                "group"));
    return list;
  }

  private static Label causeOf(Rejection row, Texts texts) {
    Label cause = Parts.label("");
    texts.remark(Tone.PLAIN, List.of(row.cause())).inOneLine().showIn(cause);
    return cause;
  }
}
