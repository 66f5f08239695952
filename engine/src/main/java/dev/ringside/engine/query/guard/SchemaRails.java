package dev.ringside.engine.query.guard;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.command.Result;
import dev.ringside.engine.config.Guardrails;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.TypeName;
import dev.ringside.engine.cql.tree.WithOptions;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.term.TypeResolver;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The guardrails on a change of the schema. */
public record SchemaRails(Rails rails) {
  /**
   * Those that hold even if there is nothing to do. It gives the statement without what is ignored.
   */
  public SchemaStatement before(SchemaStatement statement, Namespace namespace) {
    Schema schema = namespace.schema();
    switch (statement) {
      case SchemaStatement.CreateKeyspace create -> {
        rails.check(Guardrails.KEYSPACES, schema.keyspaces().size() + 1L, create.name().cql());
        strategy(create.options());
      }
      case SchemaStatement.AlterKeyspace alter -> strategy(alter.options());
      case SchemaStatement.DropKeyspace _ -> rails.allow(Guardrails.DROP_KEYSPACE);
      case SchemaStatement.Drop drop when drop.kind() == SchemaStatement.Drop.Kind.TABLE ->
          rails.allow(Guardrails.DROP_TRUNCATE_TABLE);
      case SchemaStatement.CreateIndex _ -> rails.allow(Guardrails.SECONDARY_INDEXES);
      case SchemaStatement.CreateType create ->
          rails.check(Guardrails.FIELDS_PER_UDT, create.fields().size(), create.name().cql());
      case SchemaStatement.CreateTable create -> {
        return table(create, schema);
      }
      case SchemaStatement.AlterTable alter -> {
        if (alter.change() instanceof SchemaStatement.SetOptions(WithOptions given)) {
          return new SchemaStatement.AlterTable(
              alter.name(),
              alter.ifExists(),
              new SchemaStatement.SetOptions(timeWindows(properties(given))));
        }
        Table table = schema.table(namespace.keyspaceOf(alter.name()), alter.name().name().text());
        if (table != null) {
          columns(alter.change(), table);
        }
      }
      case SchemaStatement.CreateView view -> {
        return new SchemaStatement.CreateView(
            view.name(),
            view.ifNotExists(),
            view.selectors(),
            view.base(),
            view.where(),
            view.key(),
            view.layout().with(properties(view.layout().options())));
      }
      case SchemaStatement.AlterView view -> {
        return new SchemaStatement.AlterView(
            view.name(), view.ifExists(), properties(view.options()));
      }
      default -> {}
    }
    return statement;
  }

  private SchemaStatement table(SchemaStatement.CreateTable create, Schema schema) {
    WithOptions options = timeWindows(properties(create.layout().options()));
    rails.check(Guardrails.COLUMNS_PER_TABLE, create.columns().size(), create.name().cql());
    rails.check(
        Guardrails.TABLES,
        schema.keyspaces().stream().mapToLong(it -> it.tables().size()).sum() + 1,
        create.name().cql());
    if (create.layout().compact()) {
      rails.allow(Guardrails.COMPACT_TABLES);
    }
    return new SchemaStatement.CreateTable(
        create.name(),
        create.ifNotExists(),
        create.columns(),
        create.keys(),
        create.layout().with(options));
  }

  private void columns(SchemaStatement.TableChange change, Table table) {
    if (change instanceof SchemaStatement.AddColumns add) {
      rails.allow(Guardrails.ALTER_TABLE);
      long added =
          add.columns().stream()
              .map(column -> column.name().text())
              .distinct()
              .filter(name -> table.column(name) == null)
              .count();
      rails.check(Guardrails.COLUMNS_PER_TABLE, table.columns().size() + added, table);
    } else if (change instanceof SchemaStatement.DropColumns
        || change instanceof SchemaStatement.Renames) {
      rails.allow(Guardrails.ALTER_TABLE);
    }
  }

  private void strategy(WithOptions options) {
    Map<String, String> replication = options.map("replication");
    if (replication != null && "SimpleStrategy".equals(replication.get("class"))) {
      rails.allow(Guardrails.SIMPLESTRATEGY);
    }
  }

  private WithOptions properties(WithOptions given) {
    List<String> names =
        Stream.concat(given.scalars().keySet().stream(), given.maps().keySet().stream()).toList();
    rails.check(Guardrails.TABLE_PROPERTIES, names);
    Setting<List<String>> ignored = Guardrails.TABLE_PROPERTIES_IGNORED;
    if (!rails.among(ignored, names).isEmpty()) {
      rails
          .executor()
          .warn(
              GuardrailMessage.IGNORED.of(
                  Rails.nameOf(ignored), rails.among(ignored, names), ignored));
    }
    WithOptions kept = new WithOptions(new TreeMap<>(given.scalars()), new TreeMap<>(given.maps()));
    kept.scalars().keySet().removeAll(rails.config().get(ignored));
    kept.maps().keySet().removeAll(rails.config().get(ignored));
    return kept;
  }

  /** Cassandra judges the statement's own options, whatever the table has already. */
  private WithOptions timeWindows(WithOptions given) {
    Map<String, String> compaction = given.map("compaction");
    if (compaction != null
        && compaction.getOrDefault("class", "").endsWith("TimeWindowCompactionStrategy")
        && requireNonNullElse(given.text("default_time_to_live"), "0").equals("0")) {
      rails.allow(
          Guardrails.ZERO_TTL_ON_TWCS,
          Guardrails.ZERO_TTL_ON_TWCS_WARNED,
          GuardrailMessage.ZERO_TTL);
    }
    return given;
  }

  /** Those on what the statement would make. */
  public void after(SchemaStatement statement, Schema next, Result.SchemaChanged change) {
    Keyspace keyspace = next.keyspace(change.keyspace());
    if (keyspace == null) {
      return;
    }
    Supplier<Table> table = () -> requireNonNull(keyspace.table(change.name()));
    switch (statement) {
      case SchemaStatement.CreateKeyspace _, SchemaStatement.AlterKeyspace _ ->
          factors(keyspace.replication())
              .forEach(factor -> {
                rails.check(Guardrails.MINIMUM_REPLICATION_FACTOR, factor, keyspace.name());
                rails.check(Guardrails.MAXIMUM_REPLICATION_FACTOR, factor, keyspace.name());
              });
      case SchemaStatement.CreateTable create -> {
        compression(table.get());
        create.columns().forEach(column -> vector(column.name(), column.type(), keyspace));
      }
      case SchemaStatement.AlterTable alter
          when alter.change() instanceof SchemaStatement.AddColumns add ->
          add.columns().forEach(column -> vector(column.name(), column.type(), keyspace));
      case SchemaStatement.AlterTable alter
          when alter.change() instanceof SchemaStatement.SetOptions ->
          compression(table.get());
      case SchemaStatement.CreateIndex _ ->
          rails.check(
              Guardrails.SECONDARY_INDEXES_PER_TABLE, table.get().indexes().size(), table.get());
      case SchemaStatement.CreateView view -> {
        Table base = requireNonNull(keyspace.table(view.base().name().text()));
        rails.check(Guardrails.MATERIALIZED_VIEWS_PER_TABLE, keyspace.viewsOf(base).size(), base);
      }
      case SchemaStatement.CreateType create ->
          create.fields().forEach(field -> vector(field.name(), field.type(), keyspace));
      case SchemaStatement.AlterType alter
          when alter.change() instanceof SchemaStatement.AddField add -> {
        rails.check(
            Guardrails.FIELDS_PER_UDT,
            requireNonNull(keyspace.type(change.name())).fieldNames().size(),
            alter.name().cql());
        vector(add.field().name(), add.field().type(), keyspace);
      }
      default -> {}
    }
  }

  private void compression(Table table) {
    if ("false".equals(table.options().compression().get("enabled"))) {
      rails.allow(Guardrails.UNCOMPRESSED_TABLES);
    }
  }

  private void vector(Name name, TypeName type, Keyspace keyspace) {
    vectorsIn(name, new TypeResolver(keyspace).resolve(type));
  }

  /** The fields of a user type were judged when they were made. */
  private void vectorsIn(Name name, CqlType type) {
    if (type instanceof VectorType vector) {
      rails.allow(Guardrails.VECTOR_TYPE);
      rails.check(Guardrails.VECTOR_DIMENSIONS, vector.dimension(), name.cql());
    } else if (!(type instanceof UserType)) {
      type.subtypes().forEach(inner -> vectorsIn(name, inner));
    }
  }

  static IntStream factors(Replication replication) {
    return switch (replication) {
      case Replication.Simple simple -> IntStream.of(simple.factor());
      case Replication.NetworkTopology spread ->
          spread.factors().values().stream().mapToInt(Integer::intValue);
      case Replication.Local _ -> IntStream.empty();
    };
  }
}
