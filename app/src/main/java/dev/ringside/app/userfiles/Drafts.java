package dev.ringside.app.userfiles;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The editor's tabs, kept between runs. Each window locks a numbered slot of its own, so that two
 * windows never overwrite each other's text.
 */
public final class Drafts implements AutoCloseable {
  /**
   * One tab.
   *
   * @param text null if the file holds the same
   * @param base a hash of the file as the tab last saw it
   * @param cluster the id of its cluster; empty if it was kept before tabs had one
   * @param keyspace empty if it used none
   */
  public record Draft(
      String title,
      @Nullable Path file,
      @Nullable String text,
      String base,
      String cluster,
      String keyspace,
      boolean active) {}

  private final FileChannel lock;
  private final PropertiesFile store;

  private Drafts(FileChannel lock, PropertiesFile store) {
    this.lock = lock;
    this.store = store;
  }

  public static Drafts claim(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (int slot = 1; ; slot++) {
      FileChannel lock =
          FileChannel.open(
              folder.resolve(slot + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() != null) {
        return new Drafts(lock, new PropertiesFile(folder.resolve(slot + ".properties")));
      }
      lock.close();
    }
  }

  public List<Draft> read() throws IOException {
    Properties values = store.read();
    List<Draft> drafts = new ArrayList<>();
    for (int i = 0; values.containsKey(i + ".title"); i++) {
      String file = values.getProperty(i + ".file");
      drafts.add(
          new Draft(
              values.getProperty(i + ".title"),
              file == null ? null : Path.of(file),
              values.getProperty(i + ".text"),
              values.getProperty(i + ".base", ""),
              values.getProperty(i + ".cluster", ""),
              values.getProperty(i + ".keyspace", ""),
              values.getProperty("active", "").equals(Integer.toString(i))));
    }
    return drafts;
  }

  public void write(List<Draft> drafts) throws IOException {
    Properties values = new Properties();
    for (int i = 0; i < drafts.size(); i++) {
      Draft draft = drafts.get(i);
      values.setProperty(i + ".title", draft.title());
      values.setProperty(i + ".base", draft.base());
      values.setProperty(i + ".cluster", draft.cluster());
      values.setProperty(i + ".keyspace", draft.keyspace());
      if (draft.active()) {
        values.setProperty("active", Integer.toString(i));
      }
      if (draft.file() != null) {
        values.setProperty(i + ".file", draft.file().toString());
      }
      if (draft.text() != null) {
        values.setProperty(i + ".text", draft.text());
      }
    }
    store.write(values);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
