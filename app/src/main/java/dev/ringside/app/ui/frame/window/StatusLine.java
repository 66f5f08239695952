package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.cluster.drivers.DriversModel;
import dev.ringside.app.ui.cluster.drivers.DriversView;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.StatusBar;

/** How the cluster is, whether drivers may connect, and the statement behind the last click. */
final class StatusLine extends StatusBar {
  private final ViewScope scope;
  private final DriversModel drivers;
  private final List<DriversView> shown = new ArrayList<>();
  private final ObservableValue<Boolean> driversShown;
  private final ToggleButton ports = Parts.styled(new ToggleButton(), "status-button");

  StatusLine(ViewScope scope, DriversModel drivers, ObservableValue<Boolean> running) {
    this.scope = scope;
    this.drivers = drivers;
    driversShown = ports.selectedProperty().and(parentProperty().isNotNull());

    Texts texts = scope.texts();

    setText("");

    Label health = Parts.label("", "health");
    health
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                this::health,
                scope.watch().present(),
                scope.cluster().failure(),
                scope.cluster().closed()));

    ports.setId("drivers");
    ports.setOnAction(_ -> enterDrivers());
    ports
        .textProperty()
        .bind(
            drivers
                .listening()
                .map(on ->
                    on
                        ? texts.get("status.driversOn", drivers.port().get())
                        : texts.get("status.driversOff")));

    Parts.showWhile(
        ports,
        Present.map(scope.cluster().backend(), backend -> backend.ports().isPresent())
            .orElse(false));
    drivers
        .failure()
        .subscribe(reason -> {
          if (!reason.text().isEmpty()) {
            ports.setSelected(true);
          }
        });
    Label busy = Parts.label(texts.get("outcome.running"), "health");
    Parts.showWhile(busy, running);
    Button resume = Parts.styled(new Button(texts.get("status.paused")), "status-button", "paused");
    resume.setOnAction(_ -> scope.console().act("RESUME NETWORK"));
    Parts.showWhile(
        resume,
        Present.map(scope.watch().present(), cluster -> cluster.network().paused()).orElse(false));
    getLeftItems().addAll(health, ports, busy, resume);

    Label action = Parts.label("", "last-action", "mono");
    action.textProperty().bind(scope.cluster().consoles().lastAction());
    Label caption = Parts.label(texts.get("status.ran"), "health");
    Parts.showWhile(caption, action.textProperty().isNotEmpty());
    getRightItems().addAll(caption, action);
  }

  private String health() {
    ClusterSnapshot cluster = scope.present();
    if (cluster == null) {
      return scope
          .texts()
          .get(
              scope.cluster().failure().getValue().isEmpty() && !scope.cluster().closed().getValue()
                  ? "status.opening"
                  : "status.closed");
    }
    return scope
        .texts()
        .get(
            "status.nodes",
            cluster.nodes().stream().filter(ClusterSnapshot.NodeState::running).count(),
            cluster.nodes().size());
  }

  /** The panel's command, which also takes the keyboard there. */
  void addTo(Commands commands) {
    commands
        .add(
            Section.DATA,
            "drivers.open",
            () -> {
              ports.setSelected(true);
              enterDrivers();
            })
        .enabledIf(ports::isVisible);
  }

  private void enterDrivers() {
    shown.forEach(DriversView::enter);
  }

  /**
   * While its button is pressed and this line is in the window, the drivers' panel lies over the
   * views.
   */
  void showDriversIn(ObservableList<Node> layers) {

    driversShown.subscribe(wanted -> {
      layers.removeAll(shown);
      shown.clear();
      if (wanted) {
        shown.add(new DriversView(drivers, scope, () -> ports.setSelected(false)));
        layers.addAll(shown);
      }
    });
  }
}
