package dev.ringside.app.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Every question that the window asks. */
public record Dialogs(Window owner, Texts texts) {
  public List<Path> chooseFilesToOpen() {
    List<File> files = chooser().showOpenMultipleDialog(owner);
    return files == null ? List.of() : files.stream().map(File::toPath).toList();
  }

  public Optional<Path> chooseFileToSave(String name) {
    FileChooser chooser = chooser();
    chooser.setInitialFileName(name);
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
  }

  public Optional<Path> choosePictureToSave() {
    FileChooser chooser = new FileChooser();
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("PNG", "*.png"));
    chooser.setInitialFileName(texts.get("picture.name"));
    return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
  }

  /** For what destroys data. Enter does not confirm it. */
  public void confirm(String question, String detail, String verb, Runnable action) {
    ask(question, detail, Map.of(new ButtonType(verb, ButtonBar.ButtonData.OTHER), action));
  }

  /** The action can be chosen only while the form is complete. */
  public void form(
      String question,
      Node fields,
      String verb,
      ObservableValue<Boolean> complete,
      Runnable action) {
    ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
    Alert alert = alert(question, "", Map.of(accept, action));
    alert.getDialogPane().setContent(fields);
    alert
        .getDialogPane()
        .lookupButton(accept)
        .disableProperty()
        .bind(complete.map(ready -> !ready));
    alert.show();
  }

  /** Runs one of the two, or neither if the user cancels. */
  public void askToSave(String title, Runnable save, Runnable discard) {
    ask(
        texts.get("dialog.unsaved", title),
        texts.get("dialog.unsaved.detail"),
        Map.of(
            button("dialog.save", ButtonBar.ButtonData.YES),
            save,
            button("dialog.discard", ButtonBar.ButtonData.NO),
            discard));
  }

  public void askToQuitAnyway(String cause, Runnable quit) {
    ask(
        texts.get("dialog.draftsLost"),
        cause,
        Map.of(button("dialog.quit", ButtonBar.ButtonData.OTHER), quit));
  }

  private void ask(String question, String detail, Map<ButtonType, Runnable> answers) {
    alert(question, detail, answers).show();
  }

  private Alert alert(String question, String detail, Map<ButtonType, Runnable> answers) {
    Alert alert = new Alert(Alert.AlertType.NONE, detail);
    alert.initOwner(owner);
    alert.setTitle("Ringside");
    alert.setHeaderText(question);
    alert.getButtonTypes().addAll(answers.keySet());
    alert.getButtonTypes().add(button("dialog.cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    alert.setOnHidden(
        _ -> Optional.ofNullable(alert.getResult()).map(answers::get).ifPresent(Runnable::run));
    return alert;
  }

  private ButtonType button(String key, ButtonBar.ButtonData role) {
    return new ButtonType(texts.get(key), role);
  }

  private FileChooser chooser() {
    FileChooser chooser = new FileChooser();
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(texts.get("dialog.scripts"), "*.cql"),
            new FileChooser.ExtensionFilter(texts.get("dialog.allFiles"), "*"));
    return chooser;
  }
}
