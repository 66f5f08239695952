package dev.ringside.app.ui.frame.kit;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.VisibleText;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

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
    return colour(node.number() - 1);
  }

  /** The style class of one of the nodes' colours, counted from 0. */
  public static String colour(int index) {
    return "node-" + (index % NODE_COLOURS + 1);
  }

  /** A label that keeps its width when its neighbours want more. */
  public static Label whole(String text, String... styles) {
    Label label = label(text, styles);
    label.setMinWidth(Region.USE_PREF_SIZE);
    return label;
  }

  /** A label that wraps, and is never cut. */
  public static Label sentence(String text, String... styles) {
    Label label = label(text, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** Its name shows in it while it is empty. */
  public static TextField field(String id, String name, StringProperty text) {
    TextField field = new TextField();
    field.setId(id);
    field.setPromptText(name);
    field.setAccessibleText(name);
    field.textProperty().bindBidirectional(text);
    return field;
  }

  public static Button button(String name, String id, Runnable action) {
    Button button = new Button(name);
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(_ -> action.run());
    return button;
  }

  public static Region dot(String style) {
    return styled(new Region(), "spot", style);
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
    return shortened(text, LONGEST_SHOWN);
  }

  /** A statement as one line. */
  public static String flattened(String statement) {
    return oneLine(
        statement
            .substring(0, Math.min(statement.length(), 4 * LONGEST_SHOWN))
            .replaceAll("\\s*\n\\s*", " "));
  }

  public static String shortened(String text, int longest) {
    return VisibleText.line(text.length() > longest ? text.substring(0, longest) + "…" : text);
  }

  /** Gives the node a tooltip that wraps, for text that may not fit in it. */
  public static <T extends Node> T explained(T node, String text) {
    return explained(node, () -> text);
  }

  /** The text is asked for each time that the tooltip shows. */
  public static <T extends Node> T explained(T node, Supplier<String> text) {
    // Most are never hovered over, and a tooltip is a whole window.
    node.setOnMouseEntered(_ -> {
      node.setOnMouseEntered(null);
      Tooltip tooltip = new Tooltip(text.get());
      tooltip.setOnShowing(_ -> tooltip.setText(text.get()));
      tooltip.setWrapText(true);
      tooltip.setMaxWidth(560);
      tooltip.setShowDelay(javafx.util.Duration.millis(350));
      tooltip.setShowDuration(javafx.util.Duration.INDEFINITE);
      Tooltip.install(node, tooltip);
    });
    return node;
  }

  /**
   * Whether its window's keyboard is in it. The node's own {@code focusWithin} will not do, as it
   * also holds while a list inside has a current line.
   */
  public static ObservableValue<Boolean> hasKeyboard(Node node) {
    return node.sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .map(owner ->
            Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(node::equals))
        .orElse(false);
  }

  /** Shows the node, and gives it room, only while the condition holds. */
  public static void showWhile(Node node, ObservableValue<Boolean> condition) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(node.visibleProperty());
  }

  /**
   * Has the list draw each item as a node that is as wide as the list, and may be {@link Redrawn}.
   */
  public static <T> void drawItems(ListView<T> list, Function<T, Node> drawing) {
    list.setCellFactory(_ -> {
      ListCell<T> cell =
          new ListCell<>() {
            private @Nullable Node drawn;

            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
              super.updateItem(item, empty);
              if (!empty && item != null && !redraw(drawn, item)) {
                drawn = drawing.apply(item);
              }
              setGraphic(empty || item == null ? null : drawn);
            }

            @Override
            public @Nullable Object queryAccessibleAttribute(
                AccessibleAttribute attribute, Object... parameters) {
              return attribute == AccessibleAttribute.TEXT && getGraphic() != null
                  ? wordsIn(getGraphic()).collect(joining(", "))
                  : super.queryAccessibleAttribute(attribute, parameters);
            }
          };
      cell.setPrefWidth(0);
      return cell;
    });
  }

  @SuppressWarnings("unchecked") // The drawing was made from an item of the same list.
  private static <T> boolean redraw(@Nullable Node drawn, T item) {
    return drawn instanceof Redrawn<?> old && ((Redrawn<T>) old).show(item);
  }

  private static Stream<String> wordsIn(Node node) {
    if (node.getAccessibleText() != null && !node.getAccessibleText().isBlank()) {
      return Stream.of(node.getAccessibleText());
    }
    return switch (node) {
      case Labeled label -> Stream.ofNullable(label.getText()).filter(text -> !text.isBlank());
      case Parent parent -> parent.getChildrenUnmodifiable().stream().flatMap(Parts::wordsIn);
      default -> Stream.empty();
    };
  }

  /** Gives it the name that a screen reader says. */
  public static <T extends Node> T named(T node, String name) {
    node.setAccessibleText(name);
    return node;
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  public static Button iconButton(Feather icon, String name, String id) {
    Button button = styled(new Button(null, new FontIcon(icon)), "flat", "icon-button");
    button.setId(id);
    button.setAccessibleText(name);
    return explained(button, name);
  }

  public static Button iconButton(Feather icon, String name, String id, Runnable action) {
    Button button = iconButton(icon, name, id);
    button.setOnAction(_ -> action.run());
    return button;
  }

  /** The name is shown as it is, underscores and all. */
  public static MenuItem item(String name, Runnable action) {
    MenuItem item = new MenuItem(name);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** An item that shows the statement that it runs. */
  public static MenuItem statementItem(String name, String statement, Runnable action) {
    MenuItem item = item("", action);
    item.setGraphic(
        styled(
            new HBox(
                label(name, "action-name"),
                label(shortened(statement, 52), "mono", "small", "muted")),
            "action"));
    return item;
  }

  /** The items are made afresh each time that the menu opens. */
  public static void fillOnShowing(MenuButton button, Supplier<List<MenuItem>> items) {
    button.setOnShowing(_ -> button.getItems().setAll(items.get()));
  }

  public static void fillWhenFirstShown(Tab tab, Supplier<Node> view) {
    tab.setOnSelectionChanged(_ -> {
      tab.setOnSelectionChanged(null);
      tab.setContent(view.get());
    });
  }

  /**
   * Moves a list's selection for an arrow or a page key pressed elsewhere. False for any other key.
   */
  public static boolean steer(ListView<?> list, KeyCode key, int rowsShown) {
    int step =
        switch (key) {
          case UP -> -1;
          case DOWN -> 1;
          case PAGE_UP -> -rowsShown;
          case PAGE_DOWN -> rowsShown;
          default -> 0;
        };
    int size = list.getItems().size();
    if (step != 0 && size > 0) {
      int wanted = list.getSelectionModel().getSelectedIndex() + step;
      int next =
          Math.abs(step) == 1 ? Math.floorMod(wanted, size) : Math.clamp(wanted, 0, size - 1);
      list.getSelectionModel().select(next);
      list.scrollTo(Math.max(0, next - rowsShown / 2));
    }
    return step != 0;
  }
}
