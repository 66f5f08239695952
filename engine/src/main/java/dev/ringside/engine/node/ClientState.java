package dev.ringside.engine.node;

import org.jspecify.annotations.Nullable;

/**
 * What one client's statements have set for those that follow. The event loop changes it, and any
 * thread may read it.
 */
public final class ClientState {
  private volatile @Nullable String keyspace;

  private final boolean overPort;

  private ClientState(boolean overPort) {
    this.overPort = overPort;
  }

  /** For a session in the cluster's own process. */
  public static ClientState ofOwner(@Nullable String keyspace) {
    ClientState owner = new ClientState(false);
    owner.keyspace = keyspace;
    return owner;
  }

  public static ClientState ofConnection() {
    return new ClientState(true);
  }

  /** Such a client never names a file. */
  public boolean isOverPort() {
    return overPort;
  }

  /** The keyspace of the last USE. */
  public @Nullable String keyspace() {
    return keyspace;
  }

  void use(String name) {
    keyspace = name;
  }
}
