package dev.ringside.app.ui.kit;

import dev.ringside.app.core.VisibleText;
import dev.ringside.engine.topology.NodeId;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The small pieces that views are made of. */
public final class Parts {
  private static final int NODE_COLOURS = 8;
  private static final int LONGEST_SHOWN = 400;

  private Parts() {}

  public static <T extends Node> T styled(T node, String... styles) {
    node.getStyleClass().addAll(styles);
    return node;
  }

  public static Label label(String text, String... styles) {
    return styled(new Label(text), styles);
  }

  /** The style class that gives a node its colour, the same in every view. */
  public static String colourOf(NodeId node) {
    return "node-" + ((node.number() - 1) % NODE_COLOURS + 1);
  }

  /** A label that keeps its width when its neighbours want more. */
  public static Label whole(String text, String... styles) {
    Label label = label(text, styles);
    label.setMinWidth(Region.USE_PREF_SIZE);
    return label;
  }

  public static Region dot(String style) {
    return styled(new Region(), "dot", style);
  }

  /** The node's name after a dot of its colour. */
  public static Label nodeName(NodeId node, String... styles) {
    Label name = label(node.name(), styles);
    name.setGraphic(dot(colourOf(node)));
    name.setGraphicTextGap(7);
    return name;
  }

  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Stored text as one line, cut so that a huge value costs no time to lay out. */
  public static String oneLine(String text) {
    return VisibleText.line(
        text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "…" : text);
  }

  /** Gives the node a tooltip that wraps, for text that may not fit in it. */
  public static <T extends Node> T explained(T node, String text) {
    // Most are never hovered over, and a tooltip is a whole window.
    node.setOnMouseEntered(_ -> {
      node.setOnMouseEntered(null);
      Tooltip tooltip = new Tooltip(text);
      tooltip.setWrapText(true);
      tooltip.setMaxWidth(560);
      tooltip.setShowDelay(javafx.util.Duration.millis(350));
      tooltip.setShowDuration(javafx.util.Duration.INDEFINITE);
      Tooltip.install(node, tooltip);
    });
    return node;
  }

  /** Shows the node, and gives it room, only while the condition holds. */
  public static void showWhile(Node node, ObservableValue<Boolean> condition) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(node.visibleProperty());
  }

  /** Has the list draw each item as a node that is as wide as the list. */
  public static <T> void drawItems(ListView<T> list, Function<T, Node> drawing) {
    list.setCellFactory(_ -> {
      ListCell<T> cell =
          new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
              super.updateItem(item, empty);
              setGraphic(empty || item == null ? null : drawing.apply(item));
            }
          };
      cell.setPrefWidth(0);
      return cell;
    });
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }
}
