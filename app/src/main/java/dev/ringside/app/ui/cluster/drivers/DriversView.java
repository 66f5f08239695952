package dev.ringside.app.ui.cluster.drivers;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.observe.ClusterSnapshot;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the status bar's "Drivers" button opens. */
public final class DriversView extends VBox {
  @FXML private atlantafx.base.controls.ToggleSwitch allow;
  @FXML private TextField port;
  @FXML private Button close;
  @FXML private Label failure;
  @FXML private TextArea advice;
  @FXML private VBox connection;
  @FXML private HBox languages;
  @FXML private TextArea snippet;

  public DriversView(DriversModel model, ViewScope scope, Runnable dismiss) {
    Resources.inflate(this, "drivers", scope.texts());
    close.setOnAction(_ -> dismiss.run());
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            dismiss.run();
          }
        });
    allow.selectedProperty().bindBidirectional(model.wanted());
    port.textProperty().bindBidirectional(model.port());
    port.disableProperty().bind(model.wanted());
    model.failure().subscribe(remark -> remark.showIn(failure));
    snippet
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                model::snippet,
                model.listening(),
                model.wanted(),
                model.language(),
                Present.map(scope.watch().present(), ClusterSnapshot::nodes)));
    advice
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                model::advice,
                model.listening(),
                Present.map(scope.watch().present(), ClusterSnapshot::nodes)));
    Parts.showWhile(advice, advice.textProperty().isNotEmpty());
    Parts.showWhile(failure, failure.textProperty().isNotEmpty());
    Parts.showWhile(connection, snippet.textProperty().isNotEmpty());
    for (DriversModel.Language language : DriversModel.Language.values()) {
      ToggleButton button = new ToggleButton(scope.texts().of("drivers", language));
      model.language().subscribe(chosen -> button.setSelected(chosen == language));
      button.setOnAction(_ -> {
        model.language().set(language);
        button.setSelected(true);
      });
      languages.getChildren().add(button);
    }
  }

  public void enter() {
    allow.requestFocus();
  }

  @FXML
  void copy() {
    Parts.copy(snippet.getText());
  }
}
