package dev.ringside.app.backend.embedded;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.DriverPorts;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.text.StartFailure;
import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.api.ReplicaInspector;
import dev.ringside.engine.api.RingInspector;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.api.TraceInspector;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.runtime.ExitHook;
import dev.ringside.engine.runtime.MountedCluster;
import dev.ringside.engine.runtime.StartException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Folders of Cassandra's own SSTables, which can only be read. */
public final class FilesBackend implements Backend {
  private static final Set<Class<?>> SHOWN =
      Set.of(
          Inspector.class,
          RingInspector.class,
          ReplicaInspector.class,
          StorageInspector.class,
          TraceInspector.class);

  private final MountedCluster cluster;
  private final Session session;
  private final Runnable ending;

  private FilesBackend(MountedCluster cluster, Runnable ending) {
    this.cluster = cluster;
    this.ending = ending;
    session = cluster.newSession();
  }

  public static Backend open(List<Path> nodes, String schema) throws StartFailure {
    try {
      MountedCluster cluster = MountedCluster.open(nodes, schema);
      ExitHook onExit = ExitHook.closing(cluster.cluster());
      return new FilesBackend(
          cluster,
          () -> {
            cluster.close();
            onExit.remove();
          });
    } catch (StartException e) {
      throw new StartFailure(Message.of(e), e);
    }
  }

  @Override
  public Session session() {
    return session;
  }

  @Override
  public Backend withNewSession() {
    return new FilesBackend(cluster, () -> {});
  }

  @Override
  public List<Message> notices() {
    return cluster.notices();
  }

  @Override
  public <T> Optional<T> inspector(Class<T> capability) {
    return Optional.of(SHOWN.contains(capability) ? cluster.inspector() : cluster)
        .filter(capability::isInstance)
        .map(capability::cast);
  }

  @Override
  public boolean takesLabStatements() {
    return false;
  }

  @Override
  public void checkpoint(Path target) {
    throw CqlException.invalid(SessionMessage.NEEDS_LAB.of());
  }

  @Override
  public Optional<DriverPorts> ports() {
    return Optional.empty();
  }

  /** Each node may hold what no other does. */
  @Override
  public Consistency firstConsistency() {
    return Consistency.ALL;
  }

  @Override
  public void close() {
    ending.run();
  }
}
