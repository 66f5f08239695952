package dev.ringside.app.ui.frame.kit;

import java.util.stream.Stream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Window;
import javafx.util.Duration;

/** Puts a dialog over its owner, with its title bar on the screen. */
public final class OnScreen {
  private OnScreen() {}

  /**
   * For a dialog that has just been shown. On X11, JavaFX can take a late report of the unplaced
   * window for its position, and move it to the screen's corner when the frame arrives. So the
   * place is given again until the window manager is done.
   */
  public static void centre(Window dialog, Window owner) {
    Runnable place =
        () -> {
          Point2D corner =
              corner(dialog.getWidth(), dialog.getHeight(), boundsOf(owner), around(owner));
          dialog.setX(corner.getX());
          dialog.setY(corner.getY());
        };
    place.run();
    new Timeline(
            Stream.of(50, 150, 400)
                .map(millis -> new KeyFrame(Duration.millis(millis), _ -> place.run()))
                .toArray(KeyFrame[]::new))
        .play();
  }

  /** The room on the screen that has the window's middle. */
  static Rectangle2D around(Window window) {
    return Screen.getScreensForRectangle(
            window.getX() + window.getWidth() / 2, window.getY() + window.getHeight() / 2, 1, 1)
        .stream()
        .findFirst()
        .orElse(Screen.getPrimary())
        .getVisualBounds();
  }

  /** A dialog that is larger than the screen keeps its top left corner on it. */
  static Point2D corner(double width, double height, Rectangle2D owner, Rectangle2D screen) {
    double x = owner.getMinX() + (owner.getWidth() - width) / 2;
    double y = owner.getMinY() + (owner.getHeight() - height) / 2;
    return new Point2D(
        Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - width)),
        Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - height)));
  }

  private static Rectangle2D boundsOf(Window window) {
    return new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
  }
}
