package dev.ringside.app.ui.frame.chart;

import dev.ringside.app.ui.frame.kit.Parts;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Charts in as many columns as fit. They share the height, and scroll if that is too little. */
public final class ChartGrid extends ScrollPane {
  private static final double NARROWEST = 222;
  private static final double LOWEST = 92;
  private static final int MOST_COLUMNS = 4;

  private final GridPane grid = Parts.styled(new GridPane(), "chart-cards");
  private final List<Chart> charts;

  public ChartGrid(List<Chart> charts) {
    this.charts = charts;
    for (Chart chart : charts) {
      chart.setMinSize(0, LOWEST);
      chart.setPrefSize(0, LOWEST);
      GridPane.setHgrow(chart, Priority.ALWAYS);
      GridPane.setVgrow(chart, Priority.ALWAYS);
      chart
          .focusedProperty()
          .subscribe(focused -> {
            if (focused) {
              reveal(chart);
            }
          });
    }
    grid.getChildren().addAll(charts);
    setContent(grid);
    setFitToWidth(true);
    setFitToHeight(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(0);
    setPrefHeight(0);
    VBox.setVgrow(this, Priority.ALWAYS);
    widthProperty().map(width -> columnsFor(width.doubleValue())).subscribe(this::arrange);
  }

  /** Every row is full, and there are two rows if there can be. */
  private int columnsFor(double width) {
    int fitting =
        Math.clamp((long) (width / NARROWEST), 1, Math.clamp(charts.size() / 2, 1, MOST_COLUMNS));
    return IntStream.rangeClosed(1, fitting)
        .filter(columns -> charts.size() % columns == 0)
        .max()
        .orElseThrow();
  }

  private void arrange(int columns) {
    for (int i = 0; i < charts.size(); i++) {
      GridPane.setConstraints(charts.get(i), i % columns, i / columns);
    }
  }

  private void reveal(Chart chart) {
    double room = grid.getHeight() - chart.getHeight();
    setVvalue(room <= 0 ? 0 : chart.getLayoutY() / room);
  }
}
