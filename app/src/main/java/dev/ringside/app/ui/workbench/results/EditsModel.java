package dev.ringside.app.ui.workbench.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.edit.Changes;
import dev.ringside.app.edit.Conflict;
import dev.ringside.app.edit.Conflicts;
import dev.ringside.app.edit.Origin;
import dev.ringside.app.edit.Write;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The edits of one result: staged here, previewed as CQL, and then applied one by one. */
final class EditsModel {
  enum State {
    PLAIN,
    EDITED,
    ADDED,
    DELETED
  }

  /** The writes for the changes, or else why they could not be worked out. */
  record Plan(
      List<Changes.Change> changes, List<Write> writes, List<Conflict> conflicts, Remark failure) {
    static Plan failed(List<Changes.Change> changes, Remark why) {
      return new Plan(changes, List.of(), List.of(), why);
    }

    String text() {
      return failure.text().isEmpty()
          ? writes.stream().map(Write::spelled).collect(joining("\n"))
          : failure.text();
    }
  }

  private final ViewScope scope;
  private final ResultModel result;
  private final @Nullable Changes changes;
  private final IntegerProperty count = new SimpleIntegerProperty();
  private boolean applying;
  private boolean quiet;

  EditsModel(ViewScope scope, ResultModel result) {
    this.scope = scope;
    this.result = result;
    changes = result.origin().obstacle() == null ? new Changes(result.origin()) : null;
  }

  ObservableValue<Number> count() {
    return count;
  }

  /** Why no row can be edited, or empty. */
  String whyReadOnly() {
    Origin origin = result.origin();
    Table table = origin.table();
    if (origin.obstacle() != null) {
      return scope
          .texts()
          .of(
              "fixed",
              origin.obstacle(),
              table == null
                  ? ""
                  : table.primaryKey().stream().map(Column::cql).collect(joining(", ")));
    }
    return result.pages().isLive() ? "" : scope.texts().get("fixed.elsewhere");
  }

  /** Why this cell cannot be edited, or empty. */
  String whyFixed(int line, int index) {
    Column column = result.headings().getValue().get(index).column();
    byte[] @Nullable [] row = result.row(line);
    if (changes == null || !whyReadOnly().isEmpty()) {
      return whyReadOnly();
    }
    String key =
        row == null || applying
            ? "fixed.busy"
            : column == null
                ? "fixed.computed"
                : line < 0
                    ? ""
                    : column.isPrimaryKey()
                        ? "fixed.key"
                        : !column.isStatic() && !changes.namesRow(row)
                            ? "fixed.noRow"
                            : changes.isDeleted(row) ? "fixed.deleted" : "";
    return key.isEmpty() ? "" : scope.texts().get(key);
  }

  State state(int line, int index) {
    byte[] @Nullable [] row = result.row(line);
    return changes == null || row == null
        ? State.PLAIN
        : line < 0
            ? State.ADDED
            : changes.isDeleted(row)
                ? State.DELETED
                : changes.isEdited(row, index) ? State.EDITED : State.PLAIN;
  }

  /** As it will be once the edits are applied. */
  byte @Nullable [] value(int line, int index) {
    byte[] @Nullable [] row = result.row(line);
    return row == null || index >= row.length
        ? null
        : changes == null || line < 0 ? row[index] : changes.value(row, index);
  }

  /** It does nothing to a cell that is fixed. */
  void set(int line, int index, byte @Nullable [] value) {
    byte[] @Nullable [] row = result.row(line);
    if (changes != null && row != null && whyFixed(line, index).isEmpty()) {
      if (line < 0) {
        row[index] = value;
      } else {
        changes.set(row, index, value);
      }
      changed();
    }
  }

  /** Tells the grid once, after all the edits. */
  void atOnce(Runnable edits) {
    quiet = true;
    edits.run();
    quiet = false;
    changed();
  }

  void revert(int line, int index) {
    byte[] @Nullable [] row = result.row(line);
    if (row != null && index < row.length) {
      set(line, index, row[index]);
    }
  }

  /** The values are those of the origin's stored columns; an unset one is not written. */
  void add(List<byte @Nullable []> values) {
    List<Column> stored = result.origin().stored();
    byte[] @Nullable [] row = new byte[result.origin().columns().size()][];
    for (int i = 0; i < stored.size(); i++) {
      row[result.origin().columns().indexOf(stored.get(i))] =
          values.get(i) == Bytes.UNSET ? null : values.get(i);
    }
    requireNonNull(changes).added().add(row);
    changed();
  }

  /** A row that was being added just goes. */
  void setDeleted(Collection<Integer> lines, boolean gone) {
    if (changes != null && whyReadOnly().isEmpty() && !applying) {
      for (int line : new TreeSet<>(lines)) {
        byte[] @Nullable [] row = result.row(line);
        if (line < 0 && gone) {
          changes.added().remove(-1 - line);
        } else if (line >= 0 && row != null && changes.namesRow(row)) {
          changes.setDeleted(row, gone);
        }
      }
      changed();
    }
  }

  void discard() {
    if (changes != null && !applying) {
      changes.all().forEach(changes::remove);
      changed();
    }
  }

  /** Reads the changed rows again, and what is left of each cell's TTL if that is to be kept. */
  void plan(Changes.Lifetime lifetime, Consumer<Plan> then) {
    Changes staged = requireNonNull(changes);
    List<Changes.Change> all = staged.all();
    if (!whyReadOnly().isEmpty()) {
      then.accept(Plan.failed(all, new Remark(whyReadOnly(), Tone.BAD)));
      return;
    }
    scope
        .console()
        .quietly(
            runner -> {
              Function<Write, Result.Rows> reader =
                  read -> rowsOf(runner.run(read.statement(), read.values()));
              try {
                return new Plan(
                    all,
                    all.stream().map(change -> staged.write(change, lifetime, reader)).toList(),
                    Conflicts.of(all, result.origin(), reader),
                    Remark.NONE);
              } catch (CqlException failure) {
                return Plan.failed(
                    all, scope.texts().failure(new Execution.Failed("", failure).description()));
              }
            },
            then);
  }

  /** Takes back the changes that are in conflict, and shows the rows as they are now. */
  void giveWayTo(List<Conflict> conflicts) {
    if (changes != null && !applying) {
      conflicts.forEach(conflict -> changes.remove(conflict.change()));
      result.pages().spoil();
      changed();
    }
  }

  /** Writes nothing if anything is in conflict. */
  void apply(Changes.Lifetime lifetime) {
    apply(lifetime, List.of(), () -> scope.complain(scope.texts().get("conflict.nothingWritten")));
  }

  /**
   * It stops at the first write that fails; that one and the rest stay staged.
   *
   * @param accepted what the user has agreed to overwrite
   * @param onOtherConflict runs in place of all the writes
   */
  void apply(Changes.Lifetime lifetime, List<Conflict> accepted, Runnable onOtherConflict) {
    if (applying) {
      return;
    }
    applying = true;
    scope.notice().set(Remark.NONE);
    plan(
        lifetime,
        plan -> {
          if (!Set.copyOf(accepted).containsAll(plan.conflicts())) {
            applying = false;
            onOtherConflict.run();
            return;
          } else if (!plan.failure().text().isEmpty()) {
            scope.notice().set(plan.failure());
          }
          Iterator<Changes.Change> pending = plan.changes().iterator();
          scope
              .console()
              .runInTurn(
                  plan.writes().stream()
                      .map(write -> new Console.Bound(write.statement(), write.values()))
                      .toList(),
                  Execution.Failed.class::isInstance,
                  new AtomicBoolean(),
                  execution -> {
                    if (!(execution instanceof Execution.Failed)) {
                      requireNonNull(changes).remove(pending.next());
                    }
                  },
                  () -> {
                    applying = false;
                    result.pages().spoil();
                    changed();
                  });
        });
  }

  int addedCount() {
    return changes == null ? 0 : changes.added().size();
  }

  byte @Nullable [] @Nullable [] addedRow(int index) {
    return changes == null || index >= addedCount() ? null : changes.added().get(index);
  }

  private static Result.Rows rowsOf(Execution execution) {
    if (execution instanceof Execution.Failed failed) {
      throw failed.error();
    }
    return requireNonNull(((Execution.Answered) execution).rows());
  }

  private void changed() {
    if (!quiet && changes != null) {
      count.set(changes.all().size());
      result.changed();
    }
  }
}
