package dev.ringside.engine.storage.timeline;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.storage.NodeFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The files of all moments, each under a number. Most are second names of the cluster's own files,
 * and take no room until the cluster deletes those. No byte that a moment uses ever changes.
 */
public record Pool(Disk disk, Path cluster) {
  static Path folderIn(Path cluster) {
    return cluster.resolve("timeline");
  }

  Path folder() {
    return folderIn(cluster);
  }

  Path pathOf(long number) {
    return folder().resolve(Long.toString(number));
  }

  /** The numbers of the files that are there. */
  public List<Long> list() {
    return disk.list(folder()).stream()
        .filter(name -> name.matches("[0-9]{1,18}"))
        .map(Long::valueOf)
        .toList();
  }

  /**
   * Takes the pieces in, without a sync, and shares what it can with the files of an earlier
   * moment.
   *
   * @param from the cluster whose pieces they are
   */
  public List<Kept> take(List<Piece> pieces, Path from, List<Kept> earlier, LongSupplier numbers) {
    disk.createFolder(folder());
    Map<String, Kept> known = byName(earlier);
    List<Kept> files = new ArrayList<>();
    for (Piece piece : pieces) {
      String name = ClusterFiles.nameOf(from, piece.path());
      Kept shared = shared(piece, known.get(name));
      files.add(shared != null ? shared : add(piece, name, numbers.getAsLong()));
    }
    return List.copyOf(files);
  }

  /** Whether those files hold just these pieces, apart from those that are not to be compared. */
  public boolean matches(List<Piece> pieces, List<Kept> files, Predicate<String> compared) {
    Map<String, Kept> known = byName(files);
    for (Piece piece : pieces) {
      String name = ClusterFiles.nameOf(cluster, piece.path());
      Kept kept = known.remove(name);
      if (compared.test(name) && (kept == null || !kept.equals(shared(piece, kept)))) {
        return false;
      }
    }
    return known.keySet().stream().noneMatch(compared);
  }

  private static Map<String, Kept> byName(List<Kept> files) {
    Map<String, Kept> named = new HashMap<>();
    files.forEach(file -> named.put(file.name(), file));
    return named;
  }

  private @Nullable Kept shared(Piece piece, @Nullable Kept kept) {
    if (kept == null) {
      return null;
    }
    Path path = pathOf(kept.number());
    return switch (piece) {
      case Piece.Made made ->
          kept.bytes() == made.content().length
                  && disk.exists(path)
                  && Arrays.equals(disk.readAll(path), made.content())
              ? kept
              : null;
      case Piece.Growing log ->
          disk.isSameFile(path, log.path())
              ? new Kept(kept.number(), kept.name(), log.bytes(), true)
              : null;
      case Piece.Finished finished ->
          !disk.isSameFile(path, finished.path())
              ? null
              : kept.growing() ? whole(kept.number(), kept.name()) : kept;
    };
  }

  private Kept add(Piece piece, String name, long number) {
    if (piece instanceof Piece.Made made) {
      try (Disk.File file = disk.create(pathOf(number))) {
        file.write(0, made.content(), 0, made.content().length);
      }
      return new Kept(number, name, made.content().length, false);
    }
    disk.link(piece.path(), pathOf(number));
    return piece instanceof Piece.Growing log
        ? new Kept(number, name, log.bytes(), true)
        : whole(number, name);
  }

  private Kept whole(long number, String name) {
    return new Kept(number, name, disk.size(pathOf(number)), false);
  }

  /** Whether the cluster has this very file now. */
  public boolean isPresent(Kept file) {
    return disk.isSameFile(pathOf(file.number()), cluster.resolve(file.name()));
  }

  /** Makes the files and their names durable. */
  public void sync(Collection<Long> numbers) {
    if (disk.isDurable() && !numbers.isEmpty()) {
      for (long number : numbers) {
        try (Disk.File file = disk.openToWrite(pathOf(number))) {
          file.sync();
        }
      }
      disk.syncFolder(folder());
    }
  }

  public void delete(long number) {
    disk.delete(pathOf(number));
  }

  /** Throws if a file is missing or cut short. */
  public void check(List<Kept> files) {
    for (Kept file : files) {
      if (disk.size(pathOf(file.number())) < file.bytes()) {
        throw DiskException.damaged(pathOf(file.number()), DiskMessage.CUT_SHORT.of());
      }
    }
  }

  /** Makes a file that ends where the moment does. Its name is not yet durable. */
  public void copy(Kept file, long number) {
    disk.copy(pathOf(file.number()), pathOf(number), file.bytes());
  }

  /**
   * Makes the state of the cluster in the folder that of these files. It can be done again after a
   * crash. The catalog comes last, as a new folder does not open without it.
   */
  public void restore(List<Kept> files, Disk onto, Path target) {
    Map<String, Kept> missing = byName(files);
    for (Piece present : ClusterFiles.atRest(onto, target)) {
      Kept wanted = missing.get(ClusterFiles.nameOf(target, present.path()));
      if (wanted != null
          && !wanted.growing()
          && onto.isSameFile(pathOf(wanted.number()), present.path())) {
        missing.remove(wanted.name());
      } else {
        onto.delete(present.path());
      }
    }
    List<NodeFolder> nodes =
        files.stream()
            .filter(file -> file.name().contains("/"))
            .map(file ->
                new NodeFolder(target.resolve(file.name().substring(0, file.name().indexOf('/')))))
            .distinct()
            .toList();
    ClusterFiles.nodesIn(onto, target).stream()
        .filter(node -> !nodes.contains(node))
        .forEach(node -> node.delete(onto));
    nodes.forEach(node -> node.create(onto));
    missing.keySet().stream()
        .map(name -> requireNonNull(target.resolve(name).getParent()))
        .distinct()
        .sorted()
        .forEach(onto::createFolder);
    missing.values().stream()
        .sorted(
            Comparator.comparing((Kept file) -> file.name().equals("catalog"))
                .thenComparing(Kept::name))
        .forEach(file -> place(file, onto, target.resolve(file.name())));
    nodes.forEach(node -> node.deleteEmptySnapshots(onto));
    nodes.forEach(node -> node.folders(onto).forEach(onto::syncFolder));
    onto.syncFolder(target);
  }

  /** Gives another cluster's pool these files, durably. */
  public void share(List<Kept> files, Pool other) {
    other.disk.createFolder(other.folder());
    Map<Long, Kept> longest = new TreeMap<>();
    files.forEach(
        file -> longest.merge(file.number(), file, (a, b) -> a.bytes() > b.bytes() ? a : b));
    longest.values().forEach(file -> place(file, other.disk, other.pathOf(file.number())));
    other.disk.syncFolder(other.folder());
  }

  private void place(Kept file, Disk onto, Path path) {
    if (file.growing()) {
      onto.copy(pathOf(file.number()), path, file.bytes());
    } else {
      onto.link(pathOf(file.number()), path);
    }
  }
}
