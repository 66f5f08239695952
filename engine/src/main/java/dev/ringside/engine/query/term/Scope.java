package dev.ringside.engine.query.term;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.FreshValues;
import dev.ringside.engine.query.function.Builtin;
import dev.ringside.engine.sandbox.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What terms are evaluated against during one execution: bound values, and the row at hand. */
public final class Scope {
  private final @Nullable Executor executor;
  private final List<byte @Nullable []> values;
  private boolean masked;
  private @Nullable RowValues row;
  private @Nullable Map<Object, Object> shared;
  private List<Builtin.Accumulator> aggregates = List.of();

  private List<Term> computed = List.of();

  /** These two are set while a worker has the scope. */
  private @Nullable Run run;

  private @Nullable FreshValues detached;

  private Scope(@Nullable Executor executor, List<byte @Nullable []> values) {
    this.executor = executor;
    this.values = values;
  }

  /** Throws an Invalid error unless there is a value for each marker. */
  public static Scope of(
      Executor executor, List<ColumnSpec> markers, List<byte @Nullable []> values) {
    if (markers.size() != values.size()) {
      throw CqlException.invalid(TermMessage.WRONG_VALUE_COUNT.of(markers.size(), values.size()));
    }
    return new Scope(executor, values);
  }

  /** For terms outside any request, which then must depend on their text alone. */
  public static Scope constants() {
    return new Scope(null, List.of());
  }

  public Executor executor() {
    if (executor == null) {
      throw notConstant();
    }
    return executor;
  }

  FreshValues fresh() {
    return detached == null ? executor() : detached;
  }

  /** Lends the scope to a worker, where terms may call users' functions. */
  public <T> Promise<T> onWorker(Supplier<T> work) {
    FreshValues fresh = executor().detached();
    return executor()
        .runFunctions(given -> {
          run = given;
          detached = fresh;
          try {
            return work.get();
          } finally {
            run = null;
            detached = null;
          }
        });
  }

  Run run() {
    return requireNonNull(run, "a body runs only on a worker");
  }

  void addComputed(Term outcome) {
    if (computed.isEmpty()) {
      computed = new ArrayList<>();
    }
    computed.add(outcome);
  }

  byte @Nullable [] computedAhead(int slot) {
    if (slot >= computed.size()) {
      throw notConstant();
    }
    return computed.get(slot).evaluate(this);
  }

  byte @Nullable [] value(int marker) {
    if (marker >= values.size()) {
      throw notConstant();
    }
    return values.get(marker);
  }

  private static CqlException notConstant() {
    return CqlException.invalid(TermMessage.NOT_CONSTANT.of());
  }

  /** Null where aggregates are taken over no rows. */
  @Nullable RowValues row() {
    return row;
  }

  /** From now on a selection gives masked columns as their masks have them. */
  public void mask() {
    masked = true;
  }

  byte @Nullable [] unmasked(Term term) {
    boolean before = masked;
    masked = false;
    try {
      return term.evaluate(this);
    } finally {
      masked = before;
    }
  }

  boolean isMasked() {
    return masked;
  }

  /** Moves to a row, and gives this scope back. */
  public Scope at(@Nullable RowValues next) {
    row = next;
    return this;
  }

  /** What several terms share, worked out for the first that asks under this key. */
  @SuppressWarnings("unchecked") // Each key is used with one type.
  public <T> T once(Object key, Supplier<T> compute) {
    if (shared == null) {
      shared = new HashMap<>();
    }
    return (T) shared.computeIfAbsent(key, _ -> compute.get());
  }

  byte @Nullable [] aggregate(int slot) {
    return aggregates.get(slot).result();
  }

  public void useAggregates(List<Builtin.Accumulator> ofGroup) {
    aggregates = ofGroup;
  }
}
