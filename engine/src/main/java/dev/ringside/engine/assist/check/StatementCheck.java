package dev.ringside.engine.assist.check;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.util.List;
import java.util.stream.Stream;

/**
 * What there is to say about one statement.
 *
 * @param next the context of the statement after it
 */
record StatementCheck(List<Finding> findings, Context next, boolean parses) {
  static StatementCheck on(String text, Context context, Tutor tutor) {
    if (ScriptSplitter.isCommand(text)) {
      return new StatementCheck(List.of(), context, true);
    }
    try {
      Rehearsal rehearsal = Rehearsal.of(text, context);
      Stream<Finding> guardrails =
          rehearsal.guardrails(context).stream()
              .map(said ->
                  new Finding(
                      new Stretch(0, Lexeme.of(text).getFirst().end()),
                      Finding.Severity.WARNING,
                      said));
      List<Finding> advice =
          Stream.concat(guardrails, new Advice(text, context).on(rehearsal).stream())
              .map(each -> each.taughtBy(tutor))
              .toList();
      return new StatementCheck(advice, rehearsal.next(), true);
    } catch (CqlException refusal) {
      return new StatementCheck(
          new ErrorFindings(text, refusal, context).findings(tutor),
          context,
          refusal.code() != ErrorCode.SYNTAX);
    }
  }
}
