package dev.ringside.engine.assist.diff;

import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.describe.CreateStatements;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnMask;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOption;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.schema.View;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The script that gives one keyspace the shape of another. What would destroy data is written as a
 * comment, and so is what no ALTER can do.
 */
public final class SchemaDiff {
  /**
   * A difference.
   *
   * @param statements empty if it cannot be made up
   * @param caution why they are not to be run unread, or why there are none
   */
  public record Step(String statements, @Nullable Message caution) {}

  private final Keyspace model;
  private final Keyspace target;
  private final Schema modelSchema;
  private final String prefix;
  private final List<Step> steps = new ArrayList<>();

  private SchemaDiff(Keyspace model, Schema modelSchema, Keyspace target) {
    this.model = model;
    this.modelSchema = modelSchema;
    this.target = target;
    prefix = Identifiers.quoteIfNeeded(target.name()) + ".";
  }

  /** The steps that make the target like the model, in an order in which they can run. */
  public static List<Step> between(Keyspace model, Schema modelSchema, Keyspace target) {
    return new SchemaDiff(model, modelSchema, target).steps();
  }

  private List<Step> steps() {
    if (!model.replication().equals(target.replication())
        || model.durableWrites() != target.durableWrites()) {
      steps.add(
          new Step(
              CreateStatements.of(
                      new Keyspace(target.name(), model.replication(), model.durableWrites()))
                  .replaceFirst("CREATE", "ALTER"),
              DiffMessage.REPLICATION.of()));
    }
    Definitions.typesInOrder(model).forEach(this::type);
    Definitions.routinesInOrder(model).forEach(this::routine);
    target.tables().stream()
        .filter(table -> model.table(table.name()) == null)
        .sorted(Comparator.comparing(table -> !table.isView()))
        .forEach(table -> destroy("DROP " + kind(table) + " " + table.cql() + ";"));
    model.tables().stream().sorted(Comparator.comparing(Table::isView)).forEach(this::table);
    Definitions.routinesInOrder(target).reversed().stream()
        .filter(routine -> model.routine(routine.name(), routine.argumentTypes()) == null)
        .forEach(routine -> destroy("DROP " + routine.kind() + " " + routine.cql() + ";"));
    Definitions.typesInOrder(target).reversed().stream()
        .filter(type -> model.type(type.name()) == null)
        .forEach(type -> destroy("DROP TYPE " + prefix + type.cql() + ";"));
    return steps;
  }

  private void type(UserType wanted) {
    UserType present = target.type(wanted.name());
    if (present == null) {
      add(retargeted(Definitions.of(wanted)));
      return;
    }
    String alter = "ALTER TYPE " + prefix + present.cql();
    int shared = present.fieldNames().size();
    if (shared > wanted.fieldNames().size()
        || !spelled(present.fieldTypes()).equals(spelled(wanted.fieldTypes().subList(0, shared)))) {
      steps.add(new Step("", DiffMessage.FIELDS.of(wanted.name())));
      return;
    }
    for (int i = 0; i < wanted.fieldNames().size(); i++) {
      String field = Identifiers.quoteIfNeeded(wanted.fieldNames().get(i));
      if (i >= shared) {
        add(alter + " ADD " + field + " " + wanted.fieldTypes().get(i).cql() + ";");
      } else if (!wanted.fieldNames().get(i).equals(present.fieldNames().get(i))) {
        steps.add(
            new Step(
                alter
                    + " RENAME "
                    + Identifiers.quoteIfNeeded(present.fieldNames().get(i))
                    + " TO "
                    + field
                    + ";",
                DiffMessage.RENAME.of()));
      }
    }
  }

  private void routine(Routine wanted) {
    Routine present = target.routine(wanted.name(), wanted.argumentTypes());
    String create = retargeted(Definitions.of(wanted));
    if (present == null) {
      add(create);
    } else if (!create.equals(retargeted(Definitions.of(present)))) {
      boolean replaceable =
          present.kind() == wanted.kind()
              && present.returnType().cql().equals(wanted.returnType().cql())
              && !(present instanceof UserFunction old
                  && old.calledOnNullInput() != ((UserFunction) wanted).calledOnNullInput());
      if (replaceable) {
        add(create.replaceFirst("CREATE", "CREATE OR REPLACE"));
      } else {
        destroy("DROP " + present.kind() + " " + present.cql() + ";\n" + create);
      }
    }
  }

  private void table(Table wanted) {
    Table present = target.table(wanted.name());
    if (present == null) {
      add(retargeted(Definitions.of(wanted, modelSchema)));
    } else if (!shape(wanted).equals(shape(present))) {
      steps.add(
          new Step(
              "DROP "
                  + kind(present)
                  + " "
                  + present.cql()
                  + ";\n"
                  + retargeted(Definitions.of(wanted, modelSchema)),
              DiffMessage.KEY.of(wanted.name())));
    } else {
      Set<String> wantedIndexes =
          wanted.indexes().stream()
              .map(index -> retargeted(Definitions.of(index, wanted)))
              .collect(Collectors.toCollection(LinkedHashSet::new));
      present.indexes().stream()
          .filter(index -> !wantedIndexes.remove(Definitions.of(index, present)))
          .forEach(
              index -> add("DROP INDEX " + prefix + Identifiers.quoteIfNeeded(index.name()) + ";"));
      if (!wanted.isView()) {
        columns(wanted, present);
        masks(wanted, present);
        renames(wanted, present);
      }
      options(wanted, present);
      wantedIndexes.forEach(this::add);
    }
  }

  /** What no ALTER can change. */
  private static List<String> shape(Table table) {
    Stream<String> key =
        table.primaryKey().stream()
            .map(column -> column.kind() + " " + column.type().cql() + " " + column.descending());
    View view = table.view();
    Stream<String> rest =
        view == null
            ? Stream.of(Boolean.toString(table.isCounter()))
            : Stream.of(
                view.whereClause(),
                Namespace.list(view.includeAllColumns() ? table.primaryKey() : table.columns()));
    return Stream.concat(key, rest).toList();
  }

  private void renames(Table wanted, Table present) {
    for (int i = 0; i < wanted.primaryKey().size(); i++) {
      String from = present.primaryKey().get(i).cql();
      String to = wanted.primaryKey().get(i).cql();
      if (!from.equals(to)) {
        steps.add(
            new Step(
                "ALTER TABLE " + present.cql() + " RENAME " + from + " TO " + to + ";",
                DiffMessage.RENAME.of()));
      }
    }
  }

  private void columns(Table wanted, Table present) {
    String alter = "ALTER TABLE " + present.cql();
    present.columns().stream()
        .filter(column -> !column.isPrimaryKey() && wanted.column(column.name()) == null)
        .forEach(column -> destroy(alter + " DROP " + column.cql() + ";"));
    for (Column column :
        wanted.columns().subList(wanted.primaryKey().size(), wanted.columns().size())) {
      Column old = present.column(column.name());
      if (old == null) {
        add(alter + " ADD " + retargeted(Definitions.column(wanted, column)) + ";");
      } else if (!Definitions.column(old).equals(Definitions.column(column))) {
        steps.add(
            new Step(
                "",
                DiffMessage.COLUMN.of(
                    present.name(), Definitions.column(old), Definitions.column(column))));
      }
    }
  }

  /** A column of the key is known by its place, as it may be about to be renamed. */
  private void masks(Table wanted, Table present) {
    for (int i = 0; i < wanted.columns().size(); i++) {
      Column column = wanted.columns().get(i);
      Column old =
          column.isPrimaryKey() ? present.primaryKey().get(i) : present.column(column.name());
      if (old == null || !old.type().cql().equals(column.type().cql())) {
        continue;
      }
      String alter = "ALTER TABLE " + present.cql() + " ALTER " + old.cql();
      ColumnMask mask = wanted.mask(column);
      ColumnMask oldMask = present.mask(old);
      if (mask == null && oldMask != null) {
        steps.add(new Step(alter + " DROP MASKED;", DiffMessage.UNMASKS.of()));
      } else if (mask != null
          && (oldMask == null || !retargeted(mask.cql()).equals(oldMask.cql()))) {
        add(alter + " MASKED WITH " + retargeted(mask.cql()) + ";");
      }
    }
  }

  private void options(Table wanted, Table present) {
    String changed =
        Arrays.stream(TableOption.values())
            .filter(option ->
                !Arrays.equals(wanted.options().get(option), present.options().get(option)))
            .map(option ->
                option.cql() + " = " + option.type().literal(wanted.options().get(option)))
            .collect(Collectors.joining("\n  AND "));
    if (!changed.isEmpty()) {
      add("ALTER " + kind(present) + " " + present.cql() + " WITH " + changed + ";");
    }
  }

  /** The model's statements, with the target's keyspace before each name. */
  private String retargeted(String statements) {
    List<Lexeme> tokens = Lexeme.of(statements);
    return TextEdit.apply(
        statements,
        IntStream.range(0, tokens.size())
            .filter(i ->
                tokens.get(i).isName()
                    && tokens.get(i).name().equals(model.name())
                    && Lexeme.at(tokens, i + 1).is("."))
            .mapToObj(i -> new TextEdit(tokens.get(i).start(), tokens.get(i + 1).end(), prefix))
            .toList());
  }

  private static List<String> spelled(List<CqlType> types) {
    return types.stream().map(CqlType::cql).toList();
  }

  private static String kind(Table table) {
    return table.isView() ? "MATERIALIZED VIEW" : "TABLE";
  }

  private void add(String statements) {
    steps.add(new Step(statements, null));
  }

  private void destroy(String statement) {
    steps.add(new Step(statement, DiffMessage.DESTROYS.of()));
  }
}
