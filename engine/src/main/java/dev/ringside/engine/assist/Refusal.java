package dev.ringside.engine.assist;

import dev.ringside.engine.assist.Finding.Severity;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cql.ScriptSplitter;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A refused statement. Its fixes are guesses, of which those are kept that get the engine further.
 */
final class Refusal {
  /** Each guess costs a rehearsal. */
  private static final int LONGEST_FIXED = 20_000;

  private static final int MOST_SPELLINGS = 3;
  private static final Pattern UNKNOWN_NAME =
      Pattern.compile("There is no (?:function|keyspace) (\\w+)");

  private final String text;
  private final CqlException error;
  private final Context context;
  private final List<Lexeme> tokens;
  private final ErrorDetail.@Nullable Position position;

  Refusal(String text, CqlException error, Context context) {
    this.text = text;
    this.error = error;
    this.context = context;
    tokens = Lexeme.of(text);
    position = positionOf(error) != null ? positionOf(error) : unknownName();
  }

  /** The refusal itself, and then what the tutor has to say. */
  List<Finding> findings(Tutor tutor) {
    // A script that has been run once is not wrong for that.
    Severity severity = existsAlready() ? Severity.NOTE : Severity.ERROR;
    Phrase message =
        Phrase.verbatim(error.getMessage().replaceFirst("^line \\d+, column \\d+: ", ""));
    Finding own = new Finding(span(), severity, message, fixes(), null);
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
        || error.getMessage().matches(".*The (type|index) \\S+ already exists.*");
  }

  /**
   * The engine looks functions and keyspaces up by name alone, and so cannot say where they stand.
   */
  private ErrorDetail.@Nullable Position unknownName() {
    Matcher unknown = UNKNOWN_NAME.matcher(error.getMessage());
    Lexeme name = Lexeme.at(tokens, unknown.lookingAt() ? indexOf(unknown.group(1)) : -1);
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
        Stream.of("ORDER", "GROUP", "PER", "LIMIT", "DISTINCT")
            .filter(word -> error.getMessage().startsWith(word + " "))
            .mapToInt(this::indexOf)
            .findFirst()
            .orElse(-1);
    if (clause >= 0) {
      return new Stretch(
          tokens.get(clause).start(), tokens.get(Math.min(clause + 1, tokens.size() - 1)).end());
    }
    int where = indexOf("WHERE");
    return where < 0 || tokens.getFirst().is("BEGIN")
        ? new Stretch(tokens.getFirst().start(), tokens.get(Math.min(1, tokens.size() - 1)).end())
        : new Stretch(tokens.get(where).start(), endOfWhere(where));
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
    ErrorDetail.Position at = positionOf(next);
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
        name -> Spelling.distance(typed, name.replace("\"", "").toLowerCase(Locale.ROOT));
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
        .map(table ->
            new Fix(Phrase.of("fix.change", table.cql()), new TextEdit(span(), table.cql())));
  }

  private Optional<Fix> semicolon() {
    int end =
        tokens.stream().mapToInt(Lexeme::end).filter(at -> at <= span().start()).max().orElse(0);
    boolean startsALine = text.substring(end, span().start()).contains("\n");
    return error.code() == ErrorCode.SYNTAX
            && startsALine
            && Rehearsal.refusal(text.substring(0, end), context) == null
        ? Optional.of(new Fix(Phrase.of("fix.semicolon"), new TextEdit(end, end, ";")))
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
    Phrase title = Phrase.of("fix.addKey", Namespace.list(columns));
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
                Phrase.of("fix.add", "ALLOW FILTERING"),
                new TextEdit(last.end(), last.end(), " ALLOW FILTERING")));
  }

  private Optional<Fix> ifNotExists() {
    return tokens.stream()
        .filter(token -> token.is("KEYSPACE", "TABLE", "COLUMNFAMILY", "TYPE", "INDEX", "VIEW"))
        .findFirst()
        .map(kind ->
            new Fix(
                Phrase.of("fix.add", "IF NOT EXISTS"),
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
    return new Fix(
        Phrase.of("fix.change", replacement), new TextEdit(token.stretch(), replacement));
  }

  private static ErrorDetail.@Nullable Position positionOf(CqlException error) {
    return error.detail() instanceof ErrorDetail.Position at ? at : null;
  }
}
