package dev.ringside.app.ui.frame.sessions;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.SSTableFolders;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.CqlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The names under which drafts and settings remember a cluster. A name that leads nowhere gives a
 * cluster that refuses to open, never another one.
 */
public final class ClusterIds {
  private static final String LAB = "lab:";
  private static final String FOLDER = "folder:";
  private static final String CONNECTION = "connection:";
  private static final String FILES = "sstables:";
  private static final String TEMPORARY = "temporary";
  public static final ClusterShape USUAL = ClusterShape.of(1, 3, 1, 16);

  /** Reaches a real cluster by the title of its saved connection. It waits. */
  public interface Connecting {
    Backend to(String title) throws StartFailure;
  }

  private final StoredClusters stored;
  private final ClusterTarget temporary;
  private volatile Connecting connecting =
      title -> {
        throw gone(title);
      };

  public ClusterIds(StoredClusters stored, ClusterTarget temporary) {
    this.stored = stored;
    this.temporary = temporary;
  }

  public void connectThrough(Connecting saved) {
    connecting = saved;
  }

  public String of(ClusterTarget target) {
    Path folder = target.folder();
    if (target.isFiles()) {
      return FILES + target.opener().files().orElseThrow().spelled();
    } else if (folder == null) {
      return target.isConnection() ? CONNECTION + target.opener().title() : TEMPORARY;
    }
    String name = stored.nameOf(folder);
    return name == null ? FOLDER + folder.toAbsolutePath().normalize() : LAB + name;
  }

  public ClusterTarget find(String id) {
    String name = id.substring(id.indexOf(':') + 1);
    if (id.startsWith(CONNECTION)) {
      return connection(name);
    } else if (id.startsWith(LAB) && StoredClusters.isName(name)) {
      return lab(name);
    } else if (id.startsWith(FILES)) {
      return files(SSTableFolders.parse(name));
    } else if (id.startsWith(FOLDER)) {
      return existing(Path.of(name));
    }
    return id.equals(TEMPORARY)
        ? temporary
        : ClusterTarget.titled(
            id,
            () -> {
              throw gone(id);
            });
  }

  public ClusterTarget files(SSTableFolders files) {
    return new ClusterTarget(
        files.opener(
            stored.mounting(),
            () -> files.connection().isEmpty() ? files.readSchema() : schemaAt(files.connection())),
        null,
        false);
  }

  private String schemaAt(String connection) throws StartFailure {
    try (Backend real = connecting.to(connection)) {
      Request request = RunSettings.withPagesOf(0).request("DESCRIBE SCHEMA WITH INTERNALS");
      return new Execution.Answered(request, null, real.session().execute(request))
          .report()
          .orElse("");
    } catch (CqlException e) {
      throw new StartFailure(e.message(), e);
    }
  }

  public ClusterTarget temporary() {
    return temporary;
  }

  public ClusterTarget connection(String title) {
    return ClusterTarget.titled(title, () -> connecting.to(title));
  }

  /** Only the demo is made again if it is gone. */
  public ClusterTarget lab(String name) {
    return existing(stored.folderOf(name));
  }

  /** It is made in this shape if it is not there. */
  public ClusterTarget lab(String name, ClusterShape shape) {
    Path folder = stored.folderOf(name);
    return new ClusterTarget(stored.opener().apply(folder, shape), folder, isDemo(folder));
  }

  /** It is made as a copy of the cluster in another folder, when it is first opened. */
  ClusterTarget labFrom(Path original, String name) {
    ClusterTarget lab = lab(name);
    AtomicBoolean made = new AtomicBoolean();
    Backend.Opener opener =
        () -> {
          if (!made.getAndSet(true)) {
            try (Backend source = existing(original).opener().open()) {
              stored.duplicate(source, name);
            } catch (IOException e) {
              throw new StartFailure(
                  FileMessage.CANNOT_WRITE.of(stored.folderOf(name), TextFiles.explain(e)), e);
            }
          }
          return lab.opener().open();
        };
    return new ClusterTarget(opener, lab.folder(), false);
  }

  StoredClusters stored() {
    return stored;
  }

  private ClusterTarget existing(Path folder) {
    Backend.Opener opener =
        () -> {
          if (!isDemo(folder) && !Files.isDirectory(folder)) {
            throw gone(String.valueOf(folder.getFileName()));
          }
          return stored.opener().apply(folder, USUAL).open();
        };
    return new ClusterTarget(opener, folder, isDemo(folder));
  }

  private boolean isDemo(Path folder) {
    return folder.equals(stored.home().demoCluster());
  }

  public static StartFailure gone(String name) {
    return new StartFailure(SessionMessage.CLUSTER_GONE.of(name));
  }
}
