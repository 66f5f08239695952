package dev.ringside.app.backend;

import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** What only a cluster at the other end of a connection has. */
public interface Remote {
  /**
   * What a server may have beyond the engine's schema.
   *
   * @param keyspace empty for a role
   */
  record Extra(Kind kind, String keyspace, String name, String definition) {
    public enum Kind {
      ROLE
    }
  }

  /** The saved connection's name, or else its address. */
  String title();

  /** The host and port that were asked for. */
  String address();

  /** Empty without a login. */
  String user();

  /** Its name in lower case, or empty. */
  String colour();

  boolean isReadOnly();

  /**
   * Connects anew. If that fails, it throws a {@link CqlException} and the old connection stays.
   */
  void login(String user, String password);

  /**
   * From now on a DROP or a TRUNCATE is sent only if this question about it is answered with true.
   */
  void beforeDestroying(Function<String, CompletableFuture<Boolean>> question);

  /**
   * From now on an answer does not name its table and partition, which takes parsing its statement.
   */
  void leaveOutSubjects();

  /** Whether any node can be reached now. It does not wait. */
  boolean isConnected();

  /** The node that has this address. */
  Optional<NodeId> nodeAt(String address);

  String addressOf(NodeId node);

  /** Roles are left out if the user may not list them. */
  CompletableFuture<List<Extra>> extras();

  /** Lets the inspector ask the replicas again, as it otherwise does only after a statement. */
  void lookAgain();
}
