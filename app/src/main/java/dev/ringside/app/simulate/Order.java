package dev.ringside.app.simulate;

import dev.ringside.app.generate.Blanks;
import dev.ringside.app.generate.GenerateMessage;
import dev.ringside.app.generate.Workload;
import dev.ringside.app.generate.Workloads;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.CqlDuration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a SIMULATE statement asks for.
 *
 * @param statements how many writes may be run for each design, if the user has said
 * @param report the name of the HTML file, if one is wanted
 * @param lab the name of the folder in which the first design's copy is kept, if it is
 */
public record Order(
    List<Design> designs,
    double seconds,
    OptionalLong statements,
    Optional<String> report,
    Optional<String> lab) {
  public static final int MOST_DESIGNS = 6;
  private static final int MOST_DAYS = 3660;
  private static final long MOST_STATEMENTS = 100_000_000;
  private static final double DAY = 86_400;

  public Order(List<Design> designs, Duration length) {
    this(
        designs,
        (double) length.toSeconds(),
        OptionalLong.empty(),
        Optional.empty(),
        Optional.empty());
  }

  /** Throws a {@link CqlException} with the position of what is wrong. */
  public static Order read(String text, Workloads workloads) {
    Reader in = new Reader(text);
    in.expect("WORKLOAD");
    List<Design> designs = new ArrayList<>();
    do {
      Workload workload =
          in.take(Lexeme::isName, GenerateMessage.A_NAME.of(), name -> workloads.get(name.name()));
      Design design = new Design(workload, in.skip("(") ? in.untilClosed() : "");
      if (designs.size() == MOST_DESIGNS || designs.contains(design)) {
        throw in.atLast(CqlException.invalid(SimulateMessage.DESIGNS.of(MOST_DESIGNS)));
      }
      designs.add(design);
    } while (in.skip(","));
    in.expect("FOR");
    double seconds = in.take(_ -> true, SimulateMessage.A_LENGTH.of(MOST_DAYS), Order::secondsOf);
    OptionalLong statements = OptionalLong.empty();
    Map<String, String> files = new HashMap<>();
    for (String link = "WITH"; in.skip(link); link = "AND") {
      List<String> options = List.of("REPORT", "LAB", "STATEMENTS");
      String option =
          in.take(
              token -> token.is(options.toArray(String[]::new)),
              Message.anyOf(options),
              token -> token.text().toUpperCase(Locale.ROOT));
      in.expect("=");
      if (option.equals("STATEMENTS")) {
        statements =
            in.take(
                token ->
                    token.text().matches("\\d{4,9}")
                        && Long.parseLong(token.text()) >= 1000
                        && Long.parseLong(token.text()) <= MOST_STATEMENTS,
                SimulateMessage.A_COUNT.of(1000, MOST_STATEMENTS),
                token -> OptionalLong.of(Long.parseLong(token.text())));
      } else {
        files.put(
            option,
            in.take(
                token -> token.text().matches("(?s)'.+'"),
                SimulateMessage.A_PATH.of(),
                token -> ScriptSplitter.words(token.text()).getFirst().text()));
      }
    }
    in.end();
    return new Order(
        List.copyOf(designs),
        seconds,
        statements,
        Optional.ofNullable(files.get("REPORT")),
        Optional.ofNullable(files.get("LAB")));
  }

  private static double secondsOf(Lexeme token) {
    try {
      CqlDuration time = CqlDuration.parse(token.text());
      double seconds =
          (Math.round(time.months() * 365 / 12.0) + time.days()) * DAY + time.nanos() / 1e9;
      if (seconds >= 1 && seconds <= MOST_DAYS * DAY) {
        return seconds;
      }
    } catch (CqlException _) {
      // The message below says what is wanted.
    }
    throw CqlException.syntax(SimulateMessage.EXPECTS.of(SimulateMessage.A_LENGTH.of(MOST_DAYS)));
  }

  private static final class Reader {
    private final String text;
    private final List<Lexeme> tokens;
    private int at = 1;

    Reader(String text) {
      this.text = text;
      tokens = Lexeme.of(text);
    }

    boolean skip(String word) {
      boolean found = Lexeme.at(tokens, at).is(word);
      at += found ? 1 : 0;
      return found;
    }

    void expect(String word) {
      take(token -> token.is(word), Message.verbatim(word), token -> token);
    }

    <T> T take(Predicate<Lexeme> wanted, Message what, Function<Lexeme, T> meaning) {
      Lexeme token = Lexeme.at(tokens, at++);
      try {
        if (at > tokens.size() || !wanted.test(token)) {
          throw CqlException.syntax(SimulateMessage.EXPECTS.of(what));
        }
        return meaning.apply(token);
      } catch (CqlException e) {
        throw atLast(e);
      }
    }

    /** Table options hold no bracket of this kind outside their strings. */
    String untilClosed() {
      int first = at;
      do {
        take(token -> !token.is(";", ")"), SimulateMessage.OPTIONS.of(), token -> token);
      } while (!skip(")"));
      return text.substring(tokens.get(first).start(), tokens.get(at - 2).end())
          .replaceAll("\\s*\n\\s*", " ");
    }

    void end() {
      if (at < tokens.size()) {
        expect(";");
      }
    }

    CqlException atLast(CqlException failure) {
      return Blanks.at(text, tokens.get(Math.min(at, tokens.size()) - 1).stretch(), failure);
    }
  }
}
