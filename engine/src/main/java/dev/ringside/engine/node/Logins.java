package dev.ringside.engine.node;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.access.AccessMessage;
import dev.ringside.engine.access.Bcrypt;
import dev.ringside.engine.access.Role;
import dev.ringside.engine.access.Roles;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.RequiredReplicas;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.command.RoleStore;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.topology.Murmur3;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks logins and stores roles. The roles are the whole cluster's, as its catalog is. Yet a
 * driver is refused as Cassandra would refuse it while the role's replicas in system_auth are down.
 */
public record Logins(Surroundings surroundings, Machines machines) {
  /** The node is null on the lab port, and for a session in the cluster's own process. */
  public Promise<Done> byPassword(
      ClientState client, String role, String password, @Nullable NodeId node) {
    requireReadable(role, node);
    Role.Password known = passwordOf(role);
    Promise<Boolean> matches =
        known == null
            ? Promise.of(false)
            : surroundings
                .env()
                .workers()
                .run(Workers.Lane.PASSWORDS, () -> Bcrypt.matches(password, known.hash()));
    return matches.then(right -> {
      if (!right || !Objects.equals(known, passwordOf(role))) {
        throw refusal(AccessMessage.BAD_CREDENTIALS.of());
      }
      return byName(client, role);
    });
  }

  /** The identity is that of a certificate that has been verified. */
  public Promise<Done> byIdentity(ClientState client, String identity, @Nullable NodeId node) {
    String role = surroundings.roles().roles().identities().get(identity);
    if (role == null) {
      throw refusal(AccessMessage.NO_SUCH_IDENTITY.of(identity));
    }
    requireReadable(role, node);
    return byName(client, role);
  }

  /** For whoever has proved to be the role, or owns the cluster. */
  public Promise<Done> byName(ClientState client, String name) {
    Role role = surroundings.roles().roles().find(name);
    if (role == null) {
      throw refusal(AccessMessage.NO_SUCH_ROLE.of(Identifiers.quoteIfNeeded(name)));
    } else if (!role.login()) {
      throw refusal(AccessMessage.CANNOT_LOG_IN.of(Identifiers.quoteIfNeeded(name)));
    }
    client.become(name);
    return Promise.done();
  }

  public static CqlException refusal(Message why) {
    return new CqlException(ErrorCode.BAD_CREDENTIALS, why);
  }

  private Role.@Nullable Password passwordOf(String name) {
    Role role = surroundings.roles().roles().find(name);
    return role == null ? null : role.password();
  }

  private void requireReadable(String role, @Nullable NodeId node) {
    if (node != null) {
      try {
        requireReplicas(
            machines.coordinator(node, Consistency.ONE), role, Consistency.LOCAL_QUORUM);
      } catch (CqlException unavailable) {
        throw refusal(AccessMessage.ROLE_UNAVAILABLE.of(unavailable.message()));
      }
    }
  }

  private void requireReplicas(Node node, String role, Consistency usual) {
    Catalog catalog = surroundings.catalog();
    Replication replication =
        requireNonNull(SystemKeyspaces.find("system_auth", catalog.schema())).replication();
    List<NodeId> replicas =
        catalog.topology().placement(replication).replicas(Murmur3.token(Bytes.ofText(role)));
    RequiredReplicas.of(
            role.equals(Roles.FIRST_SUPERUSER) ? Consistency.QUORUM : usual,
            node.peers(),
            replication,
            List.of())
        .assureAvailable(replicas, node.peers().alive(replicas));
  }

  RoleStore storeAt(Node node, ClientState client) {
    return new RoleStore() {
      @Override
      public Promise<String> hash(String password) {
        return node.life().background(Workers.Lane.PASSWORDS, () -> Bcrypt.hash(password));
      }

      @Override
      public void set(Roles next, @Nullable String role) {
        if (role != null && client.isOverPort()) {
          requireReplicas(node, role, Consistency.EACH_QUORUM);
        }
        surroundings.roles().set(next);
      }
    };
  }
}
