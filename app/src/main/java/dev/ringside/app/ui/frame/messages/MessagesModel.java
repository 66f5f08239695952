package dev.ringside.app.ui.frame.messages;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Summary;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * The latest statements on all clusters, oldest first. An error or a warning of the active tab also
 * becomes the window's notice.
 */
public final class MessagesModel {
  private static final int MOST_KEPT = 2000;

  public record Entry(String time, String cluster, String statement, Remark outcome) {}

  private final ViewScope window;
  private final ObservableList<Entry> messages = FXCollections.observableArrayList();

  public MessagesModel(OpenClusters clusters) {
    window = clusters.scope();
    clusters.forEach(cluster -> {
      ViewScope scope = window.on(cluster);
      cluster.consoles().onExecution((console, execution) -> add(scope, console, execution));
      cluster.consoles().onRecall(execution -> announce(scope, execution));
    });
  }

  public ObservableList<Entry> messages() {
    return messages;
  }

  private void announce(ViewScope scope, Execution execution) {
    if (execution instanceof Execution.Failed failed) {
      window.board().tellOfStatement(new Summary(scope.texts()).of(execution));
      scope.teaching().explain(failed, scope.context(), null);
    } else {
      warningsOf(execution).ifPresent(window.board()::tellOfStatement);
    }
  }

  private Optional<Remark> warningsOf(Execution execution) {
    return execution instanceof Execution.Answered answered
            && !answered.response().warnings().isEmpty()
        ? Optional.of(window.texts().remark(Tone.WARNING, answered.response().warnings()))
        : Optional.empty();
  }

  private void add(ViewScope scope, Console console, Execution execution) {
    // A view in a window of its own acts on its cluster whichever tab is active.
    if (window.board().isInFront(console)
        || execution.statement().equals(scope.cluster().consoles().lastAction().get())) {
      announce(scope, execution);
    }
    Remark summary = new Summary(scope.texts()).of(execution);
    Remark outcome =
        warningsOf(execution)
            .map(warnings -> new Remark(summary.text() + "\n" + warnings.text(), summary.tone()))
            .orElse(summary);
    ClusterSnapshot cluster = scope.present();
    long micros =
        System.currentTimeMillis() * 1000 + (cluster == null ? 0 : cluster.advanceMicros());
    if (messages.size() == MOST_KEPT) {
      messages.removeFirst();
    }
    messages.add(
        new Entry(
            scope.texts().time(micros),
            scope.clusterName(),
            Secrets.hide(execution.statement()),
            outcome));
  }
}
