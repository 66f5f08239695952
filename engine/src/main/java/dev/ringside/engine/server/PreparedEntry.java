package dev.ringside.engine.server;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.lab.queries.Sent;
import dev.ringside.engine.node.Prepared;
import dev.ringside.engine.query.Plan;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.topology.NodeId;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A statement that clients have prepared, and who has been told its present markers and columns.
 * Apart from the statement, its id and its description, it belongs to the event loop.
 *
 * <p>Before version 5 a client cannot say which columns it knows. Some drivers then keep those of
 * their last PREPARE whatever a response says, and others keep those of their first unless the
 * response has its own. So after a change a client must prepare again, and is always sent the
 * columns too.
 */
final class PreparedEntry {
  private final Prepared statement;
  private final Sent sent;
  private final byte[] id;
  private final Responses.Described described = new Responses.Described();
  private @Nullable Plan plan;
  private List<ColumnSpec> variables = List.of();
  private List<ColumnSpec> columns = List.of();
  private byte[] columnsId = digest("");
  private boolean everChanged;

  /** Each node is prepared by itself, as in Cassandra. Null stands for the lab port. */
  private final Set<@Nullable NodeId> toldAt = new HashSet<>();

  /** Kept only after a change, so that one client's PREPARE does not hide it from the others. */
  private Set<Client> told = Set.of();

  PreparedEntry(Sent sent) {
    this.sent = sent;
    statement = sent.statement();
    id = idOf(statement);
  }

  static byte[] idOf(Prepared statement) {
    return digest(Objects.requireNonNullElse(statement.keyspace(), "") + "\0" + statement.text());
  }

  Prepared statement() {
    return statement;
  }

  Sent sent() {
    return sent;
  }

  Responses.Described described() {
    return described;
  }

  byte[] id() {
    return id;
  }

  /** For PREPARE. */
  void announce(Schema schema, Client client) {
    refresh(schema);
    toldAt.add(client.node());
    if (everChanged) {
      told.add(client);
    }
  }

  /**
   * For EXECUTE: false if the client must prepare again.
   *
   * @param fromMemory whether it will read the answer by what PREPARE told it, unchecked
   */
  boolean isKnownTo(Client client, boolean fromMemory, Schema schema) {
    if (!toldAt.contains(client.node())) {
      return false;
    }
    refresh(schema);
    return !everChanged || (fromMemory ? told.contains(client) : !toldAt.isEmpty());
  }

  boolean isPreparedAt(NodeId node) {
    return toldAt.contains(node);
  }

  private void refresh(Schema schema) {
    Plan current = statement.statement() instanceof LabStatement ? null : statement.plan(schema);
    if (current == null || current == plan) {
      return;
    }
    if (!current.variables().equals(variables) || !current.resultColumns().equals(columns)) {
      variables = current.variables();
      columns = current.resultColumns();
      columnsId = digest(columns.toString());
      if (plan != null) {
        everChanged = true;
        toldAt.clear();
        told = Collections.newSetFromMap(new WeakHashMap<>());
      }
    }
    plan = current;
  }

  List<ColumnSpec> variables() {
    return variables;
  }

  List<Integer> routingKey() {
    return plan == null ? List.of() : plan.routingKey();
  }

  /** Empty if they are not known until it runs. */
  List<ColumnSpec> columns() {
    return columns;
  }

  byte[] columnsId() {
    return columnsId;
  }

  /**
   * Whether a client from before version 5 surely has these columns. Those of {@code SELECT *} may
   * have changed before this server started, or while the statement was out of its cache.
   */
  boolean hasSteadyColumns() {
    return !everChanged
        && !(statement.statement() instanceof Statement.Select select
            && select.selectors().isEmpty());
  }

  private static byte[] digest(String text) {
    try {
      return Arrays.copyOf(MessageDigest.getInstance("SHA-256").digest(Bytes.ofText(text)), 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
