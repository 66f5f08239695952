package dev.ringside.app.ui.cluster.workload;

import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.chart.Axes;
import dev.ringside.app.ui.frame.chart.Chart;
import dev.ringside.app.ui.frame.chart.ChartGrid;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ViewScope;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * The charts of a workload that runs live. A real cluster tells nothing of its SSTables and hints.
 */
final class LiveCharts extends VBox {
  LiveCharts(WorkloadModel model, ViewScope scope) {
    Texts texts = scope.texts();
    ChartGrid charts =
        new ChartGrid(
            List.of(
                    chart(
                        model,
                        texts,
                        "load.throughput",
                        Axes.counted(texts),
                        () -> model.plot(point -> point.load().answered(), false)),
                    chart(
                        model,
                        texts,
                        "load.latency",
                        Axes.ofNanos(texts),
                        () -> model.plot(point -> point.load().p99Nanos(), false)),
                    chart(
                        model,
                        texts,
                        "load.sstables",
                        Axes.counted(texts),
                        () -> model.plot(WorkloadModel.Point::sstables, true)),
                    chart(
                        model,
                        texts,
                        "load.hints",
                        Axes.counted(texts),
                        () -> model.plot(WorkloadModel.Point::hints, false)))
                .subList(0, scope.isRemote() ? 2 : 4));
    getChildren().addAll(charts, new Explanation(model.meaning()));
    setVgrow(this, Priority.ALWAYS);
    setMinHeight(0);
  }

  private static Chart chart(
      WorkloadModel model, Texts texts, String title, Axis up, Supplier<Plot> plot) {
    Chart chart = new Chart(texts.get(title), new Times(texts), up, texts);
    model.points().subscribe(_ -> chart.show(plot.get()));
    return chart;
  }
}
