package dev.ringside.app.ui.cluster.workload;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.report.HtmlReport;
import dev.ringside.app.report.Report;
import dev.ringside.app.simulate.Design;
import dev.ringside.app.simulate.Order;
import dev.ringside.app.simulate.Simulated;
import dev.ringside.app.simulate.SimulationReport;
import dev.ringside.app.simulate.Simulations;
import dev.ringside.app.simulate.Trial;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.assist.check.Fix;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Translator;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Starts and stops a simulation, and follows one that a tab runs. */
public final class SimulationModel {
  static final List<Integer> DAYS = List.of(1, 7, 30, 90, 365, 1825);

  private final ViewScope scope;
  private final WorkloadModel load;
  private final Simulations simulations;

  /** The workloads that the chosen one is compared with. */
  private final ObjectProperty<List<String>> rivals = new SimpleObjectProperty<>(List.of());

  private final ObjectProperty<Integer> days = new SimpleObjectProperty<>(365);
  private final ObjectProperty<Optional<Simulations.Progress>> progress =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Simulated>> shown =
      new SimpleObjectProperty<>(Optional.empty());
  private Optional<Simulated> latest = Optional.empty();

  public SimulationModel(ViewScope scope, WorkloadModel load) {
    this.scope = scope;
    this.load = load;
    simulations = scope.cluster().simulations();
    simulations.onChange(() -> scope.ui().execute(this::follow));
    load.running()
        .subscribe(running -> {
          if (running) {
            shown.set(Optional.empty());
          }
        });
  }

  private void follow() {
    progress.set(simulations.progress());
    if (!simulations.latest().equals(latest)) {
      latest = simulations.latest();
      latest.ifPresent(this::chooseThoseOf);
      shown.set(latest);
    }
  }

  /** So that the button does again what a statement has done. */
  private void chooseThoseOf(Simulated done) {
    List<String> names =
        done.trials().stream()
            .map(trial -> trial.design().workload().name())
            .filter(load.names().getValue()::contains)
            .distinct()
            .toList();
    if (!names.isEmpty() && !load.running().getValue()) {
      choose(names.getFirst());
      rivals.set(names.subList(1, names.size()));
    }
    days.set((int) Math.ceil(done.seconds() / Duration.ofDays(1).toSeconds()));
  }

  public void choose(String name) {
    rivals.set(List.of());
    load.chosen().set(name);
  }

  /** Adds a workload to the comparison, or takes it out. */
  public void toggleRival(String name) {
    List<String> next = new ArrayList<>(rivals.get());
    if (!next.remove(name) && next.size() < Order.MOST_DESIGNS - 1) {
      next.add(name);
    }
    rivals.set(List.copyOf(next));
  }

  public ObservableValue<List<String>> compared() {
    return load.chosen()
        .flatMap(first ->
            rivals.map(
                others -> Stream.concat(Stream.of(first), others.stream()).distinct().toList()));
  }

  public void toggle() {
    if (progress.get().isPresent()) {
      progress.get().get().cancellation().cancel();
      return;
    }
    List<String> names = compared().getValue();
    Workloads workloads = scope.cluster().workloads();
    Context context = scope.context();
    ClusterSnapshot cluster = scope.snapshot();
    start(() ->
        names.stream()
            .map(name ->
                workloads.names().contains(name) || cluster == null
                    ? new Design(workloads.get(name), "")
                    : Design.of(ExampleWorkload.script(cluster.topology()), context))
            .toList());
  }

  /** A script of definitions that ends with a workload. Its tables are made in the copy alone. */
  public void simulate(String script) {
    Context context = scope.context();
    days.set(365);
    start(() -> List.of(Design.of(script, context)));
  }

  /** On a thread of its own, so that every tab stays free. */
  private void start(Supplier<List<Design>> designs) {
    Backend backend = scope.cluster().backend().getValue();
    if (backend == null) {
      return;
    }
    Transfer user = new Transfer(backend, scope.settings().getValue(), new Cancellation(), _ -> {});
    Duration length = Duration.ofDays(days.get());
    Thread.ofPlatform()
        .name("simulation")
        .daemon()
        .start(() -> {
          try {
            simulations.run(new Order(designs.get(), length), user, null);
          } catch (CqlException e) {
            if (!user.cancellation().isCancelled()) {
              scope.ui().execute(() -> scope.complain(e.message()));
            }
          }
        });
  }

  /** The script that a finding's fix leads to. */
  public String script(Finding finding, Fix fix) {
    return shown.get().orElseThrow().trials().stream()
        .filter(trial -> trial.findings().values().stream().anyMatch(all -> all.contains(finding)))
        .findFirst()
        .orElseThrow()
        .design()
        .script(fix.edits());
  }

  public void save(Executor disk, Path file) {
    Report report = SimulationReport.of(shown.get().orElseThrow());
    Translator words = scope.texts().translator();
    scope.write(disk, file, () -> TextFiles.write(file, HtmlReport.of(report, words)));
  }

  /** Opens the cluster that a trial has left, as a new lab. */
  public void open(Trial trial, OpenClusters clusters) {
    String stem =
        scope
            .texts()
            .get(
                "simulate.labName",
                trial.design().workload().name().replaceAll("[^\\p{L}\\p{N}_]", ""));
    simulations.copyOf(trial).ifPresent(folder -> clusters.showCopy(folder, stem));
  }

  public ObjectProperty<Integer> days() {
    return days;
  }

  public ObservableValue<Optional<Simulations.Progress>> progress() {
    return progress;
  }

  /** The latest simulation, until a workload runs live. */
  public ObservableValue<Optional<Simulated>> shown() {
    return shown;
  }
}
