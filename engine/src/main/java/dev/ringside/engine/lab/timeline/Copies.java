package dev.ringside.engine.lab.timeline;

import dev.ringside.engine.access.RoleFiles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.ClusterSettings;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.storage.timeline.Kept;
import dev.ringside.engine.storage.timeline.Pool;
import dev.ringside.engine.storage.timeline.RewindMark;
import dev.ringside.engine.storage.timeline.Step;
import dev.ringside.engine.storage.timeline.TimelineIndex;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes other clusters of a cluster's moments. They share its files if they are on the same disk,
 * and the cluster goes on meanwhile.
 */
public record Copies(Moments moments, Cluster cluster) {
  /** The moment may be the present. */
  public Promise<Done> copy(long moment, Disk disk, Path folder) {
    Config stored = cluster.surroundings().clusterSettings().stored();
    Function<Step, Promise<Done>> copy =
        step ->
            into(
                disk,
                folder,
                step.files(),
                () -> {
                  moments.store().pool().restore(step.files(), disk, folder);
                  ClusterSettings.write(disk, folder, stored);
                });
    return moment == Moment.NOW
        ? ofPresent(copy)
        : moments.whenSteady(() -> copy.apply(moments.step(moment)));
  }

  /** The folder has nothing but a timeline, which is about to be rewound to the present. */
  public Promise<Done> pack(Disk disk, Path folder, boolean withMoments) {
    return ofPresent(now -> {
      Moment moment = now.moment();
      Moment alone =
          new Moment(
              moment.id(),
              Moment.NONE,
              "",
              moment.wallMicros(),
              moment.lastEvent(),
              moment.faults(),
              Moment.Way.EMPTY);
      Stream<Step> chosen =
          withMoments
              ? Stream.concat(moments.store().steps().index().steps().stream(), Stream.of(now))
              : Stream.of(new Step(alone, now.files()));
      List<Step> steps = chosen.map(Copies::withoutPasswords).toList();
      List<Kept> files = steps.stream().flatMap(step -> step.files().stream()).distinct().toList();
      return into(
          disk,
          folder,
          files,
          () -> {
            moments.store().pool().share(files, new Pool(disk, folder));
            new TimelineIndex(now.id(), now.id(), Moment.Way.EMPTY, steps).write(disk, folder);
            new RewindMark(disk, folder).set(now.id());
            ClusterSettings.write(
                disk, folder, cluster.surroundings().clusterSettings().forLabFile());
          });
    });
  }

  private static Step withoutPasswords(Step step) {
    return new Step(
        step.moment(),
        step.files().stream().filter(file -> !file.name().equals(RoleFiles.PASSWORDS)).toList());
  }

  private Promise<Done> ofPresent(Function<Step, Promise<Done>> use) {
    return moments
        .withPieces((checkpoint, pieces) -> {
          MomentStore store = moments.store();
          return use.apply(
              new Step(
                  moments.present(store.steps().nextId(), "", checkpoint),
                  store.take(pieces, cluster.folder())));
        })
        .then(copying -> copying);
  }

  private Promise<Done> into(Disk disk, Path folder, List<Kept> files, Runnable work) {
    MomentStore store = moments.store();
    Promise<Done> copied =
        store.inBackground(
            Workers.Lane.SYNC,
            () -> {
              disk.createFolder(folder);
              if (!disk.list(folder).isEmpty()) {
                throw CqlException.invalid(TimelineMessage.NOT_EMPTY.of(folder));
              }
              work.run();
            });
    store.lend(files, copied);
    // This deletes what the pool held for the copy alone.
    return copied.recover(_ -> Promise.done()).then(_ -> moments.finish()).then(_ -> copied);
  }
}
