package dev.ringside.app.ui.cluster.workload;

import dev.ringside.app.ui.frame.commands.Frame;
import javafx.geometry.Pos;
import javafx.scene.control.ProgressBar;
import dev.ringside.app.simulate.Simulations;
import java.util.Optional;
import dev.ringside.app.ui.frame.report.ReportView;
import javafx.scene.control.CheckMenuItem;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.simulate.Simulated;
import org.jspecify.annotations.Nullable;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import dev.ringside.app.ui.frame.kit.Parts;
import javafx.scene.layout.HBox;
import javafx.scene.control.MenuButton;
import java.util.ArrayList;
import javafx.scene.control.Label;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.List;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.simulate.SimulationReport;

/** The choice of workloads, and under it either a simulation's report or the charts of a live run. */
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
    Button simulate = Parts.styled(Parts.button("", "simulate", model::toggle), "accent", "entrance");
    simulate
        .textProperty()
        .bind(model.progress().map(going -> texts.get(going.isPresent() ? "load.stop" : "simulate.start")));
    Button live = Parts.styled(Parts.button("", "load-toggle", load::toggle), "load-toggle");
    live.textProperty()
        .bind(load.running().map(running -> texts.get(running ? "load.stop" : "load.start")));
    Button edit =
        Parts.button(
            texts.get("load.edit"),
            "workload-edit",
            () -> frame.scripts().open(load.chosen().get() + ".cql", load.script()));
    HBox bar = Parts.styled(new HBox(picker(), length(), simulate, live, edit, state()), "view-bar", "close");
    if (clusters != null) {
      bar.getChildren().add(opener(clusters));
    }
    bar.getChildren().add(saver());
    LiveCharts charts = new LiveCharts(load, frame.scope());
    getChildren().addAll(bar, charts);
    model.shown().subscribe(shown -> getChildren().set(1, shown.map(this::report).orElse(charts)));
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
                .map(names -> names.stream().reduce((a, b) -> texts.get("simulate.versus", a, b)).orElse("")));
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
    return days % 365 == 0 ? texts.get("simulate.years", days / 365) : texts.get("simulate.days", days);
  }

  /** The progress of a simulation, or else what the figures of the last rest on. */
  private HBox state() {
    ProgressBar bar = new ProgressBar();
    bar.progressProperty()
        .bind(model.progress().map(going -> going.map(Simulations.Progress::share).orElse(0.0)));
    Parts.showWhile(bar, model.progress().map(Optional::isPresent));
    Label words = Parts.sentence("", "small", "muted");
    words.setId("simulate-state");
    words.setMnemonicParsing(false);
    words.setMinHeight(0);
    words.setMaxHeight(36);
    words
        .textProperty()
        .bind(
            model
                .progress()
                .flatMap(going ->
                    model
                        .shown()
                        .map(shown ->
                            going
                                .map(Simulations.Progress::design)
                                .or(() -> shown.map(done -> texts.say(SimulationReport.of(done).basis())))
                                .orElse(""))));
    HBox state = new HBox(8, bar, Parts.explained(words, words::getText));
    state.setAlignment(Pos.CENTER_LEFT);
    state.setMinWidth(0);
    state.setPrefWidth(0);
    HBox.setHgrow(state, Priority.ALWAYS);
    return state;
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
