package dev.ringside.engine.cql;

import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Parses one request. Any thread may call it. */
public final class CqlParser {
  /** No step of nesting passes through more grammar rules than this. */
  private static final int RULES_PER_LEVEL = 8;

  private CqlParser() {}

  /**
   * The tree of one statement, which may have semicolons after it.
   *
   * @throws CqlException a syntax error, with its position
   */
  public static Statement parse(String text) {
    SourceText source = new SourceText(text);
    return new StatementBuilder(source)
        .statement(
            parse(source, CqlGrammarParser.RULE_request, CqlGrammarParser::request).statement());
  }

  /** The relations of a WHERE clause, given without that word. */
  public static List<Relation> parseRelations(String text) {
    SourceText source = new SourceText(text);
    return new RelationBuilder(source)
        .relations(
            parse(source, CqlGrammarParser.RULE_relationsOnly, CqlGrammarParser::relationsOnly)
                .relations());
  }

  /** SLL prediction is quick but may refuse valid text, so full LL has the last word. */
  private static <T> T parse(SourceText source, int ruleIndex, Function<CqlGrammarParser, T> rule) {
    List<Token> tokens = source.tokens();
    try {
      return rule.apply(new BoundedParser(source, tokens, PredictionMode.SLL));
    } catch (ParseCancellationException e) {
      new GrammarWalk(ruleIndex).check(tokens, source);
      return rule.apply(new BoundedParser(source, tokens, PredictionMode.LL));
    }
  }

  private static final class BoundedParser extends CqlGrammarParser {
    private final SourceText source;
    private int depth;

    BoundedParser(SourceText source, List<Token> tokens, PredictionMode mode) {
      super(new CommonTokenStream(new ListTokenSource(tokens)));
      this.source = source;
      removeErrorListeners();
      setErrorHandler(new BailErrorStrategy());
      getInterpreter().setPredictionMode(mode);
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int ruleIndex) {
      if (++depth > RULES_PER_LEVEL * SourceText.MAX_DEPTH) {
        throw source.tooDeep(SourceText.span(getCurrentToken()));
      }
      super.enterRule(context, state, ruleIndex);
    }

    @Override
    public void exitRule() {
      depth--;
      super.exitRule();
    }
  }
}
