package dev.ringside.app.ui.frame.kit;

import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * A panel that lies over the window, beside something in it. Unlike a pop-up it takes neither the
 * keyboard nor time to open.
 */
public final class Floating {
  private static final double MARGIN = 6;

  private Floating() {}

  /** Under the bounds, which count on the screen, or above them if there is no room. */
  public static void show(Region panel, Scene scene, Bounds beside) {
    Pane root = Zoomed.layersOf(scene);
    if (panel.getParent() == null) {
      panel.setManaged(false);
      root.getChildren().add(panel);
    }
    panel.applyCss();
    double width =
        Math.min(panel.prefWidth(-1), Math.min(panel.maxWidth(-1), root.getWidth() - 2 * MARGIN));
    double height = Math.min(panel.prefHeight(width), root.getHeight() / 2);
    Bounds anchor = root.screenToLocal(beside);
    boolean fitsBelow = anchor.getMaxY() + height + MARGIN <= root.getHeight();
    panel.resizeRelocate(
        Math.rint(Math.max(MARGIN, Math.min(anchor.getMinX(), root.getWidth() - width - MARGIN))),
        Math.rint(fitsBelow ? anchor.getMaxY() + 2 : Math.max(0, anchor.getMinY() - height - 2)),
        Math.ceil(width),
        Math.ceil(height));
  }

  public static void hide(Region panel) {
    if (panel.getParent() instanceof Pane root) {
      root.getChildren().remove(panel);
    }
  }
}
