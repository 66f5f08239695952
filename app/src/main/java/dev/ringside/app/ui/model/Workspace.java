package dev.ringside.app.ui.model;

import dev.ringside.app.ui.kit.Remark;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What every view model is built on. */
public record Workspace(
    Texts texts,
    Executor ui,
    Console console,
    ClusterWatch watch,
    FocusModel focus,
    ObjectProperty<Remark> notice)
    implements AutoCloseable {
  public static Workspace create(Texts texts, Executor ui) {
    Console console = new Console(ui);
    return new Workspace(
        texts,
        ui,
        console,
        new ClusterWatch(console, ui),
        new FocusModel(console, ui),
        new SimpleObjectProperty<>(Remark.NONE));
  }

  /** Shows a failure where the user is looking, until the next run. */
  public void complain(String message) {
    notice.set(new Remark(message, Tone.BAD));
  }

  public @Nullable ClusterSnapshot cluster() {
    return watch.snapshot().getValue();
  }

  public @Nullable Focus focused() {
    return focus.current().getValue();
  }

  /** Calls the listener for each new picture of the cluster, and when the focus moves. */
  public void onSnapshotOrFocus(Runnable listener) {
    watch.snapshot().addListener((_, _, _) -> listener.run());
    focus.current().addListener((_, _, _) -> listener.run());
  }

  @Override
  public void close() {
    watch.close();
    console.close();
  }
}
