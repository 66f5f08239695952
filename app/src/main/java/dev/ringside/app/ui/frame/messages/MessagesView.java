package dev.ringside.app.ui.frame.messages;

import dev.ringside.app.text.VisibleText;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import javafx.animation.PauseTransition;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The list of messages, kept scrolled to the newest. */
public final class MessagesView extends ListView<MessagesModel.Entry> {
  public MessagesView(MessagesModel model, Texts texts) {
    super(model.messages());
    setId("messages");
    setAccessibleText(texts.get("tab.messages"));
    getStyleClass().add("plain-list");
    setPlaceholder(Parts.label(texts.get("messages.none"), "placeholder-text"));
    Parts.drawItems(this, MessagesView::draw);
    // Scrolling lays out cells, which is too slow to do for each statement of a long script.
    PauseTransition follow = new PauseTransition(javafx.util.Duration.millis(50));
    follow.setOnFinished(_ -> scrollTo(getItems().size() - 1));
    model.messages().addListener((Observable _) -> follow.play());
    follow.play();
    MenuItem copy = new MenuItem(texts.get("editor.copy"));
    copy.disableProperty().bind(getSelectionModel().selectedItemProperty().isNull());
    copy.setOnAction(_ -> {
      MessagesModel.Entry message = getSelectionModel().getSelectedItem();
      Parts.copy(message.statement() + "\n" + message.outcome().text());
    });
    setContextMenu(new ContextMenu(copy));
  }

  private static Node draw(MessagesModel.Entry message) {
    Remark outcome = message.outcome();
    String text = VisibleText.lines(outcome.text());
    VBox words =
        new VBox(
            Parts.label(Parts.flattened(message.statement()), "mono"),
            Parts.explained(outcome.tone().paint(Parts.label(text, "outcome")), text));
    words.setMinWidth(0);
    return Parts.styled(
        new HBox(
            Parts.styled(
                new VBox(
                    Parts.whole(message.time(), "time"),
                    Parts.explained(
                        Parts.label(message.cluster(), "tiny", "muted", "message-cluster"),
                        message.cluster())),
                "message-source"),
            outcome.tone().paint(Parts.dot("margin-dot")),
            words),
        "message");
  }
}
