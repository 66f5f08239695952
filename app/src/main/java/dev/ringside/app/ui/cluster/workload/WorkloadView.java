package dev.ringside.app.ui.cluster.workload;

import dev.ringside.app.simulate.Simulated;
import dev.ringside.app.simulate.SimulationReport;
import dev.ringside.app.simulate.Simulations;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.report.ReportView;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The choice of workloads, and under it either a simulation's report or the charts of a live run.
 */
public final class WorkloadView extends VBox {
  private static final double DAY_MILLIS = 86_400_000;

  private final WorkloadModel load;
  private final SimulationModel model;
  private final Frame frame;
  private final Texts texts;

  /** A lesson's window has no other {@code clusters}, and so opens no lab. */
  public WorkloadView(
      WorkloadModel load, SimulationModel model, Frame frame, @Nullable OpenClusters clusters) {
    this.load = load;
    this.model = model;
    this.frame = frame;
    texts = frame.texts();
    Button simulate =
        Parts.styled(Parts.button("", "simulate", model::toggle), "accent", "entrance");
    simulate
        .textProperty()
        .bind(
            model
                .progress()
                .map(going -> texts.get(going.isPresent() ? "load.stop" : "simulate.start")));
    Button live = Parts.button("", "load-toggle", load::toggle);
    live.textProperty()
        .bind(load.running().map(running -> texts.get(running ? "load.stop" : "load.start")));
    Button edit =
        Parts.button(
            texts.get("load.edit"),
            "workload-edit",
            () -> frame.scripts().open(load.chosen().get() + ".cql", load.script()));
    Stream.of(simulate, live, edit).forEach(button -> button.setMinWidth(USE_PREF_SIZE));
    HBox bar =
        Parts.styled(
            new HBox(picker(), length(), simulate, live, edit, Parts.spacer()),
            "view-bar",
            "close");
    if (clusters != null) {
      bar.getChildren().add(opener(clusters));
    }
    bar.getChildren().add(saver());
    LiveCharts charts = new LiveCharts(load, frame.scope());
    getChildren().addAll(bar, charts);
    Node busy = progress();
    ObservableValue<Node> idle = model.shown().map(shown -> shown.map(this::report).orElse(charts));
    model
        .progress()
        .map(Optional::isPresent)
        .flatMap(going -> going ? new SimpleObjectProperty<>(busy) : idle)
        .subscribe(body -> getChildren().set(1, body));
  }

  private MenuButton picker() {
    MenuButton picker = Parts.named(new MenuButton(), texts.get("tab.load"));
    picker.setId("workload");
    picker.setMnemonicParsing(false);
    picker
        .textProperty()
        .bind(
            model
                .compared()
                .map(names ->
                    names.stream()
                        .reduce((a, b) -> texts.get("simulate.versus", a, b))
                        .orElse("")));
    picker.disableProperty().bind(load.running());
    Parts.fillOnShowing(picker, this::workloads);
    return picker;
  }

  private List<MenuItem> workloads() {
    List<String> names = load.names().getValue();
    List<MenuItem> items = new ArrayList<>();
    names.forEach(name -> items.add(Parts.item(name, () -> model.choose(name))));
    if (names.size() > 1) {
      items.add(new SeparatorMenuItem());
    }
    for (String name : names) {
      if (!name.equals(load.chosen().get())) {
        CheckMenuItem rival = new CheckMenuItem(texts.get("simulate.compare", name));
        rival.setMnemonicParsing(false);
        rival.setSelected(model.compared().getValue().contains(name));
        rival.setOnAction(_ -> model.toggleRival(name));
        items.add(rival);
      }
    }
    return items;
  }

  private MenuButton length() {
    MenuButton length = Parts.named(new MenuButton(), texts.get("simulate.length"));
    length.setId("simulate-length");
    length.setMinWidth(USE_PREF_SIZE);
    length.textProperty().bind(model.days().map(this::spelled));
    SimulationModel.DAYS.forEach(
        days -> length.getItems().add(Parts.item(spelled(days), () -> model.days().set(days))));
    return length;
  }

  private String spelled(int days) {
    return days % 365 == 0
        ? texts.get("simulate.years", days / 365)
        : texts.get("simulate.days", days);
  }

  private Node progress() {
    ProgressBar bar = Parts.named(new ProgressBar(), texts.get("simulate.start"));
    bar.setPrefWidth(320);
    bar.progressProperty()
        .bind(model.progress().map(going -> going.map(Simulations.Progress::share).orElse(0.0)));
    Label design = Parts.sentence("", "strong");
    design.setMnemonicParsing(false);
    design
        .textProperty()
        .bind(
            model
                .progress()
                .map(going ->
                    going.map(now -> texts.get("simulate.going", now.design())).orElse("")));
    VBox busy =
        Parts.styled(
            new VBox(
                design, bar, Parts.sentence(texts.get("simulate.going.detail"), "small", "muted")),
            "simulating");
    setVgrow(busy, Priority.ALWAYS);
    return busy;
  }

  private MenuButton opener(OpenClusters clusters) {
    MenuButton opener = new MenuButton(texts.get("simulate.open"));
    opener.setId("simulate-open");
    opener.setMinWidth(USE_PREF_SIZE);
    Parts.fillOnShowing(
        opener,
        () ->
            model.shown().getValue().stream()
                .flatMap(done -> done.trials().stream())
                .map(trial -> Parts.item(trial.design().name(), () -> model.open(trial, clusters)))
                .toList());
    Parts.showWhile(opener, model.shown().map(Optional::isPresent));
    return opener;
  }

  private Button saver() {
    Button save =
        Parts.button(
            texts.get("simulate.save"),
            "simulate-save",
            () ->
                frame
                    .dialogs()
                    .chooseExport(load.chosen().get() + ".html")
                    .ifPresent(file -> model.save(frame.disk(), file)));
    save.setMinWidth(USE_PREF_SIZE);
    Parts.showWhile(save, model.shown().map(Optional::isPresent));
    return save;
  }

  private Node report(Simulated done) {
    long startMillis = done.trials().getFirst().startMicros() / 1000;
    return new ReportView(
        SimulationReport.of(done),
        new Times(texts),
        days -> startMillis + days * DAY_MILLIS,
        (finding, fix) -> frame.scripts().open("compare.cql", model.script(finding, fix)),
        frame.scope());
  }
}
