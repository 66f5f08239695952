package dev.ringside.app.ui.ring;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.ring.RingModel.NodeRow;
import dev.ringside.app.ui.ring.RingModel.Picture;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Ring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.Circle;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;
import org.jspecify.annotations.Nullable;

/**
 * The ring, with the lowest token at the top. All of a node's ranges are one shape, however many
 * there are.
 */
final class RingDrawing extends Pane {
  private static final double FULL_TURN = 2 * Math.PI;
  private static final double BAND = 12;
  private static final int MOST_ARCS = 384;

  private final BiConsumer<NodeRow, Point2D> onNodeClicked;
  private final Group ranges = new Group();
  private @Nullable Ranges drawnRanges;
  private @Nullable Picture picture;
  private Point2D centre = Point2D.ZERO;

  /** What the ranges depend on. They are the costly part, and change seldom. */
  private record Ranges(Ring ring, Map<NodeId, String> states, Point2D centre) {}

  RingDrawing(BiConsumer<NodeRow, Point2D> onNodeClicked) {
    this.onNodeClicked = onNodeClicked;
    getStyleClass().add("ring");
    ranges.setManaged(false);
    ranges.setCache(true);
    getChildren().add(ranges);
    layoutBoundsProperty().subscribe(this::draw);
  }

  void show(@Nullable Picture fresh) {
    picture = fresh;
    draw();
  }

  private void draw() {
    getChildren().retainAll(ranges);
    double radius = Math.min(getWidth(), getHeight()) / 2 - 22;
    if (picture == null || radius < 40) {
      return;
    }
    centre = new Point2D(getWidth() / 2, getHeight() / 2 + 4);
    drawRanges(picture, radius);
    drawNodes(picture, radius);
    if (picture.key() != null) {
      drawKey(picture.key(), radius);
    }
  }

  private void drawRanges(Picture shown, double radius) {
    Ring ring = shown.ring();
    Map<NodeId, String> states = new HashMap<>();
    shown
        .nodes()
        .forEach(node ->
            states.put(
                node.id(), !node.running() ? "down" : shown.key() == null ? "plain" : "faded"));
    Ranges wanted = new Ranges(ring, states, centre);
    if (!wanted.equals(drawnRanges)) {
      drawnRanges = wanted;
      Map<NodeId, Path> shapes = new HashMap<>();
      states.forEach((node, state) ->
          shapes.put(node, Parts.styled(new Path(), "range", state, Parts.colourOf(node))));
      // Ranges thinner than a pixel would blend to grey, so then one stands for its neighbours.
      int step = Math.ceilDiv(ring.size(), MOST_ARCS);
      for (int first = 0; first < ring.size(); first += step) {
        trace(
            requireNonNull(shapes.get(ring.owner(first).id())),
            ring,
            first,
            Math.min(first + step, ring.size()) - 1,
            radius,
            radius - BAND);
      }
      ranges.getChildren().setAll(shapes.values());
    }
    for (int index : shown.key() == null ? List.<Integer>of() : shown.key().walk()) {
      trace(
          add(new Path(), "range", Parts.colourOf(ring.owner(index).id())),
          ring,
          index,
          index,
          radius + 5,
          radius - BAND - 5);
    }
  }

  private void trace(Path path, Ring ring, int first, int last, double outer, double inner) {
    double to = angleOf(ring.token(last));
    double from =
        first == 0
            ? angleOf(ring.token(ring.size() - 1)) - FULL_TURN
            : angleOf(ring.token(first - 1));
    double gap = Math.min(1 / outer, (to - from) / 6);
    boolean large = to - from - 2 * gap > Math.PI;
    Point2D[] corners = {
      at(from + gap, outer), at(to - gap, outer), at(to - gap, inner), at(from + gap, inner)
    };
    path.getElements()
        .addAll(
            new MoveTo(corners[0].getX(), corners[0].getY()),
            new ArcTo(outer, outer, 0, corners[1].getX(), corners[1].getY(), large, true),
            new LineTo(corners[2].getX(), corners[2].getY()),
            new ArcTo(inner, inner, 0, corners[3].getX(), corners[3].getY(), large, false),
            new ClosePath());
  }

  private void drawNodes(Picture shown, double radius) {
    int count = shown.nodes().size();
    double orbit = count == 1 ? 0 : (radius - BAND) * (count > 8 ? 0.78 : 0.56);
    double size =
        Math.min(
            Math.min(21, radius / 6), count == 1 ? 21 : orbit * Math.sin(Math.PI / count) * 0.85);
    Map<NodeId, Point2D> places = new HashMap<>();
    for (NodeRow node : shown.nodes()) {
      Point2D place = at(FULL_TURN * places.size() / count, orbit);
      places.put(node.id(), place);
      boolean replica = shown.key() != null && shown.key().replicas().contains(node.id());
      Label disc =
          Parts.label(
              size < 9 ? "" : Integer.toString(node.id().number()),
              "disc",
              Parts.colourOf(node.id()),
              !node.running() ? "down" : replica ? "replica" : "plain");
      disc.setPrefSize(2 * size, 2 * size);
      disc.relocate(place.getX() - size, place.getY() - size);
      disc.setOnMouseClicked(
          event -> onNodeClicked.accept(node, new Point2D(event.getScreenX(), event.getScreenY())));
      getChildren().add(Parts.explained(disc, node.id().name()));
    }
    for (RingModel.Arrow arrow : shown.arrows()) {
      Point2D from = places.get(arrow.from());
      Point2D to = places.get(arrow.to());
      if (from != null && to != null) {
        drawArrow(from, to, size + 3, arrow.arrived() ? "arrived" : "hinted");
      }
    }
  }

  private void drawArrow(Point2D from, Point2D to, double clearance, String style) {
    Point2D along = to.subtract(from).normalize();
    Point2D tip = to.subtract(along.multiply(clearance));
    Point2D base = tip.subtract(along.multiply(8));
    Point2D side = new Point2D(-along.getY(), along.getX()).multiply(3.5);
    add(line(from.add(along.multiply(clearance)), base), "shaft", style);
    add(
        new Polygon(
            tip.getX(),
            tip.getY(),
            base.getX() + side.getX(),
            base.getY() + side.getY(),
            base.getX() - side.getX(),
            base.getY() - side.getY()),
        "head",
        style);
  }

  private void drawKey(RingModel.Located key, double radius) {
    double angle = angleOf(key.token());
    Point2D pin = at(angle, radius + 13);
    add(line(at(angle, radius - BAND - 8), pin), "shaft", "arrived");
    Parts.explained(
        add(new Circle(pin.getX(), pin.getY(), 4), "head", "arrived"),
        key.label() + " → " + key.token());
  }

  private <T extends Node> T add(T shape, String... styles) {
    shape.setManaged(false);
    getChildren().add(Parts.styled(shape, styles));
    return shape;
  }

  private static Line line(Point2D from, Point2D to) {
    return new Line(from.getX(), from.getY(), to.getX(), to.getY());
  }

  /** Clockwise from the top. */
  private Point2D at(double angle, double distance) {
    return centre.add(distance * Math.sin(angle), -distance * Math.cos(angle));
  }

  private static double angleOf(long token) {
    return (token / 0x1p64 + 0.5) * FULL_TURN;
  }
}
