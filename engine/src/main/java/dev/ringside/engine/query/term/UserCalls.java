package dev.ringside.engine.query.term;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.query.function.Builtin;
import dev.ringside.engine.schema.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The calls of users' functions in one statement. No body runs on the event loop: those in terms
 * are computed on a worker before the statement starts, and a selection that has any is evaluated
 * there.
 */
public final class UserCalls {
  /** A call in a term. If it fails, that counts only if its value is asked for. */
  private record Ahead(Invocation call, int slot) implements Term {
    @Override
    public byte @Nullable [] evaluate(Scope scope) {
      return scope.computedAhead(slot);
    }

    Term compute(Scope scope) {
      try {
        byte[] value = call.evaluate(scope);
        return new Term.Fixed(
            value == null ? null : MarkerOperand.sorted(call.function().result(), value));
      } catch (CqlException failure) {
        return _ -> {
          throw failure;
        };
      }
    }
  }

  private final List<Routine> routines = new ArrayList<>();
  private final List<Ahead> inTerms = new ArrayList<>();
  private boolean inSelection;

  /** Each function and aggregate that is called, and the functions of those aggregates. */
  public List<Routine> routines() {
    return routines.isEmpty() ? List.of() : List.copyOf(routines);
  }

  /** Whether rows must be turned into results on a worker. */
  public boolean inSelection() {
    return inSelection;
  }

  public boolean inTerms() {
    return !inTerms.isEmpty();
  }

  /** Its arguments are bound already, so the calls among them come before it. */
  Term addToTerm(Invocation call, Builtin.Defined defined) {
    note(defined);
    inTerms.add(new Ahead(call, inTerms.size()));
    return inTerms.getLast();
  }

  void addToSelection(Builtin.Defined defined) {
    note(defined);
    inSelection = true;
  }

  /** A mask's function needs no permission. */
  void addMask() {
    inSelection = true;
  }

  private void note(Builtin.Defined defined) {
    Stream.concat(Stream.of(defined.routine()), defined.functions().stream())
        .filter(routine -> !routines.contains(routine))
        .forEach(routines::add);
  }

  /** After this, the statement's terms can be evaluated in the scope. */
  public Promise<Done> computeTerms(Scope scope) {
    if (inTerms.isEmpty()) {
      return Promise.done();
    }
    return scope.onWorker(() -> {
      inTerms.forEach(call -> scope.addComputed(call.compute(scope)));
      return Done.DONE;
    });
  }
}
