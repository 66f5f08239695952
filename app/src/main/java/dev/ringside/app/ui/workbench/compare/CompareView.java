package dev.ringside.app.ui.workbench.compare;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.workbench.compare.RowComparison.Kind;
import dev.ringside.app.ui.workbench.compare.RowComparison.Line;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** Two results to choose, and their rows with what differs marked. */
public final class CompareView extends VBox {
  private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");
  private static final int ROWS_MEASURED = 50;
  private static final double LETTER_WIDTH = 7.4;

  private final Texts texts;
  private final TableView<Line> table =
      Parts.styled(new TableView<>(), "file-preview", "comparison");

  private CompareView(CompareModel model, Texts texts) {
    this.texts = texts;
    BooleanProperty withSame = new SimpleBooleanProperty();
    Form form = new Form(texts);
    for (HBox row :
        List.of(
            form.row(
                "compare.first",
                Form.choice(model.first(), model.choices(), choice -> choice.name(texts))),
            form.row(
                "compare.second",
                Form.choice(model.second(), model.choices(), choice -> choice.name(texts))))) {
      ((Region) row.getChildren().getFirst()).setPrefWidth(300);
    }
    form.under(form.tick("compare.withSame", withSame));
    table.setId("comparison");
    table.setAccessibleText(texts.get("compare.title"));
    table.setFixedCellSize(26);
    table.setPrefSize(880, 300);
    Label same = Parts.label(texts.get("compare.none"), "placeholder-text");
    table.setPlaceholder(same);
    VBox.setVgrow(table, Priority.ALWAYS);
    Label status = Form.sentence(model.status());
    status.setId("compare-status");
    Parts.styled(this, "stack", "compare").getChildren().addAll(form, table, status);
    Runnable draw =
        () -> {
          RowComparison comparison = model.comparison().getValue();
          same.setText(
              comparison == null || comparison.columns().isEmpty()
                  ? ""
                  : texts.get("compare.none"));
          table.getItems().clear();
          table.getColumns().clear();
          if (comparison != null) {
            show(comparison, withSame.get());
          }
        };
    model.comparison().subscribe(_ -> draw.run());
    withSame.subscribe((_, _) -> draw.run());
  }

  public static void install(Frame frame) {
    frame
        .commands()
        .add(
            Section.DATA,
            "compare.command",
            () -> {
              CompareModel model = new CompareModel(frame.scope());
              frame
                  .dialogs()
                  .show(
                      frame.texts().get("compare.title"),
                      new CompareView(model, frame.texts()),
                      model::stop);
            })
        .on("Shortcut+Shift+K")
        .enabledIf(() -> CompareModel.isPossible(frame.scope()));
  }

  private void show(RowComparison comparison, boolean withSame) {
    table
        .getItems()
        .setAll(
            comparison.lines().stream()
                .filter(line -> withSame || line.kind() != Kind.SAME)
                .toList());
    addColumn(
        texts.get("compare.row"),
        line -> texts.of("compare.kind", line.kind()),
        line -> line.kind() != Kind.SAME);
    IntStream.range(0, comparison.columns().size())
        .forEach(i ->
            addColumn(
                comparison.columns().get(i),
                line ->
                    Parts.oneLine(line.first().get(i))
                        + (line.differsIn(i) ? " → " + Parts.oneLine(line.second().get(i)) : ""),
                line -> line.differsIn(i)));
  }

  private void addColumn(String name, Function<Line, String> text, Predicate<Line> marked) {
    TableColumn<Line, Line> column = new TableColumn<>(Parts.oneLine(name));
    column.setSortable(false);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    int letters =
        Stream.concat(Stream.of(name), table.getItems().stream().limit(ROWS_MEASURED).map(text))
            .mapToInt(shown -> new AttributedString(shown).columnLength())
            .max()
            .orElse(0);
    column.setPrefWidth(Math.clamp(24 + letters * LETTER_WIDTH, 60, 480));
    column.setCellFactory(_ -> {
      TableCell<Line, Line> cell =
          new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Line line, boolean empty) {
              super.updateItem(line, empty);
              setText(line == null ? null : text.apply(line));
              pseudoClassStateChanged(DIFFERS, line != null && marked.test(line));
              (line == null || line.kind() == Kind.CHANGED
                      ? Tone.WARNING
                      : line.kind() == Kind.FIRST ? Tone.BAD : Tone.GOOD)
                  .paint(this);
            }
          };
      return Parts.explained(cell, () -> Objects.toString(cell.getText(), name));
    });
    table.getColumns().add(column);
  }
}
