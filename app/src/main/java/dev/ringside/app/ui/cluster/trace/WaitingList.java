package dev.ringside.app.ui.cluster.trace;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.engine.observe.NetworkSnapshot;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The messages in a paused network. Enter delivers the chosen one, and Delete loses it. */
final class WaitingList extends VBox {
  private final TraceModel model;
  private final Texts texts;

  WaitingList(TraceModel model, Texts texts) {
    this.model = model;
    this.texts = texts;
    ListView<TraceModel.Held> list = Parts.styled(new ListView<>(), "plain-list");
    list.setId("waiting");
    list.setAccessibleText(texts.get("trace.waiting.keys"));
    list.setPlaceholder(Parts.label(texts.get("trace.nothingWaits"), "placeholder-text"));
    list.setPrefHeight(0);
    setVgrow(list, Priority.ALWAYS);
    Parts.drawItems(list, this::draw);
    Runnable showChosen = () -> list.getSelectionModel().select(model.chosen().get() - 1);
    model
        .waiting()
        .subscribe(waiting -> {
          Lists.update(list.getItems(), waiting);
          showChosen.run();
        });
    Changes.onEach(model.chosen(), showChosen);
    list.getSelectionModel()
        .selectedIndexProperty()
        .subscribe((_, index) -> {
          // A list that is being refilled selects by itself.
          if (index.intValue() >= 0 && list.getItems().equals(model.waiting().getValue())) {
            model.chosen().set(index.intValue() + 1);
          }
        });
    list.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.isShortcutDown()) {
            return;
          }
          switch (event.getCode()) {
            case ENTER, SPACE -> model.deliver(model.chosen().get());
            case DELETE, BACK_SPACE -> model.lose(model.chosen().get());
            default -> {
              return;
            }
          }
          event.consume();
        });
    Parts.styled(this, "waiting-list")
        .getChildren()
        .addAll(Parts.label(texts.get("trace.waiting"), "small", "muted", "waiting-title"), list);
  }

  private Node draw(TraceModel.Held held) {
    int number = held.number();
    NetworkSnapshot.Waiting message = held.message();
    Label way = Parts.label(message.from() + " → " + message.to(), "tiny", "muted");
    Label label = Parts.label(held.label(), "small", "held-label");
    if (!held.tag().isEmpty()) {
      way.setGraphic(DiagramRow.tag(held.tag()));
    }
    Button deliver =
        Parts.iconButton(
            Feather.CHECK,
            texts.get("trace.deliverOne", number),
            "deliver-" + number,
            () -> model.deliver(number));
    Button lose =
        Parts.iconButton(
            Feather.X,
            texts.get("trace.loseOne", number),
            "lose-" + number,
            () -> model.lose(number));
    // The list has keys for these.
    deliver.setFocusTraversable(false);
    lose.setFocusTraversable(false);
    HBox row =
        new HBox(
            Parts.whole(Integer.toString(number), "message-number"),
            new VBox(label, way),
            Parts.spacer(),
            deliver,
            lose);
    return Parts.named(
        Parts.styled(row, "held"),
        Texts.dotted(
            held.tag(),
            texts.get("arrow.next", message.from(), message.to(), held.label(), number)));
  }
}
