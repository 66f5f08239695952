package dev.ringside.engine.lab.timeline;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.env.Env;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.node.Checkpoint;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.storage.timeline.PastDisk;
import dev.ringside.engine.storage.timeline.Step;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** A moment, opened to be looked at. Its nodes' logs are replayed into memory at the first look. */
public final class Past {
  private final Moment moment;
  private final PastDisk disk;
  private final Checkpoint checkpoint;
  private final Cluster cluster;
  private final Promise<Done> closed = new Promise<>();

  public Past(Moments moments, Cluster present, long id) {
    Step step = moments.step(id);
    moment = step.moment();
    disk = new PastDisk(moments.store().pool(), step.files());
    checkpoint = Checkpoint.read(disk, Checkpoint.pathIn(present.folder()));
    Env env = present.surroundings().env();
    cluster =
        Cluster.standingStill(
            new Env(
                env.loop(), env.workers(), disk, env.random(), env.realMicros(), env.linkNanos()),
            present.surroundings().settings(),
            present.folder(),
            checkpoint,
            moments.headstartsOf(id));
    moments.store().lend(step.files(), closed);
  }

  public Moment moment() {
    return moment;
  }

  /** None of its nodes runs. */
  public Cluster cluster() {
    return cluster;
  }

  /** With the nodes as they were. */
  public Promise<ClusterSnapshot> snapshot() {
    Surroundings surroundings = cluster.surroundings();
    Catalog catalog = surroundings.catalog();
    return Promise.all(checkpoint.nodes().stream().map(this::stateOf).toList())
        .map(nodes ->
            new ClusterSnapshot(
                catalog.topology(),
                catalog.schema(),
                checkpoint.wallMicros(),
                catalog.advanceMicros(),
                nodes,
                surroundings.network().snapshot()));
  }

  private Promise<ClusterSnapshot.NodeState> stateOf(Checkpoint.NodeState node) {
    Promise<Map<UUID, Integer>> sstables =
        !node.running()
            ? Promise.of(Map.of())
            : cluster
                .machines()
                .get(node.id())
                .inspect(storage ->
                    Promise.of(
                        storage.stores().stream()
                            .collect(
                                Collectors.toMap(
                                    store -> store.table().id(),
                                    store -> store.sstables().size()))));
    return sstables
        .recover(_ -> Promise.of(Map.of()))
        .map(counts ->
            new ClusterSnapshot.NodeState(
                node.id(),
                node.running(),
                sstables.failure() == null ? null : Message.of(sstables.failure()),
                new ClusterSnapshot.Hints(node.storesHints(), node.details().hints()),
                counts,
                new ClusterSnapshot.Faults(
                    Duration.ofNanos(node.delayNanos()),
                    Duration.ofNanos(node.skewMicros() * 1000)),
                node.details().compaction()));
  }

  /** What has been asked of it so far is still answered. */
  public Promise<Done> close() {
    cluster
        .abandon()
        .whenDone(() -> {
          disk.close();
          cluster.abandon().forwardTo(closed);
        });
    return closed;
  }
}
