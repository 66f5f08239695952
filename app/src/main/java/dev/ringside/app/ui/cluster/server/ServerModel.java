package dev.ringside.app.ui.cluster.server;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ServerReport;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.forms.Keyspaces;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * What a cluster's nodes report in system_views. It asks only while it is showing, and each node
 * apart, so that a silent one holds up no other.
 */
public final class ServerModel {
  private static final long PERIOD_MILLIS = 2500;

  /** A large cluster is asked less often, so that the queries a second stay about the same. */
  private static final long PERIOD_MILLIS_A_NODE = 250;

  enum Page {
    CHARTS,
    TABLES,
    WORK,
    SETTINGS
  }

  private final ViewScope scope;
  private final Texts texts;
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.CHARTS);
  private final StringProperty table = new SimpleStringProperty("");
  private final ObjectProperty<Map<Measure, Plot>> plots = new SimpleObjectProperty<>(Map.of());
  private final ObjectProperty<List<NodeId>> nodes = new SimpleObjectProperty<>(List.of());
  private final ObservableList<SheetLine> lines = FXCollections.observableArrayList();
  private final StringProperty problem = new SimpleStringProperty("");
  private final Set<NodeId> asked = new HashSet<>();
  private Readings readings;
  private long askedAt;
  private boolean publishing;

  public ServerModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    readings = new Readings(texts);
    // The watch has a new picture each second, and none while nobody can see the window.
    Changes.onEach(
        scope.watch().present(),
        () -> {
          long period = Math.max(PERIOD_MILLIS, PERIOD_MILLIS_A_NODE * nodes.get().size());
          if (Math.abs(System.currentTimeMillis() - askedAt) >= period) {
            ask();
          }
        });
    Changes.onEach(
        showing,
        () -> {
          readings.addGap();
          ask();
        });
    Changes.onEach(page, this::showAnother);
    Changes.onEach(
        table,
        () -> {
          readings.follow(table.get());
          showAnother();
        });
    Changes.onEach(
        scope.cluster().backend(),
        () -> {
          readings = new Readings(texts);
          asked.clear();
          askedAt = 0;
          nodes.set(List.of());
          table.set("");
          publish();
        });
  }

  private void showAnother() {
    publish();
    ask();
  }

  private void ask() {
    ClusterSnapshot cluster = scope.present();
    Backend backend = scope.cluster().backend().getValue();
    if (!showing.get() || cluster == null || backend == null) {
      return;
    }
    long now = System.currentTimeMillis();
    askedAt = now;
    nodes.set(cluster.nodes().stream().map(ClusterSnapshot.NodeState::id).toList());
    Readings into = readings;
    for (NodeId node : nodes.get()) {
      if (asked.add(node)) {
        var _ =
            backend
                .report(node, page.get() == Page.SETTINGS)
                .whenCompleteAsync(
                    (report, failure) -> {
                      if (into == readings) {
                        take(node, now, report, failure);
                      }
                    },
                    scope.ui());
      }
    }
  }

  private void take(NodeId node, long millis, ServerReport report, @Nullable Throwable failure) {
    asked.remove(node);
    if (failure == null) {
      readings.add(node, millis, report);
    } else {
      readings.addSilence(
          node, millis, Message.of(requireNonNullElse(failure.getCause(), failure)));
    }
    readings.keepOnly(Set.copyOf(nodes.get()));
    // The answers of a round come close together, and are drawn at once.
    if (!publishing) {
      publishing = true;
      CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS, scope.ui())
          .execute(() -> {
            publishing = false;
            publish();
          });
    }
  }

  private void publish() {
    ReportSheets sheets = new ReportSheets(readings.reports(), texts);
    long now = System.currentTimeMillis();
    if (page.get() == Page.CHARTS) {
      plots.set(
          Arrays.stream(Measure.values())
              .collect(
                  Collectors.toMap(measure -> measure, measure -> readings.plot(measure, now))));
    }
    // With no report, an empty list would say that there is nothing.
    Lists.update(
        lines,
        readings.reports().isEmpty()
            ? List.of()
            : switch (page.get()) {
              case CHARTS -> List.of();
              case TABLES -> sheets.tables(table.get(), scope.isRemote());
              case WORK -> sheets.work();
              case SETTINGS -> sheets.settings();
            });
    List<String> problems =
        Stream.concat(
                readings.silences().entrySet().stream()
                    .map(each ->
                        isStopped(each.getKey())
                            ? texts.get("server.down", each.getKey())
                            : texts.get("server.silent", each.getKey(), each.getValue())),
                readings.reports().entrySet().stream()
                    .flatMap(each ->
                        each.getValue().refusals().entrySet().stream()
                            .map(view ->
                                texts.get(
                                    "server.refused",
                                    each.getKey(),
                                    view.getKey(),
                                    view.getValue()))))
            .toList();
    problem.set(
        problems.isEmpty()
            ? ""
            : problems.getFirst()
                + (problems.size() > 1 ? " " + texts.get("trace.more", problems.size() - 1) : ""));
  }

  /** Of a lab's node. Why a real one is silent, only its error can tell. */
  private boolean isStopped(NodeId node) {
    ClusterSnapshot cluster = scope.present();
    return !scope.isRemote()
        && cluster != null
        && cluster.nodes().stream().anyMatch(state -> state.id().equals(node) && !state.running());
  }

  /** The names that {@link #table} may have, beside the empty one for all. */
  List<String> tables() {
    return Keyspaces.inUseFirst(scope).stream()
        .flatMap(keyspace -> keyspace.tables().stream())
        .map(Table::cql)
        .toList();
  }

  public BooleanProperty showing() {
    return showing;
  }

  ObjectProperty<Page> page() {
    return page;
  }

  StringProperty table() {
    return table;
  }

  ObservableValue<Map<Measure, Plot>> plots() {
    return plots;
  }

  ObservableValue<List<NodeId>> nodes() {
    return nodes;
  }

  ObservableList<SheetLine> lines() {
    return lines;
  }

  /** Why a node, or a view of one, is missing. Empty if none is. */
  ObservableValue<String> problem() {
    return problem;
  }
}
