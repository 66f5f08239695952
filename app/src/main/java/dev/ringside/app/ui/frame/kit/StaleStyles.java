package dev.ringside.app.ui.frame.kit;

import java.util.logging.Logger;
import javafx.css.Styleable;

/**
 * When a label moves to another window or the theme changes, JavaFX works out its sizes once from
 * styles that are no longer its own, and warns that they do not fit. It styles the label properly
 * before the next frame.
 */
public final class StaleStyles {
  /** Held here, or it would be collected with its filter. */
  private static final Logger CSS = Logger.getLogger(Styleable.class.getPackageName());

  private StaleStyles() {}

  /** Every other warning about the styles is still logged. */
  public static void keepOutOfLog() {
    CSS.setFilter(_ ->
        StackWalker.getInstance()
            .walk(frames ->
                frames.noneMatch(
                    frame -> frame.getMethodName().equals("recalculateRelativeSizeProperties"))));
  }
}
