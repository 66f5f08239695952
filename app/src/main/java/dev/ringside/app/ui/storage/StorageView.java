package dev.ringside.app.ui.storage;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Resources;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.model.Focus;
import dev.ringside.app.ui.model.Present;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.app.ui.storage.StorageModel.Version;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A lane for each node, over a table of stored entries. */
public final class StorageView extends VBox {
  private final StorageModel model;
  private final Texts texts;

  @FXML private Label none;
  @FXML private VBox content;
  @FXML private Label table;
  @FXML private Label strategy;
  @FXML private VBox lanes;
  @FXML private Label title;
  @FXML private Label facts;
  @FXML private Label placeholder;
  @FXML private TableView<Version> versions;

  public StorageView(StorageModel model, Workspace workspace) {
    this.model = model;
    this.texts = workspace.texts();
    Resources.inflate(this, "storage", texts);
    ObservableValue<Table> focused = Present.map(workspace.focus().current(), Focus::table);
    table.textProperty().bind(focused.map(Table::cql));
    strategy
        .textProperty()
        .bind(
            focused.map(
                it -> texts.get("storage.grace", texts.duration(it.options().gcGraceSeconds()))));
    title.textProperty().bind(model.title());
    facts.textProperty().bind(model.facts());
    placeholder.textProperty().bind(model.placeholder());
    none.textProperty().bind(model.placeholder());
    Parts.showWhile(none, model.nodes().map(List::isEmpty));
    Parts.showWhile(content, none.visibleProperty().not());
    model.nodes().subscribe(_ -> drawLanes());
    model.opened().subscribe(_ -> drawLanes());

    versions.setItems(model.versions());

    var where =
        column(
            "storage.where",
            18,
            it -> {
              Label name = Parts.nodeName(it.node(), "small");
              name.setText(Texts.dotted(it.node().name(), it.source()));
              return name;
            });
    var partition = column("storage.partition", 18, it -> Parts.label(it.partition(), "mono"));
    where.visibleProperty().bind(model.opened().map(_ -> false).orElse(true));
    partition.visibleProperty().bind(where.visibleProperty().not());
    column("storage.row", 8, it -> Parts.label(it.row(), "mono"));
    column("storage.cell", 10, it -> Parts.label(it.cell(), "mono"));
    column(
        "storage.value",
        17,
        it -> it.value().tone().paint(Parts.label(it.value().text(), "stored-value")));
    column("storage.writetime", 22, it -> Parts.label(it.writetime(), "small", "muted"));
    column("storage.fate", 25, it -> it.fate().tone().paint(Parts.label(it.fate().text(), "fate")));
  }

  @FXML
  void flush() {
    model.nodetool("flush");
  }

  @FXML
  void compact() {
    model.nodetool("compact");
  }

  private void drawLanes() {
    List<StorageSnapshot.OnNode> nodes = model.nodes().getValue();
    long largest =
        nodes.stream()
            .flatMap(node -> node.sstables().stream())
            .mapToLong(StorageSnapshot.SSTableState::bytes)
            .max()
            .orElse(0);
    lanes
        .getChildren()
        .setAll(nodes.stream().map(node -> new Lane(model, node, largest, texts)).toList());
  }

  private TableColumn<Version, Version> column(
      String key, double percent, Function<Version, Label> drawing) {
    TableColumn<Version, Version> column = new TableColumn<>(texts.get(key));
    column.prefWidthProperty().bind(versions.widthProperty().subtract(12).multiply(percent / 100));
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(_ ->
        new TableCell<>() {
          @Override
          protected void updateItem(@Nullable Version version, boolean empty) {
            super.updateItem(version, empty);
            Label label = empty || version == null ? null : drawing.apply(version);
            setGraphic(label == null ? null : Parts.explained(label, label.getText()));
          }
        });
    versions.getColumns().add(column);
    return column;
  }
}
