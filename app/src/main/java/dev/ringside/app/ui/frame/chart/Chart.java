package dev.ringside.app.ui.frame.chart;

import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A title, the latest value, and a plot. The pointer, or the arrow keys, read off its values. */
public final class Chart extends VBox {
  private final String title;
  private final Axis across;
  private final Axis up;
  private final Texts texts;
  private final Label latest = Parts.whole("", "strong", "small", "chart-latest");
  private final PlotArea area;
  private Plot plot = new Plot(0, 0, List.of(), List.of());
  private OptionalDouble pointed = OptionalDouble.empty();

  /** With an empty title it has no heading. */
  public Chart(String title, Axis across, Axis up, Texts texts) {
    this.title = title;
    this.across = across;
    this.up = up;
    this.texts = texts;
    area = new PlotArea(across, up);
    setVgrow(area, Priority.ALWAYS);
    if (!title.isEmpty()) {
      getChildren()
          .add(
              new HBox(
                  8, Parts.label(title, "small", "muted", "chart-title"), Parts.spacer(), latest));
    }
    Parts.styled(this, "plot-card").getChildren().add(area);
    setMinSize(0, 0);
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    area.setOnMouseMoved(event -> point(nearestStop(area.valueAt(event.getX()))));
    area.setOnMouseExited(_ -> point(OptionalDouble.empty()));
    setOnKeyPressed(this::walk);
    focusedProperty().subscribe(_ -> point(OptionalDouble.empty()));
  }

  public void show(Plot fresh) {
    plot = fresh;
    area.show(fresh);
    latest.setText(fresh.latest().stream().mapToObj(up::spell).findFirst().orElse("–"));
    point(pointed.stream().filter(x -> x >= fresh.from() && x <= fresh.to()).findFirst());
  }

  private OptionalDouble nearestStop(double x) {
    return plot.stops().stream()
        .min(Comparator.comparingDouble(stop -> Math.abs(stop - x)))
        .map(OptionalDouble::of)
        .orElse(OptionalDouble.empty());
  }

  private void walk(KeyEvent event) {
    List<Double> stops = plot.stops();
    int at = pointed.isPresent() ? stops.indexOf(pointed.getAsDouble()) : stops.size();
    int wanted;
    switch (event.getCode()) {
      case LEFT -> wanted = at - 1;
      case RIGHT -> wanted = at + 1;
      case HOME -> wanted = 0;
      case END -> wanted = stops.size();
      default -> {
        return;
      }
    }
    event.consume();
    if (!stops.isEmpty()) {
      point(OptionalDouble.of(stops.get(Math.clamp(wanted, 0, stops.size() - 1))));
    }
  }

  private void point(OptionalDouble place) {
    pointed = place;
    Reading reading = new Reading(plot, across, up, texts);
    String words = place.isPresent() ? reading.at(place.getAsDouble()) : reading.whole();
    place.ifPresentOrElse(x -> area.pointAt(x, words), area::unpoint);
    setAccessibleText(Texts.dotted(title, words));
  }
}
