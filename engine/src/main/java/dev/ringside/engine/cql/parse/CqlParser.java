package dev.ringside.engine.cql.parse;

import dev.ringside.engine.cql.tree.Relation;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.cql.tree.TypeName;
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
   * @throws dev.ringside.engine.base.CqlException a syntax error, with its position
   */
  public static Statement parse(String text) {
    return new StatementBuilder()
        .statement(
            parse(text, CqlGrammarParser.RULE_request, CqlGrammarParser::request).statement());
  }

  /** The relations of a WHERE clause, given without that word. */
  public static List<Relation> parseRelations(String text) {
    return new RelationBuilder()
        .relations(
            parse(text, CqlGrammarParser.RULE_relationsOnly, CqlGrammarParser::relationsOnly)
                .relations());
  }

  public static TypeName parseType(String text) {
    return new TypeNameBuilder()
        .type(parse(text, CqlGrammarParser.RULE_typeOnly, CqlGrammarParser::typeOnly).type());
  }

  public static ParserRuleContext parseTree(String text) {
    return parse(text, CqlGrammarParser.RULE_request, CqlGrammarParser::request);
  }

  /** SLL prediction is quick but may refuse valid text, so full LL has the last word. */
  private static <T> T parse(String text, int ruleIndex, Function<CqlGrammarParser, T> rule) {
    List<Token> tokens = new SourceText(text).tokens();
    try {
      return rule.apply(new BoundedParser(tokens, PredictionMode.SLL));
    } catch (ParseCancellationException e) {
      new GrammarWalk(ruleIndex).check(tokens);
      return rule.apply(new BoundedParser(tokens, PredictionMode.LL));
    }
  }

  private static final class BoundedParser extends CqlGrammarParser {
    private int depth;

    BoundedParser(List<Token> tokens, PredictionMode mode) {
      super(new CommonTokenStream(new ListTokenSource(tokens)));
      removeErrorListeners();
      setErrorHandler(new BailErrorStrategy());
      getInterpreter().setPredictionMode(mode);
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int ruleIndex) {
      if (++depth > RULES_PER_LEVEL * SourceText.MAX_DEPTH) {
        throw SourceText.tooDeep(SourceText.span(getCurrentToken()));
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
