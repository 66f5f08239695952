package dev.ringside.app.backend.driver;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.assist.Literals;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.command.Result.Change;
import dev.ringside.engine.command.Result.Target;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.Comparison;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.Relation;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a statement that succeeded was about, as far as its text tells: the driver does not.
 *
 * @param result for a statement that gave no rows
 */
record Subject(@Nullable Table table, @Nullable PartitionKey key, boolean writes, Result result) {
  static final Subject NONE = new Subject(null, null, false, Result.NOTHING);

  static Subject of(String text, @Nullable String keyspace, Schema schema) {
    try {
      Reading reading = new Reading(text, requireNonNullElse(keyspace, ""), schema);
      return switch (CqlParser.parse(text)) {
        case Statement.Select select ->
            reading.rows(select.table(), equalities(select.where()), false);
        case Modification.Update update ->
            reading.rows(update.table(), equalities(update.where()), true);
        case Modification.Delete delete ->
            reading.rows(delete.table(), equalities(delete.where()), true);
        case Modification.Insert insert -> reading.rows(insert.table(), values(insert), true);
        case Modification other -> reading.rows(other.table(), Map.of(), true);
        case Statement.Use use ->
            new Subject(null, null, false, new Result.KeyspaceSet(use.keyspace().text()));
        case SchemaStatement change -> new Subject(null, null, false, reading.change(change));
        default -> NONE;
      };
    } catch (CqlException serverKnowsMore) {
      return NONE;
    }
  }

  private static Map<String, Expression> equalities(List<Relation> where) {
    Map<String, Expression> terms = new HashMap<>();
    for (Relation relation : where) {
      if (relation instanceof Relation.OnColumn on && on.comparison() == Comparison.EQ) {
        terms.put(on.column().text(), on.value());
      }
    }
    return terms;
  }

  private static Map<String, Expression> values(Modification.Insert insert) {
    Map<String, Expression> terms = new HashMap<>();
    IntStream.range(0, insert.columns().size())
        .forEach(i -> terms.put(insert.columns().get(i).text(), insert.values().get(i)));
    return terms;
  }

  private record Reading(String text, String current, Schema schema) {
    Subject rows(QualifiedName name, Map<String, Expression> terms, boolean writes) {
      Table table = schema.table(keyspace(name), name.name().text());
      return new Subject(table, table == null ? null : key(table, terms), writes, Result.NOTHING);
    }

    private @Nullable PartitionKey key(Table table, Map<String, Expression> terms) {
      byte[][] parts = new byte[table.partitionKey().size()][];
      for (Column column : table.partitionKey()) {
        Expression term = terms.get(column.name());
        Stretch place =
            term == null || term instanceof Expression.Call ? null : Stretch.of(term.span());
        byte[] value =
            place == null
                ? null
                : Literals.parse(text.substring(place.start(), place.end()), column.type());
        if (value == null) {
          return null;
        }
        parts[column.position()] = value;
      }
      return PartitionKey.ofParts(parts);
    }

    /** With IF EXISTS or IF NOT EXISTS nothing may have changed, so nothing is claimed. */
    Result change(SchemaStatement statement) {
      return switch (statement) {
        case SchemaStatement.CreateKeyspace it when !it.ifNotExists() ->
            new Result.SchemaChanged(Change.CREATED, Target.KEYSPACE, it.name().text(), "");
        case SchemaStatement.AlterKeyspace it when !it.ifExists() ->
            new Result.SchemaChanged(Change.UPDATED, Target.KEYSPACE, it.name().text(), "");
        case SchemaStatement.DropKeyspace it when !it.ifExists() ->
            new Result.SchemaChanged(Change.DROPPED, Target.KEYSPACE, it.name().text(), "");
        case SchemaStatement.CreateTable it when !it.ifNotExists() ->
            changed(Change.CREATED, Target.TABLE, it.name());
        case SchemaStatement.AlterTable it when !it.ifExists() ->
            changed(Change.UPDATED, Target.TABLE, it.name());
        case SchemaStatement.CreateType it when !it.ifNotExists() ->
            changed(Change.CREATED, Target.TYPE, it.name());
        case SchemaStatement.Drop it when !it.ifExists() ->
            changed(
                Change.DROPPED,
                it.kind() == SchemaStatement.Drop.Kind.TYPE ? Target.TYPE : Target.TABLE,
                it.name());
        case SchemaStatement.CreateFunction it
            when !it.ifExists().keep() && !it.ifExists().replace() ->
            changed(Change.CREATED, Target.FUNCTION, it.name());
        case SchemaStatement.CreateAggregate it
            when !it.ifExists().keep() && !it.ifExists().replace() ->
            changed(Change.CREATED, Target.AGGREGATE, it.name());
        case SchemaStatement.DropRoutine it when !it.ifExists() ->
            changed(Change.DROPPED, it.aggregate() ? Target.AGGREGATE : Target.FUNCTION, it.name());
        default -> Result.NOTHING;
      };
    }

    private Result changed(Change change, Target target, QualifiedName name) {
      return new Result.SchemaChanged(change, target, keyspace(name), name.name().text());
    }

    private String keyspace(QualifiedName name) {
      return name.keyspace() == null ? current : name.keyspace().text();
    }
  }
}
