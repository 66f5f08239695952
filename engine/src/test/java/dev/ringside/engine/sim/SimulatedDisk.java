package dev.ringside.engine.sim;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.FileNames;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.language.Message;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A disk in memory that knows what was synced. When the power fails, each unsynced change of a name
 * may or may not have happened, and unsynced bytes may be cut short or lose pages in the middle. It
 * also fails a test that does what Windows would refuse.
 */
public final class SimulatedDisk implements Disk {
  private static final int PAGE = 64;

  private static final class Inode {
    byte[] bytes = new byte[0];
    int size;
    int handles;
    byte[] synced = new byte[0];

    static Inode holding(byte[] content) {
      Inode inode = new Inode();
      inode.bytes = content.clone();
      inode.size = content.length;
      inode.synced = content;
      return inode;
    }

    byte[] content() {
      return Arrays.copyOf(bytes, size);
    }
  }

  private final TreeMap<Path, Inode> names = new TreeMap<>();
  private final TreeMap<Path, Inode> syncedNames = new TreeMap<>();
  private final TreeSet<Path> folders = new TreeSet<>();
  private final Map<Path, Inode> deletedWhileOpen = new TreeMap<>();
  private Runnable beforeChange = () -> {};
  private Predicate<Path> full = _ -> false;
  private int openFiles;
  private long bytesRead;

  /** Runs before every operation that changes or syncs anything. */
  public void beforeEachChange(Runnable hook) {
    beforeChange = hook;
  }

  /** No file that passes the test can grow. */
  public void fillUp(Predicate<Path> where) {
    full = where;
  }

  public int openFiles() {
    return openFiles;
  }

  public long bytesRead() {
    return bytesRead;
  }

  /** Every file, with its content. */
  public SortedMap<Path, byte[]> files() {
    TreeMap<Path, byte[]> files = new TreeMap<>();
    names.forEach((path, inode) -> files.put(path, inode.content()));
    return files;
  }

  public void overwrite(Path path, byte[] content) {
    Inode inode = Inode.holding(content);
    names.put(path, inode);
    syncedNames.put(path, inode);
  }

  public SimulatedDisk copy() {
    SimulatedDisk copy = new SimulatedDisk();
    copy.folders.addAll(folders);
    files().forEach(copy::overwrite);
    return copy;
  }

  /** A disk as this one might be found if the power failed now. */
  public SimulatedDisk afterPowerLoss(RandomGenerator random) {
    SimulatedDisk found = new SimulatedDisk();
    found.folders.addAll(folders);
    survivors(_ -> true, random).forEach(found::overwrite);
    return found;
  }

  /** The power fails for one folder, whose files must be closed. */
  public void losePower(Path folder, RandomGenerator random) {
    Map<Path, byte[]> left = survivors(path -> path.startsWith(folder), random);
    names.keySet().removeIf(path -> path.startsWith(folder));
    syncedNames.keySet().removeIf(path -> path.startsWith(folder));
    left.forEach(this::overwrite);
  }

  private Map<Path, byte[]> survivors(Predicate<Path> within, RandomGenerator random) {
    TreeMap<Path, byte[]> left = new TreeMap<>();
    Stream.concat(names.keySet().stream(), syncedNames.keySet().stream())
        .distinct()
        .filter(within)
        .forEach(path -> {
          Inode inode = (random.nextBoolean() ? names : syncedNames).get(path);
          if (inode != null) {
            left.put(path, tear(inode, random));
          }
        });
    return left;
  }

  /**
   * The file has its old size, its new one or one between; and all, none, or some of its pages are
   * new.
   */
  private static byte[] tear(Inode inode, RandomGenerator random) {
    int shorter = Math.min(inode.size, inode.synced.length);
    int longer = Math.max(inode.size, inode.synced.length);
    int size =
        random.nextBoolean()
            ? random.nextInt(shorter, longer + 1)
            : random.nextBoolean() ? shorter : longer;
    byte[] torn = Arrays.copyOf(inode.synced, size);
    double reachedDisk = random.nextInt(3) / 2.0;
    for (int page = 0; page < Math.min(size, inode.size); page += PAGE) {
      if (random.nextDouble() < reachedDisk) {
        System.arraycopy(
            inode.bytes, page, torn, page, Math.min(PAGE, Math.min(size, inode.size) - page));
      }
    }
    return torn;
  }

  @Override
  public boolean isDurable() {
    return true;
  }

  @Override
  public boolean exists(Path path) {
    return names.containsKey(path) || folders.contains(path);
  }

  @Override
  public List<String> list(Path folder) {
    return Stream.concat(names.keySet().stream(), folders.stream())
        .filter(path -> folder.equals(path.getParent()))
        .map(path -> path.getFileName().toString())
        .sorted()
        .toList();
  }

  @Override
  public void createFolder(Path folder) {
    for (Path each = folder; each != null; each = each.getParent()) {
      folders.add(each);
    }
  }

  @Override
  public File create(Path path) {
    beforeChange.run();
    if (!folders.contains(path.getParent())) {
      throw DiskException.failed(
          DiskMessage.CANNOT_CREATE, path, Message.verbatim("its folder does not exist"), null);
    }
    refuseIf(FileNames.isDevice(path.getFileName().toString()), "a device's name", path);
    refuseIf(
        isOpen(names.get(path)) || isOpen(deletedWhileOpen.get(path)),
        "replacing an open file",
        path);
    names.put(path, new Inode());
    return openToWrite(path);
  }

  @Override
  public File openToRead(Path path) {
    return openToWrite(path);
  }

  @Override
  public File openToWrite(Path path) {
    Inode inode = names.get(path);
    if (inode == null) {
      throw DiskException.failed(
          DiskMessage.CANNOT_READ, path, Message.verbatim("it does not exist"), null);
    }
    openFiles++;
    inode.handles++;
    return new Handle(path, inode);
  }

  @Override
  public void rename(Path from, Path to) {
    beforeChange.run();
    refuseIf(
        isOpen(names.get(to)) || isOpen(deletedWhileOpen.get(to)), "replacing an open file", to);
    names.put(to, requireNonNull(names.remove(from)));
  }

  @Override
  public void link(Path file, Path name) {
    beforeChange.run();
    refuseIf(names.containsKey(name) || !folders.contains(name.getParent()), "this link", name);
    openToRead(file).close();
    names.put(name, names.get(file));
  }

  @Override
  public boolean isSameFile(Path a, Path b) {
    return names.containsKey(a) && names.get(a) == names.get(b);
  }

  @Override
  public void delete(Path path) {
    beforeChange.run();
    deletedWhileOpen.values().removeIf(inode -> !isOpen(inode));
    refuseIf(
        deletedWhileOpen.keySet().stream().anyMatch(file -> path.equals(file.getParent())),
        "deleting the folder of an open file",
        path);
    Inode deleted = names.remove(path);
    if (isOpen(deleted)) {
      deletedWhileOpen.put(path, deleted);
    }
    folders.remove(path);
  }

  private static boolean isOpen(Inode inode) {
    return inode != null && inode.handles > 0;
  }

  private static void refuseIf(boolean broken, String what, Path path) {
    if (broken) {
      throw new AssertionError("Windows refuses " + what + ": " + path);
    }
  }

  @Override
  public void syncFolder(Path folder) {
    beforeChange.run();
    syncedNames.keySet().removeIf(path -> folder.equals(path.getParent()));
    names.forEach((path, inode) -> {
      if (folder.equals(path.getParent())) {
        syncedNames.put(path, inode);
      }
    });
  }

  private final class Handle implements File {
    private final Path path;
    private final Inode inode;
    private boolean closed;

    Handle(Path path, Inode inode) {
      this.path = path;
      this.inode = inode;
    }

    @Override
    public long size() {
      return open().size;
    }

    @Override
    public void read(long position, byte[] into, int length) {
      if (position + length > open().size) {
        throw DiskException.damaged(path, Message.verbatim("it is cut short"));
      }
      bytesRead += length;
      System.arraycopy(inode.bytes, (int) position, into, 0, length);
    }

    /** A full disk takes half of the bytes before it refuses. */
    @Override
    public void write(long position, byte[] bytes, int offset, int length) {
      beforeChange.run();
      boolean refused = position + length > open().size && full.test(path);
      int end = (int) position + (refused ? length / 2 : length);
      if (end > open().bytes.length) {
        inode.bytes = Arrays.copyOf(inode.bytes, Math.max(end, 2 * inode.bytes.length));
      }
      System.arraycopy(bytes, offset, inode.bytes, (int) position, end - (int) position);
      inode.size = Math.max(inode.size, end);
      if (refused) {
        throw DiskException.failed(
            DiskMessage.CANNOT_WRITE, path, Message.verbatim("No space left on device"), null);
      }
    }

    @Override
    public void truncate(long size) {
      beforeChange.run();
      inode.size = (int) Math.min(size, open().size);
    }

    @Override
    public void sync() {
      beforeChange.run();
      inode.synced = open().content();
    }

    @Override
    public void close() {
      openFiles -= closed ? 0 : 1;
      inode.handles -= closed ? 0 : 1;
      closed = true;
    }

    private Inode open() {
      if (closed) {
        throw DiskException.failed(
            DiskMessage.CANNOT_READ, path, Message.verbatim("it is closed"), null);
      }
      return inode;
    }
  }
}
