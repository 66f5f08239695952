package dev.ringside.app.ui.workbench.results;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.edit.Origin;
import dev.ringside.app.edit.ValueText;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.assist.Templates;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * One result in the grid: its rows as far as they have been read, sorted and filtered, under the
 * edits that wait.
 */
public final class ResultModel {
  /** More bytes than this never fit a cell. */
  private static final int MOST_BYTES = 2000;

  /** A column, with its role if its values are those of a column of the table. */
  public record Heading(ColumnSpec spec, @Nullable Column column) {}

  private final ViewScope scope;
  private final Execution.Answered source;
  private final Lines lines = new Lines();
  private final EditsModel edits;
  private final SavingModel saving;
  private final ObjectProperty<List<Heading>> headings = new SimpleObjectProperty<>(List.of());
  private final StringProperty filter = new SimpleStringProperty("");
  private final BooleanProperty cellTimes = new SimpleBooleanProperty();
  private final BooleanProperty pinned = new SimpleBooleanProperty();
  private final StringProperty count = new SimpleStringProperty("");
  private final LongProperty revision = new SimpleLongProperty();
  private final StringProperty statement;
  private final Origin origin;
  private Pages pages;
  private int sortColumn = -1;
  private boolean descending;

  ResultModel(ViewScope scope, Execution.Answered source) {
    this.scope = scope;
    this.source = source;
    statement = new SimpleStringProperty(source.statement());
    Origin found = Origin.of(source, scope.cluster().schema().getValue());
    origin = scope.console().role().getValue().isEmpty() ? found : found.seenByRole();
    pages = pagesOf(source);
    edits = new EditsModel(scope, this);
    saving = new SavingModel(scope, this);
    filter.subscribe((_, _) -> changed());
    cellTimes.subscribe((_, _) -> reload());
    start();
  }

  /** Null and empty text are words in a lighter colour, which no stored text has. */
  static String text(CqlType type, byte @Nullable [] value) {
    if (value == null) {
      return "null";
    } else if (value.length == 0 && ValueText.isText(type)) {
      return "''";
    }
    boolean cut =
        value.length > MOST_BYTES && type instanceof NativeType scalar && scalar.emptyIsOrdinary();
    return Parts.oneLine(ValueText.shown(type, cut ? Arrays.copyOf(value, MOST_BYTES) : value));
  }

  public String statement() {
    return statement.get();
  }

  /** It changes when the rows are found by their key. */
  ObservableValue<String> shownStatement() {
    return statement;
  }

  /** Whether its conditions can be replaced by ones on its table's key. */
  boolean canFilterByKey() {
    return canReload()
        && origin.table() != null
        && origin.obstacle() != Origin.Obstacle.SUMMARY
        && source.request().options().values().isEmpty();
  }

  KeyFilterModel keyFilter() {
    return new KeyFilterModel(scope, this);
  }

  @SuppressWarnings("ReferenceEquality") // Another run of the statement is another result.
  boolean cameOf(Execution.Answered answered) {
    return source == answered;
  }

  Origin origin() {
    return origin;
  }

  EditsModel edits() {
    return edits;
  }

  SavingModel saving() {
    return saving;
  }

  /** Whether a file gets the whole result. A sort or a filter holds only for the loaded rows. */
  boolean savesAll() {
    return !isArranged() && (pages.isWhole() || canReload());
  }

  Pages pages() {
    return pages;
  }

  ObservableList<Integer> lines() {
    return lines;
  }

  ObservableValue<List<Heading>> headings() {
    return headings;
  }

  StringProperty filter() {
    return filter;
  }

  /** Whether the token, writetimes and TTLs are read too. */
  BooleanProperty cellTimes() {
    return cellTimes;
  }

  BooleanProperty pinned() {
    return pinned;
  }

  /** How many rows there are, and what the sort and the filter cover. */
  ObservableValue<String> count() {
    return count;
  }

  /** Rises whenever any cell may have changed. */
  ObservableValue<Number> revision() {
    return revision;
  }

  /** Only a SELECT is safe to run again. */
  boolean canReload() {
    return source.verb().equals("SELECT") && pages.isLive();
  }

  void reload() {
    readAgainWith(statement(), scope::complain);
  }

  /** The query must select the same columns. Staged edits stay, as they name their rows by key. */
  void readAgainWith(String query, Consumer<Message> onFailure) {
    boolean withTimes = cellTimes.get();
    String sent =
        withTimes
            ? Templates.withCellTimes(query, requireNonNull(origin.table()), origin.stored())
            : query;
    Request asked = source.request();
    if (canReload()) {
      scope
          .console()
          .nextPage(
              Pages.before(
                  source,
                  new Request(sent, asked.options(), asked.coordinator(), asked.tracing()),
                  null),
              first -> {
                if (first instanceof Execution.Failed failed) {
                  onFailure.accept(failed.description());
                } else if (first instanceof Execution.Answered answered
                    && withTimes == cellTimes.get()) {
                  restart(query, answered, withTimes);
                }
              });
    }
  }

  /** A column of -1 gives the order in which the rows came. */
  void sortBy(int column, boolean backwards) {
    sortColumn = column;
    descending = backwards;
    changed();
  }

  /**
   * While rows are sorted or filtered, scrolling fetches no more: they would shuffle what is being
   * read.
   */
  boolean isArranged() {
    return sortColumn >= 0 || !filter.get().isEmpty();
  }

  void showing(int line) {
    if (line >= 0) {
      pages.want(line, !isArranged());
    }
  }

  /** As it was read, or null while it is being fetched. */
  byte @Nullable [] @Nullable [] row(int line) {
    return line < 0 ? edits.addedRow(-1 - line) : pages.row(line);
  }

  CqlType type(int column) {
    return pages.columns().get(column).type();
  }

  /** The rows of these lines that are in memory, as they were read. */
  List<byte[] @Nullable []> rows(IntStream wanted) {
    List<byte[] @Nullable []> rows = new ArrayList<>();
    wanted
        .filter(line -> line >= 0)
        .forEach(line -> {
          byte[] @Nullable [] row = pages.row(line);
          if (row != null) {
            rows.add(row);
          }
        });
    return rows;
  }

  /** Those in memory that pass the filter, in the order shown. */
  List<byte[] @Nullable []> loadedRows() {
    return rows(isArranged() ? lines.stream().mapToInt(line -> line) : pages.loaded());
  }

  /** Has the other views follow the row's partition. */
  void select(int line) {
    Table table = origin.table();
    byte[] @Nullable [] row = line < 0 ? null : row(line);
    if (table != null
        && row != null
        && pages.isLive()
        && origin.columns().containsAll(table.partitionKey())) {
      List<ColumnSpec> key =
          table.partitionKey().stream()
              .map(column -> ColumnSpec.of(table, column.name(), column.type()))
              .toList();
      Focus.keyOf(table, key, origin.values(table.partitionKey(), row).toArray(new byte[0][]))
          .ifPresent(found -> scope.focus().pick(table, found));
    }
  }

  void changed() {
    lines.show(edits.addedCount(), pages.size(), isArranged() ? arranged() : null);
    count.set(describe());
    revision.set(revision.get() + 1);
    if (pages.size() == 0) {
      pages.fetchMore();
    }
  }

  private void restart(String query, Execution.Answered answered, boolean withTimes) {
    List<ColumnSpec> before = requireNonNull(source.rows()).columns();
    List<ColumnSpec> now = requireNonNull(answered.rows()).columns();
    if (now.size() >= before.size()
        && before.equals(withTimes ? now.subList(0, before.size()) : now)) {
      statement.set(query);
      pages = pagesOf(answered);
      sortColumn = -1;
      start();
    } else {
      scope.complain(TransferMessage.ALTERED.of());
    }
  }

  private Pages pagesOf(Execution.Answered first) {
    return new Pages(
        scope.console(), first, this::changed, failed -> scope.complain(failed.description()));
  }

  private void start() {
    List<ColumnSpec> specs = pages.columns();
    lines.show(0, 0, null);
    headings.set(
        IntStream.range(0, specs.size())
            .mapToObj(i ->
                new Heading(
                    specs.get(i), i < origin.columns().size() ? origin.columns().get(i) : null))
            .toList());
    changed();
  }

  private int[] arranged() {
    String wanted = filter.get().toLowerCase(Locale.ROOT);
    Stream<Integer> kept =
        pages
            .loaded()
            .boxed()
            .filter(line -> wanted.isEmpty() || holds(requireNonNull(pages.row(line)), wanted));
    if (sortColumn >= 0) {
      Comparator<Integer> order =
          (a, b) ->
              compare(
                  requireNonNull(pages.row(a))[sortColumn],
                  requireNonNull(pages.row(b))[sortColumn]);
      kept = kept.sorted(descending ? order.reversed() : order);
    }
    return kept.mapToInt(line -> line).toArray();
  }

  private int compare(byte @Nullable [] a, byte @Nullable [] b) {
    return a == null || b == null
        ? Boolean.compare(a != null, b != null)
        : type(sortColumn).compare(a, b);
  }

  private boolean holds(byte[] @Nullable [] row, String wanted) {
    for (int i = 0; i < row.length; i++) {
      byte[] value = row[i];
      if ((value == null ? "null" : ValueText.shown(type(i), value))
          .toLowerCase(Locale.ROOT)
          .contains(wanted)) {
        return true;
      }
    }
    return false;
  }

  private String describe() {
    Texts texts = scope.texts();

    String seen =
        texts.get(
            pages.isBroken() ? "results.broken" : pages.hasMore() ? "results.more" : "count.rows",
            pages.size());
    if (!isArranged()) {
      return seen;
    }
    return Texts.dotted(
        filter.get().isEmpty()
            ? texts.get("results.sorted")
            : texts.get("results.matching", lines.size() - edits.addedCount()),
        texts.get(
            pages.isWhole() ? "results.amongAll" : "results.amongLoaded", pages.loadedCount()));
  }
}
