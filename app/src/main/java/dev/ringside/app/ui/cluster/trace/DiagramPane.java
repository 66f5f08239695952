package dev.ringside.app.ui.cluster.trace;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The lanes' names, the rows, which spread over the height, and one replica's way through its
 * storage.
 */
final class DiagramPane extends VBox {
  private static final double LOWEST_ROW = 27;
  private static final double HIGHEST_ROW = 120;

  /** In less height, a way through the storage shows only when it is asked for. */
  private static final double HEIGHT_FOR_READ_PATH = 330;

  private final TraceModel model;
  private final Texts texts;
  private final VBox requests = Parts.styled(new VBox(), "requests");
  private final Pane lanes = Parts.styled(new Pane(), "lanes");
  private final ListView<Diagram.Item> rows =
      Parts.styled(new ListView<>(), "plain-list", "walked", "entrance");
  private final VBox readPath = Parts.styled(new VBox(), "read-path");
  private final ObjectProperty<@Nullable NodeId> opened = new SimpleObjectProperty<>();
  private Diagram drawn = Diagram.EMPTY;
  private boolean asked;
  private Map<NodeId, List<Stage>> stages = Map.of();

  DiagramPane(TraceModel model, ObservableValue<String> placeholder, Texts texts) {
    this.model = model;
    this.texts = texts;
    Label none = Parts.label("", "placeholder-text");
    none.textProperty().bind(placeholder);
    rows.setId("rows");
    rows.setPlaceholder(none);
    rows.setPrefSize(0, 0);
    rows.setFixedCellSize(LOWEST_ROW);
    rows.accessibleTextProperty()
        .bind(model.title().map(title -> Texts.dotted(texts.get("tab.trace"), title)));
    setVgrow(rows, Priority.ALWAYS);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    readPath.setMinHeight(USE_PREF_SIZE);
    requests.setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(requests, lanes, rows, readPath);
    Parts.drawItems(
        rows, item -> new DiagramRow(item, drawn, diagramWidth(), rows.getFixedCellSize(), texts));
    model.diagram().subscribe(this::show);
    model
        .traces()
        .subscribe(traces -> {
          stages = traces.size() == 1 ? Stage.of(traces.getFirst(), texts) : Map.of();
          openUnasked();
          drawReadPath();
        });
    Changes.onEach(
        widthProperty(),
        () -> {
          rows.refresh();
          placeLanes();
        });
    Changes.onEach(
        heightProperty().map(height -> height.doubleValue() >= HEIGHT_FOR_READ_PATH),
        this::openUnasked);
    Changes.onEach(rows.heightProperty(), this::spreadRows);
    Changes.onEach(opened, this::drawReadPath);
  }

  private double diagramWidth() {
    return getWidth() - 12;
  }

  private void show(Diagram diagram) {
    Diagram before = drawn;
    if (!diagram.nodes().equals(before.nodes())) {
      rows.getItems().clear();
      lanes
          .getChildren()
          .setAll(
              diagram.nodes().isEmpty()
                  ? List.of()
                  : Stream.concat(
                          Stream.of(Parts.label(texts.get("trace.client"), "lane-pill")),
                          diagram.nodes().stream().map(this::pill))
                      .toList());
    }
    drawn = diagram;
    requests
        .getChildren()
        .setAll(
            diagram.requests().entrySet().stream()
                .map(request -> {
                  Label statement = Parts.label(request.getValue(), "mono", "tiny");
                  statement.setGraphic(DiagramRow.tag(request.getKey()));
                  return Parts.explained(statement, request.getValue());
                })
                .toList());
    Lists.update(rows.getItems(), diagram.items());
    placeLanes();
    spreadRows();
    diagram
        .waiting(model.chosen().get())
        .map(Diagram.Item.class::cast)
        .or(() ->
            diagram.requests().equals(before.requests()) && before.refusal().isPresent()
                ? Optional.empty()
                : diagram.refusal())
        .ifPresent(item -> rows.scrollTo(Math.max(0, diagram.items().indexOf(item) - 2)));
  }

  private void spreadRows() {
    double height =
        Math.clamp(
            Math.floor((rows.getHeight() - 4) / Math.max(1, rows.getItems().size())),
            LOWEST_ROW,
            HIGHEST_ROW);
    if (height != rows.getFixedCellSize()) {
      rows.setFixedCellSize(height);
      rows.refresh();
    }
  }

  /** It shows or hides the node's way through its storage. */
  private Labeled pill(NodeId node) {
    ToggleButton pill = new ToggleButton();
    pill.getStyleClass().setAll("lane-pill", Parts.colourOf(node));
    pill.setId(node + "-lane");
    pill.setAccessibleText(texts.get("trace.lane", node));
    pill.setUserData(node);
    pill.setOnAction(_ -> {
      asked = true;
      opened.set(node.equals(opened.get()) ? null : node);
    });
    pill.setSelected(node.equals(opened.get()));
    return pill;
  }

  private void placeLanes() {
    int count = lanes.getChildren().size();
    double width = Math.clamp(diagramWidth() / (count + 1.5), 0, 84);
    for (int lane = 0; lane < count; lane++) {
      Labeled pill = (Labeled) lanes.getChildren().get(lane);
      if (pill.getUserData() instanceof NodeId node) {
        pill.setText(width < 56 ? String.valueOf(node.number()) : node.name());
      }
      pill.setPrefWidth(width);
      pill.relocate(DiagramRow.xOf(lane, count, diagramWidth()) - width / 2, 3);
    }
  }

  private void openUnasked() {
    NodeId now = opened.get();
    if (!asked || (now != null && !stages.containsKey(now))) {
      boolean wanted = asked || getHeight() >= HEIGHT_FOR_READ_PATH;
      opened.set(wanted ? stages.keySet().stream().findFirst().orElse(null) : null);
    }
  }

  private void drawReadPath() {
    NodeId node = opened.get();
    for (Node pill : lanes.getChildren()) {
      if (pill instanceof ToggleButton toggle) {
        toggle.setSelected(toggle.getUserData().equals(node));
      }
    }
    readPath.setVisible(node != null);
    readPath.setManaged(node != null);
    if (node == null) {
      return;
    }
    List<Stage> way = stages.getOrDefault(node, List.of());
    FlowPane boxes =
        Parts.styled(new FlowPane(Parts.nodeName(node, "small", "path-node")), "path-stages");
    Label detail =
        Parts.sentence(
            way.isEmpty() ? texts.get("trace.noStorage") : way.getLast().detail(),
            "small",
            "muted",
            "gist");
    ToggleGroup group = new ToggleGroup();
    for (Stage stage : way) {
      if (!group.getToggles().isEmpty()) {
        boxes.getChildren().add(Parts.whole("›", "muted"));
      }
      ToggleButton box = new ToggleButton(stage.title());
      box.getStyleClass().setAll("path-stage", "strong", "small");
      box.setAccessibleText(stage.title() + ": " + stage.detail());
      box.setToggleGroup(group);
      box.setSelected(true);
      box.selectedProperty()
          .subscribe((_, selected) -> detail.setText(selected ? stage.detail() : detail.getText()));
      boxes.getChildren().add(box);
    }
    readPath.getChildren().setAll(boxes, detail);
  }
}
