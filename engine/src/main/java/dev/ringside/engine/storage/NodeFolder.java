package dev.ringside.engine.storage;

import dev.ringside.engine.base.FileNames;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.schema.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a node keeps what. */
public record NodeFolder(Path root) {
  private static final Pattern DATA_FILE = Pattern.compile(".*-[0-9]+\\.db(\\..*\\.index)?");

  /** The name of an SSTable, which can lead to no other folder. */
  public static final String SSTABLE_NAME = "[\\w.]{1,60}-[0-9a-f]{32}-[0-9]{1,18}\\.db";

  /** What a snapshot may be called, on every system. */
  static final String TAG = "\\w([\\w.+-]{0,98}\\w)?";

  private static final String SNAPSHOT_FOLDER = TAG + "-[\\w.]{1,60}-[0-9a-f]{32}";
  private static final Pattern SNAPSHOT = Pattern.compile(SNAPSHOT_FOLDER);

  /** A file of a snapshot, from the node's folder on. */
  public static final String SNAPSHOT_FILE =
      "snapshots/" + SNAPSHOT_FOLDER + "/(snapshot|schema\\.cql|" + SSTABLE_NAME + ")";

  Path manifest() {
    return root.resolve(Manifest.FILE_NAME);
  }

  Path unlogged() {
    return root.resolve("unlogged");
  }

  Path traffic() {
    return root.resolve("traffic");
  }

  Path commitLog() {
    return root.resolve("commitlog");
  }

  Path data() {
    return root.resolve("data");
  }

  public Path hints() {
    return root.resolve("hints");
  }

  /**
   * The names are for people; the table's id keeps files apart, also where letter case does not.
   */
  Path sstable(Table table, long number) {
    return data().resolve(labelAndId(table) + "-" + number + ".db");
  }

  Path snapshots() {
    return root.resolve("snapshots");
  }

  Path snapshot(String tag, Table table) {
    return snapshots().resolve(tag + "-" + labelAndId(table));
  }

  List<Path> snapshotFolders(Disk disk) {
    return disk.list(snapshots()).stream()
        .filter(SNAPSHOT.asMatchPredicate())
        .map(snapshots()::resolve)
        .toList();
  }

  /**
   * Where the user puts files for a refresh. It is beside the node's folder, which may be deleted.
   */
  public Path upload(Table table) {
    return root.resolveSibling("upload")
        .resolve(String.valueOf(root.getFileName()))
        .resolve(label(table));
  }

  private static String labelAndId(Table table) {
    return label(table) + "-" + table.id().toString().replace("-", "");
  }

  private static String label(Table table) {
    String prefix = FileNames.isDevice(table.keyspace()) ? "_" : "";
    String label = (prefix + table.keyspace() + "." + table.name()).replaceAll("[^\\w.]", "_");
    return label.substring(0, Math.min(60, label.length()));
  }

  /** SSTables and their indexes, but not what was set aside as damaged. */
  List<Path> dataFiles(Disk disk) {
    return disk.list(data()).stream()
        .filter(DATA_FILE.asMatchPredicate())
        .map(data()::resolve)
        .toList();
  }

  public void create(Disk disk) {
    List.of(commitLog(), data(), hints()).forEach(disk::createFolder);
  }

  /** Deletes all that the node holds. Each step leaves a folder that opens. */
  public void wipe(Disk disk, long newCounterId) {
    create(disk);
    new MemoryFiles(this).delete(disk);
    empty(disk, hints());
    empty(disk, commitLog());
    disk.replace(manifest(), Manifest.empty(newCounterId).encode());
    empty(disk, data());
    snapshotFolders(disk).forEach(folder -> delete(disk, folder));
  }

  /** Throws unless its manifest, if it has one, can be read and names only files that are there. */
  public void check(Disk disk) {
    if (disk.exists(manifest())) {
      Manifest.read(disk, manifest(), data()).tables().stream()
          .flatMap(table -> table.sstables().stream())
          .flatMap(sstable -> sstable.allFiles().stream())
          .forEach(file -> disk.size(file.path()));
    }
  }

  /** The folder itself comes last. */
  public List<Path> folders(Disk disk) {
    return Stream.concat(
            snapshotFolders(disk).stream(),
            Stream.of(snapshots(), hints(), commitLog(), data(), root))
        .filter(folder -> !folder.equals(snapshots()) || disk.exists(folder))
        .toList();
  }

  /** After a rewind has taken their files away. */
  public void deleteEmptySnapshots(Disk disk) {
    snapshotFolders(disk).stream()
        .filter(folder -> disk.list(folder).isEmpty())
        .forEach(folder -> delete(disk, folder));
  }

  /** For a node that has left the cluster. */
  public void delete(Disk disk) {
    folders(disk).forEach(folder -> delete(disk, folder));
  }

  static void delete(Disk disk, Path folder) {
    if (disk.exists(folder)) {
      empty(disk, folder);
      disk.delete(folder);
    }
  }

  private static void empty(Disk disk, Path folder) {
    disk.list(folder).forEach(name -> disk.delete(folder.resolve(name)));
    disk.syncFolder(folder);
  }
}
