package dev.ringside.app.ui.workbench.compare;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.edit.Origin;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Outcomes;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Compares two of the results that the window has kept. Their further pages are read when they are
 * chosen.
 */
final class CompareModel {
  static final int MOST_ROWS = 100_000;
  private static final long MOST_BYTES = 32L << 20;
  private static final int ROWS_A_PAGE = 2000;
  private static final int MOST_OFFERED = 40;

  /** A result that can be chosen. */
  static final class Choice {
    private final Outcomes.Kept kept;
    private final Execution.Answered answered;

    private Choice(Outcomes.Kept kept, Execution.Answered answered) {
      this.kept = kept;
      this.answered = answered;
    }

    String name(Texts texts) {
      return Texts.dotted(
          texts.time(kept.micros()),
          kept.console().cluster().target().getValue().name(texts),
          Parts.shortened(Parts.flattened(Secrets.hide(answered.statement())), 110));
    }
  }

  /** It is not whole if rows are missing, for a limit or a failure. */
  private record Read(RowComparison.Side side, boolean readNow, boolean whole, Message failure) {}

  private final ViewScope scope;
  private final List<Choice> choices;
  private final ObjectProperty<Choice> first = new SimpleObjectProperty<>();
  private final ObjectProperty<Choice> second = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable RowComparison> comparison = new SimpleObjectProperty<>();
  private final ObjectProperty<Remark> status = new SimpleObjectProperty<>(Remark.NONE);
  private int asked;

  /** There must be two results. The last two are compared at first. */
  CompareModel(ViewScope scope) {
    this.scope = scope;
    choices = choicesIn(scope).limit(MOST_OFFERED).toList();
    first.set(choices.get(1));
    second.set(choices.getFirst());
    first.subscribe((_, _) -> compare());
    second.subscribe(_ -> compare());
  }

  static boolean isPossible(ViewScope scope) {
    return choicesIn(scope).limit(2).count() == 2;
  }

  private static Stream<Choice> choicesIn(ViewScope scope) {
    return scope
        .board()
        .outcomes()
        .newestFirst()
        .flatMap(kept ->
            kept.execution().orElse(null) instanceof Execution.Answered answered
                    && answered.rows() != null
                ? Stream.of(new Choice(kept, answered))
                : Stream.empty());
  }

  /** Newest first. */
  List<Choice> choices() {
    return choices;
  }

  ObjectProperty<Choice> first() {
    return first;
  }

  ObjectProperty<Choice> second() {
    return second;
  }

  /** Null while rows are being read. */
  ObservableValue<@Nullable RowComparison> comparison() {
    return comparison;
  }

  ObservableValue<Remark> status() {
    return status;
  }

  void stop() {
    asked++;
  }

  private void compare() {
    int mine = ++asked;
    comparison.set(null);
    status.set(new Remark(scope.texts().get("job.working"), Tone.PLAIN));
    var _ =
        read(first.get(), mine)
            .thenAcceptBothAsync(
                read(second.get(), mine),
                (one, other) -> {
                  RowComparison done = new RowComparison(one.side(), other.side());
                  scope
                      .ui()
                      .execute(() -> {
                        if (mine == asked) {
                          comparison.set(done);
                          status.set(describe(done, List.of(one, other)));
                        }
                      });
                });
  }

  private CompletableFuture<Read> read(Choice choice, int mine) {
    CompletableFuture<Read> read = new CompletableFuture<>();
    Origin origin = Origin.of(choice.answered, choice.kept.console().cluster().schema().getValue());
    Table table = origin.table();
    List<ColumnSpec> columns = requireNonNull(choice.answered.rows()).columns();
    List<String> key =
        table != null && origin.columns().containsAll(table.primaryKey())
            ? table.primaryKey().stream()
                .map(column -> columns.get(origin.columns().indexOf(column)).name())
                .toList()
            : List.of();
    new Reading(
            choice.kept.console(),
            new RowComparison.Side(columns, new ArrayList<>(), key),
            mine,
            read)
        .take(choice.answered);
    return read;
  }

  /** Gathers the pages of one result. */
  private final class Reading {
    private final Console console;
    private final RowComparison.Side side;
    private final int mine;
    private final CompletableFuture<Read> read;
    private long bytes;
    private int pages;

    Reading(Console console, RowComparison.Side side, int mine, CompletableFuture<Read> read) {
      this.console = console;
      this.side = side;
      this.mine = mine;
      this.read = read;
    }

    void take(Execution execution) {
      if (!(execution instanceof Execution.Answered page)
          || page.rows() == null
          || !page.rows().columns().equals(side.columns())) {
        end(
            false,
            execution instanceof Execution.Failed failed
                ? failed.description()
                : TransferMessage.ALTERED.of());
        return;
      }
      pages++;
      side.rows().addAll(page.rows().rows());
      bytes += Outcomes.bytesOf(page.rows().rows());
      boolean whole = page.rows().pagingState() == null;
      if (whole || side.rows().size() >= MOST_ROWS || bytes > MOST_BYTES || mine != asked) {
        end(whole, Message.NONE);
      } else {
        Request larger =
            page.request()
                .with(
                    page.request()
                        .options()
                        .withPage(Math.min(ROWS_A_PAGE, MOST_ROWS - side.rows().size()), null));
        console.nextPage(
            new Execution.Answered(larger, page.keyspace(), page.response()), this::take);
      }
    }

    private void end(boolean whole, Message failure) {
      read.complete(new Read(side, pages > 1, whole, failure));
    }
  }

  private Remark describe(RowComparison done, List<Read> both) {
    Texts texts = scope.texts();
    if (done.columns().isEmpty()) {
      return new Remark(texts.get("compare.noColumns"), Tone.BAD);
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        Texts.dotted(
            Stream.of(RowComparison.Kind.values())
                .map(kind -> texts.of("compare.count", kind, done.count(kind)))
                .toArray(String[]::new)));
    lines.add(
        done.key().isEmpty()
            ? texts.get("compare.byValues")
            : texts.get("compare.byKey", String.join(", ", done.key())));
    if (!done.unpaired().isEmpty()) {
      lines.add(texts.get("compare.unpaired", String.join(", ", done.unpaired())));
    }
    if (both.stream().anyMatch(Read::readNow)) {
      lines.add(texts.get("compare.readNow"));
    }
    both.stream()
        .filter(read -> !read.whole())
        .forEach(read ->
            lines.add(
                (texts.get("compare.partial", read.side().rows().size())
                        + " "
                        + texts.say(read.failure()))
                    .strip()));
    return new Remark(
        String.join("\n", lines), both.stream().allMatch(Read::whole) ? Tone.PLAIN : Tone.WARNING);
  }
}
