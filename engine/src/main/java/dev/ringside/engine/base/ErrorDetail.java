package dev.ringside.engine.base;

import dev.ringside.engine.language.Message;
import java.util.List;

/** The fields that an error carries beside its code and message. */
public sealed interface ErrorDetail {
  /**
   * Where the fault is in the statement's text. Line and column count from 1, the offset in chars
   * from 0.
   */
  record Position(int line, int column, int offset, int length) implements ErrorDetail {}

  /** The table is empty if it is the keyspace that exists. */
  record AlreadyExists(String keyspace, String table) implements ErrorDetail {}

  record Function(String keyspace, String name, List<String> argumentTypes)
      implements ErrorDetail {}

  record Unavailable(Consistency level, int required, int alive) implements ErrorDetail {}

  /** A read that timed out or, if there are failures, failed. */
  record Read(
      Consistency level,
      int received,
      int required,
      boolean dataPresent,
      List<ReplicaFailure> failures)
      implements ErrorDetail {}

  /** A write that timed out or, if there are failures, failed. */
  record Write(
      Consistency level, int received, int required, WriteType type, List<ReplicaFailure> failures)
      implements ErrorDetail {}

  /** Why node number {@code node} could not answer; the reason is the native protocol's code. */
  record ReplicaFailure(int node, int reason, Message message) {
    public static final int UNKNOWN = 0;
    public static final int TOO_MANY_TOMBSTONES = 1;
    public static final int TOO_MANY_INDEXES = 7;
  }

  enum WriteType {
    SIMPLE,
    BATCH,
    UNLOGGED_BATCH,
    COUNTER,
    BATCH_LOG,
    CAS,
    VIEW
  }
}
