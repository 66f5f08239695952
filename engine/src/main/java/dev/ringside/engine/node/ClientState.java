package dev.ringside.engine.node;

import dev.ringside.engine.access.Caller;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * What one client's statements have set for those that follow. The event loop changes it, and any
 * thread may read it.
 */
public final class ClientState {
  private volatile @Nullable String keyspace;
  private volatile @Nullable String role;

  private final boolean overPort;

  private @Nullable InetAddress knowsClusterAs;
  private boolean keptFromLab;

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

  /** For a connection to an address beyond loopback. */
  public static ClientState fromAfar(InetAddress knowsClusterAs, boolean allowsLab) {
    ClientState client = ofConnection();
    client.knowsClusterAs = knowsClusterAs;
    client.keptFromLab = !allowsLab;
    return client;
  }

  /** Null on loopback. */
  public @Nullable InetAddress knowsClusterAs() {
    return knowsClusterAs;
  }

  /** Whether its lab statements need a login. */
  public boolean isKeptFromLab() {
    return keptFromLab;
  }

  /** Such a client never names a file. */
  public boolean isOverPort() {
    return overPort;
  }

  /** Null if none has logged in. */
  public @Nullable String role() {
    return role;
  }

  void become(String name) {
    role = name;
  }

  public void logOut() {
    role = null;
  }

  /** The datacenter is the coordinator's, if there is one. */
  public Caller asCaller(Surroundings surroundings, @Nullable String datacenter) {
    return new Caller(
        surroundings.settings().config(), surroundings.roles()::roles, role, !overPort, datacenter);
  }

  /** The keyspace of the last USE. */
  public @Nullable String keyspace() {
    return keyspace;
  }

  void use(String name) {
    keyspace = name;
  }
}
