package dev.ringside.app.ui.frame.chart;

import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Tone;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The axes, the curves and the marks of a chart, drawn anew when they or the size change. */
final class PlotArea extends Pane {
  /** As the style sheet has it. A label's room is needed before it is in a scene. */
  private static final Font TICK_FONT = Font.font("Inter", 11);

  private static final double TOP = 8;
  private static final double UNDER = 17;
  private static final double RIGHT = 6;
  private static final double GAP = 6;
  private static final int MOST_DOTS = 30;

  private final Axis across;
  private final Axis up;
  private final Group drawing = new Group();
  private final Line cursor = Parts.styled(new Line(), "chart-cursor");
  private final Label note = Parts.label("", "chart-note");
  private Plot plot = new Plot(0, 0, List.of(), List.of());
  private Axis.Scale xs = new Axis.Scale(0, 1, List.of());
  private Axis.Scale ys = xs;
  private double left;

  PlotArea(Axis across, Axis up) {
    this.across = across;
    this.up = up;
    getChildren().addAll(drawing, cursor, note);
    getChildren().forEach(layer -> layer.setManaged(false));
    note.setMouseTransparent(true);
    note.setWrapText(true);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    unpoint();
    layoutBoundsProperty().subscribe(_ -> draw());
  }

  void show(Plot fresh) {
    plot = fresh;
    draw();
  }

  /** The place on the lower axis that lies under this pixel. */
  double valueAt(double pixel) {
    return xs.low() + (pixel - left) / (getWidth() - RIGHT - left) * (xs.high() - xs.low());
  }

  /** Draws a line there, with the words on whichever side has more room. */
  void pointAt(double x, String words) {
    double pixel = xOf(x);
    cursor.setStartX(pixel);
    cursor.setEndX(pixel);
    cursor.setEndY(getHeight() - UNDER);
    note.setText(words);
    note.applyCss();
    double width = Math.min(note.prefWidth(-1), getWidth());
    double beside = pixel > getWidth() / 2 ? pixel - GAP - width : pixel + GAP;
    double height = note.prefHeight(width);
    note.resizeRelocate(
        Math.clamp(beside, 0, getWidth() - width),
        Math.min(0, getHeight() - height),
        width,
        height);
    cursor.setVisible(true);
    note.setVisible(true);
  }

  void unpoint() {
    cursor.setVisible(false);
    note.setVisible(false);
  }

  private void draw() {
    drawing.getChildren().clear();
    double height = getHeight() - TOP - UNDER;
    if (height < 10 || getWidth() < 80) {
      return;
    }
    DoubleSummaryStatistics heights = plot.heights();
    boolean empty = heights.getCount() == 0;
    ys =
        up.over(
            empty ? 0 : heights.getMin(),
            empty ? 0 : heights.getMax(),
            Math.clamp((long) (height / 30), height < 34 ? 1 : 2, 6));
    left = GAP + ys.ticks().stream().mapToDouble(tick -> widthOf(tick.label())).max().orElse(0);
    xs = across.over(plot.from(), plot.to(), Math.max(2, (int) ((getWidth() - left) / 64)));
    for (Axis.Tick tick : ys.ticks()) {
      double y = Math.floor(yOf(tick.value())) + 0.5;
      add(
          new Line(left, y, getWidth() - RIGHT, y),
          tick.value() == ys.low() ? "chart-axis" : "chart-grid");
      add(new Text(left - GAP - widthOf(tick.label()), y + 4, tick.label()), "chart-tick", "up");
    }
    drawLowerAxis();
    if (plot.limit() <= ys.high()) {
      double y = Math.floor(yOf(plot.limit())) + 0.5;
      Tone.BAD.paint(add(new Line(left, y, getWidth() - RIGHT, y), "chart-mark"));
    }
    plot.marks().stream()
        .filter(mark -> mark.x() >= xs.low() && mark.x() <= xs.high())
        .forEach(this::draw);
    plot.curves().forEach(this::draw);
  }

  /** A label that would touch the one before it is left out. */
  private void drawLowerAxis() {
    double floor = getHeight() - UNDER;
    double taken = -GAP;
    for (Axis.Tick tick : xs.ticks()) {
      double x = Math.floor(xOf(tick.value())) + 0.5;
      double width = widthOf(tick.label());
      double start = Math.min(x - width / 2, getWidth() - width);
      add(new Line(x, floor, x, floor + 3), "chart-axis");
      if (start >= taken + GAP) {
        add(new Text(start, getHeight() - 2, tick.label()), "chart-tick", "across");
        taken = start + width;
      }
    }
  }

  private void draw(Plot.Mark mark) {
    double x = Math.floor(xOf(mark.x())) + 0.5;
    mark.tone().paint(add(new Line(x, TOP, x, getHeight() - UNDER), "chart-mark"));
    mark.tone().paint(add(new Polygon(x - 4, 2, x + 4, 2, x, TOP), "chart-flag"));
  }

  private void draw(Plot.Curve curve) {
    String colour = curve.colour().isEmpty() ? "accented" : curve.colour();
    Path line = add(new Path(), "chart-curve", colour);
    List<Plot.Point> points = curve.points();
    List<PathElement> course = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      if (points.get(i).isKnown()) {
        double x = xOf(points.get(i).x());
        double y = yOf(points.get(i).y());
        boolean begins = i == 0 || !points.get(i - 1).isKnown();
        boolean ends = i == points.size() - 1 || !points.get(i + 1).isKnown();
        course.add(begins ? new MoveTo(x, y) : new LineTo(x, y));
        if (ends || (plot.curves().size() == 1 && points.size() <= MOST_DOTS)) {
          add(new Circle(x, y, 2), "chart-dot", colour);
        }
      }
    }
    line.getElements().setAll(course);
  }

  private double xOf(double value) {
    return left + Math.clamp(xs.share(value), 0, 1) * (getWidth() - RIGHT - left);
  }

  private double yOf(double value) {
    return TOP + (1 - Math.clamp(ys.share(value), 0, 1)) * (getHeight() - TOP - UNDER);
  }

  private static double widthOf(String label) {
    Text text = new Text(label);
    text.setFont(TICK_FONT);
    return text.getLayoutBounds().getWidth();
  }

  private <T extends Node> T add(T shape, String... styles) {
    drawing.getChildren().add(Parts.styled(shape, styles));
    return shape;
  }
}
