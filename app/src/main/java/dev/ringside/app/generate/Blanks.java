package dev.ringside.app.generate;

import dev.ringside.app.text.Place;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cql.parse.Lexer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CQL with patterns in it, which gives CQL with their values in their places. */
public final class Blanks {
  static final Pattern BLANK = Pattern.compile("\\$\\{([^}]*+)(}?)");

  private static final Pattern FIELD = Pattern.compile("\"(\\w++)\"\\s*:");

  private final List<String> between = new ArrayList<>();
  private final List<Blank> blanks = new ArrayList<>();

  private record Blank(Generator generator, boolean inString, long stream) {}

  /** Throws a {@link CqlException} with the position of a bad pattern. */
  public static Blanks of(String statement) {
    return new Blanks(statement, new Stretch(0, statement.length()), new Patterns("en", null));
  }

  /** The part is made of whole tokens. */
  Blanks(String statement, Stretch part, Patterns patterns) {
    Lexer lexer = new Lexer(statement, part.start());
    Lexer.Kind kind = lexer.next();
    int at = part.start();
    for (Matcher blank = BLANK.matcher(statement).region(part.start(), part.end());
        blank.find();
        at = blank.end()) {
      while (lexer.end() <= blank.start()) {
        kind = lexer.next();
      }
      boolean inString = kind == Lexer.Kind.STRING;
      try {
        if (blank.group(2).isEmpty()) {
          throw CqlException.syntax(GenerateMessage.NOT_CLOSED.of());
        }
        blanks.add(
            new Blank(
                patterns.read(blank.group(1), inString),
                inString,
                patterns.streamOf(blank.group(1))));
      } catch (CqlException e) {
        throw at(statement, new Stretch(blank.start(), blank.end()), e);
      }
      between.add(statement.substring(at, blank.start()));
    }
    between.add(statement.substring(at, part.end()));
  }

  /** The same failure, at a part of a statement. */
  public static CqlException at(String statement, Stretch part, CqlException failure) {
    Place place = Place.START.after(statement, 0, part.start());
    return new CqlException(
        failure.code(),
        failure.message(),
        new ErrorDetail.Position(
            place.line(), place.column(), part.start(), part.end() - part.start()));
  }

  public String cql(Draw draw) {
    return cqlOf(values(draw));
  }

  List<Generator> generators() {
    return blanks.stream().map(Blank::generator).toList();
  }

  Object[] values(Draw draw) {
    Object[] values = new Object[blanks.size()];
    Arrays.setAll(values, i -> blanks.get(i).generator().next(draw.from(blanks.get(i).stream())));
    return values;
  }

  String cqlOf(Object[] values) {
    StringBuilder text = new StringBuilder(between.getFirst());
    for (int i = 0; i < values.length; i++) {
      text.append(Values.cql(values[i], blanks.get(i).inString())).append(between.get(i + 1));
    }
    return text.toString();
  }

  List<Factor> factors() {
    return blanks.stream()
        .map(blank -> blank.generator().factor())
        .map(factor ->
            !isSingle() && factor instanceof Factor.Choice choice
                ? choice.within(String.join("|", between))
                : factor)
        .toList();
  }

  /** For a JSON document: the factors of each field that has patterns, by the field's name. */
  Map<String, List<Factor>> fields() {
    Map<String, List<Factor>> fields = new HashMap<>();
    String name = "";
    for (int i = 0; i < blanks.size(); i++) {
      for (Matcher field = FIELD.matcher(between.get(i)); field.find(); ) {
        name = field.group(1).toLowerCase(Locale.ROOT);
      }
      fields.computeIfAbsent(name, _ -> new ArrayList<>()).add(blanks.get(i).generator().factor());
    }
    return fields;
  }

  /** Whether it is one pattern, alone or in quotes. */
  boolean isSingle() {
    return between.equals(List.of("", "")) || between.equals(List.of("'", "'"));
  }
}
