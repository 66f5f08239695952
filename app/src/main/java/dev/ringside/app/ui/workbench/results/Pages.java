package dev.ringside.app.ui.workbench.results;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Outcomes;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one query, fetched a page at a time. Only the pages last looked at stay in memory; of
 * the others it keeps where they begin, and reads them again when they are wanted.
 */
final class Pages {
  private static final int MOST_ROWS_HELD = 20_000;
  private static final long MOST_BYTES_HELD = 64L << 20;
  private static final int ROWS_AHEAD = 100;
  private static final int MOST_ROWS_A_PAGE = 4000;
  private static final int USUAL_PAGE_BYTES = 1 << 20;

  private static final class Page {
    final byte @Nullable [] state;
    final int start;
    final int asked;
    int count;
    long bytes;
    byte @Nullable [] nextState;
    @Nullable List<byte[] @Nullable []> rows;
    boolean stale;

    Page(byte @Nullable [] state, int start, int asked) {
      this.asked = asked;
      this.state = state;
      this.start = start;
    }
  }

  private final Console console;
  private final Execution.Answered query;
  private final @Nullable Backend backend;
  private final Runnable onChange;
  private final Consumer<Execution.Failed> onFailure;
  private final List<Page> pages = new ArrayList<>();
  private final SequencedSet<Page> held = new LinkedHashSet<>();
  private boolean fetching;
  private boolean broken;

  Pages(
      Console console,
      Execution.Answered first,
      Runnable onChange,
      Consumer<Execution.Failed> onFailure) {
    this.console = console;
    this.onChange = onChange;
    this.onFailure = onFailure;
    backend = console.cluster().backend().getValue();
    query = before(first, first.request(), null);
    take(new Page(null, 0, first.request().options().pageSize()), requireNonNull(first.rows()));
  }

  /** A page without rows, after which the request goes on from the given state. */
  static Execution.Answered before(
      Execution.Answered like, Request request, byte @Nullable [] state) {
    Result.Rows none = new Result.Rows(requireNonNull(like.rows()).columns(), List.of(), state);
    return new Execution.Answered(
        request, like.keyspace(), new Response(none, List.of(), like.response().outcome(), null));
  }

  List<ColumnSpec> columns() {
    return requireNonNull(query.rows()).columns();
  }

  /** How many rows have been seen. */
  int size() {
    return pages.getLast().start + pages.getLast().count;
  }

  boolean hasMore() {
    return pages.getLast().nextState != null;
  }

  int loadedCount() {
    return held.stream().mapToInt(page -> page.count).sum();
  }

  /** Whether every row is in memory. */
  boolean isWhole() {
    return !hasMore() && loadedCount() == size();
  }

  boolean isBroken() {
    return broken;
  }

  /** False once the window has turned to another cluster. */
  boolean isLive() {
    return backend == console.cluster().backend().getValue();
  }

  /** Null if its page is not in memory. */
  byte @Nullable [] @Nullable [] row(int index) {
    Page page = pageOf(index);
    return page.rows == null || index - page.start >= page.count
        ? null
        : page.rows.get(index - page.start);
  }

  /** The rows that are in memory, in order. */
  IntStream loaded() {
    return held.stream()
        .sorted(Comparator.comparingInt(page -> page.start))
        .flatMapToInt(page -> IntStream.range(page.start, page.start + page.count));
  }

  /** Says that a row is in view, so that it and those after it are fetched. */
  void want(int index, boolean readAhead) {
    Page page = pageOf(index);
    if (page.rows == null || page.stale) {
      fetch(page);
    } else {
      held.addLast(page);
      if (readAhead && index >= size() - Math.max(ROWS_AHEAD, pages.getLast().count / 2)) {
        fetchMore();
      }
    }
  }

  void fetchMore() {
    if (hasMore()) {
      fetch(new Page(pages.getLast().nextState, size(), rowsToAsk(size() / 4)));
    }
  }

  /** What {@link Console#nextPage} needs to read many rows from the state on; null is the start. */
  Execution.Answered bulkFrom(byte @Nullable [] state) {
    return from(state, rowsToAsk(MOST_ROWS_A_PAGE));
  }

  /** Pages grow for one who scrolls far, unless the rows are large. */
  private int rowsToAsk(int wanted) {
    Page last = pages.getLast();
    long fitting = (long) USUAL_PAGE_BYTES * last.count / Math.max(1, last.bytes);
    return Math.max(
        pages.getFirst().asked, (int) Math.min(fitting, Math.min(wanted, MOST_ROWS_A_PAGE)));
  }

  private Execution.Answered from(byte @Nullable [] state, int rows) {
    Request request = query.request();
    return before(query, request.with(request.options().withPage(rows, null)), state);
  }

  /** After a write, each page is read again when it is next in view. */
  void spoil() {
    broken = false;
    held.forEach(page -> page.stale = true);
    if (pages.size() == 1) {
      fetch(pages.getFirst());
    }
  }

  private Page pageOf(int index) {
    int low = 0;
    for (int high = pages.size() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (pages.get(middle).start <= index) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return pages.get(low);
  }

  private void fetch(Page page) {
    if (fetching || broken || !isLive()) {
      return;
    }
    fetching = true;
    console.nextPage(
        from(page.state, page.asked),
        next -> {
          fetching = false;
          if (next instanceof Execution.Failed failed) {
            broken = true;
            onFailure.accept(failed);
          } else if (next instanceof Execution.Answered answered && answered.rows() != null) {
            // After ALTER TABLE, a star stands for other columns.
            broken = !answered.rows().columns().equals(columns());
            if (!broken) {
              take(page, answered.rows());
            }
          }
          onChange.run();
        });
  }

  private void take(Page page, Result.Rows fresh) {
    int place = pages.lastIndexOf(page);
    if (place < 0) {
      pages.add(page);
    } else if (page.count != fresh.rows().size()
        || !Arrays.equals(page.nextState, fresh.pagingState())) {
      // The data has changed, so the later pages no longer begin where they did.
      List<Page> later = pages.subList(place + 1, pages.size());
      later.forEach(held::remove);
      later.clear();
    }
    page.rows = fresh.rows();
    page.count = fresh.rows().size();
    page.bytes = Outcomes.bytesOf(fresh.rows());
    page.nextState = fresh.pagingState();
    page.stale = false;
    held.addLast(page);
    while (held.size() > 3
        && (loadedCount() > MOST_ROWS_HELD
            || held.stream().mapToLong(each -> each.bytes).sum() > MOST_BYTES_HELD)) {
      held.removeFirst().rows = null;
    }
  }
}
