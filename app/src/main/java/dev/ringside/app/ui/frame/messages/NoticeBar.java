package dev.ringside.app.ui.frame.messages;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.VisibleText;
import dev.ringside.app.ui.frame.commands.Remedies;
import dev.ringside.app.ui.frame.kit.EnglishSwitch;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.model.ViewScope;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * The window's notice, under the editor. A failure comes with why it happened, its fixes and its
 * lesson.
 */
public final class NoticeBar extends HBox {
  public NoticeBar(ViewScope scope) {
    Label text = new Label();
    text.setId("noticeText");
    text.setWrapText(true);
    text.setMaxHeight(90);
    Label why = Parts.label("", "small", "why");
    why.setWrapText(true);
    why.setMaxHeight(90);
    Parts.showWhile(why, why.textProperty().isNotEmpty());
    FlowPane remedies = Parts.styled(new FlowPane(), "remedies");
    Parts.showWhile(remedies, Bindings.isNotEmpty(remedies.getChildren()));
    VBox words = new VBox(4, text, why, remedies);
    HBox english = new HBox();
    HBox.setHgrow(words, Priority.ALWAYS);
    Button dismiss = Parts.iconButton(Feather.X, scope.texts().get("window.dismiss"), "dismiss");
    dismiss.setOnAction(_ -> scope.notice().set(Remark.NONE));

    setMinHeight(USE_PREF_SIZE);
    Parts.styled(this, "notice").getChildren().addAll(words, english, dismiss);
    Parts.showWhile(this, text.textProperty().isNotEmpty());
    scope
        .notice()
        .subscribe(remark -> {
          remark.tone().paint(this);
          english
              .getChildren()
              .setAll(
                  remark.text().equals(remark.english())
                      ? List.of()
                      : List.of(new EnglishSwitch(remark, text)));
          text.setText(VisibleText.lines(remark.text()));
        });
    scope
        .teaching()
        .offer()
        .subscribe(offer -> {
          why.setText(
              VisibleText.lines(
                  offer.findings().stream()
                      .skip(1)
                      .map(finding -> scope.texts().say(finding.message()))
                      .distinct()
                      .collect(joining("\n"))));
          remedies
              .getChildren()
              .setAll(Remedies.links(Remedies.of(offer.findings(), offer.apply(), scope)));
        });
  }
}
