package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.model.Remembered;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/**
 * Puts the left and right docks beside the middle while they are in use, at the widths that the
 * user gave them.
 */
final class Sides {
  private final SplitPane columns;
  private final Node middle;
  private final Side left;
  private final Side right;

  private record Side(Node node, ObservableValue<Boolean> inUse, DoubleProperty edge) {}

  /** The slot holds the right dock of whichever cluster is in front. */
  Sides(SplitPane columns, Node rightSlot, Frame frame) {
    this.columns = columns;
    middle = columns.getItems().getFirst();
    Remembered remembered = frame.remembered();
    left =
        new Side(
            Parts.styled(frame.left(), "left-dock"),
            frame.left().inUse(),
            remembered.number("layout-left", 0.16));
    right =
        new Side(
            rightSlot,
            frame.views().flatMap(views -> views.right().inUse()),
            remembered.number("layout-right", 0.75));
    frame.left().wanted().bindBidirectional(remembered.flag("layout-left-shown", true));
    BooleanProperty rightWanted = remembered.flag("layout-right-shown", true);
    frame
        .views()
        .subscribe(views -> {
          views.right().wanted().unbindBidirectional(rightWanted);
          views.right().wanted().bindBidirectional(rightWanted);
        });
    for (Side side : List.of(left, right)) {
      side.inUse().subscribe((_, _) -> arrange());
    }
    // A split pane shares new room equally, which would leave the middle of a large window small.
    columns.widthProperty().subscribe((_, _) -> frame.scope().ui().execute(this::arrange));
    // Only the user's drag counts: a narrow window moves the dividers too.
    columns.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> noteEdges());
  }

  void arrange() {
    place(left, 0);
    place(right, columns.getItems().indexOf(middle) + 1);
    if (left.inUse().getValue()) {
      columns.getDividers().getFirst().setPosition(left.edge().get());
    }
    if (right.inUse().getValue()) {
      columns.getDividers().getLast().setPosition(right.edge().get());
    }
  }

  private void place(Side side, int index) {
    Node dock = side.node();
    if (!side.inUse().getValue()) {
      columns.getItems().remove(dock);
    } else if (!columns.getItems().contains(dock)) {
      columns.getItems().add(index, dock);
    }
  }

  private void noteEdges() {
    if (left.inUse().getValue()) {
      left.edge().set(columns.getDividers().getFirst().getPosition());
    }
    if (right.inUse().getValue()) {
      right.edge().set(columns.getDividers().getLast().getPosition());
    }
  }
}
