package dev.ringside.engine.cql.parse;

import static dev.ringside.engine.cql.parse.SourceText.each;
import static dev.ringside.engine.cql.parse.SourceText.keyword;
import static dev.ringside.engine.cql.parse.SourceText.name;

import dev.ringside.engine.cql.parse.CqlGrammarParser.AccessContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.AddIdentityContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.AddNodeContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.AlterNodeContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.AlterRoleContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.BatchContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.CreateRoleContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.CreateTriggerContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.DescribeContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.DescribedContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.DropRoleContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.DropTriggerContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.ExplainContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.LabContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.ModificationContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.OrderingContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.SelectContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.SelectorsContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.TruncateContext;
import dev.ringside.engine.cql.parse.CqlGrammarParser.UseContext;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.Statement;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;

/** Builds a statement's tree, or hands it to the builder of its kind. */
final class StatementBuilder {
  private final ExpressionBuilder expressions = new ExpressionBuilder();

  /** The statement that is the one rule inside this one. */
  Statement statement(ParserRuleContext outer) {
    ParserRuleContext rule = outer.getChild(ParserRuleContext.class, 0);
    return switch (rule) {
      case SelectContext select -> select(select);
      case ModificationContext write -> new ModificationBuilder().modification(write);
      case BatchContext batch -> new ModificationBuilder().batch(batch);
      case UseContext use -> new Statement.Use(name(use.name()));
      case TruncateContext truncate -> new Statement.Truncate(name(truncate.qualifiedName()));
      case DescribeContext describe -> describe(describe.described(), describe.internals != null);
      case ExplainContext explain -> new Statement.Explain(statement(explain));
      case LabContext _,
          AddNodeContext _,
          AlterNodeContext _,
          CqlGrammarParser.AlterClusterContext _,
          CqlGrammarParser.DropCheckpointContext _ ->
          new LabBuilder().lab(rule);

      case CreateTriggerContext _ -> new Statement.Trigger(false);
      case DropTriggerContext drop -> new Statement.Trigger(drop.ifExists() != null);
      case CreateRoleContext _,
          CqlGrammarParser.CreateUserContext _,
          AlterRoleContext _,
          CqlGrammarParser.AlterUserContext _,
          DropRoleContext _,
          AddIdentityContext _,
          CqlGrammarParser.DropIdentityContext _,
          AccessContext _ ->
          AccessBuilder.statement(rule);
      default -> new SchemaStatementBuilder().statement(rule);
    };
  }

  private Statement select(SelectContext select) {
    return new Statement.Select(
        name(select.qualifiedName()),
        select.json != null,
        select.distinct != null,
        selectors(select.selectors()),
        new RelationBuilder().relations(select.relations()),
        each(select.groups, expressions::selection),
        each(select.ordering(), this::ordering),
        expressions.integer(select.partitionLimit),
        expressions.integer(select.limit),
        select.filtering != null);
  }

  List<Statement.Selected> selectors(SelectorsContext selectors) {
    return each(
        selectors.selector(),
        selector ->
            new Statement.Selected(
                expressions.selection(selector.expression()),
                selector.name() == null ? null : name(selector.name())));
  }

  private Statement.Ordering ordering(OrderingContext ordering) {
    return new Statement.Ordering(
        name(ordering.name()),
        ordering.expression() == null ? null : expressions.term(ordering.expression()),
        ordering.descending != null);
  }

  private static Statement describe(DescribedContext what, boolean internals) {
    String subject =
        switch (keyword(what.kind)) {
          case "" -> "ANY";
          case "MATERIALIZED" -> "VIEW";
          case String kind -> what.modifier == null ? kind : keyword(what.modifier) + "_" + kind;
        };
    QualifiedName name = what.name() == null ? null : new QualifiedName(null, name(what.name()));
    if (what.qualifiedName() != null) {
      name =
          subject.equals("TYPE")
              ? new TypeNameBuilder().userTypeName(what.qualifiedName())
              : name(what.qualifiedName());
    }
    return new Statement.Describe(Statement.Describe.Subject.valueOf(subject), name, internals);
  }
}
