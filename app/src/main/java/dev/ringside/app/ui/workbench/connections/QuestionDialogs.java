package dev.ringside.app.ui.workbench.connections;

import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Connection.Setting;
import dev.ringside.app.backend.Passwords;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.language.Message;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Asks in dialogs, over whichever window is in front. */
record QuestionDialogs(Dialogs dialogs, Executor ui) implements Questions {
  @Override
  public CompletableFuture<Optional<String>> password(Passwords.Kind kind, Connection connection) {
    String whose =
        switch (kind) {
          case LOGIN -> connection.get(Setting.USER) + "@" + connection.address();
          case TRUST_STORE -> connection.get(Setting.TRUSTED);
          case CLIENT_KEY ->
              connection.get(
                  connection.has(Setting.CLIENT_KEY)
                      ? Setting.CLIENT_KEY
                      : Setting.CLIENT_CERTIFICATE);
          case SSH ->
              connection.has(Setting.SSH_KEY)
                  ? connection.get(Setting.SSH_KEY)
                  : connection.get(Setting.SSH_HOST) + " (SSH)";
        };
    return CompletableFuture.supplyAsync(PasswordField::new, ui)
        .thenComposeAsync(
            field -> {
              field.setId("password");
              field.setPrefWidth(380);
              String question = dialogs.texts().get("connect.passwordFor", whose);
              field.setAccessibleText(question);
              Platform.runLater(field::requestFocus);
              return ask(
                      question,
                      new VBox(field),
                      new ButtonType(
                          dialogs.texts().get("dialog.ok"), ButtonBar.ButtonData.OK_DONE))
                  .thenApply(
                      given -> given ? Optional.of(field.getText()) : Optional.<String>empty());
            },
            ui);
  }

  /** Enter does not confirm it. */
  @Override
  public CompletableFuture<Boolean> mayDestroy(String cluster, String statement) {
    return CompletableFuture.completedFuture(statement)
        .thenComposeAsync(
            text -> {
              Label shown = Parts.styled(Form.note(Parts.flattened(text)), "mono");
              VBox content =
                  new VBox(10, shown, Form.note(dialogs.texts().get("connect.destroy.detail")));
              content.setPrefWidth(440);
              return ask(
                  dialogs.texts().get("connect.destroy", cluster),
                  content,
                  new ButtonType(
                      dialogs.texts().get("connect.destroy.verb"), ButtonBar.ButtonData.OTHER));
            },
            ui);
  }

  @Override
  public CompletableFuture<Boolean> mayGenerate(Message question) {
    Texts texts = dialogs.texts();
    return CompletableFuture.completedFuture(question)
        .thenComposeAsync(
            _ ->
                ask(
                    texts.say(question),
                    Form.note(texts.get("fill.real.detail")),
                    new ButtonType(texts.get("fill.start"), ButtonBar.ButtonData.OTHER)),
            ui);
  }

  private CompletableFuture<Boolean> ask(String question, Node content, ButtonType yes) {
    CompletableFuture<Boolean> answer = new CompletableFuture<>();
    Alert alert =
        new Alert(
            Alert.AlertType.NONE,
            "",
            yes,
            new ButtonType(
                dialogs.texts().get("dialog.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
    alert.initOwner(
        Window.getWindows().stream()
            .filter(window -> window instanceof Stage stage && stage.getOwner() == dialogs.owner())
            .findFirst()
            .orElse(dialogs.owner()));
    alert.setTitle("Ringside");
    alert.setHeaderText(question);
    alert.getDialogPane().setContent(content);
    alert.getDialogPane().lookupButton(yes).setId("yes");
    alert.setOnHidden(_ -> answer.complete(alert.getResult() == yes));
    Dialogs.showWithCancelFocused(alert);
    return answer;
  }
}
