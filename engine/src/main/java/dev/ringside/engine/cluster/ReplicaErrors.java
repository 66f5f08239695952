package dev.ringside.engine.cluster;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.base.InternalErrors;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Explained;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.storage.read.LocalRead;
import dev.ringside.engine.topology.NodeId;
import java.util.List;

/**
 * The errors of a request that too few replicas answered: a timeout, or a failure if some said that
 * they could not.
 */
public final class ReplicaErrors {
  private ReplicaErrors() {}

  public static CqlException ofWrite(
      Consistency level,
      int received,
      int required,
      ErrorDetail.WriteType type,
      List<ErrorDetail.ReplicaFailure> failures) {
    return new CqlException(
        failures.isEmpty() ? ErrorCode.WRITE_TIMEOUT : ErrorCode.WRITE_FAILURE,
        failures.isEmpty()
            ? ClusterMessage.WRITE_TIMED_OUT.of(level, received, required)
            : ClusterMessage.WRITE_FAILED.of(level, received, required, causes(failures)),
        new ErrorDetail.Write(level, received, required, type, List.copyOf(failures)));
  }

  public static CqlException ofRead(
      Consistency level,
      int received,
      int required,
      boolean dataPresent,
      List<ErrorDetail.ReplicaFailure> failures) {
    return new CqlException(
        failures.isEmpty() ? ErrorCode.READ_TIMEOUT : ErrorCode.READ_FAILURE,
        failures.isEmpty()
            ? ClusterMessage.READ_TIMED_OUT.of(level, received, required)
            : ClusterMessage.READ_FAILED.of(level, received, required, causes(failures)),
        new ErrorDetail.Read(level, received, required, dataPresent, List.copyOf(failures)));
  }

  public static ErrorDetail.ReplicaFailure failure(NodeId node, RuntimeException cause) {
    int reason =
        cause instanceof LocalRead.TooManyTombstones
            ? ErrorDetail.ReplicaFailure.TOO_MANY_TOMBSTONES
            : cause instanceof LocalRead.TooManyIndexes
                ? ErrorDetail.ReplicaFailure.TOO_MANY_INDEXES
                : ErrorDetail.ReplicaFailure.UNKNOWN;
    return new ErrorDetail.ReplicaFailure(
        node.number(),
        reason,
        Message.of(cause instanceof Explained ? cause : InternalErrors.asAnswer(cause)));
  }

  public static Message withCauses(Message lead, List<ErrorDetail.ReplicaFailure> failures) {
    return failures.isEmpty() ? lead : Message.sentences(List.of(lead, causes(failures)));
  }

  private static Message causes(List<ErrorDetail.ReplicaFailure> failures) {
    return Message.sentences(
        failures.stream()
            .map(failure -> CommonMessage.ABOUT.of(new NodeId(failure.node()), sentenceOf(failure)))
            .toList());
  }

  /** What is said of a file has no full stop, as it often ends in the system's own words. */
  private static Message sentenceOf(ErrorDetail.ReplicaFailure failure) {
    return failure.message().kind() instanceof DiskMessage
        ? CommonMessage.SENTENCE.of(failure.message())
        : failure.message();
  }
}
