package dev.ringside.app.ui.workbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Bench;
import dev.ringside.app.edit.RowFormat;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.Identifiers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SavingModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  @TempDir Path folder;

  @Test
  void theRowsAreSavedAndAFileThatCannotBeWrittenIsNamed() {
    ResultsModel results = new ResultsModel(app.scope);
    app.run("INSERT INTO t (p, c, v) VALUES ('a', 1, 'x'); SELECT * FROM t");
    SavingModel model = new SavingModel(app.scope, results.results().getLast());
    model.start(RowFormat.CSV, folder.resolve("rows.csv"), _ -> {});
    app.await(() -> assertThat(model.running().getValue()).isFalse());
    assertThat(folder.resolve("rows.csv")).content().contains("p,c,v", "a,1,x");
    model.start(RowFormat.CSV, folder, _ -> {});
    app.await(() ->
        assertThat(app.scope.notice().get().text()).contains(folder.toString(), "it is a folder"));
  }

  @Test
  void aWorkbookComesBackAndAValueTooLongForACellIsOfferedCsv() {
    ResultsModel results = new ResultsModel(app.scope);
    Path file = folder.resolve("rows.xlsx");
    List<Message> offers = new ArrayList<>();
    for (String value : List.of("=1+1", "x".repeat(32_768))) {
      app.run("INSERT INTO t (p, c, v) VALUES ('a', 1, '" + value + "'); SELECT * FROM t");
      SavingModel model = results.results().getLast().saving();
      model.start(RowFormat.XLSX, file, _ -> {}, offers::add);
      app.await(() -> assertThat(model.running().getValue()).isFalse());
    }
    assertThat(offers)
        .singleElement()
        .extracting(Message::english)
        .asString()
        .contains("row 2", "v has");
    app.run("COPY t FROM " + Identifiers.quoteString(file.toString()));
    assertThat(Bench.literals(app.scope.cluster().backend().getValue(), "SELECT * FROM k.t"))
        .containsExactly("'a' 1 '=1+1'");
  }
}
