package dev.ringside.app.generate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.WriteWindow;
import dev.ringside.app.transfer.Writes;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A FILL that has been checked: one statement, and the values to bind to it for each row. */
public final class Fill {
  /**
   * After so many draws for one row, the common values of a skewed pattern are taken to be used up.
   */
  private static final int SKEWED_TRIES = 40;

  private static final int FIRST_CHECKED = 1000;

  private final FillStatement fill;
  private final Table table;
  private final Transfer transfer;
  private final long seed;
  private final String statement;
  private final List<Marker> markers = new ArrayList<>();

  /** In the order written, so that a name is drawn where it is given. */
  private final List<Marker> patterned = new ArrayList<>();

  private final KeyPlan keys;
  private final boolean unique;

  /**
   * A bind marker of the statement. Its value comes from a slot or, without one, from the maker.
   */
  private record Marker(
      int index, Column column, ColumnSpec receiver, @Nullable Slot slot, Plausible.Maker maker) {}

  /** It waits for the rows that patterns pick from, and throws if anything is wrong. */
  public Fill(String text, Transfer transfer) {
    this.transfer = transfer;
    Session session = transfer.backend().session();
    SourceTables sources = new SourceTables(session.schema(), session.keyspace(), null);
    fill = FillStatement.read(text, sources);
    table = fill.table();
    if (table.isView() || requireNonNull(session.schema().keyspace(table.keyspace())).isSystem()) {
      throw CqlException.invalid(GenerateMessage.NOT_FILLABLE.of(table.cql()));
    }
    seed = requireNonNullElse(fill.seed(), new SplittableRandom().nextLong(1_000_000));
    Patterns patterns = new Patterns(fill.language(), sources);
    Map<Column, List<Slot>> slots = new HashMap<>();
    Map<Column, String> terms = new HashMap<>();
    Context context = new Context(session.schema(), session.keyspace(), null);
    fill.terms()
        .forEach((column, place) -> {
          List<Slot> own = Slot.in(text, place, patterns);
          slots.put(column, own);
          terms.put(column, Slot.withMarkers(text, place, own));
          checkTerm(
              column,
              place,
              statementOf(Map.of(column, requireNonNull(terms.get(column)))),
              context);
        });
    statement = statementOf(terms);
    sources.load(transfer);
    Plausible plausible = new Plausible(patterns, fill.language());
    bind(Assistant.variables(statement, context), slots, plausible);
    Map<Column, Double> given = new HashMap<>();
    table.primaryKey().stream()
        .filter(terms::containsKey)
        .forEach(column -> given.put(column, distinctOf(column, slots, terms)));
    keys = new KeyPlan(table, fill.rows(), given, plausible);
    unique =
        keys.isUnique()
            || table.primaryKey().stream().anyMatch(column -> neverRepeats(column, slots, terms));
    checkKeys();
  }

  public Table table() {
    return table;
  }

  public long rows() {
    return fill.rows();
  }

  /** The first rows, as the statements that write them. */
  public List<String> preview(int most) {
    List<Lexeme> places = Lexeme.of(statement).stream().filter(token -> token.is("?")).toList();
    List<String> statements = new ArrayList<>();
    generate(
        Math.min(most, fill.rows()),
        true,
        values ->
            statements.add(
                TextEdit.apply(
                    statement,
                    markers.stream()
                        .map(marker -> {
                          byte[] value = values.get(marker.index());
                          Lexeme place = places.get(marker.index());
                          return new TextEdit(
                              place.start(),
                              place.end(),
                              value == null ? "null" : marker.receiver().type().literal(value));
                        })
                        .toList())));
    return statements;
  }

  /** Writes the rows, up to the first that fails, and says how it went. */
  public Message write() {
    long began = System.nanoTime();
    if (!unique) {
      // Keys may run out, so all are drawn once beforehand. The seed then draws them again.
      generate(fill.rows(), false, _ -> {});
    }
    WriteWindow window = new WriteWindow(transfer);
    Consumer<Transfer.Progress> meter = transfer.meter();
    AtomicLong written = new AtomicLong();
    List<CqlException> failures = new ArrayList<>();
    Consumer<@Nullable CqlException> count =
        failure -> {
          if (failure != null) {
            failures.add(failure);
          } else if (written.incrementAndGet() % 256 == 0) {
            meter.accept(
                new Transfer.Progress(false, written.get(), (double) written.get() / fill.rows()));
          }
        };
    try {
      generate(
          fill.rows(),
          true,
          values -> {
            if (!failures.isEmpty()) {
              throw failures.getFirst();
            }
            window.send(statement, values, count);
          });
    } catch (CqlException e) {
      failures.add(e);
    }
    window.finish();
    if (!failures.isEmpty()) {
      throw new CqlException(
          failures.getFirst().code(),
          GenerateMessage.STOPPED.of(written.get(), failures.getFirst().message()));
    }
    return GenerateMessage.FILLED.of(
        written.get(),
        table.cql(),
        String.format(Locale.ROOT, "%.3f", (System.nanoTime() - began) / 1e9),
        Long.toString(seed));
  }

  private List<Column> columnsInOrder() {
    return table.isCounter()
        ? table.columns().stream().sorted(Comparator.comparing(Column::isPrimaryKey)).toList()
        : table.columns();
  }

  private String statementOf(Map<Column, String> terms) {
    Function<Column, String> term = column -> terms.getOrDefault(column, "?");
    return table.isCounter()
        ? Writes.increment(table, columnsInOrder(), term)
        : Writes.insert(table, columnsInOrder(), term);
  }

  private void checkTerm(Column column, Stretch place, String alone, Context context) {
    try {
      if (column.isPrimaryKey()
          && fill.text().substring(place.start(), place.end()).equalsIgnoreCase("null")) {
        throw CqlException.invalid(GenerateMessage.NULL_KEY.of(column.cql()));
      }
      var _ = Assistant.variables(alone, context);
    } catch (CqlException e) {
      throw Blanks.at(fill.text(), place, e);
    }
  }

  private void bind(
      List<ColumnSpec> receivers, Map<Column, List<Slot>> slots, Plausible plausible) {
    for (Column column : columnsInOrder()) {
      Plausible.Maker maker = plausible.any(column.name(), column.type());
      List<Slot> own = slots.get(column);
      if (own == null) {
        markers.add(new Marker(markers.size(), column, receivers.get(markers.size()), null, maker));
        continue;
      }
      for (Slot slot : own) {
        slot.check(receivers.get(markers.size()), fill.rows());
        markers.add(new Marker(markers.size(), column, receivers.get(markers.size()), slot, maker));
      }
    }
    if (markers.size() != receivers.size()) {
      throw CqlException.invalid(GenerateMessage.NO_MARKERS.of());
    }
    fill.terms()
        .keySet()
        .forEach(column ->
            markers.stream()
                .filter(marker -> marker.column().equals(column))
                .forEach(patterned::add));
  }

  private static double distinctOf(
      Column column, Map<Column, List<Slot>> slots, Map<Column, String> terms) {
    return neverRepeats(column, slots, terms)
        ? Double.POSITIVE_INFINITY
        : slots.getOrDefault(column, List.of()).stream()
            .mapToDouble(Slot::distinct)
            .reduce(1, (a, b) -> a * b);
  }

  private static boolean neverRepeats(
      Column column, Map<Column, List<Slot>> slots, Map<Column, String> terms) {
    String term = terms.getOrDefault(column, "");
    return term.matches("(?i)(now|uuid|current_?timeuuid)\\s*\\(\\s*\\)")
        || (term.equals("?") && requireNonNull(slots.get(column)).getFirst().neverRepeats());
  }

  private void checkKeys() {
    if (keys.capacity() < fill.rows()) {
      throw CqlException.invalid(
          GenerateMessage.TOO_FEW_KEYS.of(
              Writes.names(table.primaryKey()), (long) keys.capacity(), fill.rows()));
    } else if (!unique && fill.rows() > KeySet.MOST) {
      throw CqlException.invalid(GenerateMessage.TOO_MANY_TO_TRACK.of(KeySet.MOST));
    }
    generate(Math.min(fill.rows(), FIRST_CHECKED), false, _ -> {});
  }

  /** Unless rows are wanted whole, the columns that cannot fail or collide are left out. */
  private void generate(long rows, boolean whole, Consumer<List<byte @Nullable []>> each) {
    Draw draw = new Draw(seed);
    SplittableRandom others = new SplittableRandom(~seed);
    KeySet made = unique ? null : new KeySet(rows);
    // Even if one key is left, this many even draws all but surely find it.
    long mostTries = SKEWED_TRIES + 30 * fill.rows();
    for (long row = 0; row < rows; row++) {
      byte[] @Nullable [] values = new byte[markers.size()][];
      for (long tries = 0;
          tries == 0 || (made != null && !made.add(hashOf(values, Column::isPrimaryKey)));
          tries++) {
        transfer.cancellation().check();
        if (tries == mostTries) {
          throw CqlException.invalid(
              GenerateMessage.KEYS_RAN_OUT.of(Writes.names(table.primaryKey()), row, fill.rows()));
        }
        draw.begin(row + 1).at(keys.millisOf(row) * 1000);
        if (tries >= SKEWED_TRIES) {
          draw.withoutSkew();
        }
        drawKeyAndPatterns(values, row, draw);
      }
      if (whole) {
        drawOthers(values, row, others);
        each.accept(Arrays.asList(values));
      }
    }
  }

  private void drawKeyAndPatterns(byte[] @Nullable [] values, long row, Draw draw) {
    for (Marker marker : patterned) {
      values[marker.index()] = requireNonNull(marker.slot()).next(draw, marker.receiver());
      if (values[marker.index()] == null && marker.column().isPrimaryKey()) {
        throw CqlException.invalid(GenerateMessage.NULL_KEY.of(marker.column().cql()));
      }
    }
    for (Marker marker : markers) {
      if (marker.slot() == null && marker.column().isPrimaryKey()) {
        values[marker.index()] = keys.value(marker.column(), row, draw.random());
      }
    }
  }

  private void drawOthers(byte[] @Nullable [] values, long row, SplittableRandom random) {
    for (Marker marker : markers) {
      if (marker.slot() != null || marker.column().isPrimaryKey()) {
        continue;
      }
      // Every row of a partition brings the same static value, so it does not matter which wins.
      values[marker.index()] =
          marker.column().isStatic()
              ? marker
                  .maker()
                  .make(
                      new SplittableRandom(
                          seed + marker.index() + hashOf(values, table.partitionKey()::contains)),
                      Plausible.FIRST_MILLI)
              : marker.maker().make(random, keys.millisOf(row));
    }
  }

  private long hashOf(byte[] @Nullable [] values, Predicate<Column> counts) {
    long hash = 1;
    for (Marker marker : markers) {
      hash =
          counts.test(marker.column())
              ? KeySet.mix(hash, requireNonNull(values[marker.index()]))
              : hash;
    }
    return hash;
  }
}
