package dev.ringside.engine.storage.timeline;

import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.observe.Moment;
import java.nio.file.Path;

/**
 * The file whose writing decides a rewind. While it is there the cluster's own files count for
 * nothing, and the next start finishes the work.
 */
public record RewindMark(Disk disk, Path cluster) {
  private Path path() {
    return Pool.folderIn(cluster).resolve("rewind");
  }

  /** The moment must be in the index on disk. */
  public void set(long moment) {
    disk.replace(path(), FileFormat.REWIND.seal(out -> out.writeLong(moment)));
  }

  public boolean isSet() {
    return disk.exists(path());
  }

  /** Does nothing if no rewind is under way. No node may run. */
  public void finish() {
    if (!isSet()) {
      return;
    }
    long moment = FileFormat.REWIND.unseal(disk.readAll(path()), path()).readLong();
    TimelineIndex index = TimelineIndex.read(disk, cluster);
    Step step =
        index.steps().stream()
            .filter(each -> each.id() == moment)
            .findFirst()
            .orElseThrow(() ->
                DiskException.damaged(TimelineIndex.pathIn(cluster), DiskMessage.BAD_CONTENT.of()));
    // The mark that was read may be one whose rename was never synced.
    disk.syncFolder(Pool.folderIn(cluster));
    Pool pool = new Pool(disk, cluster);
    pool.check(step.files());
    pool.restore(step.files(), disk, cluster);
    new TimelineIndex(index.lastId(), moment, Moment.Way.EMPTY, index.steps()).write(disk, cluster);
    disk.delete(path());
    disk.syncFolder(Pool.folderIn(cluster));
  }

  /** For a folder that begins as a new cluster: its named checkpoints stay, as branches. */
  public void beginAnew() {
    if (!disk.exists(TimelineIndex.pathIn(cluster))) {
      return;
    }
    try {
      Steps steps = new Steps(TimelineIndex.read(disk, cluster));
      steps.keepOnlyNamed();
      steps.moveTo(Moment.NONE);
      steps.index().write(disk, cluster);
    } catch (DiskException _) {
      // The new cluster does not need it, and its first checkpoint names the fault.
    }
  }
}
