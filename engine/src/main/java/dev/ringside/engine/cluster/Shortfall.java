package dev.ringside.engine.cluster;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.storage.LocalRead;
import dev.ringside.engine.topology.NodeId;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The errors of a request that too few replicas answered: a timeout, or a failure if some said that
 * they could not.
 */
final class Shortfall {
  private Shortfall() {}

  static CqlException ofWrite(
      Consistency level,
      int received,
      int required,
      ErrorDetail.WriteType type,
      List<ErrorDetail.ReplicaFailure> failures) {
    return new CqlException(
        failures.isEmpty() ? ErrorCode.WRITE_TIMEOUT : ErrorCode.WRITE_FAILURE,
        "The write "
            + explain(level, received, required, failures)
            + " It is not undone, and may still take effect.",
        new ErrorDetail.Write(level, received, required, type, List.copyOf(failures)));
  }

  static CqlException ofRead(
      Consistency level,
      int received,
      int required,
      boolean dataPresent,
      List<ErrorDetail.ReplicaFailure> failures) {
    return new CqlException(
        failures.isEmpty() ? ErrorCode.READ_TIMEOUT : ErrorCode.READ_FAILURE,
        "The read " + explain(level, received, required, failures),
        new ErrorDetail.Read(level, received, required, dataPresent, List.copyOf(failures)));
  }

  static ErrorDetail.ReplicaFailure failure(NodeId node, RuntimeException cause) {
    int reason =
        cause instanceof LocalRead.TooManyTombstones
            ? ErrorDetail.ReplicaFailure.TOO_MANY_TOMBSTONES
            : ErrorDetail.ReplicaFailure.UNKNOWN;
    boolean explained =
        reason != ErrorDetail.ReplicaFailure.UNKNOWN
            || cause instanceof DiskException
            || cause instanceof CqlException;
    return new ErrorDetail.ReplicaFailure(
        node.number(),
        reason,
        explained
            ? requireNonNull(cause.getMessage())
            : cause + " at " + Arrays.stream(cause.getStackTrace()).limit(3).toList());
  }

  private static String explain(
      Consistency level, int received, int required, List<ErrorDetail.ReplicaFailure> failures) {
    String causes =
        failures.stream()
            .map(failure -> " " + new NodeId(failure.node()) + ": " + failure.message())
            .map(cause -> cause.endsWith(".") ? cause : cause + ".")
            .collect(Collectors.joining());
    return (failures.isEmpty() ? "timed out" : "failed")
        + " at "
        + level
        + ": "
        + received
        + " of the "
        + required
        + " replicas needed answered."
        + causes;
  }
}
