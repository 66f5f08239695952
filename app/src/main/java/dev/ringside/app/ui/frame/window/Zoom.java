package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Zoomed;
import dev.ringside.app.ui.frame.model.Remembered;
import java.util.List;
import java.util.function.DoubleSupplier;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;

/** How large the whole window is drawn. All windows share the setting. */
final class Zoom {
  private static final List<Integer> PERCENTS =
      List.of(70, 80, 90, 100, 110, 125, 140, 160, 180, 210, 250, 300);
  private static final int USUAL = 100;

  /** The least room in which the toolbar and the three columns fit. */
  private static final double LEAST_WIDTH = 900;

  private static final double LEAST_HEIGHT = 480;

  private final StringProperty setting;
  private final ObservableValue<Number> factor;
  private DoubleSupplier most = () -> 1;

  Zoom(Remembered lasting) {
    setting = lasting.text("zoom", Integer.toString(USUAL));
    factor = setting.map(_ -> percent() / 100.0);
  }

  ObservableValue<Number> factor() {
    return factor;
  }

  /** The root of the window's scene. The wheel zooms it while the shortcut key is held. */
  Zoomed around(Region content) {
    Zoomed zoomed = new Zoomed(content, factor, LEAST_WIDTH, LEAST_HEIGHT);
    most = zoomed::most;
    zoomed.addEventFilter(
        ScrollEvent.SCROLL,
        event -> {
          if (event.isShortcutDown() && event.getDeltaY() != 0) {
            event.consume();
            step((int) Math.signum(event.getDeltaY()));
          }
        });
    return zoomed;
  }

  /** A held key does not repeat: a step takes long to draw, and the repeats would pile up. */
  void addTo(Commands commands) {
    commands
        .add(Section.VIEW, "view.zoomIn", () -> step(1))
        .on("Shortcut+Equals", "Shortcut+Shift+Equals", "Shortcut+Plus", "Shortcut+Add");
    commands
        .add(Section.VIEW, "view.zoomOut", () -> step(-1))
        .on("Shortcut+Minus", "Shortcut+Subtract");
    commands
        .add(Section.VIEW, "view.zoomReset", () -> setting.set(Integer.toString(USUAL)))
        .on("Shortcut+0");
  }

  private void step(int direction) {
    List<Integer> possible =
        PERCENTS.stream().filter(percent -> percent <= 100 * most.getAsDouble()).toList();
    int now = possible.contains(percent()) ? possible.indexOf(percent()) : possible.size();
    setting.set(possible.get(Math.clamp(now + direction, 0, possible.size() - 1)).toString());
  }

  private int percent() {
    return PERCENTS.stream()
        .filter(percent -> percent.toString().equals(setting.get()))
        .findFirst()
        .orElse(USUAL);
  }
}
