package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Menus;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.language.Message;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Says that the active tab's cluster is closed, or why it did not open, and offers the ways on. */
final class ClosedBar extends HBox {
  private final ViewScope scope;
  private final Label words = Parts.label("");
  private final Button open;
  private final Button temporary;
  private final Button move;
  private final boolean severalClusters;

  ClosedBar(ClusterCommands commands, boolean severalClusters) {
    this.severalClusters = severalClusters;
    scope = commands.clusters().scope();
    words.setId("failureText");
    words.setWrapText(true);
    words.setMaxWidth(Double.MAX_VALUE);
    setHgrow(words, Priority.ALWAYS);
    open = Parts.button("", "open-cluster", () -> commands.clusters().show(scope.cluster()));
    Command toTemporary = commands.moveToTemporary();
    temporary = Parts.button(toTemporary.title(), "use-temporary", toTemporary::run);
    temporary.managedProperty().bind(temporary.visibleProperty());
    move = Parts.button(scope.texts().get("tab.move"), "move-tab", () -> {});
    move.setOnAction(_ -> Menus.showUnder(move, List.of(commands.moves())));
    move.managedProperty().bind(move.visibleProperty());
    setId("failure");
    setMinHeight(USE_PREF_SIZE);
    Parts.styled(this, "notice").getChildren().addAll(words, open, move, temporary);
    Parts.showWhile(this, words.textProperty().isNotEmpty());
    List.of(
            scope.session(),
            scope.follow(OpenCluster::failure),
            scope.follow(OpenCluster::closed),
            commands.clusters().listed())
        .forEach(source -> source.subscribe(_ -> draw(commands.clusters().listed().getValue())));
  }

  private void draw(List<OpenCluster> listed) {
    Texts texts = scope.texts();
    OpenCluster cluster = scope.cluster();
    Message failure = cluster.failure().getValue();
    String kind =
        cluster.target().getValue().isConnection() ? "window.disconnected" : "window.closed";
    Remark remark =
        !failure.isEmpty()
            ? texts.failure(failure)
            : cluster.closed().getValue()
                ? new Remark(texts.get(kind, scope.clusterName()), Tone.PLAIN)
                : Remark.NONE;
    remark.showIn(words);
    remark.tone().paint(this);
    open.setText(texts.get(failure.isEmpty() ? kind + ".verb" : "window.tryAgain"));
    temporary.setVisible(
        severalClusters && !failure.isEmpty() && cluster.target().getValue().folder() != null);
    move.setVisible(!listed.stream().allMatch(cluster::equals));
  }
}
