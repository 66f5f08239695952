package dev.ringside.app.ui.cluster.files;

import dev.ringside.app.audit.AuditReport;
import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.report.Report;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.KeyText;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.MountedFiles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.language.ExplainedException;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * What can be done with a cluster of Cassandra's own files. Each piece of work has a thread of its
 * own.
 */
final class FilesModel {
  private final ViewScope scope;
  private final ObjectProperty<Optional<Report>> report =
      new SimpleObjectProperty<>(Optional.empty());
  private final DoubleProperty share = new SimpleDoubleProperty();
  private Cancellation reading = new Cancellation();

  FilesModel(ViewScope scope) {
    this.scope = scope;
  }

  ObservableValue<Optional<Report>> report() {
    return report;
  }

  ObservableValue<Number> share() {
    return share;
  }

  void read() {
    stop();
    Cancellation mine = new Cancellation();
    reading = mine;
    report.set(Optional.empty());
    share.set(0);
    String name = scope.clusterName();
    inBackground(backend -> {
      Report done =
          AuditReport.of(
              backend,
              name,
              now -> {
                mine.check();
                scope.ui().execute(() -> share.set(now));
              });
      return () -> report.set(mine.isCancelled() ? report.get() : Optional.of(done));
    });
  }

  void stop() {
    reading.cancel();
  }

  /** With no keys it takes everything. Each is a line of CQL literals, for the table in focus. */
  void load(String keys, StoredClusters stored, Consumer<String> then) {
    Focus focus = scope.focused();
    String wanted = scope.texts().get("files.labName");
    scope.notice().set(scope.texts().remark(Tone.PLAIN, "files.loading"));
    inBackground(backend -> {
      Map<UUID, List<PartitionKey>> only =
          keys.isBlank() || focus == null
              ? Map.of()
              : Map.of(
                  focus.table().id(),
                  keys.lines()
                      .filter(line -> !line.isBlank())
                      .map(line -> KeyText.parse(focus.table(), line))
                      .toList());
      MountedFiles files = backend.files().orElseThrow();
      String name = stored.freeName(wanted);
      stored.create(name, draft -> files.copyToLab(draft, only));
      return () -> {
        then.accept(name);
        scope
            .notice()
            .set(
                files.faults().isEmpty()
                    ? scope.texts().remark(Tone.GOOD, "files.loaded")
                    : scope
                        .texts()
                        .remark(Tone.WARNING, "files.loadedPartly", files.faults().getFirst()));
      };
    });
  }

  private interface Work {
    /** Gives what the UI thread then does. */
    Runnable run(Backend backend) throws IOException, StartFailure;
  }

  private void inBackground(Work work) {
    Backend backend = scope.cluster().backend().getValue();
    if (backend == null) {
      return;
    }
    Thread.ofPlatform()
        .name("sstables")
        .daemon()
        .start(() -> {
          try {
            scope.ui().execute(work.run(backend));
          } catch (IOException | StartFailure | ExplainedException e) {
            if (!(e instanceof CqlException stopped && Cancellation.caused(stopped))) {
              scope.ui().execute(() -> scope.complain(Message.of(e)));
            }
          }
        });
  }
}
