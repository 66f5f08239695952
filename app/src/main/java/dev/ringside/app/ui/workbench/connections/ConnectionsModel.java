package dev.ringside.app.ui.workbench.connections;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.ConnectFailure;
import dev.ringside.app.backend.ConnectMessage;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Passwords;
import dev.ringside.app.connections.SavedConnections;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterIds;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.engine.base.CqlException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The saved connections, and opening one in the window. */
public final class ConnectionsModel {
  private final OpenClusters clusters;
  private final ViewScope scope;
  private final SavedConnections saved;
  private final Questions questions;
  private final Executor disk;

  /** Those that were made in this run, by title. One without a name is saved nowhere else. */
  private final Map<String, Connection> made = new ConcurrentHashMap<>();

  private final ObjectProperty<List<Connection>> all = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Remark> state = new SimpleObjectProperty<>(Remark.NONE);

  public ConnectionsModel(
      OpenClusters clusters, SavedConnections saved, Questions questions, Executor disk) {
    this.clusters = clusters;
    scope = clusters.scope();
    clusters.ids().connectThrough(this::connect);
    clusters.forEach(
        cluster -> cluster.askBeforeGenerating(question -> questions.mayGenerate(question).join()));
    this.saved = saved;
    this.questions = questions;
    this.disk = disk;
    Changes.onEach(scope.backend(), this::watch);
    Changes.onEach(scope.follow(cluster -> cluster.watch().present()), this::watch);
    list();
  }

  public ObservableValue<List<Connection>> all() {
    return all;
  }

  /**
   * Of the active tab's connection: whether it is read-only, or lost. Nothing for a lab cluster.
   */
  public ObservableValue<Remark> state() {
    return state;
  }

  /**
   * Takes over a connection that a dialog has made, and goes to a tab of it. Opening it again
   * connects anew.
   */
  void adopt(Connection connection, Backend connected) {
    String title = connection.title();
    if (!connection.has(Connection.Setting.NAME)) {
      made.put(title, connection);
    }
    Queue<Backend> ready = new ConcurrentLinkedQueue<>(List.of(connected));
    OpenCluster cluster = clusterOf(connection);
    cluster.reopen(
        () -> {},
        ClusterTarget.titled(title, () -> ready.isEmpty() ? connect(title) : ready.remove()),
        scope::complain);
    clusters.turnTo(cluster);
  }

  /** In the connection's colour. */
  private OpenCluster clusterOf(Connection connection) {
    OpenCluster cluster = clusters.of(clusters.ids().connection(connection.title()));
    cluster.colour().set(connection.get(Connection.Setting.COLOUR));
    return cluster;
  }

  /** It waits. Passwords that are not known are asked for. */
  private Backend connect(
      Connection connection,
      Map<Passwords.Kind, String> known,
      BiConsumer<Passwords.Kind, String> onTyped)
      throws ConnectFailure {
    Passwords passwords =
        kind -> {
          Optional<String> given =
              Optional.ofNullable(known.get(kind))
                  .or(() -> questions.password(kind, connection).join());
          given.ifPresent(password -> onTyped.accept(kind, password));
          return given.orElseThrow(
              () -> new ConnectFailure(ConnectFailure.Step.LOGIN, ConnectMessage.NO_PASSWORD.of()));
        };
    Backend backend =
        saved.open(
            connection,
            passwords,
            reason ->
                scope
                    .ui()
                    .execute(() ->
                        scope
                            .notice()
                            .set(
                                new Remark(
                                    scope.texts().get("connect.notKept", reason), Tone.WARNING))));
    backend
        .remote()
        .orElseThrow()
        .beforeDestroying(statement -> questions.mayDestroy(connection.title(), statement));
    return backend;
  }

  /** A cancellation ends the wait at once. A connection that is made even so is closed. */
  Backend connect(
      Connection connection,
      Map<Passwords.Kind, String> known,
      BiConsumer<Passwords.Kind, String> onTyped,
      Cancellation until)
      throws ConnectFailure {
    CompletableFuture<Backend> coming = new CompletableFuture<>();
    Thread.ofPlatform()
        .name("connect")
        .daemon()
        .start(() -> {
          try {
            coming.complete(connect(connection, known, onTyped));
          } catch (ConnectFailure | RuntimeException e) {
            coming.completeExceptionally(e);
          }
        });
    try {
      return until.await(coming);
    } catch (CqlException e) {
      var _ = coming.thenAccept(Backend::close);
      throw CqlException.invalid(Cancellation.harmless(e));
    } catch (CompletionException e) {
      if (e.getCause() instanceof ConnectFailure failure) {
        throw failure;
      }
      throw e;
    }
  }

  private Backend connect(String title) throws StartFailure {
    try {
      Connection connection =
          saved
              .named(title)
              .or(() -> Optional.ofNullable(made.get(title)))
              .orElseThrow(() -> ClusterIds.gone(title));
      return connect(connection, Map.of(), (_, _) -> {});
    } catch (IOException e) {
      throw saved.home().unusable(e);
    }
  }

  SavedConnections saved() {
    return saved;
  }

  void show(List<Connection> found) {
    all.set(found);
    clusters.setConnections(found.stream().map(Connection::title).toList());
    found.forEach(this::clusterOf);
  }

  void list() {
    scope.read(
        disk, saved::all, this::show, reason -> scope.complainOf("connect.unlisted", reason));
  }

  private void watch() {
    Texts texts = scope.texts();
    state.set(
        scope
            .remote()
            .map(remote ->
                !remote.isConnected()
                    ? new Remark(texts.get("connect.lost"), Tone.BAD)
                    : new Remark(
                        texts.get(remote.isReadOnly() ? "connect.isReadOnly" : "connect.isLive"),
                        Tone.PLAIN))
            .orElse(Remark.NONE));
  }
}
