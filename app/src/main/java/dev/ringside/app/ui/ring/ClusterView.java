package dev.ringside.app.ui.ring;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Resources;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.app.ui.ring.RingModel.NodeRow;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The right-hand side of the window: ring, nodes and activity. */
public final class ClusterView extends VBox {
  private static final double ROW_HEIGHT = 28;
  private static final double MOST_OF_HEIGHT = 0.21;

  private final RingModel model;
  private final Texts texts;
  private final ContextMenu menu = new ContextMenu();

  @FXML private Label subtitle;
  @FXML private StackPane ringHolder;
  @FXML private Label caption;
  @FXML private ListView<NodeRow> nodes;
  @FXML private ListView<ActivityModel.Happening> activity;

  public ClusterView(RingModel model, ActivityModel feed, Texts texts) {
    this.model = model;
    this.texts = texts;
    Resources.inflate(this, "cluster", texts);
    RingDrawing ring = new RingDrawing(this::offerActions);
    ringHolder.getChildren().add(ring);
    ringHolder
        .prefHeightProperty()
        .bind(Bindings.min(widthProperty().subtract(30), heightProperty().multiply(0.42)));
    nodes.setFixedCellSize(ROW_HEIGHT);
    nodes
        .prefHeightProperty()
        .bind(
            Bindings.min(
                Bindings.size(nodes.getItems()).multiply(ROW_HEIGHT).add(4),
                heightProperty().multiply(MOST_OF_HEIGHT)));
    Parts.drawItems(nodes, this::draw);
    activity.setItems(feed.happenings());
    Parts.drawItems(activity, this::draw);
    model
        .picture()
        .subscribe(picture -> {
          ring.show(picture);
          if (picture != null) {
            subtitle.setText(picture.subtitle());
            caption.setText(picture.caption());
            if (!nodes.getItems().equals(picture.nodes())) {
              nodes.getItems().setAll(picture.nodes());
            }
          }
        });
  }

  private Node draw(NodeRow node) {
    String state =
        texts.get(
            node.running() ? "node.up" : node.failure() == null ? "node.down" : "node.failed");
    Label pill = (node.running() ? Tone.GOOD : Tone.BAD).paint(Parts.label(state, "pill"));
    Button more =
        Parts.styled(new Button(null, new FontIcon(Feather.MORE_HORIZONTAL)), "flat", "node-menu");
    more.setId(node.id() + "-menu");
    more.setAccessibleText(texts.get("node.actions", node.id()));
    more.setOnAction(_ -> offerActions(node, more.localToScreen(0, more.getHeight())));
    HBox row =
        new HBox(
            Parts.nodeName(node.id(), "node-name"),
            Parts.explained(Parts.label(node.rack(), "node-rack", "muted"), node.rack()),
            Parts.styled(
                new HBox(Parts.explained(pill, requireNonNullElse(node.failure(), state))),
                "node-state"),
            Parts.label(texts.get("unit.percent", node.ownership() * 100), "node-owns"),
            Parts.explained(
                Parts.label(
                    node.hints() == 0 ? "–" : texts.get("unit.number", node.hints()),
                    "node-hints",
                    node.hints() == 0 ? "muted" : "waiting"),
                texts.get("node.hintsWaiting", node.hints(), node.id())),
            Parts.spacer(),
            more);
    row.setOnContextMenuRequested(
        event -> offerActions(node, new Point2D(event.getScreenX(), event.getScreenY())));
    return Parts.styled(row, "node-row");
  }

  private Node draw(ActivityModel.Happening happening) {
    Label text = Parts.label(Parts.oneLine(happening.text()), "small");
    text.setWrapText(true);
    // A list asks for a cell's height without saying how wide it is.
    text.prefWidthProperty().bind(activity.widthProperty().subtract(110));
    return Parts.styled(
        new HBox(
            Parts.whole(happening.time(), "time"),
            Parts.dot(Parts.colourOf(happening.node())),
            text),
        "happening");
  }

  /** The menu belongs to the window, so it stays open while the list under it is redrawn. */
  private void offerActions(NodeRow node, Point2D onScreen) {
    menu.hide();
    menu.getItems().clear();
    for (RingModel.Action action : model.actions(node)) {
      MenuItem item =
          new MenuItem(
              null,
              Parts.styled(
                  new HBox(
                      Parts.label(action.name(), "action-name"),
                      Parts.label(action.statement(), "mono", "small", "muted")),
                  "action"));
      item.setOnAction(_ -> model.perform(action));
      menu.getItems().add(item);
    }
    menu.show(getScene().getWindow(), onScreen.getX(), onScreen.getY());
  }
}
