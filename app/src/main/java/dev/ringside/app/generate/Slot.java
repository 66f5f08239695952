package dev.ringside.app.generate;

import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Literals;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A stretch of CQL with patterns in it that is sent as one bound value. */
final class Slot {
  private static final int LONGEST_SHOWN = 60;

  private static final Pattern CALL =
      Pattern.compile(
          "(?i)(?:(uuid\\(\\))|(?:now|current_?(?:timeuuid|timestamp|date))\\(\\)|to_?(?:timestamp|date|unix_?timestamp)\\(\\s*now\\(\\)\\s*\\))(?!\\s*[-+])");

  private final String statement;
  private final Stretch place;
  private final Blanks blanks;
  private final boolean isString;
  private final boolean isSingle;
  private Plausible.@Nullable Maker suited;

  private Slot(String statement, Stretch place, Blanks blanks) {
    this.statement = statement;
    this.place = place;
    this.blanks = blanks;
    isString = statement.charAt(place.start()) == '\'';
    isSingle = blanks.isSingle();
  }

  /**
   * Those of a part of a statement, in order. A slot is a pattern with whatever touches it, a
   * string, or a whole collection, as Cassandra takes no marker inside one.
   */
  static List<Slot> in(String statement, Stretch part, Patterns patterns) {
    List<Lexeme> tokens = Lexeme.of(statement.substring(part.start(), part.end()));
    List<Slot> slots = new ArrayList<>();
    for (int from = 0, to; from < tokens.size(); from = to + 1) {
      to = lastOfValue(tokens, from);
      Stretch place =
          new Stretch(tokens.get(from).start(), tokens.get(to).end()).shifted(part.start());
      if (tokens.subList(from, to + 1).stream().anyMatch(token -> token.is("?"))) {
        throw Blanks.at(statement, place, CqlException.invalid(GenerateMessage.NO_MARKERS.of()));
      } else if (statement.substring(place.start(), place.end()).contains("${")) {
        slots.add(new Slot(statement, place, new Blanks(statement, place, patterns)));
      }
    }
    return slots;
  }

  /**
   * The same, and the calls such as now() that are a whole value of a write. Their values must be
   * known here, or the row could not be picked again.
   */
  static List<Slot> withCallsIn(String statement, Stretch part, Patterns patterns) {
    List<Slot> slots = new ArrayList<>(in(statement, part, patterns));
    List<Lexeme> tokens = Lexeme.of(statement.substring(part.start(), part.end()));
    int depth = 0;
    boolean inValues = false;
    for (int i = 1; i < tokens.size() && !tokens.getFirst().is("SELECT"); i++) {
      Lexeme before = tokens.get(i - 1);
      depth += before.is("(", "[", "{") ? 1 : before.is(")", "]", "}") ? -1 : 0;
      inValues = before.is("VALUES") || (inValues && depth > 0);
      Matcher call =
          CALL.matcher(statement).region(part.start() + tokens.get(i).start(), part.end());
      if ((depth == 0 ? before.is("=") : depth == 1 && inValues && before.is("(", ","))
          && call.lookingAt()) {
        String pattern = call.group(1) == null ? "${now}" : "${uuid}";
        slots.add(
            new Slot(
                statement,
                new Stretch(call.start(), call.end()),
                new Blanks(pattern, new Stretch(0, pattern.length()), patterns)));
      }
    }
    slots.sort(Comparator.comparingInt(slot -> slot.place.start()));
    return slots;
  }

  private static int lastOfValue(List<Lexeme> tokens, int from) {
    int to = from;
    if (tokens.get(from).is("{")
        || (tokens.get(from).is("[") && !Lexeme.at(tokens, from - 1).isName())) {
      for (int open = 1; open > 0 && to + 1 < tokens.size(); ) {
        to++;
        open += tokens.get(to).is("{", "[") ? 1 : tokens.get(to).is("}", "]") ? -1 : 0;
      }
      return to;
    }
    while (to + 1 < tokens.size()
        && tokens.get(to).end() == tokens.get(to + 1).start()
        && fuses(tokens.get(to))
        && fuses(tokens.get(to + 1))) {
      to++;
    }
    return to;
  }

  private static boolean fuses(Lexeme token) {
    char first = token.text().charAt(0);
    return first == '$' || first == '.' || first == '{' || Character.isLetterOrDigit(first);
  }

  /** The part with a bind marker in the place of each slot. */
  static String withMarkers(String statement, Stretch part, List<Slot> slots) {
    return TextEdit.apply(
        statement.substring(part.start(), part.end()),
        slots.stream()
            .map(slot ->
                new TextEdit(slot.place.start(), slot.place.end(), "?").shifted(-part.start()))
            .toList());
  }

  byte @Nullable [] next(Draw draw, ColumnSpec receiver) {
    return bytes(blanks.values(draw), receiver);
  }

  /** Throws if the receiver cannot take the extremes of its patterns, for so many statements. */
  void check(ColumnSpec receiver, long statements) {
    List<Generator> generators = blanks.generators();
    Draw trial = new Draw(0).begin(statements);
    Object[] usual = generators.stream().map(generator -> generator.sample(trial)).toArray();
    bytes(usual, receiver);
    for (int i = 0; i < generators.size(); i++) {
      Object[] values = usual.clone();
      for (Object edge : generators.get(i).edges()) {
        values[i] = edge;
        bytes(values, receiver);
      }
    }
  }

  List<Factor> factors(ColumnSpec receiver) {
    return isSingle && blanks.generators().getFirst().sample(new Draw(0)) instanceof Values.Any
        ? List.of(Plausible.inEnglish().spread(receiver.name(), receiver.type()))
        : blanks.factors();
  }

  Map<String, List<Factor>> fields() {
    return blanks.fields();
  }

  /** A value like those that it gives, which needs no rows to pick from. */
  byte @Nullable [] sample(Draw trial, ColumnSpec receiver) {
    return bytes(
        blanks.generators().stream().map(generator -> generator.sample(trial)).toArray(), receiver);
  }

  /** How many different values it gives at most. */
  double distinct() {
    return blanks.generators().stream().mapToDouble(Generator::distinct).reduce(1, (a, b) -> a * b);
  }

  /** Whether no two statements get the same value. */
  boolean neverRepeats() {
    return isSingle && blanks.generators().getFirst() instanceof Generator.Count;
  }

  private byte @Nullable [] bytes(Object[] values, ColumnSpec receiver) {
    try {
      if (isSingle && values[0] instanceof Values.Any any) {
        if (suited == null) {
          suited = Plausible.inEnglish().any(receiver.name(), receiver.type());
        }
        return suited.make(new SplittableRandom(any.seed()), any.millis());
      } else if (isSingle) {
        return Values.bytes(values[0], receiver.type());
      }
      String cql = blanks.cqlOf(values);
      return isString
          ? Values.bytes(cql.substring(1, cql.length() - 1).replace("''", "'"), receiver.type())
          : Literals.parse(cql, receiver.type());
    } catch (CqlException e) {
      if (e.message().is(GenerateMessage.ANY_ALONE)) {
        throw Blanks.at(statement, place, e);
      }
      String cql = blanks.cqlOf(values);
      String shown = cql.length() > LONGEST_SHOWN ? cql.substring(0, LONGEST_SHOWN) + "…" : cql;
      throw Blanks.at(
          statement,
          place,
          CqlException.invalid(
              GenerateMessage.UNFIT.of(
                  shown, receiver.name(), receiver.type().cql(), e.message())));
    }
  }
}
