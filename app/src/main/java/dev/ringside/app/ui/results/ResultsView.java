package dev.ringside.app.ui.results;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Resources;
import dev.ringside.app.ui.kit.RoleBadge;
import dev.ringside.app.ui.kit.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** The grid, or the text of a report. */
public final class ResultsView extends VBox {
  private static final double CHARACTER_WIDTH = 7.9;
  private static final int ROWS_MEASURED = 100;
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");

  private final ResultsModel model;

  @FXML private HBox bar;
  @FXML private Label statement;
  @FXML private Label count;
  @FXML private Label none;
  @FXML private TableView<byte[] @Nullable []> grid;
  @FXML private TextArea report;

  public ResultsView(ResultsModel model, Texts texts) {
    this.model = model;
    Resources.inflate(this, "results", texts);
    statement.textProperty().bind(model.statement());
    count.textProperty().bind(model.count());
    report.textProperty().bind(model.report());
    Parts.showWhile(none, model.statement().map(String::isEmpty));
    Parts.showWhile(bar, model.statement().map(text -> !text.isEmpty()));
    Parts.showWhile(report, model.report().map(text -> !text.isEmpty()));
    Parts.showWhile(grid, none.visibleProperty().or(report.visibleProperty()).not());
    grid.setItems(model.rows());
    grid.getSelectionModel().setCellSelectionEnabled(true);
    grid.getSelectionModel()
        .selectedItemProperty()
        .subscribe(row -> Optional.ofNullable(row).ifPresent(model::select));
    grid.setOnKeyPressed(event -> {
      if (COPY.match(event)) {
        copyCell();
      }
    });
    // Not a change listener: the same columns with other rows need other widths.
    model.headings().addListener((Observable _) -> showColumns(model.headings().getValue()));
  }

  private void showColumns(List<ResultsModel.Heading> headings) {
    grid.getColumns()
        .setAll(
            IntStream.range(0, headings.size())
                .mapToObj(index -> column(headings.get(index), index))
                .toList());

    grid.scrollTo(0);
  }

  private TableColumn<byte[] @Nullable [], byte[] @Nullable []> column(
      ResultsModel.Heading heading, int index) {
    String name = Parts.oneLine(heading.spec().name());
    String type = heading.spec().type().cql();
    Label title = Parts.label(name, "strong");
    title.setGraphic(heading.column() == null ? null : RoleBadge.of(heading.column()));
    TableColumn<byte[] @Nullable [], byte[] @Nullable []> column = new TableColumn<>();
    column.setGraphic(
        Parts.styled(new VBox(title, Parts.label(type, "small", "muted")), "column-heading"));
    column.setUserData(index);
    column.setSortable(false);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(_ -> new ValueCell(index));
    int widest =
        model.rows().stream()
            .limit(ROWS_MEASURED)
            .mapToInt(row ->
                new AttributedString(
                        Parts.oneLine(requireNonNullElse(model.text(row, index), "null")))
                    .columnLength())
            .max()
            .orElse(0);
    int characters = Math.max(widest, Math.max(name.length() + 3, Math.min(type.length(), 20)));
    column.setPrefWidth(Math.clamp(characters, 6, 64) * CHARACTER_WIDTH + 30);
    return column;
  }

  @FXML
  void copyCell() {
    byte[] @Nullable [] row = grid.getSelectionModel().getSelectedItem();
    TableColumn<?, ?> column = grid.getFocusModel().getFocusedCell().getTableColumn();
    if (row != null && column != null) {
      Parts.copy(requireNonNullElse(model.text(row, (Integer) column.getUserData()), ""));
    }
  }

  private final class ValueCell extends TableCell<byte[] @Nullable [], byte[] @Nullable []> {
    private static final PseudoClass NULL = PseudoClass.getPseudoClass("null");

    private final int column;

    ValueCell(int column) {
      this.column = column;
    }

    @Override
    protected void updateItem(byte @Nullable [] @Nullable [] row, boolean empty) {
      super.updateItem(row, empty);
      if (empty || row == null) {
        setText(null);
        return;
      }
      String text = model.text(row, column);
      setText(text == null ? "null" : Parts.oneLine(text));
      pseudoClassStateChanged(NULL, text == null);
      model.showing(getIndex());
    }
  }
}
