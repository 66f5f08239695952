package dev.ringside.app.ui.workbench.results;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.text.VisibleText;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Consoles;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The results that are pinned, and beside them the latest of the cluster's active tab. */
public final class ResultsModel {
  /** Each may hold many pages. That of any further tab is made again from its first page. */
  private static final int MOST_PARKED = 3;

  private final ViewScope scope;
  private final SequencedMap<Console, ResultModel> parked = new LinkedHashMap<>();
  private final ObservableList<ResultModel> results = FXCollections.observableArrayList();
  private final StringProperty report = new SimpleStringProperty("");
  private final StringProperty reportStatement = new SimpleStringProperty("");
  private Execution.@Nullable Answered reportPage;
  private long sinceMicros;
  private Runnable onWorthShowing = () -> {};

  /** The scope is a cluster's. */
  public ResultsModel(ViewScope scope) {
    this.scope = scope;
    Consoles consoles = scope.cluster().consoles();
    consoles.onExecution((console, execution) -> {
      if (console == scope.console()) {
        take(execution, onWorthShowing);
      } else if (isShown(execution)) {
        parked.remove(console);
      }
    });
    consoles.onRecall(execution -> take(execution, () -> {}));
    scope.session().subscribe(this::turn);
    scope
        .cluster()
        .backend()
        .subscribe((_, _) -> {
          // Rows from before a reset, or of the lesson before, would pass for the present ones.
          sinceMicros = System.currentTimeMillis() * 1000;
          parked.clear();
          dropUnpinned();
          results.forEach(ResultModel::changed);
        });
  }

  /** Whether it has rows for a grid, or more text than fits the margin. */
  public boolean isShown(Execution execution) {
    return execution instanceof Execution.Answered answered
        ? answered.rows() != null && !answered.report().equals(Optional.of(""))
        : printedBy(execution).strip().contains("\n");
  }

  public ObservableValue<Boolean> empty() {
    return Bindings.isEmpty(results).and(report.isEmpty());
  }

  /** Puts the latest result of one tab aside, and shows that of the other. */
  private void turn(Console left, Console entered) {
    pinEdited();
    ResultModel latest = parked.remove(entered);
    results.stream()
        .filter(result -> !result.pinned().get())
        .forEach(result -> parked.putLast(left, result));
    if (parked.size() > MOST_PARKED) {
      parked.pollFirstEntry();
    }
    dropUnpinned();
    if (latest != null) {
      results.add(latest);
      return;
    }
    scope
        .board()
        .outcomes()
        .newestFirst()
        .filter(kept -> kept.console() == entered && kept.micros() >= sinceMicros)
        .flatMap(kept -> kept.execution().stream())
        .filter(this::isShown)
        .findFirst()
        .ifPresent(execution -> take(execution, () -> {}));
  }

  /** Called for a result that names no partition, of which the other tabs would show nothing. */
  public void onWorthShowing(Runnable listener) {
    onWorthShowing = listener;
  }

  public ObservableList<ResultModel> results() {
    return results;
  }

  /** The latest result if it is running text, as that of DESCRIBE is; otherwise empty. */
  public ObservableValue<String> report() {
    return report;
  }

  public ObservableValue<String> reportStatement() {
    return reportStatement;
  }

  /** The latest stays until the next comes; any other goes at once. */
  void unpin(ResultModel result) {
    result.pinned().set(false);
    if (result != results.getLast() || !report.get().isEmpty()) {
      results.remove(result);
    }
  }

  private void take(Execution execution, Runnable worthShowing) {
    if (!isShown(execution)) {
      return;
    }
    makeRoom(execution);
    if (!(execution instanceof Execution.Answered answered)) {
      report.set(VisibleText.report(printedBy(execution)));
      worthShowing.run();
      return;
    }
    if (answered.report().isPresent()) {
      append(answered);
    } else if (results.stream().noneMatch(pinned -> pinned.cameOf(answered))) {
      results.add(new ResultModel(scope.on(scope.console()), answered));
    }
    // What a button in a view did shows in that view.
    if (answered.response().outcome().key() == null
        && !answered.statement().equals(scope.cluster().consoles().lastAction().get())) {
      worthShowing.run();
    }
  }

  /** What a command such as HELP or SOURCE has printed. */
  private String printedBy(Execution execution) {
    return switch (execution) {
      case Execution.Noted noted -> scope.texts().say(noted.message());
      case Execution.Failed failed when ScriptSplitter.isCommand(failed.statement()) ->
          scope.texts().say(failed.error().message());
      default -> "";
    };
  }

  private void makeRoom(Execution next) {
    dropUnpinned();
    reportStatement.set(Parts.flattened(next.statement()));
  }

  /** A result with edits that wait is pinned, so that they are not lost. */
  private void pinEdited() {
    results.stream()
        .filter(result -> result.edits().count().getValue().intValue() > 0)
        .forEach(result -> result.pinned().set(true));
  }

  private void dropUnpinned() {
    pinEdited();
    results.removeIf(result -> !result.pinned().get());
    reportPage = null;
    report.set("");
  }

  private void append(Execution.Answered page) {
    reportPage = page;
    report.set(
        (report.get().isEmpty() ? "" : report.get() + "\n\n")
            + VisibleText.report(page.report().orElse("")));
    if (requireNonNull(page.rows()).pagingState() != null) {
      scope
          .console()
          .nextPage(
              page,
              next -> {
                if (reportPage == page && next instanceof Execution.Answered answered) {
                  append(answered);
                } else if (reportPage == page && next instanceof Execution.Failed failed) {
                  scope.complain(failed.description());
                }
              });
    }
  }
}
