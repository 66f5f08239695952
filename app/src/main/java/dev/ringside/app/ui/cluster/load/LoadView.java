package dev.ringside.app.ui.cluster.load;

import dev.ringside.app.backend.LoadGenerator;
import dev.ringside.app.ui.frame.chart.Amounts;
import dev.ringside.app.ui.frame.chart.Axis;
import dev.ringside.app.ui.frame.chart.Chart;
import dev.ringside.app.ui.frame.chart.ChartGrid;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The load's settings, and four charts. */
public final class LoadView extends VBox {
  public LoadView(LoadModel model, Texts texts) {
    Button toggle = Parts.styled(new Button(), "load-toggle");
    toggle.setId("load-toggle");
    toggle
        .textProperty()
        .bind(model.running().map(running -> texts.get(running ? "load.stop" : "load.start")));
    toggle.setOnAction(_ -> model.toggle());
    HBox bar =
        Parts.styled(
            new HBox(
                toggle,
                Form.picker(
                    "load-rate",
                    "",
                    model.rate(),
                    LoadModel.RATES,
                    rate -> texts.get("unit.perSecond", rate)),
                Form.picker(
                    "load-mix",
                    "",
                    model.mix(),
                    List.of(LoadGenerator.Mix.values()),
                    mix -> texts.of("mix", mix)),
                Form.picker(
                    "load-skew",
                    "",
                    model.skew(),
                    List.of(LoadGenerator.Skew.values()),
                    skew -> texts.of("skew", skew))),
            "view-bar");
    ChartGrid charts =
        new ChartGrid(
            List.of(
                chart(
                    model,
                    texts,
                    "load.throughput",
                    Amounts.counted(texts),
                    () -> model.plot(point -> point.load().answered(), false)),
                chart(
                    model,
                    texts,
                    "load.latency",
                    Amounts.ofNanos(texts),
                    () -> model.plot(point -> point.load().p99Nanos(), false)),
                chart(
                    model,
                    texts,
                    "load.sstables",
                    Amounts.counted(texts),
                    () -> model.plot(LoadModel.Point::sstables, true)),
                chart(
                    model,
                    texts,
                    "load.hints",
                    Amounts.counted(texts),
                    () -> model.plot(LoadModel.Point::hints, false))));
    toggle.getStyleClass().add("entrance");
    getChildren().addAll(bar, charts, new Explanation(model.meaning()));
  }

  private static Chart chart(
      LoadModel model, Texts texts, String title, Axis up, Supplier<Plot> plot) {
    Chart chart = new Chart(texts.get(title), new Times(texts), up, texts);
    model.points().subscribe(_ -> chart.show(plot.get()));
    return chart;
  }
}
