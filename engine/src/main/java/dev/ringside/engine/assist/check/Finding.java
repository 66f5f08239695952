package dev.ringside.engine.assist.check;

import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.MessageKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to say about a statement, or a part of it: what was seen, and what to do about it.
 *
 * @param remedy empty if the evidence says all
 * @param lesson the id of the lesson that tells more, if one does
 */
public record Finding(
    Stretch span,
    Severity severity,
    Message evidence,
    Message remedy,
    List<Fix> fixes,
    @Nullable String lesson) {
  /** The gravest first. */
  public enum Severity {
    /** Cassandra 5.0 refuses it. */
    ERROR,
    /** It runs, at a cost that grows with the data or the cluster. */
    WARNING,
    /** Worth knowing. */
    NOTE
  }

  public Finding(
      Stretch span, Severity severity, Message evidence, List<Fix> fixes, @Nullable String lesson) {
    this(span, severity, evidence, Message.NONE, fixes, lesson);
  }

  public Finding(Stretch span, Severity severity, Message evidence, Fix... fixes) {
    this(span, severity, evidence, List.of(fixes), null);
  }

  public MessageKind kind() {
    return evidence.kind();
  }

  /** The evidence, and then the remedy. */
  public Message message() {
    return Message.sentences(List.of(evidence, remedy));
  }

  Finding taughtBy(Tutor tutor) {
    return new Finding(span, severity, evidence, remedy, fixes, tutor.lessonOn(evidence));
  }

  public Finding shifted(int by) {
    return new Finding(
        span.shifted(by),
        severity,
        evidence,
        remedy,
        fixes.stream().map(fix -> fix.shifted(by)).toList(),
        lesson);
  }
}
