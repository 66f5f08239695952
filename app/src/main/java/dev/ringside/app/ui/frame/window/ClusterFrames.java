package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Remembered;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.workbench.editor.EditorView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;

/**
 * A frame for each cluster that has been in front. Its views keep their state while another
 * cluster's are shown, and then ask their cluster nothing.
 */
final class ClusterFrames {
  private final Frame window;
  private final EditorView editor;
  private final ObservableValue<Boolean> iconified;
  private final Map<OpenCluster, Frame> frames = new HashMap<>();
  private final ObjectProperty<Frame> front = new SimpleObjectProperty<>();

  ClusterFrames(
      ViewScope scope, Stage stage, UserState state, Remembered remembered, EditorView editor) {
    this.editor = editor;
    iconified = stage.iconifiedProperty();
    Texts texts = scope.texts();
    window =
        new Frame(
            scope,
            new Dialogs(stage, texts),
            state.home(),
            state.disk(),
            remembered,
            new Commands(texts),
            editor,
            new Dock(texts, true),
            front.flatMap(Frame::views));
  }

  /** The window's own frame. Its views are there once {@link #follow} has been called. */
  Frame window() {
    return window;
  }

  /** That of the active tab's cluster. */
  ObservableValue<Frame> front() {
    return front;
  }

  /** The same, unless the keyboard is in a view that has a window of its own. */
  Frame inUse() {
    return frames.values().stream()
        .filter(frame -> frame.bottom().isFocusedApart() || frame.right().isFocusedApart())
        .findFirst()
        .orElse(front.get());
  }

  /** The features of a cluster are installed when one of its tabs first becomes active. */
  void follow(Consumer<Frame> install) {
    window
        .scope()
        .session()
        .map(Console::cluster)
        .subscribe(cluster -> {
          if (!frames.containsKey(cluster)) {
            frames.put(cluster, frameOf(cluster));
            install.accept(frames.get(cluster));
          }
          front.set(frames.get(cluster));
        });
  }

  private Frame frameOf(OpenCluster cluster) {
    Texts texts = window.texts();
    Frame.Views views = new Frame.Views(texts);
    ObservableValue<Boolean> inFront =
        front.map(Frame::views).map(shown -> shown.getValue() == views).orElse(false);
    views.bottom().inFront().bind(inFront);
    views.right().inFront().bind(inFront);
    Runnable rest =
        () ->
            cluster
                .watch()
                .rest(
                    (iconified.getValue() || !inFront.getValue())
                        && !views.bottom().anyApart().getValue()
                        && !views.right().anyApart().getValue());
    List.of(iconified, inFront, views.bottom().anyApart(), views.right().anyApart())
        .forEach(reason -> reason.subscribe(_ -> rest.run()));
    return new Frame(
        window.scope().on(cluster),
        window.dialogs(),
        window.home(),
        window.disk(),
        window.remembered(),
        new Commands(texts),
        new ClusterScripts(editor, window.scope(), cluster),
        window.left(),
        new SimpleObjectProperty<>(views));
  }
}
