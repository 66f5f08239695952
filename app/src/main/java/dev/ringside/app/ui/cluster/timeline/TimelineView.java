package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strip under the views. */
final class TimelineView extends HBox {
  TimelineView(TimelineModel model, Frame frame, Supplier<List<MenuItem>> more) {
    Texts texts = frame.texts();
    Button play =
        Parts.iconButton(
            Feather.PLAY, texts.get("timeline.play"), "timeline-play", model::playOrPause);
    model
        .playing()
        .subscribe(
            playing -> play.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY)));
    Track track = Parts.styled(new Track(model, texts), "timeline-track");
    setHgrow(track, Priority.ALWAYS);

    Button goBack =
        Parts.styled(
            Parts.button(texts.get("timeline.goBack"), "go-back", model::goBackHere), "accent");
    Parts.explained(goBack, texts.get("timeline.goBack.tip"));
    goBack
        .disableProperty()
        .bind(
            frame
                .scripts()
                .running()
                .flatMap(running -> model.rewinding().map(busy -> running || busy)));
    HBox choices =
        Parts.styled(
            new HBox(
                goBack,
                Parts.button(texts.get("timeline.backToNow"), "back-to-now", model::backToNow)),
            "group");
    choices.visibleProperty().bind(model.showsPast());
    Label cost = Parts.explained(Parts.label("", "tiny", "muted", "timeline-cost"), model::bound);
    cost.textProperty().bind(model.cost());
    cost.visibleProperty().bind(choices.visibleProperty().not());
    // The buttons keep their room, so that the track does not move under the pointer.
    StackPane right = new StackPane(cost, choices);
    right.setAlignment(Pos.CENTER_RIGHT);
    right.setMinWidth(USE_PREF_SIZE);

    ContextMenu menu = new ContextMenu();
    Button open =
        Parts.iconButton(Feather.MORE_HORIZONTAL, texts.get("timeline.more"), "timeline-menu");
    open.setOnAction(_ -> {
      menu.getItems().setAll(more.get());
      menu.show(open, Side.TOP, 0, 0);
    });
    setMinHeight(USE_PREF_SIZE);
    Parts.styled(this, "timeline").getChildren().addAll(play, track, right, open);
  }
}
