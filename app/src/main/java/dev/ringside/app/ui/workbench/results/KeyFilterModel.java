package dev.ringside.app.ui.workbench.results;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.edit.KeyCondition;
import dev.ringside.app.edit.KeyCondition.Operator;
import dev.ringside.app.edit.ValueText;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Literals;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Conditions on a table's key and indexes, as the query that the result is to be read with. */
final class KeyFilterModel {
  /** An empty text is no condition. */
  record Field(
      KeyCondition condition,
      ObjectProperty<Operator> operator,
      StringProperty first,
      StringProperty second) {}

  final List<Field> fields;
  final BooleanProperty allowsFiltering = new SimpleBooleanProperty();

  private final ViewScope scope;
  private final ResultModel result;
  private final String selection;
  private final StringProperty statement = new SimpleStringProperty("");
  private final BooleanProperty needsFiltering = new SimpleBooleanProperty();
  private final BooleanProperty runnable = new SimpleBooleanProperty();
  private final ObjectProperty<Remark> problem = new SimpleObjectProperty<>(Remark.NONE);

  /** It starts with those of the result's own conditions that it has a field for. */
  KeyFilterModel(ViewScope scope, ResultModel result) {
    this.scope = scope;
    this.result = result;
    Table read = requireNonNull(result.origin().table());
    // It may have got an index since.
    Table table =
        requireNonNullElse(
            scope.cluster().schema().getValue().table(read.keyspace(), read.name()), read);
    String query = result.statement();
    List<Lexeme> tokens = Lexeme.of(query);
    List<Lexeme> head = tokens.stream().takeWhile(token -> !token.is("FROM")).toList();
    selection =
        query.substring(head.getFirst().start(), head.getLast().end()) + " FROM " + table.cql();
    fields =
        KeyCondition.of(table).stream()
            .map(condition ->
                new Field(
                    condition,
                    new SimpleObjectProperty<>(condition.operators().getFirst()),
                    new SimpleStringProperty(""),
                    new SimpleStringProperty("")))
            .toList();
    relationsIn(tokens).forEach(relation -> adopt(relation, query));
    fields.forEach(field ->
        List.<ObservableValue<?>>of(field.operator(), field.first(), field.second())
            .forEach(part -> Changes.onEach(part, this::write)));
    Changes.onEach(allowsFiltering, this::write);
    write();
  }

  /** Empty while a value cannot be read. */
  ObservableValue<String> statement() {
    return statement;
  }

  ObservableValue<Boolean> needsFiltering() {
    return needsFiltering;
  }

  ObservableValue<Boolean> runnable() {
    return runnable;
  }

  ObservableValue<Remark> problem() {
    return problem;
  }

  void run() {
    if (runnable.get()) {
      result.readAgainWith(statement.get(), why -> problem.set(scope.texts().failure(why)));
    }
  }

  void clear() {
    fields.forEach(field -> {
      field.first().set("");
      field.second().set("");
    });
    allowsFiltering.set(false);
    run();
  }

  private void write() {
    List<String> relations = new ArrayList<>();
    for (Field field : fields) {
      try {
        relations.addAll(
            field
                .condition()
                .relations(field.operator().get(), valueOf(field, false), valueOf(field, true)));
      } catch (CqlException unreadable) {
        statement.set("");
        runnable.set(false);
        problem.set(
            scope
                .texts()
                .failure(CommonMessage.ABOUT.of(field.condition().column().name(), unreadable)));
        return;
      }
    }
    judge(selection + (relations.isEmpty() ? "" : " WHERE " + String.join(" AND ", relations)));
  }

  /** A real server may know more than the rehearsal does, so there a refusal only advises. */
  private void judge(String query) {
    String filtering = query + " ALLOW FILTERING";
    Message refusal = refusalOf(query);
    needsFiltering.set(!refusal.isEmpty() && refusalOf(filtering).isEmpty());
    boolean filters = needsFiltering.get() && allowsFiltering.get();
    statement.set(filters ? filtering : query);
    runnable.set(refusal.isEmpty() || filters || (scope.isRemote() && !needsFiltering.get()));
    problem.set(
        needsFiltering.get()
            ? new Remark(
                scope.texts().get(filters ? "keyFilter.filters" : "keyFilter.needsFiltering"),
                Tone.WARNING)
            : refusal.isEmpty() ? Remark.NONE : scope.texts().failure(refusal));
  }

  private Message refusalOf(String query) {
    try {
      var _ = Rehearsal.of(query, scope.context());
      return Message.NONE;
    } catch (CqlException refusal) {
      return refusal.message();
    }
  }

  private static byte @Nullable [] valueOf(Field field, boolean second) {
    Operator operator = field.operator().get();
    String text = (second ? field.second() : field.first()).get();
    return text.isEmpty() || (second && !operator.takesTwo())
        ? null
        : new ValueText(text, false).read(field.condition().typeOf(operator, second));
  }

  private static List<List<Lexeme>> relationsIn(List<Lexeme> tokens) {
    List<List<Lexeme>> relations = new ArrayList<>();
    tokens.stream()
        .dropWhile(token -> !token.is("WHERE"))
        .takeWhile(token -> !token.is("ORDER", "LIMIT", "ALLOW", ";"))
        .forEach(token -> {
          if (token.is("WHERE", "AND")) {
            relations.add(new ArrayList<>());
          } else {
            relations.getLast().add(token);
          }
        });
    return relations.stream().filter(relation -> relation.size() > 2).toList();
  }

  private void adopt(List<Lexeme> relation, String query) {
    for (Field field : fields) {
      for (Operator operator : field.condition().operators()) {
        if (relation.getFirst().isName()
            && relation.getFirst().name().equals(field.condition().column().name())
            && relation.get(1).is(operator.sign())) {
          fill(
              field,
              operator,
              textOf(
                  query.substring(relation.get(2).start(), relation.getLast().end()),
                  field.condition().typeOf(operator, false)));
        }
      }
    }
  }

  private static void fill(Field field, Operator operator, String text) {
    if (field.first().get().isEmpty()) {
      field.operator().set(operator);
      field.first().set(text);
    } else if (field.operator().get() == Operator.GTE && operator == Operator.LTE) {
      field.operator().set(Operator.RANGE);
      field.second().set(text);
    }
  }

  /** Empty for what no field can hold, such as a marker. */
  private static String textOf(String term, CqlType type) {
    try {
      ValueText text = ValueText.of(type, Literals.parse(term, type));
      return text.escaped() ? "" : text.text();
    } catch (CqlException noValue) {
      return "";
    }
  }
}
