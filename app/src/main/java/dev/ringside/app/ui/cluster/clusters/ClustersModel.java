package dev.ringside.app.ui.cluster.clusters;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterIds;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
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
  private final ObjectProperty<List<String>> checkpoints = new SimpleObjectProperty<>(List.of());

  public ClustersModel(ViewScope scope, OpenClusters clusters, StoredClusters stored) {
    this.scope = scope;
    this.clusters = clusters;
    this.stored = stored;
    cluster = scope.cluster();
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
    List<String> taken = ofCheckpoint ? checkpoints.get() : clusters.labNames();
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
    ClusterSnapshot now = scope.snapshot();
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
    String lab = requireNonNull(current());
    cluster.withBackend(
        backend -> stored.saveCheckpoint(backend, lab, name),
        () -> {
          scope.notice().set(new Remark(scope.texts().get("clusters.saved", name), Tone.GOOD));
          list();
        },
        this::complain);
  }

  public void restore(String checkpoint) {
    String lab = requireNonNull(current());
    cluster.consoles().keepSettings();
    cluster.reopen(() -> stored.restore(lab, checkpoint), clusters.ids().lab(lab), this::complain);
  }

  public void deleteCheckpoint(String checkpoint) {
    String lab = requireNonNull(current());
    cluster.withBackend(_ -> stored.deleteCheckpoint(lab, checkpoint), this::list, this::complain);
  }

  /** Reads which labs there are, and this one's checkpoints. */
  public void list() {
    String lab = current();
    cluster.inTurn(
        () -> {
          List<String> labs =
              Stream.concat(Stream.of(demoName()), stored.clusters().stream()).distinct().toList();
          List<String> own = lab == null ? List.of() : stored.checkpoints(lab);
          scope
              .ui()
              .execute(() -> {
                clusters.setLabs(labs);
                checkpoints.set(own);
              });
        },
        this::complain);
  }

  private void complain(Message reason) {
    scope.complainOf("clusters.failed", reason);
  }
}
