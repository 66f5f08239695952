package dev.ringside.app.backend.embedded;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.DriverPorts;
import dev.ringside.app.text.StartFailure;
import dev.ringside.engine.api.NodeAddresses;
import dev.ringside.engine.api.Scratch;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.config.SettingMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.runtime.ExitHook;
import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.runtime.StartException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A running embedded cluster. A signal that ends the process shuts it down cleanly too. */
final class EmbeddedBackend implements Backend {
  private final Ringside cluster;
  private final Session session;
  private final Runnable ending;

  private final List<Message> earlierNotices;

  EmbeddedBackend(Ringside cluster, List<Message> earlierNotices) {
    this(cluster, earlierNotices, stopping(cluster));
  }

  private EmbeddedBackend(Ringside cluster, List<Message> earlierNotices, Runnable ending) {
    this.earlierNotices = earlierNotices;
    this.cluster = cluster;
    this.session = new ConfinedSession(cluster.newSession());
    this.ending = ending;
  }

  private static Runnable stopping(Ringside cluster) {
    ExitHook onExit = ExitHook.closing(cluster);
    return () -> {
      cluster.close();
      onExit.remove();
    };
  }

  @Override
  public Backend withNewSession() {
    return new EmbeddedBackend(cluster, earlierNotices, () -> {});
  }

  @Override
  public Session session() {
    return session;
  }

  @Override
  public List<Message> notices() {
    Stream<Message> idle =
        config()
            .filter(config -> config.hasGuardrails() && !config.asksForLogin())
            .map(_ -> SettingMessage.GUARDRAILS_IDLE.of())
            .stream();
    return Stream.of(earlierNotices.stream(), idle, cluster.notices().stream())
        .flatMap(notices -> notices)
        .toList();
  }

  @Override
  public <T> Optional<T> inspector(Class<T> capability) {
    return Stream.of(cluster.inspector(), cluster.timeline())
        .filter(capability::isInstance)
        .map(capability::cast)
        .findFirst();
  }

  @Override
  public boolean takesLabStatements() {
    return true;
  }

  @Override
  public Optional<DriverPorts> ports() {
    return Optional.of(
        new DriverPorts() {
          @Override
          public NodeAddresses open(int port) throws StartFailure {
            try {
              return cluster.openPorts(port);
            } catch (StartException e) {
              throw new StartFailure(Message.of(e), e);
            }
          }

          @Override
          public void close() {
            cluster.closePorts();
          }
        });
  }

  @Override
  public void checkpoint(Path target) {
    cluster.checkpoint(target);
  }

  @Override
  public Scratch scratch() {
    return cluster.scratch();
  }

  @Override
  public void close() {
    ending.run();
  }
}
