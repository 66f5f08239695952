package dev.ringside.app.ui.cluster.ring;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.engine.observe.NetworkSnapshot;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Ring;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * The ring, its nodes and the followed key. The wheel zooms, a drag moves it, and a double click
 * shows it whole again. The keyboard walks round its ranges.
 */
final class RingDrawing extends Pane {
  private static final double MOST_ZOOM = 80;
  private static final int MOST_CUTS_DRAWN = 36;

  private final BiConsumer<NodeId, Point2D> onNodeClicked;
  private final RingBand band = new RingBand();
  private final RingTraffic traffic = new RingTraffic();
  private final Group marks = new Group();
  private final Map<NodeId, Point2D> places = new HashMap<>();
  private RingModel.@Nullable Picture picture;
  private RingGeometry geometry = new RingGeometry(Point2D.ZERO, 0);
  private List<Object> marksDrawn = List.of();
  private final IntConsumer onHover;
  private int walked = -1;
  private double zoom = 1;
  private Point2D shift = Point2D.ZERO;
  private Point2D grabbed = Point2D.ZERO;

  /** {@code onHover} is told the index of the ring token whose range is under the mouse, or -1. */
  RingDrawing(BiConsumer<NodeId, Point2D> onNodeClicked, IntConsumer onHover) {
    this.onNodeClicked = onNodeClicked;
    this.onHover = onHover;
    getStyleClass().addAll("ring", "entrance");
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setOnKeyPressed(this::obey);
    focusedProperty().subscribe((_, _) -> walkTo(-1));
    Stream.of(band, traffic, marks)
        .forEach(layer -> {
          layer.setManaged(false);
          getChildren().add(layer);
        });
    layoutBoundsProperty()
        .subscribe(bounds -> {
          setClip(new Rectangle(bounds.getWidth(), bounds.getHeight()));
          draw();
        });
    setOnMouseMoved(event -> {
      OptionalLong token = geometry.tokenAt(pointOf(event));
      onHover.accept(
          picture == null || token.isEmpty() ? -1 : picture.ring().indexOf(token.getAsLong()));
    });
    setOnMouseExited(_ -> onHover.accept(-1));
    setOnScroll(event ->
        zoomAbout(
            geometry.anchorFor(new Point2D(event.getX(), event.getY())),
            Math.pow(1.005, event.getDeltaY())));
    setOnMousePressed(event -> grabbed = pointOf(event).subtract(shift));
    setOnMouseDragged(event -> moveTo(pointOf(event).subtract(grabbed)));
    setOnMouseClicked(event -> zoomAbout(Point2D.ZERO, event.getClickCount() == 2 ? 0 : 1));
  }

  private void obey(KeyEvent event) {
    RingModel.Picture shown = picture;
    if (shown == null || event.isShortcutDown()) {
      return;
    }
    int ranges = shown.ring().size();
    switch (event.getCode()) {
      case RIGHT -> walkTo((walked + 1) % ranges);
      case LEFT -> walkTo(Math.floorMod(Math.max(0, walked) - 1, ranges));
      case PLUS, ADD, EQUALS -> zoom = Math.min(MOST_ZOOM, 2 * zoom);
      case MINUS, SUBTRACT -> zoom = Math.max(1, zoom / 2);
      case HOME -> zoom = 1;
      default -> {
        return;
      }
    }
    event.consume();
    // The walked range keeps the place that it has on the whole ring.
    double angle =
        walked < 0 || walked >= ranges ? 0 : RingGeometry.angleOf(shown.ring().token(walked));
    moveTo(new RingGeometry(Point2D.ZERO, 0).at(angle, wholeRadius() * (1 - zoom)));
  }

  private void walkTo(int range) {
    walked = range;
    onHover.accept(range);
    draw();
  }

  private static Point2D pointOf(MouseEvent event) {
    return new Point2D(event.getX(), event.getY());
  }

  private void zoomAbout(Point2D point, double factor) {
    double next = Math.clamp(zoom * factor, 1, MOST_ZOOM);
    Point2D moved = shift.add(geometry.centre().subtract(point).multiply(next / zoom - 1));
    zoom = next;
    moveTo(moved);
  }

  /** The ring cannot be moved out of sight. */
  private void moveTo(Point2D wanted) {
    double reach = wholeRadius() * (zoom - 1) * 1.1;
    shift = wanted.magnitude() > reach ? wanted.normalize().multiply(reach) : wanted;
    draw();
  }

  private double wholeRadius() {
    return Math.max(0, Math.min(getWidth(), getHeight()) / 2 - 20);
  }

  void show(RingModel.@Nullable Picture fresh) {
    picture = fresh;
    draw();
  }

  void move(List<NetworkSnapshot.Flow> flows) {
    if (getScene() != null
        && Stream.<Node>iterate(this, Objects::nonNull, Node::getParent)
            .allMatch(Node::isVisible)) {
      traffic.send(flows, places);
    }
  }

  private void draw() {
    RingModel.Picture shown = picture;
    setVisible(shown != null && wholeRadius() >= 30);
    if (shown == null || !isVisible()) {
      return;
    }
    geometry = new RingGeometry(shift.add(getWidth() / 2, getHeight() / 2), wholeRadius() * zoom);
    band.show(shown, geometry, getLayoutBounds());
    List<Object> wanted =
        List.of(
            geometry,
            shown.ring(),
            shown.nodes().stream().map(node -> node.details() + node.running()).toList(),
            Optional.ofNullable(shown.key()),
            shown.arrows(),
            shown.cuts(),
            walked);
    if (!wanted.equals(marksDrawn)) {
      marksDrawn = wanted;
      marks.getChildren().clear();
      drawLinks(shown, drawNodes(shown));
      if (shown.key() != null) {
        drawKey(shown.key(), shown.ring());
      }
      if (walked >= 0 && walked < shown.ring().size()) {
        outline(walked, shown.ring()).getStyleClass().add("pointed");
      }
    }
  }

  /** Nodes of one rack stand together; many stand in two circles. Returns their radius. */
  private double drawNodes(RingModel.Picture shown) {
    List<RingModel.NodeRow> nodes =
        shown.nodes().stream().sorted(Comparator.comparing(RingModel.NodeRow::place)).toList();
    int count = nodes.size();
    int circles = count > 18 ? 2 : 1;
    double room = geometry.radius() - RingGeometry.BAND;
    double orbit = count == 1 ? 0 : room * (count > 8 ? 0.8 : 0.56);
    double size =
        Math.min(
            Math.min(21, room / 5.5),
            count == 1
                ? 21
                : orbit * Math.sin(Math.PI * circles / count) * (circles == 1 ? 0.85 : 0.76));
    boolean labelled =
        nodes.stream().map(RingModel.NodeRow::place).distinct().count() > 1
            && 2 * Math.PI * orbit / count > 56;
    places.clear();
    for (RingModel.NodeRow node : nodes) {
      Point2D place =
          geometry.at(
              RingGeometry.FULL_TURN * places.size() / count,
              orbit - (places.size() % circles) * 2.1 * size);
      places.put(node.id(), place);
      boolean replica = shown.key() != null && shown.key().replicas().contains(node.id());
      Label disc =
          centred(
              Parts.label(
                  size < 6 ? "" : Integer.toString(node.id().number()),
                  "disc",
                  Parts.colourOf(node.id()),
                  !node.running() ? "down" : replica ? "replica" : "plain",
                  size < 9 ? "minute" : size < 13 ? "little" : "usual"),
              place,
              2 * size,
              2 * size);
      disc.setOnMouseClicked(event ->
          onNodeClicked.accept(node.id(), new Point2D(event.getScreenX(), event.getScreenY())));
      Parts.explained(disc, node.details());
      if (labelled) {
        centred(Parts.label(node.place(), "ring-label"), place.add(0, size + 7), 70, 12);
      }
    }
    return size;
  }

  private void drawLinks(RingModel.Picture shown, double clearance) {
    shown.cuts().stream()
        .limit(MOST_CUTS_DRAWN)
        .forEach(cut ->
            between(
                cut.a(),
                cut.b(),
                clearance + 3,
                (from, to) -> {
                  add(line(from, to), "shaft", "severed");
                  centred(Parts.label("×", "cut-mark"), from.midpoint(to), 14, 14);
                }));
    shown
        .arrows()
        .forEach(arrow ->
            between(
                arrow.from(),
                arrow.to(),
                clearance + 3,
                (from, tip) -> {
                  Point2D along = tip.subtract(from).normalize();
                  Point2D base = tip.subtract(along.multiply(8));
                  Point2D side = new Point2D(-along.getY(), along.getX()).multiply(3.5);
                  String style = arrow.arrived() ? "arrived" : "hinted";
                  add(line(from, base), "shaft", style);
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
                }));
  }

  private void between(NodeId a, NodeId b, double clearance, BiConsumer<Point2D, Point2D> drawing) {
    Point2D from = places.get(a);
    Point2D to = places.get(b);
    if (from != null && to != null && from.distance(to) > 2 * clearance) {
      Point2D margin = to.subtract(from).normalize().multiply(clearance);
      drawing.accept(from.add(margin), to.subtract(margin));
    }
  }

  /**
   * A pin at the token, and each range at which the walk took a replica, with that node's number if
   * there is room.
   */
  private void drawKey(RingModel.Located key, Ring ring) {
    for (int index : key.walk()) {
      double from = RingGeometry.startOf(ring, index);
      double to = RingGeometry.angleOf(ring.token(index));
      NodeId owner = ring.owner(index).id();
      outline(index, ring);
      if ((to - from) * geometry.radius() > 11) {
        centred(
            Parts.label(Integer.toString(owner.number()), "walk-mark"),
            geometry.at((from + to) / 2, geometry.radius() - RingGeometry.BAND / 2),
            20,
            14);
      }
    }
    double angle = RingGeometry.angleOf(key.token());
    Point2D pin = geometry.at(angle, geometry.radius() + 13);
    add(line(geometry.at(angle, geometry.radius() + 2), pin), "shaft", "arrived");
    Parts.explained(
        add(new Circle(pin.getX(), pin.getY(), 4), "head", "arrived"),
        key.label() + " → " + key.token());
  }

  private Path outline(int range, Ring ring) {
    double from = RingGeometry.startOf(ring, range);
    Path shape = add(new Path(), "range", Parts.colourOf(ring.owner(range).id()));
    geometry.trace(
        shape,
        from,
        Math.max(RingGeometry.angleOf(ring.token(range)), from + 2 / geometry.radius()),
        4);
    return shape;
  }

  private Label centred(Label label, Point2D place, double width, double height) {
    label.setMinSize(width, height);
    label.setMaxSize(width, height);
    label.relocate(place.getX() - width / 2, place.getY() - height / 2);
    return add(label);
  }

  private <T extends Node> T add(T shape, String... styles) {
    marks.getChildren().add(Parts.styled(shape, styles));
    return shape;
  }

  private static Line line(Point2D from, Point2D to) {
    return new Line(from.getX(), from.getY(), to.getX(), to.getY());
  }
}
