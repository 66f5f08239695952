package dev.ringside.app.ui.frame.window;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.commands.SideWindows;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.messages.MessagesModel;
import dev.ringside.app.ui.frame.messages.MessagesView;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.workbench.compare.CompareView;
import dev.ringside.app.ui.workbench.design.Designers;
import dev.ringside.app.ui.workbench.editor.EditorCommands;
import dev.ringside.app.ui.workbench.editor.EditorView;
import dev.ringside.app.ui.workbench.fill.FillView;
import dev.ringside.app.ui.workbench.history.HistoryView;
import dev.ringside.app.ui.workbench.results.ResultsModel;
import dev.ringside.app.ui.workbench.results.ResultsView;
import dev.ringside.app.ui.workbench.roles.RolesView;
import dev.ringside.app.ui.workbench.schema.SchemaFeature;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins the editor, the grid, the schema tree and the messages to the window. */
final class WorkbenchFeatures {
  private final SchemaFeature schema;
  private final MessagesModel messages;
  private final @Nullable OpenClusters others;

  /** The frame is the window's. */
  WorkbenchFeatures(
      Frame frame, ClusterCommands clusters, SideWindows windows, boolean severalClusters) {
    EditorView editor = clusters.editor();
    EditorCommands.install(frame, editor, windows, clusters::moves);
    new Pickers(frame.scope()).addTo(frame.commands());
    schema = new SchemaFeature(frame, clusters.clusters(), severalClusters ? clusters::of : null);
    editor.recordIn(HistoryView.install(frame, editor::currentStatement)::add);
    CompareView.install(frame);
    frame.commands().separate(Section.SCHEMA);
    frame
        .commands()
        .add(Section.SCHEMA, "roles.command", () -> RolesView.show(frame))
        .enabledIf(() -> frame.scope().isRemote() || takesSettings(frame));
    frame
        .commands()
        .add(Section.SCHEMA, "settings.command", new Designers(frame)::settings)
        .enabledIf(() -> takesSettings(frame));
    others = severalClusters ? clusters.clusters() : null;
    messages = new MessagesModel(clusters.clusters());
  }

  private static boolean takesSettings(Frame frame) {
    Backend backend = frame.scope().cluster().backend().getValue();
    return backend != null && backend.config().isPresent() && backend.takesLabStatements();
  }

  /** The views that only this kind of window has stand after the grid. */
  void addTo(Frame cluster, Consumer<Frame> ownViews) {
    ViewScope scope = cluster.scope();
    schema.addTo(cluster);
    ResultsModel results = new ResultsModel(scope);
    Dock.Page grid =
        cluster
            .bottom()
            .add("tab.results", () -> new ResultsView(results, cluster))
            .emptyWhile(results.empty());
    FillView.install(cluster);
    ownViews.accept(cluster);
    Dock.Page trace = Features.installViews(cluster, others);
    cluster.bottom().add("tab.messages", () -> new MessagesView(messages, cluster.texts()));
    // Someone who is looking at a trace wants to see the next statement's too.
    Runnable showResult =
        () -> (cluster.bottom().current().equals(Optional.of(trace)) ? trace : grid).show();
    results.onWorthShowing(showResult);
    scope
        .cluster()
        .consoles()
        .onRecall(execution -> {
          if (results.isShown(execution)) {
            showResult.run();
          } else if (execution instanceof Execution.Answered answered
              && answered.response().trace() != null) {
            trace.show();
          }
        });
    scope
        .cluster()
        .backend()
        .subscribe(backend -> {
          if (backend != null && !backend.notices().isEmpty()) {
            scope.notice().set(scope.texts().remark(Tone.WARNING, backend.notices()));
          }
        });
  }
}
