package dev.ringside.engine.node;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's settings as they stand. Those stored in its folder yield to those that it was started
 * with, and both to what has been changed since. A rewind leaves them alone. Any thread may read
 * them.
 */
public final class ClusterSettings {
  private final Disk disk;
  private final Path folder;
  private final Settings started;
  private Config stored;
  private Config changed = Config.USUAL;
  private volatile Settings current;

  ClusterSettings(Disk disk, Path folder, Settings started) {
    this.disk = disk;
    this.folder = folder;
    this.started = started;
    stored = read(disk, folder);
    current = started.with(stored.with(started.config()).checked());
  }

  public Settings current() {
    return current;
  }

  public Config stored() {
    return stored;
  }

  /** A null value takes back what was stored. Nothing changes unless all of it can. */
  public void change(Map<String, @Nullable String> texts) {
    Config nextStored = stored.with(texts);
    Config nextChanged = changed.with(texts);
    Config next = nextStored.checked().with(started.config()).with(nextChanged).checked();
    write(disk, folder, nextStored);
    stored = nextStored;
    changed = nextChanged;
    Predicate<Setting<?>> waits = setting -> setting.group() == Setting.Group.STORAGE;
    current = started.with(next.without(waits).with(current.config().without(waits.negate())));
  }

  /** What a lab file keeps of them. It never has a keystore, only the note that TLS was on. */
  public Config forLabFile() {
    return current
        .config()
        .without(
            setting -> setting.group() == Setting.Group.START && setting != Setting.TLS_ENABLED);
  }

  /** For a folder from someone else. It returns the settings that it has taken away. */
  public static Config switchOffAccess(Disk disk, Path folder) {
    Config given = read(disk, folder);
    Set<Setting<?>> switches =
        Set.of(
            Setting.AUTHENTICATOR,
            Setting.AUTHORIZER,
            Setting.NETWORK_AUTHORIZER,
            Setting.USER_DEFINED_FUNCTIONS_ENABLED,
            Setting.TLS_ENABLED);
    write(
        disk,
        folder,
        given.without(it -> switches.contains(it) || it.group() == Setting.Group.START).checked());
    return given.without(
        it -> !switches.contains(it) || given.get(it).equals(Config.USUAL.get(it)));
  }

  private static Path pathIn(Path folder) {
    return folder.resolve("settings");
  }

  private static Config read(Disk disk, Path folder) {
    Config config = Config.USUAL;
    Path path = pathIn(folder);
    if (disk.exists(path)) {
      ByteReader in = FileFormat.SETTINGS.unseal(disk.readAll(path), path);
      for (int left = in.readCount(); left > 0; left--) {
        config = config.with(in.readText(), in.readText());
      }
    }
    return config;
  }

  public static void write(Disk disk, Path folder, Config config) {
    if (!config.equals(Config.USUAL) || disk.exists(pathIn(folder))) {
      disk.replace(
          pathIn(folder),
          FileFormat.SETTINGS.seal(out ->
              out.writeList(
                  List.copyOf(config.texts().entrySet()),
                  text -> out.writeText(text.getKey()).writeText(text.getValue()))));
    }
  }
}
