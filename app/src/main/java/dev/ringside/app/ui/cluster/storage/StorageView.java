package dev.ringside.app.ui.cluster.storage;

import dev.ringside.app.ui.frame.kit.Choices;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.kit.Sheet;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.observe.PartitionsSnapshot;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.NumberBinding;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A lane for each node, over a closer look at one partition or one file. */
public final class StorageView extends VBox {
  private static final double LANE_HEIGHT = 46;

  private final StorageModel model;

  @FXML private Label none;
  @FXML private VBox content;
  @FXML private Label table;
  @FXML private Label strategy;
  @FXML private MenuButton speed;
  @FXML private MenuButton snapshots;
  @FXML private ListView<StorageModel.LaneState> lanes;
  @FXML private HBox actions;
  @FXML private HBox insideBar;
  @FXML private Label title;
  @FXML private TextField probe;

  public StorageView(StorageModel model, ViewScope scope, Dialogs dialogs) {
    this.model = model;
    Texts texts = scope.texts();
    Resources.inflate(this, "storage", texts);
    Parts.showWhile(actions, scope.cluster().target().map(target -> !target.isFiles()));
    actions.disableProperty().bind(scope.cluster().timeline().showsPast());
    table.textProperty().bind(Present.map(scope.focus().current(), focus -> focus.table().cql()));
    strategy.textProperty().bind(model.strategy());
    speed.textProperty().bind(model.speed());
    Parts.fillOnShowing(
        speed,
        () ->
            model.speeds().stream()
                .map(action ->
                    Parts.statementItem(
                        action.name(),
                        action.statement(),
                        () -> scope.console().act(action.statement())))
                .toList());
    new SnapshotMenu(model, scope, dialogs).fill(snapshots);
    none.textProperty().bind(model.placeholder());
    Parts.showWhile(none, Bindings.isEmpty(model.lanes()));
    Parts.showWhile(content, none.visibleProperty().not());
    // The keyboard may enter before the first lanes have come.
    getStyleClass().add("entrance");
    Runnable passOn =
        () -> {
          if (isFocused() && content.isVisible()) {
            lanes.requestFocus();
          }
        };
    Changes.onEach(focusedProperty(), passOn);
    Changes.onEach(content.visibleProperty(), passOn);
    lanes.setItems(model.lanes());
    lanes.setFixedCellSize(LANE_HEIGHT);
    InsideModel inside = new InsideModel(scope, model);
    // The page of partitions is about the whole table, so the lanes give way to it.
    NumberBinding room =
        heightProperty()
            .subtract(
                Bindings.when(inside.part().isEqualTo(InsideModel.Part.PARTITIONS))
                    .then(100)
                    .otherwise(0));
    lanes
        .prefHeightProperty()
        .bind(
            Bindings.min(
                Bindings.size(model.lanes()).multiply(LANE_HEIGHT).add(2),
                Bindings.max(
                    Bindings.min(
                        3 * LANE_HEIGHT + 2, Bindings.max(LANE_HEIGHT + 2, room.subtract(200))),
                    room.subtract(190).multiply(0.52))));
    Parts.drawItems(lanes, lane -> new Lane(model, lane, lanes.getWidth(), texts));
    Changes.onEach(lanes.widthProperty(), lanes::refresh);
    lanes.setAccessibleHelp(texts.get("storage.keys"));
    lanes.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          int places =
              event.getCode() == KeyCode.RIGHT ? 1 : event.getCode() == KeyCode.LEFT ? -1 : 0;
          if (places != 0 && !lanes.getItems().isEmpty()) {
            event.consume();
            int row = Math.max(0, lanes.getFocusModel().getFocusedIndex());
            model.walk(lanes.getItems().get(row), places);
            lanes.getSelectionModel().select(row);
          }
        });
    addInside(inside, texts);
  }

  private void addInside(InsideModel inside, Texts texts) {
    title.textProperty().bind(inside.title());
    insideBar
        .getChildren()
        .add(1, new Choices<>(inside.parts(), inside.part(), part -> texts.of("part", part)));
    Choices<PartitionsSnapshot.Measure> order =
        new Choices<>(
            new SimpleObjectProperty<>(List.of(PartitionsSnapshot.Measure.values())),
            inside.measure(),
            measure -> texts.of("partitions.by", measure));
    Parts.showWhile(order, inside.part().isEqualTo(InsideModel.Part.PARTITIONS));
    insideBar.getChildren().add(2, order);
    inside.probe().bind(probe.textProperty());
    Parts.showWhile(probe, inside.part().isEqualTo(InsideModel.Part.FILTER));
    ObservableList<SheetLine> lines = FXCollections.observableArrayList();
    FilterBits bits = new FilterBits(texts);
    SizeHistogram histogram = new SizeHistogram(texts);
    Sheet sheet = Parts.named(new Sheet(lines, inside::click), texts.get("storage.contents"));
    HBox beside = new HBox(sheet, histogram);
    HBox.setHgrow(sheet, Priority.ALWAYS);
    VBox.setVgrow(beside, Priority.ALWAYS);
    inside
        .page()
        .subscribe(page -> {
          Lists.update(lines, page.lines());
          bits.show(page);
          histogram.show(page.sizes());
        });
    content
        .getChildren()
        .addAll(bits, beside, new Explanation(inside.page().map(InsideModel.Page::meaning)));
  }

  @FXML
  void flush() {
    model.nodetool("flush");
  }

  @FXML
  void compact() {
    model.nodetool("compact");
  }
}
