package dev.ringside.app.ui.cluster.files;

import dev.ringside.app.backend.SSTableFolders;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Choosers;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Asks for a folder for each node, and where the schema is. */
final class OpenFilesForm {
  private OpenFilesForm() {}

  static void show(Frame frame, OpenClusters clusters) {
    Texts texts = frame.texts();
    TextArea folders = Parts.named(new TextArea(), texts.get("files.folders"));
    folders.setPrefRowCount(3);
    Button add =
        Parts.button(
            texts.get("files.add"),
            "add-folder",
            () ->
                Choosers.folder(frame.dialogs().owner())
                    .ifPresent(folder ->
                        folders.setText((folders.getText().strip() + "\n" + folder).strip())));
    StringProperty schema = new SimpleStringProperty("");
    String none = texts.get("files.noConnection");
    ComboBox<String> connection = Parts.named(new ComboBox<>(), texts.get("files.connection"));
    connection.getItems().add(none);
    connection.getItems().addAll(clusters.connectionTitles());
    connection.setValue(none);
    Form form = new Form(texts);
    form.row("files.folders", folders);
    HBox.setHgrow(folders, Priority.ALWAYS);
    form.under(add);
    form.file("files.schema", schema, texts.get("files.schema.prompt"), false);
    if (connection.getItems().size() > 1) {
      form.row("files.connection", connection);
    }
    VBox body = Parts.styled(new VBox(Form.note(texts.get("files.help")), form), "stack");
    body.setPrefWidth(620);
    frame
        .dialogs()
        .form(
            texts.get("files.open.title"),
            body,
            texts.get("files.open.verb"),
            folders.textProperty().map(text -> !text.isBlank()),
            () -> {
              try {
                clusters.show(
                    clusters
                        .ids()
                        .files(
                            new SSTableFolders(
                                folders
                                    .getText()
                                    .lines()
                                    .map(String::strip)
                                    .filter(line -> !line.isEmpty())
                                    .map(TextFiles::path)
                                    .toList(),
                                schema.get().isBlank()
                                    ? null
                                    : TextFiles.path(schema.get().strip()),
                                connection.getSelectionModel().getSelectedIndex() > 0
                                    ? connection.getValue()
                                    : "")));
              } catch (CqlException badName) {
                frame.scope().complain(badName.message());
              }
            });
  }
}
