package dev.ringside.engine.query.term;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.cql.tree.Expression.CellProperty;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** writetime, maxwritetime and ttl. The first and last give a list where there are many cells. */
record CellTimes(CellProperty property, PartSelection part) {
  CellTimes {
    if (part.column().isPrimaryKey()) {
      throw property.span().invalid(TermMessage.KEY_HAS_NO_TIME.of(part.column().cql()));
    }
  }

  CqlType type() {
    NativeType one = property.kind() == CellProperty.Kind.TTL ? NativeType.INT : NativeType.BIGINT;
    return part.type().isMultiCell() && property.kind() != CellProperty.Kind.MAXWRITETIME
        ? new ListType(one, true)
        : one;
  }

  Term bind(FetchedRanges fetched) {
    Term value = part.bindValue(fetched);
    CqlType type = type();
    return scope -> {
      RowValues row = scope.row();
      if (row == null || isNothing(scope.unmasked(value)) || isHidden(value, scope)) {
        return null;
      }
      List<Cell> cells = narrow(row.cells(part.column()), scope);
      if (!(type instanceof ListType list)) {
        return time(Collections.max(cells, Comparator.comparingLong(Cell::timestamp)), scope);
      } else if (part.type() instanceof UserType user) {
        return list.join(RowValues.byField(user, cells, cell -> time(cell, scope)));
      }
      List<byte @Nullable []> times = new ArrayList<>();
      cells.forEach(cell -> times.add(time(cell, scope)));
      return list.join(times);
    };
  }

  /** The time of an element would tell that a masked collection has it. */
  private boolean isHidden(Term value, Scope scope) {
    if (!scope.isMasked() || part.steps().isEmpty()) {
      return false;
    }
    byte[] shown = value.evaluate(scope);
    return shown == null
        || (part.steps().stream().anyMatch(PartSelection.KeyStep.class::isInstance)
            && !Arrays.equals(shown, scope.unmasked(value)));
  }

  /** A range of a frozen collection may be empty without being null. */
  private boolean isNothing(byte @Nullable [] value) {
    return value == null
        || (!part.steps().isEmpty()
            && part.steps().getLast() instanceof PartSelection.KeyStep range
            && !range.single()
            && range.of().split(value).isEmpty());
  }

  /** The cells that hold the selected part. Steps inside a frozen value stay in its cell. */
  private List<Cell> narrow(List<Cell> cells, Scope scope) {
    Stream<Cell> kept = cells.stream();
    for (PartSelection.Step step : part.steps()) {
      if (step.of().isMultiCell()) {
        Predicate<byte[]> paths =
            switch (step) {
              case PartSelection.FieldStep field -> path -> Numbers.toLong(path) == field.index();
              case PartSelection.KeyStep range -> range.keys(scope);
            };
        kept = kept.filter(cell -> paths.test(requireNonNull(cell.path())));
      }
    }
    return kept.toList();
  }

  private byte @Nullable [] time(Cell cell, Scope scope) {
    if (property.kind() != CellProperty.Kind.TTL) {
      return Bytes.ofLong(cell.timestamp());
    }
    return cell.ttl() == 0 ? null : Bytes.ofInt((int) (cell.localTime() - scope.executor().now()));
  }
}
