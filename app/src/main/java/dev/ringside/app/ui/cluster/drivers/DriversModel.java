package dev.ringside.app.ui.cluster.drivers;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.DriverPorts;
import dev.ringside.app.text.Samples;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.NodeAddresses;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.types.NativeType;
import java.net.InetSocketAddress;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The ports are closed until the user opens them. */
public final class DriversModel {
  public enum Language {
    PYTHON,
    JAVA,
    CQLSH
  }

  private final ViewScope scope;
  private final Executor background;
  private final BooleanProperty wanted = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable NodeAddresses> addresses = new SimpleObjectProperty<>();
  private final ObservableValue<Boolean> listening = addresses.isNotNull();
  private final StringProperty port =
      new SimpleStringProperty(Integer.toString(DriverPorts.DEFAULT));
  private final ObjectProperty<Remark> failure = new SimpleObjectProperty<>(Remark.NONE);
  private final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.PYTHON);

  /** The background executor runs its tasks in order. */
  public DriversModel(ViewScope scope, Executor background) {
    this.scope = scope;
    this.background = background;
    wanted.subscribe(_ -> apply());
    scope.cluster().backend().subscribe(_ -> apply());
  }

  private void apply() {
    Backend backend = scope.cluster().backend().getValue();
    if (backend == null || backend.ports().isEmpty()) {
      return;
    }
    DriverPorts ports = backend.ports().get();
    if (!wanted.get()) {
      background.execute(() -> {
        ports.close();
        scope.ui().execute(() -> addresses.set(null));
      });
    } else if (port.get().matches("[0-9]{1,5}")) {
      int first = Integer.parseInt(port.get());
      failure.set(Remark.NONE);
      background.execute(() -> open(ports, first));
    } else {
      refuse(new Remark(scope.texts().get("drivers.badPort"), Tone.BAD));
    }
  }

  private void open(DriverPorts ports, int first) {
    try {
      NodeAddresses opened = ports.open(first);
      scope.ui().execute(() -> addresses.set(opened));
    } catch (StartFailure e) {
      scope.ui().execute(() -> refuse(scope.texts().failure(e.message())));
    }
  }

  private void refuse(Remark reason) {
    wanted.set(false);
    failure.set(reason);
  }

  /** Code that connects to the first running node. */
  public String snippet() {
    ClusterSnapshot cluster = scope.present();
    NodeAddresses open = addresses.get();
    if (cluster == null || open == null || !wanted.get()) {
      return "";
    }
    NodeId node =
        cluster.nodes().stream()
            .filter(ClusterSnapshot.NodeState::running)
            .findFirst()
            .orElse(cluster.nodes().getFirst())
            .id();
    InetSocketAddress address = open.advertised(node);
    String datacenter =
        NativeType.TEXT.json(Bytes.ofText(cluster.topology().member(node).datacenter()));
    return Samples.valueOf("CONNECT_" + language.get())
        .text()
        .replace("@HOST@", address.getAddress().getHostAddress())
        .replace("@PORT@", Integer.toString(address.getPort()))
        .replace("@DATACENTER@", datacenter)
        .strip();
  }

  /** How to give each node its address, where the system lacks them; else empty. */
  public String advice() {
    ClusterSnapshot cluster = scope.present();
    NodeAddresses open = addresses.get();
    return cluster == null || open == null
        ? ""
        : open.commandForMissing(
                cluster.nodes().stream().map(ClusterSnapshot.NodeState::id).toList())
            .map(command -> scope.texts().say(StartMessage.ONE_LOOPBACK.of(command)))
            .orElse("");
  }

  public BooleanProperty wanted() {
    return wanted;
  }

  public ObservableValue<Boolean> listening() {
    return listening;
  }

  public StringProperty port() {
    return port;
  }

  public ObservableValue<Remark> failure() {
    return failure;
  }

  public ObjectProperty<Language> language() {
    return language;
  }
}
