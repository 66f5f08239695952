package dev.ringside.app.ui.frame.commands;

import dev.ringside.app.ui.frame.kit.OnScreen;
import dev.ringside.app.ui.frame.kit.Zoomed;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.util.Subscription;

/**
 * Opens a tab or a view in a window of its own. That window has the theme, the zoom and the
 * shortcuts of the main one, and closes with it.
 */
public record SideWindows(Stage main, Commands commands, ObservableValue<Number> zoom) {
  private static final double SHARE_OF_MAIN = 0.7;
  private static final double LEAST_WIDTH = 420;
  private static final double LEAST_HEIGHT = 280;

  /** The action runs when it closes before the main window does. */
  public Stage open(Region content, ObservableValue<String> title, Runnable onClosed) {
    Stage stage = new Stage();
    Scene scene =
        new Scene(
            new Zoomed(content, zoom, LEAST_WIDTH, LEAST_HEIGHT),
            main.getWidth() * SHARE_OF_MAIN,
            main.getHeight() * SHARE_OF_MAIN);
    Bindings.bindContent(scene.getStylesheets(), main.getScene().getStylesheets());
    stage.setScene(scene);
    stage.setMinWidth(LEAST_WIDTH);
    stage.setMinHeight(LEAST_HEIGHT);
    stage.getIcons().setAll(main.getIcons());
    stage.titleProperty().bind(title.map(name -> name + " – Ringside"));
    commands.listenTo(stage);
    Subscription withMain = main.showingProperty().subscribe((_, _) -> stage.hide());
    stage.setOnHidden(_ -> {
      withMain.unsubscribe();
      stage.titleProperty().unbind();
      scene.setRoot(new Region());
      if (main.isShowing()) {
        onClosed.run();
      }
    });
    stage.show();
    OnScreen.centre(stage, main);
    return stage;
  }
}
