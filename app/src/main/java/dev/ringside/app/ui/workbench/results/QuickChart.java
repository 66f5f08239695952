package dev.ringside.app.ui.workbench.results;

import dev.ringside.app.report.Amounts;
import dev.ringside.app.ui.frame.chart.Axes;
import dev.ringside.app.ui.frame.chart.Chart;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.schema.Column;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One numeric column of the rows that are loaded, as a line. */
final class QuickChart extends VBox {
  private final ResultModel model;
  private final Texts texts;
  private final MenuButton picker = new MenuButton();
  private final Label caption = Parts.label("", "small", "muted");
  private int column;

  /** The column that is preferred need not be numeric, but some column must be. */
  QuickChart(ResultModel model, Texts texts, int preferred) {
    this.model = model;
    this.texts = texts;
    List<Integer> numeric = numericColumns(model);
    column =
        numeric.contains(preferred)
            ? preferred
            : numeric.stream()
                .filter(i ->
                    Optional.ofNullable(model.headings().getValue().get(i).column())
                        .filter(Column::isPrimaryKey)
                        .isEmpty())
                .findFirst()
                .orElse(numeric.getFirst());
    picker.setMnemonicParsing(false);
    picker.setAccessibleText(texts.get("chart.column"));
    Parts.fillOnShowing(
        picker,
        () ->
            numericColumns(model).stream()
                .map(i ->
                    Parts.item(
                        name(i),
                        () -> {
                          column = i;
                          draw();
                        }))
                .toList());
    getChildren().addAll(Parts.styled(new HBox(picker, caption), "view-bar"), new Region());
    draw();
  }

  static List<Integer> numericColumns(ResultModel model) {
    return IntStream.range(0, model.pages().columns().size())
        .filter(i -> Series.isNumeric(model.type(i)))
        .boxed()
        .toList();
  }

  void draw() {
    if (column >= model.pages().columns().size()) {
      return;
    }
    List<byte[] @Nullable []> rows = model.loadedRows();
    Series series = Series.of(model.pages().columns(), rows, column);
    picker.setText(name(column));
    caption.setText(
        series.timeColumn() < 0
            ? texts.get("chart.byRow", rows.size())
            : texts.get("chart.byTime", rows.size(), name(series.timeColumn())));
    List<Plot.Point> points = series.points();
    Chart chart =
        new Chart(
            "",
            series.timeColumn() < 0 ? Axes.counted(texts) : new Times(texts),
            Amounts.ofAnything(),
            texts);
    chart.show(
        new Plot(
            points.isEmpty() ? 0 : points.getFirst().x(),
            points.isEmpty() ? 0 : points.getLast().x(),
            List.of(new Plot.Curve(name(column), "", points)),
            List.of()));
    chart.getStyleClass().add("quick-chart");
    VBox.setVgrow(chart, Priority.ALWAYS);
    getChildren().set(1, chart);
  }

  private String name(int index) {
    return Parts.oneLine(model.pages().columns().get(index).name());
  }
}
