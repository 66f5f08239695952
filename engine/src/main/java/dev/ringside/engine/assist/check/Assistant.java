package dev.ringside.engine.assist.check;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.assist.complete.Completer;
import dev.ringside.engine.assist.complete.Completions;
import dev.ringside.engine.assist.complete.Hover;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.query.Planner;
import dev.ringside.engine.query.function.FunctionMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Helps with one script while it is written. Each statement is judged as if those before it had
 * run, and only what has changed since the last check is judged again. Any thread may call it.
 */
public final class Assistant {
  private static final Pattern READS_A_FILE = Pattern.compile("(?i)SOURCE\\b");

  private static final Pattern MAY_DESTROY = Pattern.compile("(?i)(DROP|TRUNCATE|ALTER)\\b");

  /** How much of a statement after the caret counts for completion. */
  private static final int LOOK_AHEAD = 20_000;

  private record Question(String statement, Context context) {}

  private final Tutor tutor;
  private volatile Map<Question, StatementCheck> verdicts = Map.of();
  private volatile @Nullable Passed passed;

  public Assistant() {
    this(Tutor.SILENT);
  }

  public Assistant(Tutor tutor) {
    this.tutor = tutor;
  }

  /** The errors and the advice, statement by statement. */
  public List<Finding> check(String script, Context start) {
    Map<Question, StatementCheck> fresh = new HashMap<>();
    List<Finding> findings = new ArrayList<>();
    Context context = start;
    boolean schemaIsKnown = true;
    for (ScriptSplitter.Piece piece : ScriptSplitter.split(script)) {
      StatementCheck verdict =
          fresh.computeIfAbsent(new Question(piece.text(), context), this::verdict);
      if (schemaIsKnown || !verdict.parses()) {
        verdict.findings().forEach(finding -> findings.add(finding.shifted(piece.start())));
      }
      schemaIsKnown &= !READS_A_FILE.matcher(piece.text()).lookingAt();
      context = verdict.next();
    }
    verdicts = fresh;
    return findings;
  }

  /** What could be written at the caret, best first. */
  public Completions complete(String script, int caret, Context start) {
    Site site = siteOf(script, caret, start);
    Completions found = Completer.complete(site.statement(), caret - site.start(), site.context());
    return new Completions(found.replaced().shifted(site.start()), found.options());
  }

  /** What the name at a position stands for. */
  public Optional<Hover> hover(String script, int position, Context start) {
    Site site = siteOf(script, position, start);
    return Hover.at(site.statement(), position - site.start(), site.context());
  }

  /**
   * Why a statement that was run has failed, and the fixes for it. The first finding is the failure
   * itself.
   */
  public List<Finding> explain(String statement, CqlException failure, Context context) {
    return new ErrorFindings(statement, failure, context).findings(tutor);
  }

  /** Whether a statement seems to have bind markers. It is quick, and needs no schema. */
  public static boolean hasMarkers(String statement) {
    if ((statement.indexOf('?') < 0 && statement.indexOf(':') < 0)
        || ScriptSplitter.isCommand(statement)) {
      return false;
    }
    List<Lexeme> tokens = Lexeme.of(statement);
    return IntStream.range(1, tokens.size())
        .anyMatch(i ->
            tokens.get(i).is("?")
                || (tokens.get(i).is(":")
                    && tokens
                        .get(i - 1)
                        .is(
                            "=",
                            "<",
                            ">",
                            "<=",
                            ">=",
                            "!=",
                            "+=",
                            "-=",
                            "+",
                            "-",
                            "(",
                            "[",
                            "{",
                            ",",
                            ":",
                            "IN",
                            "LIMIT",
                            "TTL",
                            "TIMESTAMP",
                            "CONTAINS",
                            "KEY",
                            "LIKE",
                            "JSON",
                            "OF")));
  }

  /** Whether a statement drops or truncates something, or drops a column. */
  public static boolean destroys(String statement) {
    if (!MAY_DESTROY.matcher(statement).lookingAt()) {
      return false;
    }
    return Lexeme.of(statement).stream().anyMatch(token -> token.is("DROP", "TRUNCATE"));
  }

  /** A statement's bind markers. There are none if it is refused. */
  public static List<ColumnSpec> markers(String statement, Context context) {
    try {
      return variables(statement, context);
    } catch (CqlException _) {
      return List.of();
    }
  }

  /** The same, but it throws the engine's refusal. */
  public static List<ColumnSpec> variables(String statement, Context context) {
    return Planner.plan(CqlParser.parse(statement), context.schema(), context.keyspace())
        .variables();
  }

  /** The context once these definitions have been run. It throws the engine's refusal. */
  public static Context after(List<String> definitions, Context start) {
    Context context = start;
    for (String definition : definitions) {
      context = Rehearsal.of(definition, context).next();
    }
    return context;
  }

  private record Site(String statement, int start, Context context) {}

  /** The context after a script's first characters, which end a statement. */
  private record Passed(String script, int length, Context start, Context reached) {
    boolean leadsTo(String other, int position, Context otherStart) {
      return length <= position
          && start.equals(otherStart)
          && script.regionMatches(0, other, 0, length);
    }
  }

  /** While one statement is typed, those before it are read only once. */
  private Site siteOf(String script, int position, Context start) {
    Passed known = passed;
    Passed from =
        known != null && known.leadsTo(script, position, start)
            ? known
            : new Passed(script, 0, start, start);
    Context context = from.reached();
    int gapStart = from.length();
    String rest =
        script.substring(
            from.length(), (int) Math.min(script.length(), (long) position + LOOK_AHEAD));
    for (ScriptSplitter.Piece piece : ScriptSplitter.split(rest)) {
      int pieceStart = from.length() + piece.start();
      int pieceEnd = from.length() + piece.end();
      boolean ended = piece.text().endsWith(";");
      boolean closed =
          piece.complete() && (ended || script.lastIndexOf('\n', position - 1) >= pieceEnd);
      if (pieceStart > position) {
        break;
      } else if (position < pieceEnd || !closed) {
        return new Site(
            script.substring(pieceStart, Math.max(position, pieceEnd)), pieceStart, context);
      } else if (Context.isChangedBy(piece.text())) {
        context = verdict(new Question(piece.text(), context)).next();
      }
      gapStart = pieceEnd;
      if (ended && !ScriptSplitter.isCommand(piece.text())) {
        passed = new Passed(script, pieceEnd, start, context);
      }
    }
    return new Site(script.substring(gapStart, position), gapStart, context);
  }

  private StatementCheck verdict(Question question) {
    StatementCheck known = verdicts.get(question);
    return known != null
        ? known
        : StatementCheck.on(question.statement(), question.context(), tutor);
  }

  /** A real cluster of another version may have the function all the same. */
  public static boolean isUnknownFunction(Finding finding) {
    return finding.message().is(FunctionMessage.NO_SUCH_FUNCTION);
  }
}
