package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.messages.NoticeBar;
import dev.ringside.app.ui.workbench.editor.EditorView;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lays out the editor and the three docks, as the user left them, or one dock alone. */
final class WindowLayout extends BorderPane {
  /** The editor's part of the middle column while there is nothing to show under it. */
  private static final double EDITOR_ALONE = 0.76;

  /** With the timeline. */
  private static final double LEAST_FOR_VIEWS = 150;

  private final Frame frame;
  private final EditorView editor;
  private final Region notice;
  private final StackPane rightSlot = new StackPane();
  private final VBox whole = Parts.styled(new VBox(), "filling");
  private final Button back;

  /** The dock that fills the window, if any does. */
  private final ObjectProperty<@Nullable Dock> filling = new SimpleObjectProperty<>();

  @FXML private VBox header;
  @FXML private StackPane layers;
  @FXML private SplitPane columns;
  @FXML private SplitPane centre;
  @FXML private VBox lower;

  WindowLayout(Frame frame, EditorView editor, List<Node> bars) {
    this.frame = frame;
    this.editor = editor;
    notice = new NoticeBar(frame.scope());
    Resources.inflate(this, "workbench", frame.texts());
    header.getChildren().addAll(bars);
    centre.getItems().addFirst(editor);
    // A split pane asks for the least height without saying how wide the notice's text may run.
    lower
        .minHeightProperty()
        .bind(
            Bindings.when(notice.visibleProperty())
                .then(notice.heightProperty())
                .otherwise(0)
                .add(LEAST_FOR_VIEWS));
    Parts.styled(frame.left(), "narrow").setMinWidth(200);
    rightSlot.setMinWidth(320);
    back = Parts.button(frame.texts().get("view.back"), "leave-filling", () -> filling.set(null));
    Parts.showWhile(Parts.styled(back, "status-button"), filling.isNotNull());
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            filling.set(null);
          }
        });
    frame
        .views()
        .subscribe(_ -> {
          filling.set(null);
          place();
        });
    filling.subscribe((_, _) -> place());
    new Sides(columns, rightSlot, frame).arrange();
    shareHeight();
  }

  /**
   * What lies over the views. A pop-up would do, but its shadow turns opaque on a desktop with no
   * compositor.
   */
  ObservableList<Node> layers() {
    return layers.getChildren();
  }

  ObjectProperty<@Nullable Dock> filling() {
    return filling;
  }

  /** The way back from a filled window stands in it, where it covers nothing of the view. */
  void showStatus(StatusLine line) {
    if (getBottom() instanceof StatusLine earlier) {
      earlier.getRightItems().remove(back);
    }
    line.getRightItems().add(back);
    setBottom(line);
  }

  private void place() {
    Dock alone = filling.get();
    frame.bottom().setPrefHeight(0);
    frame.bottom().setMinHeight(0);
    List.of(frame.bottom(), frame.right()).forEach(dock -> VBox.setVgrow(dock, Priority.ALWAYS));
    whole.getChildren().clear();
    layers().remove(whole);
    lower.getChildren().setAll(notice, frame.bottom());
    rightSlot.getChildren().setAll(frame.right());
    columns.setVisible(alone == null);
    if (alone != null) {
      whole.getChildren().setAll(notice, alone);
      layers().add(1, whole);
      alone.current().ifPresent(Dock.Page::enter);
    }
    (alone == null ? lower : whole).getChildren().addAll(frame.underViews());
  }

  /** The editor takes the room that an empty view leaves. Only the user's drag is remembered. */
  private void shareHeight() {
    DoubleProperty share = frame.remembered().number("layout-editor", 0.37);
    SplitPane.Divider divider = centre.getDividers().getFirst();
    ObservableValue<Boolean> nothing =
        frame.views().flatMap(views -> views.bottom().showsNothing());
    Runnable move =
        () ->
            divider.setPosition(
                nothing.getValue() ? Math.max(EDITOR_ALONE, share.get()) : share.get());
    nothing.subscribe(empty -> {
      move.run();
      if (!empty) {
        editor.keepCaretInView();
      }
    });
    centre.heightProperty().subscribe((_, _) -> frame.scope().ui().execute(move));
    centre.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (!event.isStillSincePress()
              && event.getTarget() instanceof Node dragged
              && dragged.getParent() == centre
              && dragged.getStyleClass().contains("split-pane-divider")) {
            share.set(divider.getPosition());
          }
        });
  }
}
