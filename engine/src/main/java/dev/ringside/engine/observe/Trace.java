package dev.ringside.engine.observe;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Every step of one request, in the order in which they happened.
 *
 * @param ending null while it is under way
 * @param held whether a paused network has held any of its messages
 */
public record Trace(
    UUID id,
    NodeId coordinator,
    String statement,
    Consistency consistency,
    long startedMicros,
    List<Step> steps,
    @Nullable Ending ending,
    boolean held,
    ReadCost cost) {

  /**
   * The coordinator's answer.
   *
   * @param order as that of a step
   * @param error the name of its code, if it was one
   * @param hindered the nodes to or from which a message was delayed or lost; null on a real
   *     cluster, where nobody knows
   */
  public record Ending(
      long order, long elapsedMicros, @Nullable String error, @Nullable List<NodeId> hindered) {
    public Ending(long order, long elapsedMicros, @Nullable String error) {
      this(order, elapsedMicros, error, null);
    }
  }

  /**
   * Whether a wait for this node can be the node's fault. A lab's nodes share a thread and a disk,
   * so one is slow by itself only if the network makes it so.
   */
  public boolean mayBeSlow(NodeId node) {
    return ending == null || ending.hindered() == null || ending.hindered().contains(node);
  }

  public boolean finished() {
    return ending != null;
  }

  /** 0 while it is under way. */
  public long durationMicros() {
    return ending == null ? 0 : ending.elapsedMicros();
  }

  public @Nullable String error() {
    return ending == null ? null : ending.error();
  }

  /** Whether a place in the order of steps comes before the answer, if there is one yet. */
  public boolean isBeforeAnswer(long order) {
    return ending == null || order < ending.order();
  }

  /**
   * One step, on one node.
   *
   * @param order it rises through all the traces of an embedded cluster, also while time stands
   *     still
   * @param peer the other end of a message
   * @param leg for a message, the order of the step that sent it; otherwise 0
   */
  public record Step(
      long order,
      long elapsedMicros,
      NodeId node,
      Kind kind,
      @Nullable NodeId peer,
      long leg,
      Message message) {
    /** In English. For a message between nodes it is the verb, such as READ_REQ. */
    public String text() {
      return message.english();
    }
  }

  public enum Kind {
    /** What every request says, and only the list of events shows. */
    ROUTINE,
    COORDINATOR,
    SENT,
    RECEIVED,
    DROPPED,
    REFUSED,
    COMMIT_LOG,
    ROW_CACHE,
    MEMTABLE,
    SKIPPED,
    BLOOM_FILTER,
    KEY_CACHE,
    SUMMARY,
    INDEX,
    CHUNK,
    MERGE
  }
}
