package dev.ringside.engine.assist.teach;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.assist.check.AdviceMessage;
import dev.ringside.engine.assist.check.CostMessage;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.assist.check.Fix;
import dev.ringside.engine.assist.check.FixMessage;
import dev.ringside.engine.assist.check.Tutor;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.language.Message;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says why Cassandra refuses what it does, offers a fix, and names the lesson that tells more. */
public final class Teacher implements Tutor {
  /** Nobody types a longer statement, and each fix costs a rehearsal. */
  private static final int LONGEST_REWRITTEN = 50_000;

  @Override
  public List<Finding> explain(String statement, CqlException refusal, Context context) {
    return Optional.ofNullable(failure(statement, refusal))
        .or(() -> habit(statement, refusal, context))
        .map(found -> finding(statement, refusal, found))
        .stream()
        .toList();
  }

  @Override
  public @Nullable String lessonOn(Message advice) {
    if (advice.kind() instanceof CostMessage cost) {
      return switch (cost) {
        case ROWS, PARTITIONS, RANGES -> "where";
        case TOMBSTONES -> "tombstones";
        case SSTABLES -> "compaction";
        case SLOW_REPLICA, REMOTE_REPLICA -> "consistency";
      };
    }
    return advice.kind() instanceof AdviceMessage kind
        ? switch (kind) {
          case SCAN, SCAN_FILTERED, FILTER, PARTITION_IN -> "where";
          case LIST_READ -> "types";
          case NULL_VALUE, OVERWRITE -> "tombstones";
          case LOGGED_BATCH, UNLOGGED_BATCH -> "batches";
          case INDEX, NEW_INDEX -> "indexes";
        }
        : null;
  }

  /** A statement that is right, but failed on the cluster. */
  private static @Nullable Rewrite failure(String statement, CqlException failure) {
    return switch (failure.code()) {
      case UNAVAILABLE ->
          failure.detail() instanceof ErrorDetail.Unavailable counts && counts.level().isSerial()
              ? new Rewrite(Topic.UNAVAILABLE_SERIAL, null)
              : new Rewrite(Topic.UNAVAILABLE, atLowerLevel(statement, failure));
      case WRITE_TIMEOUT -> new Rewrite(Topic.WRITE_TIMEOUT, null);
      case READ_TIMEOUT -> new Rewrite(Topic.READ_TIMEOUT, null);
      case CAS_WRITE_UNKNOWN -> new Rewrite(Topic.CAS_UNKNOWN, null);
      case ALREADY_EXISTS -> new Rewrite(Topic.ALREADY_EXISTS, null);
      case READ_FAILURE ->
          failure.detail() instanceof ErrorDetail.Read read
                  && read.failures().stream()
                      .anyMatch(
                          each -> each.reason() == ErrorDetail.ReplicaFailure.TOO_MANY_TOMBSTONES)
              ? new Rewrite(Topic.TOMBSTONES, null)
              : null;
      default -> null;
    };
  }

  private static @Nullable String atLowerLevel(String statement, CqlException failure) {
    return failure.detail() instanceof ErrorDetail.Unavailable counts && counts.alive() > 0
        ? "CONSISTENCY " + (counts.alive() > 1 ? "TWO" : "ONE") + ";\n" + statement
        : null;
  }

  private static Optional<Rewrite> habit(String statement, CqlException refusal, Context context) {
    if (statement.length() > LONGEST_REWRITTEN
        || !Set.of(ErrorCode.SYNTAX, ErrorCode.INVALID, ErrorCode.CONFIG)
            .contains(refusal.code())) {
      return Optional.ofNullable(refusal.rule()).map(rule -> new Rewrite(Topic.about(rule), null));
    } else if (!Pasted.cleaned(statement).equals(statement)) {
      return Optional.of(new Rewrite(Topic.PASTED, Modernizer.script(statement, context)));
    }
    Words words = new Words(statement);
    // A real server's refusal names no rule, but the same refusal made here does.
    CqlException own = refusal.rule() == null ? Rehearsal.refusal(statement, context) : refusal;
    Rule rule = own == null ? null : own.rule();
    boolean maybeSql = refusal.code() == ErrorCode.SYNTAX || rule == Rule.NOT_EQUAL;
    return Modernizer.recognise(words, context)
        .map(old ->
            new Rewrite(
                old.topic(), old.text() == null ? null : Modernizer.script(old.text(), context)))
        .or(() -> maybeSql ? new SqlHabits(words, context).rewrite() : Optional.empty())
        .or(() -> Optional.ofNullable(rule).map(broken -> remedy(broken, words, context)));
  }

  private static Rewrite remedy(Rule rule, Words words, Context context) {
    String remedy =
        switch (rule) {
          case WHOLE_KEY -> Remodelling.keysFirst(words, context);
          case FILTERING, SKIPPED_CLUSTERING ->
              words.at(0).is("select")
                  ? Remodelling.tableFor(words, context)
                  : Remodelling.keysFirst(words, context);
          case ORDER ->
              Objects.requireNonNullElseGet(
                  Remodelling.tableFor(words, context), () -> Remodelling.withoutOrder(words));
          default -> null;
        };
    return new Rewrite(Topic.about(rule), remedy);
  }

  private static Finding finding(String statement, CqlException refusal, Rewrite found) {
    Stretch whole = new Stretch(0, statement.length());
    String text = found.text();
    List<Fix> fixes =
        text == null
            ? List.of()
            : List.of(new Fix(titleOf(found.topic(), text).of(), new TextEdit(whole, text)));
    Message why =
        refusal.detail() instanceof ErrorDetail.Unavailable counts
            ? found.topic().of(counts.level().name(), counts.required(), counts.alive())
            : found.topic().of();
    return new Finding(whole, Finding.Severity.NOTE, why, fixes, found.topic().lesson());
  }

  private static FixMessage titleOf(Topic topic, String text) {
    return switch (topic) {
      case UNAVAILABLE -> FixMessage.LOWER_LEVEL;
      case DELETE_ALL -> FixMessage.TRUNCATE;
      case FILTERING, SKIPPED_CLUSTERING, ORDER, WHOLE_KEY ->
          text.startsWith("CREATE")
              ? FixMessage.NEW_TABLE
              : topic == Topic.ORDER ? FixMessage.NO_ORDER : FixMessage.KEYS_FIRST;
      default -> FixMessage.AS_CQL;
    };
  }
}
