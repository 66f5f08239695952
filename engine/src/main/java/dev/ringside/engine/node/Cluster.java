package dev.ringside.engine.node;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.base.SequentialJobs;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.Env;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.observe.history.HistoryFile;
import java.nio.file.Path;
import java.util.List;

/**
 * One cluster, wired together, with its start and its end. Only what acts on all of it holds this;
 * the rest is given the parts that it needs.
 */
public final class Cluster {
  private final Path folder;
  private final Surroundings surroundings;
  private final Machines machines;
  private final FastForward fastForward;
  private final RingChanges ringChanges;
  private final Joins joins;
  private final Statements statements;
  private final HistoryFile historyFile;
  private final SequentialJobs repairs = new SequentialJobs();

  /**
   * Opens the cluster in the folder, or makes one of this layout if there is none. No node runs
   * yet.
   */
  public Cluster(Env env, Settings settings, Path folder, ClusterLayout layout) {
    this.folder = folder;
    Catalog catalog =
        env.disk().exists(Catalog.pathIn(folder))
            ? Catalog.open(env.disk(), folder)
            : create(env, folder, layout);
    surroundings = new Surroundings(env, settings, catalog);
    historyFile = new HistoryFile(env, folder, surroundings.histories());
    historyFile.reload();
    machines = new Machines(surroundings, folder, this::joinIfFound);
    fastForward = new FastForward(surroundings, machines);
    ringChanges = new RingChanges(surroundings, machines);
    joins = new Joins(surroundings, machines, ringChanges, fastForward);
    statements = new Statements(surroundings, machines);
    ringChanges.undoUnfinished();
  }

  private void joinIfFound(Node node) {
    joins.joinIfFound(node);
  }

  private static Catalog create(Env env, Path folder, ClusterLayout layout) {
    if (env.disk().list(folder).stream().anyMatch(name -> name.matches("node[0-9]+"))) {
      throw DiskException.damaged(Catalog.pathIn(folder), NodeMessage.CATALOG_MISSING.of());
    }
    env.disk().createFolder(folder);
    return Catalog.create(env.disk(), folder, layout.toTopology(env.random()));
  }

  /** Starts every node that can start, and waits until they see each other. */
  public Promise<Done> start() {
    Disk disk = surroundings.env().disk();
    Path path = Checkpoint.pathIn(folder);
    List<Promise<Done>> starts =
        disk.exists(path)
            ? resume(Checkpoint.read(disk, path), disk)
            : machines.all().stream().map(Machine::start).toList();
    return Promise.all(starts.stream().map(start -> start.recover(_ -> Promise.done())).toList())
        .then(_ -> fastForward.untilSeenUp(_ -> true));
  }

  private List<Promise<Done>> resume(Checkpoint checkpoint, Disk disk) {
    checkpoint.restoreSurroundings(surroundings, machines);
    disk.delete(Checkpoint.pathIn(folder));
    disk.syncFolder(folder);
    return checkpoint.nodes().stream()
        .filter(Checkpoint.NodeState::running)
        .map(state ->
            machines
                .get(state.id())
                .start()
                .map(done -> {
                  Checkpoint.restore(state, requireNonNull(machines.get(state.id()).node()));
                  return done;
                }))
        .toList();
  }

  /** Flushes what is in no log, so that the files alone hold all that was acknowledged. */
  public Promise<Done> flushUnlogged() {
    return Promise.all(
            machines.runningNodes().stream()
                .map(node -> node.track(node.storage()::flushUnlogged))
                .toList())
        .asDone();
  }

  /** Stops all nodes cleanly. */
  public Promise<Done> close() {
    surroundings.network().hold(false);
    return Promise.all(machines.all().stream().map(machine -> machine.stop(false)).toList())
        .recover(cause -> historyFile.close(true).then(_ -> Promise.failed(cause)))
        .then(_ -> historyFile.close(true));
  }

  /** Ends all nodes at once, for a cluster whose folder is about to be deleted. */
  public Promise<Done> abandon() {
    return Promise.all(machines.all().stream().map(machine -> machine.crash(false)).toList())
        .then(_ -> historyFile.close(false));
  }

  /** Repairs take turns, so that each finds the work of the one before it done. */
  public SequentialJobs repairs() {
    return repairs;
  }

  /** Saves the histories of partitions now, or takes them up again from their file. */
  public HistoryFile historyFile() {
    return historyFile;
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  public Machines machines() {
    return machines;
  }

  public FastForward fastForward() {
    return fastForward;
  }

  public RingChanges ringChanges() {
    return ringChanges;
  }

  public Joins joins() {
    return joins;
  }

  public Statements statements() {
    return statements;
  }
}
