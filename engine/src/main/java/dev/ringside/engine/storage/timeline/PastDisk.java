package dev.ringside.engine.storage.timeline;

import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shows the cluster's folder as it was at a moment, and refuses every change. */
public final class PastDisk implements Disk {
  private final Pool pool;
  private final Map<Path, Kept> files = new HashMap<>();
  private volatile boolean closed;

  public PastDisk(Pool pool, List<Kept> kept) {
    this.pool = pool;
    kept.forEach(file -> files.put(pool.cluster().resolve(file.name()), file));
  }

  /** Nothing more is opened. */
  public void close() {
    closed = true;
  }

  @Override
  public boolean isDurable() {
    return false;
  }

  @Override
  public boolean exists(Path path) {
    return files.containsKey(path);
  }

  @Override
  public List<String> list(Path folder) {
    return files.keySet().stream()
        .filter(path -> path.startsWith(folder) && !path.equals(folder))
        .map(path -> path.getName(folder.getNameCount()).toString())
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public File openToRead(Path path) {
    Kept file = find(path);
    return new Start(path, pool.disk().openToRead(pool.pathOf(file.number())), file.bytes());
  }

  @Override
  public File openFinished(Path path) {
    return pool.disk().openFinished(pool.pathOf(find(path).number()));
  }

  private Kept find(Path path) {
    Kept file = files.get(path);
    if (file == null || closed) {
      DiskMessage reason = closed ? DiskMessage.NO_LONGER_USED : DiskMessage.NOT_FOUND;
      throw DiskException.failed(DiskMessage.CANNOT_READ, path, reason.of(), null);
    }
    return file;
  }

  @Override
  public boolean isSameFile(Path a, Path b) {
    return a.equals(b) && exists(a);
  }

  @Override
  public void syncFolder(Path folder) {}

  @Override
  public void createFolder(Path folder) {
    throw refusal(folder);
  }

  @Override
  public File create(Path path) {
    throw refusal(path);
  }

  @Override
  public File openToWrite(Path path) {
    throw refusal(path);
  }

  @Override
  public void rename(Path from, Path to) {
    throw refusal(from);
  }

  @Override
  public void link(Path file, Path name) {
    throw refusal(name);
  }

  @Override
  public void delete(Path path) {
    throw refusal(path);
  }

  private static DiskException refusal(Path path) {
    return DiskException.failed(
        DiskMessage.CANNOT_WRITE, path, DiskMessage.PAST_IS_FIXED.of(), null);
  }

  /** The first bytes of a file. */
  private record Start(Path path, File file, long size) implements File {
    @Override
    public void read(long position, byte[] into, int length) {
      file.read(position, into, length);
    }

    @Override
    public void write(long position, byte[] bytes, int offset, int length) {
      throw refusal(path);
    }

    @Override
    public void truncate(long shorter) {
      throw refusal(path);
    }

    @Override
    public void sync() {}

    @Override
    public void close() {
      file.close();
    }
  }
}
