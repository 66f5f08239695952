package dev.ringside.app.ui.frame.kit;

import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Draws a dialog with the zoom of the window that it belongs to, as far as the screen has room. */
public final class DialogZoom {
  /** For the title bar and the frame. */
  private static final double MARGIN = 40;

  private DialogZoom() {}

  /** For a dialog that has its owner, and is about to be shown. */
  public static void follow(Stage dialog) {
    // An alert gives its scene a root only as it is shown.
    dialog.addEventHandler(WindowEvent.WINDOW_SHOWING, _ -> zoom(dialog, zoomOf(dialog)));
  }

  private static double zoomOf(Window window) {
    if (window instanceof Stage stage && stage.getOwner() != null) {
      return zoomOf(stage.getOwner());
    }
    return window.getScene().getRoot() instanceof Zoomed zoomed ? zoomed.shown() : 1;
  }

  private static void zoom(Stage dialog, double wanted) {
    if (wanted == 1) {
      return;
    }
    Scene scene = dialog.getScene();
    Region content = (Region) scene.getRoot();
    content.applyCss();
    boolean sized = !Double.isNaN(dialog.getWidth());
    double width = sized ? dialog.getWidth() : content.prefWidth(-1);
    double height = sized ? dialog.getHeight() : content.prefHeight(width);
    Rectangle2D screen = OnScreen.around(dialog.getOwner());
    double most =
        Math.min((screen.getWidth() - MARGIN) / width, (screen.getHeight() - MARGIN) / height);
    double factor = Math.min(wanted, Math.max(1, most));

    StackPane room = new StackPane();
    Zoomed zoomed = new Zoomed(room, new SimpleDoubleProperty(factor), 1, 1);
    zoomed.setPrefSize(Math.ceil(width * factor), Math.ceil(height * factor));
    scene.setRoot(zoomed);
    room.getChildren().add(content);
    // A dialog pane would take the height of its scene, which counts in other units.
    content.minHeightProperty().bind(room.heightProperty());
    content.prefHeightProperty().bind(room.heightProperty());
    content.maxHeightProperty().bind(room.heightProperty());
    if (sized) {
      dialog.setWidth(zoomed.getPrefWidth());
      dialog.setHeight(zoomed.getPrefHeight());
    }
  }
}
