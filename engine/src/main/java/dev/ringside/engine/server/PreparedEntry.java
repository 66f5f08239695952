package dev.ringside.engine.server;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.cql.LabStatement;
import dev.ringside.engine.node.Prepared;
import dev.ringside.engine.query.Plan;
import dev.ringside.engine.schema.Schema;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A statement that clients have prepared, and what they were told of it. Apart from the statement
 * and its id, it belongs to the event loop.
 */
final class PreparedEntry {
  private final Prepared statement;
  private final byte[] id;
  private @Nullable List<ColumnSpec> announcedVariables;
  private @Nullable Plan plan;
  private List<ColumnSpec> columns = List.of();
  private byte[] columnsId = digest("");
  private boolean columnsChanged;

  PreparedEntry(Prepared statement) {
    this.statement = statement;
    id = idOf(statement.text(), statement.keyspace());
  }

  static byte[] idOf(String text, @Nullable String keyspace) {
    return digest(Objects.requireNonNullElse(keyspace, "") + "\0" + text);
  }

  Prepared statement() {
    return statement;
  }

  byte[] id() {
    return id;
  }

  /** For PREPARE. */
  void announce(Schema schema) {
    Plan current = refresh(schema);
    announcedVariables = current == null ? List.of() : current.variables();
  }

  /**
   * For EXECUTE: false if the client's idea of the bind markers is out of date, so that it must
   * prepare again.
   */
  boolean isCurrent(Schema schema) {
    Plan known = plan;
    Plan current = refresh(schema);
    if (current != known && current != null && !current.variables().equals(announcedVariables)) {
      announcedVariables = null;
    }
    return announcedVariables != null;
  }

  /** Null for a lab statement. */
  private @Nullable Plan refresh(Schema schema) {
    Plan current = statement.statement() instanceof LabStatement ? null : statement.plan(schema);
    if (current != null && current != plan && !current.resultColumns().equals(columns)) {
      columnsChanged = plan != null;
      columns = current.resultColumns();
      columnsId = digest(columns.toString());
    }
    plan = current;
    return current;
  }

  List<ColumnSpec> variables() {
    return requireNonNull(announcedVariables);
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
   * A client of version 4 cannot say which columns it knows, so after a change it is always told.
   */
  boolean columnsEverChanged() {
    return columnsChanged;
  }

  private static byte[] digest(String text) {
    try {
      return Arrays.copyOf(MessageDigest.getInstance("SHA-256").digest(Bytes.ofText(text)), 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
