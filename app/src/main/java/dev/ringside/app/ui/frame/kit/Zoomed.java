package dev.ringside.app.ui.frame.kit;

import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;

/** Draws its content larger or smaller, and lays it out for the room that it then has. */
public final class Zoomed extends Region {
  private static final Map<PseudoClass, Double> MENU_STEPS =
      Map.of(
          PseudoClass.getPseudoClass("large"),
          1.2,
          PseudoClass.getPseudoClass("larger"),
          1.5,
          PseudoClass.getPseudoClass("largest"),
          2.0);

  private final Pane layers;
  private final Scale scale = new Scale();
  private final ObservableValue<Number> factor;
  private final double leastWidth;
  private final double leastHeight;

  /** It enlarges no further than leaves the content its least size. */
  public Zoomed(
      Region content, ObservableValue<Number> factor, double leastWidth, double leastHeight) {
    this.factor = factor;
    this.leastWidth = leastWidth;
    this.leastHeight = leastHeight;
    content.setMinSize(0, 0);
    layers = Parts.styled(new StackPane(content), "zoomed");
    layers.getTransforms().add(scale);
    getChildren().add(layers);
    factor.when(sceneProperty().isNotNull()).subscribe(_ -> requestLayout());
  }

  /** Where something that floats over a scene belongs, so that it is zoomed too. */
  static Pane layersOf(Scene scene) {
    return scene.getRoot() instanceof Zoomed zoomed ? zoomed.layers : (Pane) scene.getRoot();
  }

  /** The factor that it is drawn with now. */
  double shown() {
    return scale.getX();
  }

  /** The greatest factor that it can honour at its present size. */
  public double most() {
    return Math.max(1, Math.min(getWidth() / leastWidth, getHeight() / leastHeight));
  }

  @Override
  protected void layoutChildren() {
    double shown = Math.min(factor.getValue().doubleValue(), most());
    // Menus and tooltips are windows of their own, so they get a larger font instead.
    MENU_STEPS.forEach((step, least) -> pseudoClassStateChanged(step, shown >= least));
    scale.setX(shown);
    scale.setY(shown);
    layers.resizeRelocate(0, 0, Math.ceil(getWidth() / shown), Math.ceil(getHeight() / shown));
  }
}
