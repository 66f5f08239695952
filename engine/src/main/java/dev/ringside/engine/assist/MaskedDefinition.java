package dev.ringside.engine.assist;

import dev.ringside.engine.config.Setting;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.SchemaStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A statement with its masks set apart, so that a mask that is refused does not cost the table.
 *
 * @param masks an ALTER TABLE for each
 */
public record MaskedDefinition(String plain, List<String> masks) {
  /** What a lab needs before it takes a mask. */
  public static final String SWITCH_ON =
      "ALTER CLUSTER WITH " + Setting.DYNAMIC_DATA_MASKING_ENABLED + " = true";

  /** Only one that defines columns changes. Throws if it seems to have masks and is no CQL. */
  public static MaskedDefinition of(String statement) {
    List<Lexeme> tokens = Lexeme.of(statement);
    int[] starts =
        IntStream.range(1, tokens.size())
            .filter(i -> tokens.get(i).is("MASKED") && Lexeme.at(tokens, i + 1).is("WITH"))
            .filter(i -> !tokens.get(i - 1).is("."))
            .toArray();
    if (starts.length == 0) {
      return new MaskedDefinition(statement, List.of());
    }
    return switch (CqlParser.parse(statement)) {
      case SchemaStatement.CreateTable create ->
          split(statement, tokens, starts, create.name(), create.columns());
      case SchemaStatement.AlterTable alter
          when alter.change() instanceof SchemaStatement.AddColumns add ->
          split(statement, tokens, starts, alter.name(), add.columns());
      case SchemaStatement.AlterTable alter
          when alter.change() instanceof SchemaStatement.SetMask ->
          new MaskedDefinition("", List.of(statement));
      default -> new MaskedDefinition(statement, List.of());
    };
  }

  private static MaskedDefinition split(
      String statement,
      List<Lexeme> tokens,
      int[] starts,
      QualifiedName table,
      List<SchemaStatement.ColumnDefinition> columns) {
    List<TextEdit> cuts = new ArrayList<>();
    List<String> masks = new ArrayList<>();
    for (SchemaStatement.ColumnDefinition column : columns) {
      if (column.mask() != null) {
        int first = starts[masks.size()];
        int end = tokens.get(lastOfMask(tokens, first)).end();
        cuts.add(new TextEdit(tokens.get(first - 1).end(), end, ""));
        masks.add(
            "ALTER TABLE %s ALTER %s %s"
                .formatted(
                    table.cql(),
                    column.name().cql(),
                    statement.substring(tokens.get(first).start(), end)));
      }
    }
    return new MaskedDefinition(TextEdit.apply(statement, cuts), masks);
  }

  private static int lastOfMask(List<Lexeme> tokens, int first) {
    int at = first + 2;
    if (!Lexeme.at(tokens, at + 1).is("(", ".")) {
      return at;
    }
    for (int depth = 0; ; at++) {
      if (tokens.get(at).is("(")) {
        depth++;
      } else if (tokens.get(at).is(")") && --depth == 0) {
        return at;
      }
    }
  }
}
