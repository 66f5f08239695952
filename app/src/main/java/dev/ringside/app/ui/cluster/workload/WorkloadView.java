package dev.ringside.app.ui.cluster.workload;

import dev.ringside.app.ui.frame.chart.Amounts;
import dev.ringside.app.ui.frame.chart.Axis;
import dev.ringside.app.ui.frame.chart.Chart;
import dev.ringside.app.ui.frame.chart.ChartGrid;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * The choice of workload, and its charts. A real cluster tells nothing of its SSTables and hints.
 */
public final class WorkloadView extends VBox {
  public WorkloadView(WorkloadModel model, Frame frame) {
    Texts texts = frame.texts();
    Button toggle = Parts.styled(new Button(), "load-toggle");
    toggle.setId("load-toggle");
    toggle
        .textProperty()
        .bind(model.running().map(running -> texts.get(running ? "load.stop" : "load.start")));
    toggle.setOnAction(_ -> model.toggle());
    MenuButton picker = Parts.named(new MenuButton(), texts.get("tab.load"));
    picker.setId("workload");
    picker.setMnemonicParsing(false);
    picker.textProperty().bind(model.chosen());
    picker.disableProperty().bind(model.running());
    Parts.fillOnShowing(
        picker,
        () ->
            model.names().getValue().stream()
                .map(name -> Parts.item(name, () -> model.chosen().set(name)))
                .toList());
    Button edit =
        Parts.button(
            texts.get("load.edit"),
            "workload-edit",
            () -> frame.scripts().open(model.chosen().get() + ".cql", model.script()));
    HBox bar = Parts.styled(new HBox(picker, toggle, edit), "view-bar");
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
                        () -> model.plot(WorkloadModel.Point::sstables, true)),
                    chart(
                        model,
                        texts,
                        "load.hints",
                        Amounts.counted(texts),
                        () -> model.plot(WorkloadModel.Point::hints, false)))
                .subList(0, frame.scope().isRemote() ? 2 : 4));
    toggle.getStyleClass().add("entrance");
    getChildren().addAll(bar, charts, new Explanation(model.meaning()));
  }

  private static Chart chart(
      WorkloadModel model, Texts texts, String title, Axis up, Supplier<Plot> plot) {
    Chart chart = new Chart(texts.get(title), new Times(texts), up, texts);
    model.points().subscribe(_ -> chart.show(plot.get()));
    return chart;
  }
}
