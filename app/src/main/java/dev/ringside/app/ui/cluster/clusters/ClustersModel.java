package dev.ringside.app.ui.cluster.clusters;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterIds;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * What can be done with one whole lab. It is changed only while it is open, as no other process can
 * then be using it.
 */
public final class ClustersModel {
  private final ViewScope scope;
  private final OpenCluster cluster;
  private final OpenClusters clusters;
  private final StoredClusters stored;
  private final ObservableValue<List<String>> checkpoints;

  public ClustersModel(ViewScope scope, OpenClusters clusters, StoredClusters stored) {
    this.scope = scope;
    this.clusters = clusters;
    this.stored = stored;
    cluster = scope.cluster();
    checkpoints =
        Present.map(
                cluster.timeline().snapshot(),
                timeline ->
                    timeline.moments().stream()
                        .filter(Moment::isNamed)
                        .map(Moment::name)
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .toList())
            .orElse(List.of());
    cluster.backend().subscribe(_ -> list());
    Changes.onEach(cluster.failure(), this::list);
  }

  public ObservableValue<List<String>> checkpoints() {
    return checkpoints;
  }

  /** Null if the cluster is closed, temporary, or in a folder that the command line gave. */
  public @Nullable String current() {
    return cluster.backend().getValue() == null
        ? null
        : stored.nameOf(cluster.target().getValue().folder());
  }

  public String demoName() {
    return String.valueOf(stored.home().demoCluster().getFileName());
  }

  /** Why a name will not do; empty if it will. Some file systems do not tell letter case apart. */
  public String objectionTo(String name, boolean ofCheckpoint) {
    if (!StoredClusters.isName(name)) {
      return scope.texts().get("clusters.badName");
    }
    List<String> taken = ofCheckpoint ? checkpoints.getValue() : clusters.labNames();
    return taken.stream().anyMatch(name::equalsIgnoreCase)
        ? scope.texts().get("clusters.taken")
        : "";
  }

  /** Beside this one. */
  public void open(String name) {
    clusters.show(clusters.ids().lab(name));
  }

  public void create(String name, ClusterShape shape) {
    clusters.show(clusters.ids().lab(name, shape));
  }

  public void duplicate(String name) {
    cluster.withBackend(
        backend -> stored.duplicate(backend, name), () -> open(name), this::complain);
  }

  public void rename(String name) {
    String old = requireNonNull(current());
    cluster.consoles().keepSettings();
    cluster.reopen(() -> stored.rename(old, name), clusters.ids().lab(name), this::complain);
  }

  /** The demo gets its data again; any other cluster is left empty, in its present shape. */
  public void reset() {
    String name = requireNonNull(current());
    ClusterSnapshot now = scope.present();
    ClusterShape shape =
        now == null || name.equals(demoName())
            ? ClusterIds.USUAL
            : ClusterShape.like(now.topology());
    cluster.reopen(() -> stored.empty(name), clusters.ids().lab(name, shape), this::complain);
  }

  /** Its tabs stay, with their text. */
  public void delete() {
    String name = requireNonNull(current());
    cluster.leave(
        () -> stored.delete(name),
        clusters.ids().lab(name),
        SessionMessage.CLUSTER_GONE.of(name),
        this::complain);
  }

  public void saveCheckpoint(String name) {
    perform(
        "CHECKPOINT",
        name,
        () -> scope.notice().set(new Remark(scope.texts().get("clusters.saved", name), Tone.GOOD)));
  }

  public void restore(String checkpoint) {
    perform("REWIND TO", checkpoint, () -> {});
  }

  public void deleteCheckpoint(String checkpoint) {
    perform("DROP CHECKPOINT", checkpoint, () -> {});
  }

  private void perform(String verb, String checkpoint, Runnable then) {
    String statement = verb + " " + Identifiers.quoteString(checkpoint);
    cluster.consoles().lastAction().set(statement);
    scope
        .console()
        .run(
            statement,
            execution -> {
              if (execution instanceof Execution.Failed failed) {
                complain(failed.error().message());
              } else {
                then.run();
              }
            });
  }

  /** Reads which labs there are, and this one's checkpoints. */
  public void list() {
    String lab = current();
    Optional<Timeline> timeline =
        Optional.ofNullable(cluster.backend().getValue()).flatMap(Backend::timeline);
    cluster.inTurn(
        () -> {
          List<String> labs =
              Stream.concat(Stream.of(demoName()), stored.clusters().stream()).distinct().toList();
          scope.ui().execute(() -> clusters.setLabs(labs));
          if (lab != null && timeline.isPresent()) {
            stored.adoptCheckpoints(lab, timeline.get());
          }
        },
        this::complain);
  }

  private void complain(Message reason) {
    scope.complainOf("clusters.failed", reason);
  }
}
