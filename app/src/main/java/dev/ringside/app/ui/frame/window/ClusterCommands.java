package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.workbench.editor.EditorView;
import dev.ringside.engine.language.Message;
import java.util.List;
import java.util.function.Function;

/** What can be done between tabs and clusters. */
record ClusterCommands(OpenClusters clusters, EditorView editor, Dialogs dialogs) {
  void addTo(Commands commands) {
    commands.addGroup(
        Section.FILE,
        "tab.goTo",
        () -> each(cluster -> new Command(nameOf(cluster), () -> clusters.show(cluster))));
    commands.addGroup(
        Section.FILE,
        "tab.newOn",
        () -> each(cluster -> new Command(nameOf(cluster), () -> newTab(cluster))));
    commands.addGroup(
        Section.FILE, "tab.moveTo", () -> each(cluster -> move(nameOf(cluster), cluster)));
  }

  /** For a cluster's line in the tree. */
  List<Command> of(OpenCluster cluster) {
    return List.of(
        new Command(texts().get("tab.show"), () -> clusters.show(cluster)),
        new Command(texts().get("tab.newHere"), () -> newTab(cluster)),
        move(texts().get("tab.moveHere"), cluster),
        close(cluster));
  }

  /** One for each cluster to which the active tab can move. */
  List<Command> moves() {
    return each(cluster -> move(texts().get("tab.moveToNamed", nameOf(cluster)), cluster)).stream()
        .filter(Command::isEnabled)
        .toList();
  }

  Command moveToTemporary() {
    return new Command(
        texts().get("window.useTemporary"),
        () -> move("", clusters.of(clusters.ids().temporary())).run());
  }

  /**
   * A lab forgets its faults when it closes, and a temporary one its data, so the user is asked.
   */
  Command close(OpenCluster cluster) {
    ClusterTarget target = cluster.target().getValue();
    Runnable leave =
        () -> cluster.leave(() -> {}, target, Message.NONE, clusters.scope()::complain);
    Command command =
        target.isConnection() || target.isFiles()
            ? new Command(
                texts().get(target.isFiles() ? "clusters.close" : "clusters.disconnect"), leave)
            : new Command(
                texts().get("clusters.close"),
                () ->
                    dialogs.confirm(
                        texts().get("clusters.close.question", nameOf(cluster)),
                        texts()
                            .get(
                                target.isTemporary()
                                    ? "clusters.close.temporary"
                                    : "clusters.close.detail"),
                        texts().get("dialog.close"),
                        leave));
    return command.enabledIf(() -> !cluster.closed().getValue());
  }

  private void newTab(OpenCluster cluster) {
    editor.documents().addEmpty(cluster);
    clusters.show(cluster);
  }

  private Command move(String title, OpenCluster cluster) {
    return new Command(
            title,
            () -> {
              editor.moveTo(cluster);
              clusters.show(cluster);
            })
        .enabledIf(() -> editor.canMoveTo(cluster));
  }

  private List<Command> each(Function<OpenCluster, Command> command) {
    return clusters.listed().getValue().stream().map(command).toList();
  }

  private String nameOf(OpenCluster cluster) {
    return cluster.target().getValue().name(texts());
  }

  private Texts texts() {
    return dialogs.texts();
  }
}
