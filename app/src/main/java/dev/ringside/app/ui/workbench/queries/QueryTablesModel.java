package dev.ringside.app.ui.workbench.queries;

import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.model.Background;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.check.QueryTables;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The queries that are wanted of a table, and the script that would serve them. */
final class QueryTablesModel {
  final StringProperty queries = new SimpleStringProperty();

  private final StringProperty script = new SimpleStringProperty("");
  private final ObjectProperty<Remark> problem = new SimpleObjectProperty<>(Remark.NONE);

  /** It starts with one query as an example. */
  QueryTablesModel(ViewScope scope, Table table) {
    Column first =
        table.columns().stream()
            .filter(column -> !column.isPrimaryKey() && !column.type().isMultiCell())
            .findFirst()
            .orElse(table.primaryKey().getLast());
    queries.set("SELECT * FROM " + table.cql() + " WHERE " + first.cql() + " = ?;\n");
    Latest<String> designing =
        new Latest<>(
            scope.ui(),
            () -> {
              String wanted = queries.get();
              Context context = scope.context();
              return Background.compute(
                  () -> QueryTables.script(table, wanted, context, scope.texts().translator()));
            },
            proposed -> {
              script.set(proposed);
              problem.set(Remark.NONE);
            },
            reason -> {
              script.set("");
              problem.set(scope.texts().failure(reason));
            });
    queries.subscribe(_ -> designing.refresh());
  }

  ObservableValue<String> script() {
    return script;
  }

  ObservableValue<Remark> problem() {
    return problem;
  }
}
