package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.engine.observe.Moment;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.QuadCurve;
import javafx.scene.shape.Rectangle;

/** Draws the line of moments, and lets the pointer and the arrow keys move along it. */
final class Track extends Pane {
  private static final double HEIGHT = 50;
  private static final double RAIL_Y = 21;
  private static final double CAPTION_Y = 33;
  private static final double MARGIN = 10;
  private static final double NARROWEST_LABELLED_FOLD = 56;
  private static final int PAGE = 10;

  private final TimelineModel model;
  private final Texts texts;
  private final Group marks = new Group();
  private final Line passed = Parts.styled(new Line(), "passed");
  private final Line rail = Parts.styled(new Line(), "rail");
  private final Circle thumb = Parts.styled(new Circle(7), "thumb-dot");
  private final Label first = Parts.label("", "tiny", "muted");
  private final Label last = Parts.label("", "tiny", "muted");
  private final Label caption = Parts.label("", "tiny", "moment-caption");
  private Spacing spacing = Spacing.of(List.of(), 0, 0);
  private List<Object> drawn = List.of();
  private int hovered = -1;

  Track(TimelineModel model, Texts texts) {
    this.model = model;
    this.texts = texts;
    setId("timeline");
    setMinSize(80, HEIGHT);
    setPrefSize(80, HEIGHT);
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleHelp(texts.get("timeline.keys"));
    thumb.setMouseTransparent(true);
    getChildren().addAll(rail, passed, marks, thumb, first, last, caption);
    getChildren().forEach(child -> child.setManaged(false));
    Changes.onEach(model.line(), this::requestLayout);
    Changes.onEach(model.place(), this::requestLayout);
    setOnMousePressed(this::pick);
    setOnMouseDragged(this::pick);
    setOnMouseMoved(event ->
        hover(
            event.getTarget() instanceof Circle end && end.getCenterY() < RAIL_Y
                ? -1
                : spacing.nearest(event.getX())));
    setOnMouseExited(_ -> hover(-1));
    setOnKeyPressed(this::walk);
  }

  private void pick(MouseEvent event) {
    requestFocus();
    hovered = -1;
    model.moveTo(spacing.nearest(event.getX()));
  }

  private void hover(int index) {
    if (hovered != index) {
      hovered = index;
      requestLayout();
    }
  }

  private void walk(KeyEvent key) {
    if (key.isShortcutDown() || key.isAltDown()) {
      return;
    }
    switch (key.getCode()) {
      case LEFT -> model.moveBy(-1);
      case RIGHT -> model.moveBy(1);
      case PAGE_UP -> model.moveBy(-PAGE);
      case PAGE_DOWN -> model.moveBy(PAGE);
      case HOME -> model.moveTo(0);
      case END -> model.moveTo(Integer.MAX_VALUE);
      case SPACE -> model.playOrPause();
      case ESCAPE -> model.backToNow();
      default -> {
        return;
      }
    }
    hover(-1);
    key.consume();
  }

  @Override
  protected void layoutChildren() {
    List<Moment> line = model.line().getValue();
    if (line.isEmpty()) {
      return;
    }
    spacing = Spacing.of(line, MARGIN, getWidth() - 2 * MARGIN);
    // The present's clock moves on at every look, which is no reason to draw again.
    List<Object> picture =
        List.of(
            spacing.places(),
            line.subList(0, line.size() - 1),
            line.getLast().way(),
            model.branches().size());
    if (!picture.equals(drawn)) {
      drawn = picture;
      draw(line);
    }
    int place = Math.clamp(model.place().getValue().intValue(), 0, line.size() - 1);
    double x = spacing.places().get(place);
    stretch(rail, spacing.places().getLast());
    stretch(passed, x);
    thumb.setCenterX(x);
    thumb.setCenterY(RAIL_Y);
    label(line, hovered >= 0 && hovered < line.size() ? hovered : place);
    setAccessibleText(
        texts.get("timeline.spoken", place + 1, line.size(), model.caption(line.get(place))));
  }

  private static void stretch(Line line, double to) {
    line.setStartX(MARGIN);
    line.setStartY(RAIL_Y);
    line.setEndX(to);
    line.setEndY(RAIL_Y);
  }

  /** The ends are named where the caption leaves them room. */
  private void label(List<Moment> line, int described) {
    first.setText(texts.format("format.day", line.getFirst().wallMicros()));
    last.setText(
        texts.get(line.getLast().id() == Moment.NOW ? "timeline.now" : "timeline.branchEnd"));
    caption.setText(model.caption(line.get(described)));
    centre(first, 0);
    centre(last, spacing.places().getLast());
    centre(caption, spacing.places().get(described));
    first.setVisible(first.getLayoutX() + first.getWidth() + 8 < caption.getLayoutX());
    last.setVisible(caption.getLayoutX() + caption.getWidth() + 8 < last.getLayoutX());
  }

  private void centre(Label label, double x) {
    label.applyCss();
    double width = Math.min(Math.ceil(label.prefWidth(-1)), getWidth());
    label.resizeRelocate(
        Math.rint(Math.clamp(x - width / 2, 0, getWidth() - width)),
        CAPTION_Y,
        width,
        label.prefHeight(-1));
  }

  private void draw(List<Moment> line) {
    marks.getChildren().clear();
    model.forks().forEach(this::addFork);
    for (int i = 0; i < line.size(); i++) {
      Moment moment = line.get(i);
      double x = spacing.places().get(i);
      if (spacing.jumpSeconds().get(i) > 0) {
        addFold(x, spacing.jumpSeconds().get(i));
      } else if (i > 0) {
        addTicks(x, moment.way().length() - 1);
      }
      Circle dot =
          new Circle(
              x,
              RAIL_Y,
              line.size() < 3
                  ? 4
                  : Math.clamp(Math.max(spacing.step(), spacing.step() == 0 ? 12 : 0) / 3, 1, 4));
      Parts.styled(
          dot,
          "moment",
          moment.isNamed() ? "named" : "unnamed",
          dot.getRadius() < 2.5 ? "crowded" : "roomy");
      marks.getChildren().add(explained(dot, i));
      addFlags(i, moment, x);
    }
  }

  private Node explained(Node mark, int index) {
    return Parts.explained(
        mark,
        () ->
            String.join(
                "\n",
                Stream.concat(
                        Stream.of(model.caption(model.line().getValue().get(index))),
                        model.story(index).stream())
                    .toList()));
  }

  /** One for each statement before the last, such as a read that changed nothing. */
  private void addTicks(double end, int count) {
    int shown = (int) Math.min(count, (spacing.step() - 10) / 4);
    for (int tick = 1; tick <= shown; tick++) {
      double x = Math.rint(end - spacing.step() * tick / (shown + 1));
      marks.getChildren().add(Parts.styled(new Rectangle(x, RAIL_Y - 4, 1, 8), "tick"));
    }
  }

  private void addFold(double end, long seconds) {
    boolean labelled = spacing.fold() >= NARROWEST_LABELLED_FOLD;
    double gap = labelled ? 8 : spacing.fold() / 4;
    String jump = "+" + texts.duration(seconds);
    Label fold = Parts.explained(Parts.label(labelled ? jump : "", "fold"), jump);
    fold.setManaged(false);
    fold.resizeRelocate(end - spacing.fold() + gap, RAIL_Y - 8, spacing.fold() - 2 * gap, 16);
    marks.getChildren().add(fold);
  }

  private void addFlags(int index, Moment moment, double x) {
    int faults = model.faultChange(index);
    List<String> kinds =
        Stream.of(
                faults > 0 ? "fault" : faults < 0 ? "healed" : "",
                moment.way().flushed() ? "flushed" : "",
                moment.way().compacted() ? "compacted" : "")
            .filter(kind -> !kind.isEmpty())
            .toList();
    for (int i = 0; i < kinds.size(); i++) {
      Region flag = Parts.styled(new Region(), "flag", kinds.get(i));
      flag.setManaged(false);
      flag.resizeRelocate(Math.rint(x + 9 * (i - kinds.size() / 2.0) + 0.5), 3, 8, 8);
      marks.getChildren().add(explained(flag, index));
    }
  }

  private void addFork(int index, Moment branch) {
    double x = spacing.places().get(index);
    Circle end = Parts.styled(new Circle(x + 16, 7, 3.5), "branch-end");
    end.setOnMousePressed(event -> {
      event.consume();
      requestFocus();
      model.showBranch(branch);
    });
    end.setOnMouseDragged(MouseEvent::consume);
    marks
        .getChildren()
        .addAll(
            Parts.styled(new QuadCurve(x, RAIL_Y, x + 5, 7, x + 16, 7), "fork"),
            Parts.explained(end, () -> texts.get("timeline.branch", model.caption(branch))));
  }
}
