package dev.ringside.engine.runtime;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.SettingMessage;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.node.Checkpoint;
import dev.ringside.engine.node.ClusterSettings;
import dev.ringside.engine.storage.NodeFolder;
import dev.ringside.engine.storage.timeline.Pool;
import dev.ringside.engine.storage.timeline.RewindMark;
import dev.ringside.engine.storage.timeline.TimelineIndex;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.List;

/** A folder that {@link Timeline#pack} has made, perhaps on someone else's computer. */
public final class PackedCluster {
  private PackedCluster() {}

  /**
   * Puts its files in place and checks them, without starting a node. Throws {@link StartException}
   * if it would not open. It returns what the user should be told.
   */
  public static List<Message> unpack(Path folder) {
    Disk disk = new RealDisk(true);
    try {
      Pool pool = new Pool(disk, folder);
      pool.sync(pool.list());
      TimelineIndex.read(disk, folder).steps().forEach(step -> pool.check(step.files()));
      new RewindMark(disk, folder).finish();
      List<NodeId> nodes =
          Catalog.open(disk, folder).topology().members().stream().map(Member::id).toList();
      Checkpoint checkpoint = Checkpoint.read(disk, Checkpoint.pathIn(folder));
      if (nodes.isEmpty()
          || !checkpoint.nodes().stream().map(Checkpoint.NodeState::id).toList().equals(nodes)) {
        throw DiskException.damaged(Checkpoint.pathIn(folder), DiskMessage.BAD_CONTENT.of());
      }
      nodes.forEach(node -> new NodeFolder(folder.resolve(node.name())).check(disk));
      Config off = ClusterSettings.switchOffAccess(disk, folder);
      return off.equals(Config.USUAL)
          ? List.of()
          : List.of(
              SettingMessage.SWITCHED_OFF.of(
                  off.texts().entrySet().stream().map(Object::toString).collect(joining(", "))));
    } catch (DiskException e) {
      throw new StartException(e.message().replacing(e.path(), folder.relativize(e.path())), e);
    } catch (RuntimeException e) {
      throw new StartException(DiskMessage.BAD_CONTENT.of(), e);
    }
  }
}
