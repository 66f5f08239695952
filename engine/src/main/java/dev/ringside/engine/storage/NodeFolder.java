package dev.ringside.engine.storage;

import dev.ringside.engine.base.FileNames;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.schema.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Where a node keeps what. */
public record NodeFolder(Path root) {
  private static final Pattern DATA_FILE = Pattern.compile(".*-[0-9]+\\.db(\\..*\\.index)?");

  /** The name of an SSTable, which can lead to no other folder. */
  public static final String SSTABLE_NAME = "[\\w.]{1,60}-[0-9a-f]{32}-[0-9]{1,18}\\.db";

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
    String prefix = FileNames.isDevice(table.keyspace()) ? "_" : "";
    String label = (prefix + table.keyspace() + "." + table.name()).replaceAll("[^\\w.]", "_");
    return data()
        .resolve(
            label.substring(0, Math.min(60, label.length()))
                + "-"
                + table.id().toString().replace("-", "")
                + "-"
                + number
                + ".db");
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
  public List<Path> folders() {
    return List.of(hints(), commitLog(), data(), root);
  }

  /** For a node that has left the cluster. */
  public void delete(Disk disk) {
    for (Path folder : folders()) {
      if (disk.exists(folder)) {
        empty(disk, folder);
        disk.delete(folder);
      }
    }
  }

  private static void empty(Disk disk, Path folder) {
    disk.list(folder).forEach(name -> disk.delete(folder.resolve(name)));
    disk.syncFolder(folder);
  }
}
