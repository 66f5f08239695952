package dev.ringside.engine.storage;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.sstable.SSTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One node's snapshots. Each is a folder with second names of SSTables, as a checkpoint has, so it
 * takes room only once the table has let go of those files.
 */
public final class Snapshots {
  private static final int MOST = 10_000;

  /** Beyond these, the oldest that a TRUNCATE or a DROP took are deleted. */
  private static final int MOST_AUTOMATIC = 100;

  private final NodeStorage owner;
  private final NodeContext node;
  private final Disk disk;
  private final Map<Path, Snapshot> kept = new LinkedHashMap<>();

  /** Those that are kept, being written or being deleted. */
  private final Set<String> foldersInUse = new HashSet<>();

  private final List<Path> unfinished = new ArrayList<>();
  private final List<Message> unreadable = new ArrayList<>();

  Snapshots(NodeStorage owner) {
    this.owner = owner;
    node = owner.node();
    disk = node.life().disk();
  }

  /** Changes nothing on disk. */
  void load() {
    List<Snapshot> found = new ArrayList<>();
    for (Path folder : owner.folder().snapshotFolders(disk)) {
      try {
        if (disk.exists(Snapshot.descriptionIn(folder))) {
          foldersInUse.add(key(folder));
          found.add(Snapshot.read(disk, folder));
        } else {
          unfinished.add(folder);
        }
      } catch (DiskException e) {
        unreadable.add(e.message());
      }
    }
    found.sort(Comparator.comparingLong(Snapshot::takenAt));
    found.forEach(snapshot -> kept.put(snapshot.folder(), snapshot));
  }

  void tidy(Consumer<Message> notices) {
    unfinished.forEach(folder -> NodeFolder.delete(disk, folder));
    unreadable.forEach(notices);
  }

  /** Some systems do not tell names apart by their letter case. */
  private static String key(Path folder) {
    return String.valueOf(folder.getFileName()).toLowerCase(Locale.ROOT);
  }

  /** Oldest first, without those that have expired or were deleted by hand. */
  public List<Snapshot> all() {
    return present(_ -> true);
  }

  /** Those of any table that has had this name. */
  public List<Snapshot> of(Table table) {
    return present(snapshot -> snapshot.isOf(table));
  }

  private List<Snapshot> present(Predicate<Snapshot> wanted) {
    return kept.values().stream().filter(wanted.and(snapshot -> !isOver(snapshot))).toList();
  }

  private boolean isOver(Snapshot snapshot) {
    return snapshot.expiresAt() <= node.wallMicros()
        || !disk.exists(Snapshot.descriptionIn(snapshot.folder()));
  }

  /** The room that these alone take: each file once, and none that a table still has. */
  public long trueBytes(List<Snapshot> snapshots) {
    Map<String, Long> files = new HashMap<>();
    snapshots.forEach(snapshot -> files.putAll(snapshot.files()));
    snapshots.stream()
        .map(snapshot -> snapshot.table().id())
        .distinct()
        .flatMap(id -> owner.liveFiles(id).stream())
        .forEach(live -> files.remove(String.valueOf(live.path().getFileName())));
    return files.values().stream().mapToLong(Long::longValue).sum();
  }

  public boolean has(String tag, Table table) {
    return foldersInUse.contains(key(owner.folder().snapshot(tag, table)));
  }

  /** Throws unless each of these tables can get a snapshot of that tag. */
  public void checkRoom(String tag, List<Table> tables) {
    for (Table table : tables) {
      if (has(Snapshot.checkTag(tag), table)) {
        throw CqlException.invalid(StorageMessage.SNAPSHOT_EXISTS.of(tag, table.cql(), node.id()));
      }
    }
    if (kept.size() + tables.size() > MOST) {
      throw CqlException.invalid(StorageMessage.TOO_MANY_SNAPSHOTS.of(node.id(), MOST));
    }
  }

  /**
   * Of the SSTables that are live in this turn of the loop. It is durable when the promise is done.
   *
   * @param definition the statements that make the table
   */
  public Promise<Done> take(
      TableStore store,
      String tag,
      long takenAt,
      long expiresAt,
      boolean automatic,
      String definition) {
    Path folder = owner.folder().snapshot(Snapshot.checkTag(tag), store.table());
    if (!foldersInUse.add(key(folder))) {
      throw CqlException.invalid(
          StorageMessage.SNAPSHOT_EXISTS.of(tag, store.table().cql(), node.id()));
    }
    Snapshot snapshot =
        new Snapshot(folder, tag, store.table(), takenAt, expiresAt, automatic, new TreeMap<>());
    return Promise.attempt(
            () -> {
              disk.createFolder(folder);
              for (SSTable sstable : store.sstables()) {
                String name = String.valueOf(sstable.path().getFileName());
                disk.link(sstable.file().path(), folder.resolve(name));
                snapshot.files().put(name, sstable.bytes());
              }
              return node.life()
                  .backgroundTask(
                      Workers.Lane.SYNC,
                      () -> {
                        disk.replace(folder.resolve("schema.cql"), Bytes.ofText(definition));
                        disk.replace(Snapshot.descriptionIn(folder), snapshot.encode());
                      });
            })
        .recover(cause -> delete(List.of(folder)).then(_ -> Promise.failed(cause)))
        .then(_ -> {
          kept.put(folder, snapshot);
          node.events().changed();
          return automatic ? thin(takenAt) : Promise.done();
        });
  }

  /** All that one statement took stay, however many tables it dropped. */
  private Promise<Done> thin(long latest) {
    List<Snapshot> automatic = kept.values().stream().filter(Snapshot::automatic).toList();
    return delete(
        automatic.subList(0, Math.max(0, automatic.size() - MOST_AUTOMATIC)).stream()
            .filter(old -> old.takenAt() != latest)
            .map(Snapshot::folder)
            .toList());
  }

  public Promise<Done> clear(Predicate<Snapshot> unwanted) {
    return delete(kept.values().stream().filter(unwanted).map(Snapshot::folder).toList());
  }

  public Promise<Done> clearExpired() {
    return clear(this::isOver);
  }

  private Promise<Done> delete(List<Path> folders) {
    if (folders.isEmpty()) {
      return Promise.done();
    }
    folders.forEach(kept::remove);
    node.events().changed();
    Promise<Done> deleted =
        node.life()
            .backgroundTask(
                Workers.Lane.SYNC,
                () -> {
                  for (Path folder : folders.stream().filter(disk::exists).toList()) {
                    disk.delete(Snapshot.descriptionIn(folder));
                    disk.syncFolder(folder);
                    NodeFolder.delete(disk, folder);
                  }
                });
    deleted.whenDone(() -> folders.forEach(folder -> foldersInUse.remove(key(folder))));
    return deleted;
  }
}
