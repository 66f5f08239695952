package dev.ringside.app.ui.frame.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Every question that the window asks. */
public record Dialogs(Window owner, Texts texts) {

  public List<Path> chooseFilesToOpen() {
    return Choosers.severalToOpen(owner, scripts());
  }

  public Optional<Path> chooseLabToOpen() {
    return Choosers.toOpen(
        owner, new File(""), new FileChooser.ExtensionFilter("Ringside", "*.ringside"));
  }

  public Optional<Path> chooseFileToSave(File suggested) {
    return Choosers.toSave(owner, suggested, scripts());
  }

  public Optional<Path> choosePictureToSave() {
    return chooseExport(texts.get("picture.name"));
  }

  /** For a file of the kind that the name's ending says. */
  public Optional<Path> chooseExport(String name) {
    String ending = name.substring(name.lastIndexOf('.') + 1);
    return Choosers.toSave(
        owner,
        new File(name),
        new FileChooser.ExtensionFilter(ending.toUpperCase(Locale.ROOT), "*." + ending));
  }

  /** For what destroys data. Enter does not confirm it. */
  public void confirm(String question, String detail, String verb, Runnable action) {
    ask(question, detail, Map.of(new ButtonType(verb, ButtonBar.ButtonData.OTHER), action));
  }

  /** Something to look at, in a window that can be resized. */
  public void show(String title, Node view) {
    show(title, view, () -> {});
  }

  public void show(String title, Node view, Runnable onClosed) {
    Alert alert = alert(title, "", Map.of());
    alert.setOnHidden(_ -> onClosed.run());
    alert.getButtonTypes().setAll(button("dialog.close", ButtonBar.ButtonData.CANCEL_CLOSE));
    alert.getDialogPane().setContent(view);
    alert.setResizable(true);
    open(alert);
  }

  /** The action can be chosen only while the form is complete. */
  public void form(
      String question,
      Node fields,
      String verb,
      ObservableValue<Boolean> complete,
      Runnable action) {
    form(question, fields, verb, complete, action, () -> {});
  }

  public void form(
      String question,
      Node fields,
      String verb,
      ObservableValue<Boolean> complete,
      Runnable action,
      Runnable onCancel) {
    showForm(question, fields, verb, complete, action, Map.of(), onCancel);
  }

  /** With a second thing to do, which can be chosen at any time. */
  public void formWithChoice(
      String question,
      Node fields,
      String verb,
      ObservableValue<Boolean> complete,
      Runnable action,
      String otherVerb,
      Runnable other) {
    showForm(
        question,
        fields,
        verb,
        complete,
        action,
        Map.of(new ButtonType(otherVerb, ButtonBar.ButtonData.LEFT), other),
        () -> {});
  }

  private void showForm(
      String question,
      Node fields,
      String verb,
      ObservableValue<Boolean> complete,
      Runnable action,
      Map<ButtonType, Runnable> others,
      Runnable onCancel) {
    ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
    Map<ButtonType, Runnable> answers = new HashMap<>(others);
    answers.put(accept, action);
    Alert alert = alert(question, "", answers);
    alert.getDialogPane().setContent(fields);
    alert
        .getDialogPane()
        .lookupButton(accept)
        .disableProperty()
        .bind(complete.map(ready -> !ready));
    alert.setOnHidden(_ -> answers.getOrDefault(alert.getResult(), onCancel).run());
    open(alert);
    Optional.ofNullable(fields.lookup(".text-input")).ifPresent(Node::requestFocus);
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
    showWithCancelFocused(alert(question, detail, answers));
  }

  /** Enter presses the button that has the focus, which must not be one that destroys something. */
  public static void showWithCancelFocused(Alert alert) {
    open(alert);
    if (alert.getButtonTypes().stream().noneMatch(type -> type.getButtonData().isDefaultButton())) {
      alert.getDialogPane().lookupButton(alert.getButtonTypes().getLast()).requestFocus();
    }
  }

  private static void open(Alert alert) {
    if (!alert.isResizable()) {
      // Or a late report of the unplaced window's size, on X11, shrinks it for good.
      alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
    }
    Stage stage = (Stage) alert.getDialogPane().getScene().getWindow();
    DialogZoom.follow(stage);
    alert.show();
    OnScreen.centre(stage, alert.getOwner());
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

  private FileChooser.ExtensionFilter[] scripts() {
    return new FileChooser.ExtensionFilter[] {
      new FileChooser.ExtensionFilter(texts.get("dialog.scripts"), "*.cql"),
      new FileChooser.ExtensionFilter(texts.get("dialog.allFiles"), "*")
    };
  }
}
