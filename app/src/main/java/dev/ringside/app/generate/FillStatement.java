package dev.ringside.app.generate;

import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A FILL, as it was written.
 *
 * @param terms where the text gives a column its value, in the order written
 * @param seed null if none is given
 */
record FillStatement(
    String text,
    Table table,
    long rows,
    SequencedMap<Column, Stretch> terms,
    @Nullable Long seed,
    String language) {
  static final long MOST_ROWS = 1_000_000_000;

  /** Throws a {@link CqlException} with the position of what is wrong. */
  static FillStatement read(String text, SourceTables tables) {
    Reader reader = new Reader(text);
    try {
      return reader.read(tables);
    } catch (CqlException e) {
      throw Blanks.at(text, reader.last, e);
    }
  }

  private static final class Reader {
    private final String text;
    private final List<Lexeme> tokens;
    private int at = 1;

    /** The token that was looked at last. */
    private Stretch last = new Stretch(0, 0);

    Reader(String text) {
      this.text = text;
      tokens = Lexeme.of(text).stream().takeWhile(token -> !token.is(";")).toList();
    }

    FillStatement read(SourceTables tables) {
      String first = name();
      Table table = tables.table(take(".") ? List.of(first, name()) : List.of(first));
      expect("WITH");
      long rows = number();
      if (rows < 1 || rows > MOST_ROWS) {
        throw CqlException.invalid(GenerateMessage.ROW_COUNT.of(MOST_ROWS));
      } else if (!take("ROW")) {
        expect("ROWS");
      }
      SequencedMap<Column, Stretch> terms = new LinkedHashMap<>();
      Set<String> given = new HashSet<>();
      Long seed = null;
      String language = "en";
      while (at < tokens.size()) {
        expect("AND");
        String name = name();
        boolean isColumn = Lexeme.at(tokens, at).is("=");
        if (!given.add(name + isColumn)) {
          throw CqlException.invalid(GenerateMessage.GIVEN_TWICE.of(name));
        } else if (!isColumn && name.equals("seed")) {
          seed = number();
        } else if (!isColumn && name.equals("language")) {
          language = language();
        } else {
          Column column = SourceTables.column(table, name);
          expect("=");
          terms.put(column, term());
        }
      }
      return new FillStatement(text, table, rows, terms, seed, language);
    }

    private Stretch term() {
      int from = at;
      while (at < tokens.size() && !tokens.get(at).is("AND")) {
        at++;
      }
      if (at == from) {
        throw expected(GenerateMessage.A_VALUE.of());
      }
      return new Stretch(tokens.get(from).start(), tokens.get(at - 1).end());
    }

    private String language() {
      return Vocabulary.LANGUAGES.stream()
          .filter(code -> take("'" + code + "'"))
          .findFirst()
          .orElseThrow(() ->
              expected(
                  Message.anyOf(
                      Vocabulary.LANGUAGES.stream().map(code -> "'" + code + "'").toList())));
    }

    private String name() {
      return next(Lexeme::isName, GenerateMessage.A_NAME.of()).name();
    }

    private long number() {
      return Long.parseLong(
          next(token -> token.text().matches("-?\\d{1,18}"), GenerateMessage.A_WHOLE_NUMBER.of())
              .text());
    }

    private void expect(String word) {
      next(token -> token.is(word), Message.verbatim(word));
    }

    private boolean take(String word) {
      boolean found = Lexeme.at(tokens, at).is(word);
      at += found ? 1 : 0;
      return found;
    }

    private Lexeme next(Predicate<Lexeme> wanted, Message what) {
      if (!wanted.test(Lexeme.at(tokens, at))) {
        throw expected(what);
      }
      last = tokens.get(at).stretch();
      return tokens.get(at++);
    }

    private CqlException expected(Message what) {
      last = tokens.get(Math.min(at, tokens.size() - 1)).stretch();
      return CqlException.syntax(GenerateMessage.FILL_EXPECTS.of(what));
    }
  }
}
