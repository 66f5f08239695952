package dev.ringside.app.ui.workbench.editor;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.SideWindows;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterMark;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One tab of the editor: its text, its session, and its run. */
final class TabPage {
  private final Document document;
  private final ViewScope scope;
  private final ScriptArea area;
  private final ScriptRun run;
  private final VBox body;
  private final Tab tab;
  private Subscription listening;
  private @Nullable Stage window;

  TabPage(Document document, Documents documents, ValuePrompt prompt) {
    this.document = document;
    scope = documents.sessionOf(document).scope();
    area = new ScriptArea(document, documents, scope);
    run = new ScriptRun(scope, prompt);
    run.onFailure(failure -> area.reveal(failure.position()));
    area.onRecall(mark -> {
      documents.current().set(document);
      run.recall(document, mark);
    });
    VirtualizedScrollPane<ScriptArea> scroller = new VirtualizedScrollPane<>(area);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    body = Parts.styled(new VBox(rivalNotice(), scroller), "script");
    tab = new Tab(null, body);
    tab.setUserData(document);
    tab.textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> document.title().getValue() + (document.unsaved().getValue() ? " •" : ""),
                document.title(),
                document.unsaved()));
    // Outcomes on the cluster before would pass for this one's.
    listening =
        scope
            .backend()
            .subscribe((closed, _) -> {
              if (closed != null) {
                document.marks().clear();
              }
            });
  }

  Document document() {
    return document;
  }

  ViewScope scope() {
    return scope;
  }

  ScriptArea area() {
    return area;
  }

  ScriptRun run() {
    return run;
  }

  VBox body() {
    return body;
  }

  Tab tab() {
    return tab;
  }

  /** Puts its cluster before its title, and a sign while it runs long or has failed unseen. */
  void showCluster() {
    FontIcon running = Parts.styled(new FontIcon(Feather.LOADER), "tab-running");
    Parts.showWhile(running, run.stoppable());
    Node failed = Tone.BAD.paint(Parts.styled(Parts.dot("margin-dot"), "tab-failed"));
    Parts.showWhile(failed, run.hasUnseenFailure());
    tab.setGraphic(Parts.styled(new HBox(clusterName(), running, failed), "tab-signs"));
  }

  private Label clusterName() {
    Label name = Parts.label("", "tab-cluster");
    listening = listening.and(ClusterMark.showIn(name, scope));
    return name;
  }

  /** Brings back what came of the statement at the caret. */
  void recallAtCaret() {
    markAtCaret().ifPresent(mark -> run.recall(document, mark));
  }

  Optional<Marks.Mark> markAtCaret() {
    return ScriptRun.statementAt(document.text(), area.getCaretPosition()).stream()
        .flatMap(piece -> document.marks().touching(piece.start(), piece.end()).stream())
        .filter(mark -> mark.kept().isPresent())
        .findFirst();
  }

  boolean isApart() {
    return window != null;
  }

  /**
   * The tab must have left its pane. The commands, from Run to Stop, become buttons above the text.
   */
  void moveToWindow(SideWindows windows, List<Command> commands, Runnable onReturn) {
    tab.setContent(null);
    HBox bar = Parts.styled(new HBox(clusterName(), Parts.spacer()), "view-bar");
    for (Command command : commands) {
      Button button =
          Parts.button(command.title(), "apart-" + bar.getChildren().size(), command::run);
      button.setFocusTraversable(false);
      if (command == commands.getFirst()) {
        Parts.styled(button, "accent");
      } else if (command == commands.getLast()) {
        button.disableProperty().bind(run.running().map(running -> !running));
      }
      bar.getChildren().add(button);
    }
    VBox.setVgrow(body, Priority.ALWAYS);
    VBox holder = new VBox(bar, body);
    window =
        windows.open(
            holder,
            tab.textProperty()
                .flatMap(title ->
                    scope
                        .follow(OpenCluster::target)
                        .map(target -> title + " – " + target.name(scope.texts()))),
            () -> {
              window = null;
              holder.getChildren().clear();
              tab.setContent(body);
              onReturn.run();
            });
  }

  void focus() {
    if (window != null) {
      window.requestFocus();
    }
    area.requestFocus();
  }

  void closeWindow() {
    Optional.ofNullable(window).ifPresent(Stage::hide);
  }

  void close() {
    run.stop();
    area.closeCards();
    area.checks().setActive(false);
    listening.unsubscribe();
    closeWindow();
  }

  private Node rivalNotice() {
    Texts texts = scope.texts();
    HBox notice =
        Parts.styled(
            new HBox(
                Parts.label(texts.get("editor.rival")),
                Parts.spacer(),
                Parts.button(texts.get("editor.reload"), "reload", () -> document.settle(true)),
                Parts.button(
                    texts.get("editor.keepMine"), "keep-mine", () -> document.settle(false))),
            "notice",
            "tone-warning",
            "slim");
    Parts.showWhile(notice, Present.map(document.rival(), _ -> true).orElse(false));
    return notice;
  }
}
