package dev.ringside.app.ui.results;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.core.Cells;
import dev.ringside.app.core.Execution;
import dev.ringside.app.core.VisibleText;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.model.Focus;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The last result, which grows a page at a time as the user scrolls. */
public final class ResultsModel {
  private static final int ROWS_AHEAD = 50;

  /** A column, with its role if it is a column of the table that was read. */
  public record Heading(ColumnSpec spec, @Nullable Column column) {}

  private final Workspace workspace;
  private final ObjectProperty<List<Heading>> headings = new SimpleObjectProperty<>(List.of());
  private final ObservableList<byte[] @Nullable []> rows = FXCollections.observableArrayList();
  private final StringProperty statement = new SimpleStringProperty("");
  private final StringProperty count = new SimpleStringProperty("");
  private final StringProperty report = new SimpleStringProperty("");
  private Execution.@Nullable Answered last;
  private boolean fetching;
  private Runnable onWorthShowing = () -> {};

  public ResultsModel(Workspace workspace) {
    this.workspace = workspace;
    workspace
        .console()
        .onExecution(execution -> {
          if (execution instanceof Execution.Answered answered
              && answered.rows() != null
              && !answered.report().equals(Optional.of(""))) {
            show(answered);
          }
        });
  }

  /** Called for a result that names no partition, of which the other tabs would show nothing. */
  public void onWorthShowing(Runnable listener) {
    onWorthShowing = listener;
  }

  private void show(Execution.Answered answered) {
    Table table = answered.response().outcome().table();
    fetching = false;
    statement.set(Parts.oneLine(answered.statement().replaceAll("\\s*\n\\s*", " ")));
    report.set("");
    rows.clear();
    append(answered);
    headings.set(
        requireNonNull(answered.rows()).columns().stream()
            .map(spec -> new Heading(spec, table == null ? null : table.column(spec.name())))
            .toList());
    // What a button in a view did shows in that view.
    if (answered.response().outcome().key() == null
        && !answered.statement().equals(workspace.console().lastAction().getValue())) {
      onWorthShowing.run();
    }
  }

  private void append(Execution.Answered page) {
    Result.Rows fresh = requireNonNull(page.rows());
    last = page;
    rows.addAll(fresh.rows());
    count.set(
        page.report().isPresent()
            ? ""
            : workspace
                .texts()
                .get(fresh.pagingState() == null ? "count.rows" : "results.more", rows.size()));
    page.report()
        .ifPresent(text ->
            report.set(
                (report.get().isEmpty() ? "" : report.get() + "\n\n") + VisibleText.lines(text)));
    if (page.report().isPresent() || fresh.rows().size() < ROWS_AHEAD) {
      showing(rows.size());
    }
  }

  /** Fetches the next page when a row near the end comes into view. */
  public void showing(int index) {
    Execution.Answered page = last;
    if (page == null
        || fetching
        || index < rows.size() - ROWS_AHEAD
        || requireNonNull(page.rows()).pagingState() == null) {
      return;
    }
    fetching = true;
    workspace
        .console()
        .nextPage(
            page,
            next -> {
              if (last == page && next instanceof Execution.Answered answered) {
                fetching = false;
                append(answered);
              } else if (last == page && next instanceof Execution.Failed failed) {
                count.set(workspace.texts().get("results.broken", rows.size()));
                workspace.complain(failed.description());
              }
            });
  }

  /** Has the other views follow the row's partition. */
  public void select(byte[] @Nullable [] row) {
    Table table = last == null ? null : last.response().outcome().table();
    if (table != null) {
      Focus.keyOf(table, specs(), row).ifPresent(key -> workspace.focus().pick(table, key));
    }
  }

  public @Nullable String text(byte[] @Nullable [] row, int column) {
    return column < row.length ? Cells.text(specs(), row, column) : null;
  }

  private List<ColumnSpec> specs() {
    return last == null ? List.of() : requireNonNull(last.rows()).columns();
  }

  public ObservableValue<List<Heading>> headings() {
    return headings;
  }

  public ObservableList<byte[] @Nullable []> rows() {
    return rows;
  }

  public ObservableValue<String> statement() {
    return statement;
  }

  public ObservableValue<String> count() {
    return count;
  }

  /** The result as running text, or empty if it is a grid. */
  public ObservableValue<String> report() {
    return report;
  }
}
