package dev.ringside.app.ui.workbench.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.schema.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MeasuredSizeTest {
  @RegisterExtension final Windowless app = new Windowless();

  @Test
  void theEstimateGoesByTheStoredRowsUntilTheColumnsChange() {
    app.run("UPDATE t SET v = '%s' WHERE p = 'a' AND c = 1".formatted("x".repeat(5000)));
    app.await(() -> assertThat(app.scope.focused()).isNotNull());
    Table table = app.scope.focused().table();
    TableModel model =
        new TableModel(
            app.scope.context(), app.scope.context().schema().keyspace(table.keyspace()), table);
    model.measure(app.scope.watch());
    app.await(
        () -> assertThat(model.size().orElseThrow().bytes()).isBetween(5_000_000L, 5_100_000L));

    model.columns.add(new Part("more", "int", Part.Role.REGULAR, false));
    assertThat(model.size().orElseThrow().bytes()).isLessThan(200_000);
  }
}
