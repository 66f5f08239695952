package dev.ringside.app.ui.cluster.trace;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.topology.NodeId;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;

/** One row of the sequence diagram: the lifelines, and an arrow or a note across them. */
final class DiagramRow extends Pane {
  private static final double TIME_WIDTH = 66;

  private final int lanes;
  private final double arrowY;

  DiagramRow(Diagram.Item item, Diagram diagram, double width, double height, Texts texts) {
    lanes = diagram.nodes().size() + 1;
    arrowY = Math.floor(height / 2) + 7;
    setPrefSize(width, height);
    getStyleClass().add("diagram-row");
    setAccessibleText(diagram.spoken(item, texts));
    for (int lane = 0; lane < lanes; lane++) {
      double x = xOf(lane, lanes, width);
      getChildren().add(Parts.styled(new Line(x, 0, x, height), "lifeline"));
    }
    switch (item) {
      case Diagram.Arrow arrow -> draw(arrow, width, texts);
      case Diagram.Note note -> draw(note, diagram.nodes().get(note.lane() - 1), width);
    }
    HBox margin = Parts.styled(new HBox(), "diagram-margin");
    String tag = item.origin().tag();
    if (!tag.isEmpty()) {
      margin.getChildren().add(tag(tag));
    }
    if (item instanceof Diagram.Arrow arrow && arrow.number() > 0) {
      margin.getChildren().add(Parts.whole(Integer.toString(arrow.number()), "message-number"));
    } else if (tag.isEmpty()) {
      long micros = item.origin().micros();
      margin
          .getChildren()
          .add(
              Parts.label(
                  micros < 1000 ? texts.get("unit.micros", micros) : texts.elapsed(micros * 1000),
                  "time"));
    }
    margin.relocate(14, arrowY - 13);
    getChildren().add(margin);
  }

  /** The letter of one of several requests, in its colour. */
  static Label tag(String letter) {
    return Parts.whole(letter, "request-tag", "request-" + letter.toLowerCase(Locale.ROOT));
  }

  static double xOf(int lane, int lanes, double width) {
    return Math.floor(TIME_WIDTH + (width - TIME_WIDTH) * (lane + 0.4) / lanes) + 0.5;
  }

  private void draw(Diagram.Arrow arrow, double width, Texts texts) {
    if (!arrow.origin().tag().isEmpty()) {
      getStyleClass().addAll("tagged", "request-" + arrow.origin().tag().toLowerCase(Locale.ROOT));
    }
    double from = xOf(arrow.from(), lanes, width);
    double to = xOf(arrow.to(), lanes, width);
    double direction = Math.signum(to - from);
    double tip = arrow.fate() == Diagram.Fate.LOST ? from + (to - from) * 0.85 : to;
    arrow.tone().paint(Parts.styled(this, arrow.fate().name().toLowerCase(Locale.ROOT)));
    Label label =
        Parts.label(
            arrow.fate() == Diagram.Fate.LOST
                ? texts.get("trace.lost", arrow.label())
                : arrow.label(),
            "arrow-label");
    double room = Math.max(Math.abs(to - from), 170);
    label.setPrefWidth(room);
    label.relocate((from + to - room) / 2, arrowY - 18);
    getChildren()
        .addAll(label, Parts.styled(new Line(from, arrowY, tip - 7 * direction, arrowY), "shaft"));
    getChildren()
        .add(
            arrow.fate() == Diagram.Fate.LOST
                ? cross(tip)
                : Parts.styled(
                    new Polygon(
                        tip,
                        arrowY,
                        tip - 8 * direction,
                        arrowY - 3.5,
                        tip - 8 * direction,
                        arrowY + 3.5),
                    "head"));
  }

  private Node cross(double x) {
    return Parts.styled(
        new Polyline(
            x - 4, arrowY - 4, x + 4, arrowY + 4, x, arrowY, x + 4, arrowY - 4, x - 4, arrowY + 4),
        "cross");
  }

  /** It stands on whichever side of its lifeline has more room. */
  private void draw(Diagram.Note note, NodeId node, double width) {
    double x = xOf(note.lane(), lanes, width);

    Label label = note.tone().paint(Parts.label(note.text(), "diagram-note", Parts.colourOf(node)));
    label.setMaxWidth(width - TIME_WIDTH - 12);
    label.setLayoutY(arrowY - 16);
    label
        .layoutXProperty()
        .bind(label.widthProperty().map(own -> Math.min(x + 6, width - 6 - own.doubleValue())));
    getChildren().add(Parts.explained(label, note.text()));
  }
}
