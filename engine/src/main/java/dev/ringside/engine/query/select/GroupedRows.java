package dev.ringside.engine.query.select;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.command.Result;
import dev.ringside.engine.query.function.Builtin;
import dev.ringside.engine.query.term.RowValues;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.query.term.SelectionBinder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One result row for each group. A page ends only between groups, so no aggregate is ever stored.
 */
final class GroupedRows implements RowSink {
  private final Page page;
  private final List<SelectionBinder.Aggregation> aggregations;
  private final @Nullable Grouping grouping;
  private final Scope scope;
  private List<Builtin.Accumulator> state = List.of();
  private @Nullable RowValues first;
  private @Nullable RowValues last;

  /** With no grouping, all rows make one group. */
  GroupedRows(Page page, Selection selection, @Nullable Grouping grouping, Scope scope) {
    this.page = page;
    this.aggregations = selection.aggregations();
    this.grouping = grouping;
    this.scope = scope;
  }

  @Override
  public Next accept(RowValues row) {
    if (first != null && grouping != null && !grouping.together(first, row, scope)) {
      boolean samePartition = first.key().equals(row.key());
      Next next = page.add(first, requireNonNull(last));
      first = null;

      if (next == Next.STOP || (next == Next.PARTITION && samePartition)) {
        return next;
      }
    }
    if (first == null) {
      first = row;
      startGroup();
    }
    last = row;
    for (int i = 0; i < state.size(); i++) {
      aggregations.get(i).addRow().accept(state.get(i), scope.at(row));
    }
    return Next.ROW;
  }

  private void startGroup() {
    state = aggregations.stream().map(aggregation -> aggregation.start().apply(scope)).toList();
    scope.useAggregates(state);
  }

  @Override
  public int appetite() {
    return Page.CHUNK_ROWS;
  }

  @Override
  public Result.Rows finish() {
    if (first != null) {
      page.add(first, requireNonNull(last));
    } else if (grouping == null) {
      startGroup();
      page.addForNoRows();
    }
    return page.finish();
  }
}
