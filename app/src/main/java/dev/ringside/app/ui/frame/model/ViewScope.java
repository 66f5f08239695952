package dev.ringside.app.ui.frame.model;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.Remote;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Moment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * What a view follows: a session, its cluster, the partition in focus there, and the notices.
 *
 * <p>The session of a tab's scope is the tab's own. That of a cluster's scope is the one of its
 * tabs that was last in front, so its cluster never changes. That of the window's scope is the
 * active tab's, on whichever cluster. Ask for the console each time, and listen through {@link
 * #follow}.
 */
public record ViewScope(Noticeboard board, ObservableValue<Console> session) {
  public ViewScope on(OpenCluster cluster) {
    return new ViewScope(board, cluster.consoles().front());
  }

  /** A scope that stays with this session. */
  public ViewScope on(Console console) {
    return new ViewScope(board, new SimpleObjectProperty<>(console));
  }

  public Texts texts() {
    return board.texts();
  }

  public Executor ui() {
    return board.ui();
  }

  public ObjectProperty<Remark> notice() {
    return board.notice();
  }

  public Teaching teaching() {
    return board.teaching();
  }

  public Console console() {
    return session.getValue();
  }

  public OpenCluster cluster() {
    return console().cluster();
  }

  public FocusModel focus() {
    return cluster().focus();
  }

  /** A value of whichever cluster the session is on. */
  public <T extends @Nullable Object> ObservableValue<T> follow(
      Function<OpenCluster, ObservableValue<T>> value) {
    return session.flatMap(console -> value.apply(console.cluster()));
  }

  public ObservableValue<@Nullable Backend> backend() {
    return session.flatMap(console -> console.cluster().backend());
  }

  public ObservableValue<@Nullable String> keyspace() {
    return session.flatMap(Console::keyspace);
  }

  public ObservableValue<RunSettings> settings() {
    return session.flatMap(Console::settings);
  }

  /** The listener hears every tab of the present cluster. */
  public void onExecution(Consumer<Execution> listener) {
    cluster().consoles().onExecution((_, execution) -> listener.accept(execution));
  }

  public ClusterWatch watch() {
    return cluster().watch();
  }

  /** Shows a failure where the user is looking, until the next run. */
  public void complain(String message) {
    notice().set(new Remark(message, Tone.BAD));
  }

  /** The same for a label whose arguments hold the cause. */
  public void complainOf(String key, Object... arguments) {
    notice().set(texts().remark(Tone.BAD, key, arguments));
  }

  public void complain(Message message) {
    notice().set(texts().failure(message));
  }

  /** Rewinds the cluster, says how that went, and then tells the caller. */
  public void goBackTo(Moment moment, Runnable afterwards) {
    cluster()
        .timeline()
        .goBackTo(
            moment,
            () -> {
              notice()
                  .set(
                      new Remark(
                          texts()
                              .get("timeline.wentBack", texts().dateAndTime(moment.wallMicros())),
                          Tone.GOOD));
              afterwards.run();
            },
            reason -> {
              complain(reason);
              afterwards.run();
            });
  }

  public Optional<Remote> remote() {
    return Optional.ofNullable(cluster().backend().getValue()).flatMap(Backend::remote);
  }

  /** Empty unless the cluster is a lab that is open. */
  public Optional<Config> config() {
    return Optional.ofNullable(cluster().backend().getValue()).flatMap(Backend::config);
  }

  public boolean isRemote() {
    return remote().isPresent();
  }

  public String clusterName() {
    return cluster().target().getValue().name(texts());
  }

  /** Writes a file on the disk's executor, and complains if that fails. */
  public void write(Executor disk, Path file, OpenCluster.FileWork work) {
    disk.execute(() -> {
      try {
        work.run();
      } catch (IOException e) {
        ui().execute(() -> complainOf("editor.cannotSave", file, TextFiles.explain(e)));
      }
    });
  }

  public interface Reading<T> {
    T get() throws IOException;
  }

  /** Reads on the disk's executor, and hands what was read, or why it failed, to the UI thread. */
  public <T> void read(
      Executor disk, Reading<T> reading, Consumer<T> then, Consumer<Message> onFailure) {
    disk.execute(() -> {
      try {
        T read = reading.get();
        ui().execute(() -> then.accept(read));
      } catch (IOException e) {
        ui().execute(() -> onFailure.accept(TextFiles.explain(e)));
      }
    });
  }

  /** What a statement would be judged against now. */
  public Context context() {
    ClusterSnapshot cluster = present();
    return new Context(
        cluster().schema().getValue(),
        console().keyspace().getValue(),
        cluster == null ? null : cluster.topology(),
        config().orElse(null));
  }

  public @Nullable ClusterSnapshot present() {
    return watch().present().getValue();
  }

  /** The cluster at the moment that the timeline has chosen. */
  public @Nullable ClusterSnapshot snapshot() {
    return watch().snapshot().getValue();
  }

  public @Nullable Focus focused() {
    return focus().current().getValue();
  }

  /** Calls the listener for each new picture of the cluster, and when the focus moves. */
  public void onSnapshotOrFocus(Runnable listener) {
    watch().snapshot().addListener((_, _, _) -> listener.run());
    focus().current().addListener((_, _, _) -> listener.run());
  }
}
