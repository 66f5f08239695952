package dev.ringside.app.generate;

import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Schema;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A workload, as it was written. It is bound to the schema anew each time that it runs.
 *
 * @param keyspace the one that was in use, in which its tables are looked for
 */
public record Workload(String name, String text, @Nullable String keyspace, List<Line> lines) {
  static final int MOST_STATEMENTS = 100;
  static final int MOST_A_SECOND = 1_000_000;

  private static final List<String> UNITS = List.of("SECOND", "MINUTE", "HOUR", "DAY");

  /** A statement of the text, without its semicolon, and how often it is sent. */
  public record Line(Stretch place, double perSecond) {}

  /**
   * Throws a {@link CqlException} with the position of what is wrong, in its form or in a
   * statement.
   */
  public static Workload read(String text, Schema schema, @Nullable String keyspace) {
    List<Lexeme> tokens = Lexeme.of(text);
    Lexeme name = expect(text, tokens, 2, Lexeme::isName, GenerateMessage.A_NAME.of());
    List<Line> lines = new ArrayList<>();
    int at = 3;
    while (lines.isEmpty() || !Lexeme.at(tokens, at).is("END")) {
      Lexeme rate =
          expect(
              text,
              tokens,
              at,
              token ->
                  token.text().matches("\\d{1,12}(\\.\\d{1,9})?")
                      && Double.parseDouble(token.text()) > 0,
              GenerateMessage.A_RATE.of());
      expect(text, tokens, at + 1, token -> token.is("PER"), Message.verbatim("PER"));
      String unit =
          expect(
                  text,
                  tokens,
                  at + 2,
                  token -> UNITS.contains(token.text().toUpperCase(Locale.ROOT)),
                  Message.anyOf(UNITS))
              .text();
      int end = endOfStatement(tokens, at + 3);
      expect(text, tokens, end, token -> token.is(";"), Message.verbatim(";"));
      expect(
          text, tokens, at + 3, Lexeme::isName, Message.verbatim("SELECT, INSERT, UPDATE, DELETE"));
      lines.add(
          new Line(
              new Stretch(tokens.get(at + 3).start(), tokens.get(end - 1).end()),
              Double.parseDouble(rate.text())
                  / TimeUnit.valueOf(unit.toUpperCase(Locale.ROOT) + "S").toSeconds(1)));
      if (lines.size() > MOST_STATEMENTS) {
        throw Blanks.at(
            text,
            rate.stretch(),
            CqlException.invalid(GenerateMessage.TOO_MANY_STATEMENTS.of(MOST_STATEMENTS)));
      } else if (sum(lines) > MOST_A_SECOND) {
        throw Blanks.at(
            text, rate.stretch(), CqlException.invalid(GenerateMessage.TOO_FAST.of(MOST_A_SECOND)));
      }
      at = end + 1;
    }
    expect(text, tokens, at + 1, token -> token.is("WORKLOAD"), Message.verbatim("WORKLOAD"));
    if (at + 2 < tokens.size()) {
      expect(text, tokens, at + 2, token -> token.is(";"), Message.verbatim(";"));
    }
    Workload workload = new Workload(name.name(), text, keyspace, List.copyOf(lines));
    new BoundWorkload(workload, schema).check();
    return workload;
  }

  /** Its statements a second, as a number to read. */
  public String rate() {
    BigDecimal rate = BigDecimal.valueOf(sum(lines));
    return (rate.intValue() > 0
            ? rate.setScale(1, RoundingMode.HALF_UP)
            : rate.round(new MathContext(2)))
        .stripTrailingZeros()
        .toPlainString();
  }

  private static double sum(List<Line> lines) {
    return lines.stream().mapToDouble(Line::perSecond).sum();
  }

  /** A batch has semicolons of its own. */
  private static int endOfStatement(List<Lexeme> tokens, int from) {
    boolean inBatch = Lexeme.at(tokens, from).is("BEGIN");
    int at = from;
    while (at < tokens.size()
        && (inBatch || !tokens.get(at).is(";"))
        && !(tokens.get(at).is("END") && Lexeme.at(tokens, at + 1).is("WORKLOAD"))) {
      inBatch &= !tokens.get(at++).is("APPLY");
    }
    return at;
  }

  private static Lexeme expect(
      String text, List<Lexeme> tokens, int at, Predicate<Lexeme> wanted, Message what) {
    if (!wanted.test(Lexeme.at(tokens, at))) {
      throw Blanks.at(
          text,
          tokens.get(Math.min(at, tokens.size() - 1)).stretch(),
          CqlException.syntax(GenerateMessage.WORKLOAD_EXPECTS.of(what)));
    }
    return tokens.get(at);
  }
}
