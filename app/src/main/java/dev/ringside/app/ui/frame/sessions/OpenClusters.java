package dev.ringside.app.ui.frame.sessions;

import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Noticeboard;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The clusters of a window, open or closed, and the session that is in front. */
public final class OpenClusters implements AutoCloseable {
  private static final int LONGEST_STEM = 44;

  private final ClusterIds ids;
  private final ViewScope scope;
  private final ObjectProperty<Console> front = new SimpleObjectProperty<>();

  /** A cluster that is gone stays here, as tabs may still belong to it. */
  private final List<OpenCluster> known = new CopyOnWriteArrayList<>();

  private final ObjectProperty<List<OpenCluster>> listed = new SimpleObjectProperty<>(List.of());
  private final List<Consumer<OpenCluster>> listeners = new ArrayList<>();
  private List<String> labNames = List.of();
  private List<OpenCluster> labs = List.of();
  private List<OpenCluster> connections = List.of();
  private Consumer<OpenCluster> turnTo = cluster -> bringToFront(cluster.consoles().front().get());

  public OpenClusters(Texts texts, Executor ui, ClusterIds ids, ClusterTarget first) {
    this.ids = ids;
    scope = new ViewScope(new Noticeboard(texts, ui, front), front);
    front.set(of(first).consoles().front().get());
  }

  /** It follows the active tab. */
  public ViewScope scope() {
    return scope;
  }

  public ClusterIds ids() {
    return ids;
  }

  /** The one that the window was started on. */
  public OpenCluster first() {
    return known.getFirst();
  }

  public String idOf(OpenCluster cluster) {
    return ids.of(cluster.target().getValue());
  }

  /** The window has one of each cluster. Nothing is opened. */
  public OpenCluster of(ClusterTarget target) {
    String id = ids.of(target);
    return known.stream()
        .filter(cluster -> idOf(cluster).equals(id))
        // A lab may have been renamed to the name of one that was deleted.
        .min(Comparator.comparing(cluster -> cluster.closed().getValue()))
        .orElseGet(() -> add(target));
  }

  private OpenCluster add(ClusterTarget target) {
    OpenCluster cluster =
        new OpenCluster(target, scope.ui(), scope.texts().translator(), ids.stored());
    scope.board().keepOutcomesOf(cluster);
    cluster.closed().subscribe((_, _) -> list());
    cluster.target().subscribe((_, _) -> list());
    known.add(cluster);
    listeners.forEach(listener -> listener.accept(cluster));
    return cluster;
  }

  /** Calls the listener for each cluster that is known, and for each that comes. */
  public void forEach(Consumer<OpenCluster> listener) {
    listeners.add(listener);
    known.forEach(listener);
  }

  /** Makes a lab from the cluster in a folder, under a free name like this one, and shows it. */
  public void showCopy(Path folder, String like) {
    String stem = like.substring(0, Math.min(like.length(), LONGEST_STEM)).replaceAll("[ _]+$", "");
    String name =
        Stream.concat(
                Stream.of(stem), IntStream.iterate(2, n -> n + 1).mapToObj(n -> stem + " " + n))
            .filter(each -> labNames.stream().noneMatch(each::equalsIgnoreCase))
            .findFirst()
            .orElseThrow();
    show(ids.labFrom(folder, name));
  }

  /** Opens the cluster unless it is open, and goes to one of its tabs. */
  public void show(ClusterTarget target) {
    OpenCluster cluster = of(target);
    if (cluster.closed().getValue() || !cluster.failure().getValue().isEmpty()) {
      cluster.open(target);
    }
    turnTo.accept(cluster);
  }

  public void show(OpenCluster cluster) {
    show(cluster.target().getValue());
  }

  /** Goes to one of its tabs. */
  public void turnTo(OpenCluster cluster) {
    turnTo.accept(cluster);
  }

  /** The listener brings a tab of the cluster to the front. */
  public void onShown(Consumer<OpenCluster> listener) {
    turnTo = listener;
  }

  /** A lab opens when it is first wanted. A real cluster is reached only when the user asks. */
  private void openIfLab(OpenCluster cluster) {
    ClusterTarget target = cluster.target().getValue();
    if (cluster.isUntouched() && !target.isConnection()) {
      cluster.open(target);
    }
  }

  void bringToFront(Console console) {
    openIfLab(console.cluster());
    console.cluster().consoles().front().set(console);
    front.set(console);
  }

  /** Whether a cluster is open that loses its data when it closes. */
  public boolean anyTemporary() {
    return known.stream()
        .anyMatch(
            cluster -> cluster.target().getValue().isTemporary() && !cluster.closed().getValue());
  }

  /** The labs, then the connections, and then whatever else is open. */
  public ObservableValue<List<OpenCluster>> listed() {
    return listed;
  }

  public List<String> labNames() {
    return labNames;
  }

  public void setLabs(List<String> names) {
    labNames = names;
    labs = names.stream().map(ids::lab).map(this::of).toList();
    list();
  }

  public List<String> connectionTitles() {
    return connections.stream()
        .map(cluster -> cluster.target().getValue().opener().title())
        .toList();
  }

  public void setConnections(List<String> titles) {
    connections = titles.stream().map(ids::connection).map(this::of).toList();
    list();
  }

  private void list() {
    listed.set(
        Stream.of(
                labs.stream(),
                connections.stream(),
                known.stream().filter(cluster -> !cluster.closed().getValue()))
            .flatMap(clusters -> clusters)
            .distinct()
            .toList());
  }

  /** It waits until every cluster has shut down, so it is not for the UI thread. */
  @Override
  public void close() {
    CompletableFuture.allOf(
            known.stream()
                .map(cluster ->
                    CompletableFuture.runAsync(cluster::close, Thread::startVirtualThread))
                .toArray(CompletableFuture[]::new))
        .join();
  }
}
