package dev.ringside.engine.assist.check;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Mentions;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.Templates;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.assist.check.Finding.Severity;
import dev.ringside.engine.assist.complete.Completer;
import dev.ringside.engine.assist.complete.Completion;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.ddl.DdlMessage;
import dev.ringside.engine.query.function.FunctionMessage;
import dev.ringside.engine.query.select.SelectMessage;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.term.TermMessage;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A refused statement. Its fixes are guesses, of which those are kept that get the engine further.
 */
final class ErrorFindings {
  /** Each guess costs a rehearsal. */
  private static final int LONGEST_FIXED = 20_000;

  private static final int MOST_SPELLINGS = 3;

  private final String text;
  private final CqlException error;
  private final Context context;
  private final List<Lexeme> tokens;
  private final ErrorDetail.@Nullable Position position;

  ErrorFindings(String text, CqlException error, Context context) {
    this.text = text;
    this.error = error;
    this.context = context;
    tokens = Lexeme.of(text);
    position = error.position() != null ? error.position() : unknownName();
  }

  /** The refusal itself, and then what the tutor has to say. */
  List<Finding> findings(Tutor tutor) {
    // A script that has been run once is not wrong for that.
    Severity severity = existsAlready() ? Severity.NOTE : Severity.ERROR;
    Finding own = new Finding(span(), severity, error.message(), fixes(), null);
    Stream<Finding> lessons =
        tutor.explain(text, error, context).stream()
            .map(why ->
                existsAlready()
                    ? new Finding(
                        own.span(), why.severity(), why.message(), why.fixes(), why.lesson())
                    : why);
    return Stream.concat(Stream.of(own), lessons).toList();
  }

  /** For a type or an index, Cassandra has no code that says so. */
  private boolean existsAlready() {
    return error.code() == ErrorCode.ALREADY_EXISTS
        || error.message().is(DdlMessage.ALREADY_EXISTS);
  }

  /**
   * The engine looks functions and keyspaces up by name alone, and so cannot say where they stand.
   */
  private ErrorDetail.@Nullable Position unknownName() {
    Message said = error.message();
    boolean unknown =
        said.is(TermMessage.NO_SUCH_KEYSPACE)
            || said.is(FunctionMessage.NO_SUCH_FUNCTION)
            || (said.is(DdlMessage.MISSING)
                && said.arguments().contains(SchemaElement.KEYSPACE.of()));
    Lexeme name = Lexeme.at(tokens, unknown ? indexOf(said.arguments().getLast().toString()) : -1);
    return name.isName()
        ? new ErrorDetail.Position(0, 0, name.start(), name.text().length())
        : null;
  }

  /** Without a position, it is the clause that most such refusals are about. */
  private Stretch span() {
    if (tokens.isEmpty()) {
      return new Stretch(0, text.length());
    } else if (position != null) {
      return position.offset() >= text.length()
          ? tokens.getLast().stretch()
          : new Stretch(
              position.offset(),
              Math.clamp(
                  (long) position.offset() + position.length(),
                  position.offset() + 1,
                  text.length()));
    }
    int clause =
        error.message().kind() instanceof SelectMessage kind ? indexOf(clauseOf(kind)) : -1;
    if (clause >= 0) {
      return new Stretch(
          tokens.get(clause).start(), tokens.get(Math.min(clause + 1, tokens.size() - 1)).end());
    }
    int where = indexOf("WHERE");
    return where < 0 || tokens.getFirst().is("BEGIN")
        ? new Stretch(tokens.getFirst().start(), tokens.get(Math.min(1, tokens.size() - 1)).end())
        : new Stretch(tokens.get(where).start(), endOfWhere(where));
  }

  /** The first word of the clause that a refusal is about; empty if there is no one such. */
  private String clauseOf(SelectMessage kind) {
    return switch (kind) {
      case ORDER_NEEDS_PARTITION, ORDER_MIXED, ORDER_WITH_IN_PAGED -> "ORDER";
      case GROUP_BY_VALUE, GROUP_BY_ORDER, GROUP_BY_PART_OF_KEY -> "GROUP";
      case PARTITION_LIMIT_WITH_AGGREGATE -> "PER";
      case DISTINCT_VALUE, DISTINCT_PART_OF_KEY -> "DISTINCT";
      case LIMIT_NOT_POSITIVE -> error.message().arguments().contains("LIMIT") ? "LIMIT" : "PER";
      default -> "";
    };
  }

  private List<Fix> fixes() {
    if (text.length() > LONGEST_FIXED
        || tokens.isEmpty()
        || ScriptSplitter.isCommand(text)
        || Rehearsal.refusal(text, context) == null) {
      return List.of();
    } else if (position == null || existsAlready()) {
      return Stream.of(missingKey(), allowFiltering(), ifNotExists())
          .flatMap(Optional::stream)
          .filter(fix -> Rehearsal.refusal(TextEdit.apply(text, fix.edits()), context) == null)
          .toList();
    }
    Lexeme culprit =
        tokens.stream()
            .filter(token -> token.end() == span().end())
            .findFirst()
            .orElse(Lexeme.NONE);
    List<Fix> ofThePlace =
        Stream.of(spellings(culprit), quoting(culprit), keyspaces(culprit))
            .flatMap(fixes -> fixes)
            .filter(this::getsFurther)
            .limit(MOST_SPELLINGS)
            .toList();
    return Stream.concat(semicolon().stream(), ofThePlace.stream()).toList();
  }

  private boolean getsFurther(Fix fix) {
    CqlException next = Rehearsal.refusal(TextEdit.apply(text, fix.edits()), context);
    if (next == null || (error.code() == ErrorCode.SYNTAX && next.code() != ErrorCode.SYNTAX)) {
      return true;
    }
    TextEdit edit = fix.edits().getFirst();
    ErrorDetail.Position at = next.position();
    return next.code() != ErrorCode.SYNTAX
        && (at == null
            || at.offset() > edit.replaced().start() + edit.text().length()
            || at.offset() + at.length() < edit.replaced().start());
  }

  private Stream<Fix> spellings(Lexeme word) {
    if (!word.isName()) {
      return Stream.empty();
    }
    String typed = word.name().toLowerCase(Locale.ROOT);
    ToLongFunction<String> distance =
        name -> EditDistance.distance(typed, name.replace("\"", "").toLowerCase(Locale.ROOT));
    return Completer.candidates(text, word.stretch(), context).stream()
        .filter(option -> option.kind() != Completion.Kind.SNIPPET)
        .map(option ->
            option.kind() == Completion.Kind.KEYWORD
                ? option.label().split(" ", -1)[0]
                : option.label())
        .distinct()
        .filter(name ->
            !name.equals(word.text()) && distance.applyAsLong(name) <= (typed.length() < 5 ? 1 : 2))
        .sorted(Comparator.comparingLong(distance))
        .map(name -> change(word, name));
  }

  private Stream<Fix> quoting(Lexeme culprit) {
    String spelled = culprit.text();
    return (switch (culprit.style()) {
          case STRING ->
              spelled.matches("'[\\w.+-]+'")
                  ? Stream.of(spelled.substring(1, spelled.length() - 1))
                  : Stream.<String>empty();
          case NUMBER -> Stream.of(Identifiers.quoteString(spelled));
          case NAME ->
              Stream.of(
                  Identifiers.quoteString(spelled.startsWith("\"") ? culprit.name() : spelled));
          case KEYWORD -> Stream.of(Identifiers.quote(culprit.name()));
          default -> Stream.<String>empty();
        })
        .map(replacement -> change(culprit, replacement));
  }

  private Stream<Fix> keyspaces(Lexeme culprit) {
    return context.schema().keyspaces().stream()
        .map(keyspace -> keyspace.table(culprit.name()))
        .flatMap(Stream::ofNullable)
        .map(
            table -> new Fix(FixMessage.CHANGE.of(table.cql()), new TextEdit(span(), table.cql())));
  }

  private Optional<Fix> semicolon() {
    int end =
        tokens.stream().mapToInt(Lexeme::end).filter(at -> at <= span().start()).max().orElse(0);
    boolean startsALine = text.substring(end, span().start()).contains("\n");
    return error.code() == ErrorCode.SYNTAX
            && startsALine
            && Rehearsal.refusal(text.substring(0, end), context) == null
        ? Optional.of(new Fix(FixMessage.SEMICOLON.of(), new TextEdit(end, end, ";")))
        : Optional.empty();
  }

  /** Markers stand for the values, which only the user knows. */
  private Optional<Fix> missingKey() {
    Table table = new Mentions(tokens, context).table(0);
    int where = indexOf("WHERE");
    int values = indexOf("VALUES");
    if (table == null || tokens.getFirst().is("BEGIN") || Math.max(where, values) < 1) {
      return Optional.empty();
    }
    List<Lexeme> given =
        where < 0 ? tokens.subList(0, values) : tokens.subList(where, tokens.size());
    List<Column> missing =
        table.primaryKey().stream()
            .filter(column ->
                given.stream()
                    .noneMatch(token -> token.isName() && token.name().equals(column.name())))
            .toList();
    // As few as will do: a read needs no clustering column after the last that it names.
    return IntStream.rangeClosed(1, missing.size())
        .mapToObj(count -> addColumns(missing.subList(0, count), where, values))
        .filter(fix -> Rehearsal.refusal(TextEdit.apply(text, fix.edits()), context) == null)
        .findFirst();
  }

  private Fix addColumns(List<Column> columns, int where, int values) {
    Message title = FixMessage.ADD_KEY.of(Namespace.list(columns));
    if (where >= 0) {
      int at = tokens.get(where).end();
      return new Fix(title, new TextEdit(at, at, " " + Templates.conditions(columns) + " AND"));
    }
    int names = Lexeme.at(tokens, indexOf("(")).end();
    int terms = Lexeme.at(tokens, values + 1).end();
    return new Fix(
        title,
        List.of(
            new TextEdit(names, names, Namespace.list(columns) + ", "),
            new TextEdit(terms, terms, "?, ".repeat(columns.size()))));
  }

  private Optional<Fix> allowFiltering() {
    return tokens.stream()
        .filter(token -> !token.is(";"))
        .reduce((_, later) -> later)
        .map(last ->
            new Fix(
                FixMessage.ADD.of("ALLOW FILTERING"),
                new TextEdit(last.end(), last.end(), " ALLOW FILTERING")));
  }

  private Optional<Fix> ifNotExists() {
    return tokens.stream()
        .filter(token -> token.is("KEYSPACE", "TABLE", "COLUMNFAMILY", "TYPE", "INDEX", "VIEW"))
        .findFirst()
        .map(kind ->
            new Fix(
                FixMessage.ADD.of("IF NOT EXISTS"),
                new TextEdit(kind.end(), kind.end(), " IF NOT EXISTS")));
  }

  private int endOfWhere(int where) {
    return tokens.subList(where, tokens.size()).stream()
        .takeWhile(token -> !token.is(";", "ORDER", "LIMIT", "ALLOW", "IF", "PRIMARY"))
        .toList()
        .getLast()
        .end();
  }

  private int indexOf(String word) {
    return IntStream.range(0, tokens.size())
        .filter(i -> tokens.get(i).is(word))
        .findFirst()
        .orElse(-1);
  }

  private static Fix change(Lexeme token, String replacement) {
    return new Fix(FixMessage.CHANGE.of(replacement), new TextEdit(token.stretch(), replacement));
  }
}
