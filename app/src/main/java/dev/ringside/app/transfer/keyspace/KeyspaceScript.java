package dev.ringside.app.transfer.keyspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ringside.app.transfer.ExportFiles;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.Writes;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a script that makes a keyspace again, with or without its rows. They get new timestamps
 * and no TTL.
 */
public record KeyspaceScript(Transfer transfer, Keyspace keyspace) {
  private static final int PAGE = 1000;

  /** Options at their defaults that Cassandra 4 would refuse by name. */
  private static final Pattern NEWER_DEFAULTS =
      Pattern.compile(
          "\\n +AND (allow_auto_snapshot = true|incremental_backups = true|memtable = 'default')(?=\\n)");

  /** Returns the number of rows. */
  public long toFile(Path file, boolean withRows) {
    return ExportFiles.write(
        file,
        UTF_8,
        files -> {
          Writer out = files.next();
          for (String definition : definitions()) {
            out.write(definition + "\n\n");
          }
          AtomicLong count = new AtomicLong();
          Consumer<Transfer.Progress> meter = transfer.meter();
          for (Table table : withRows ? baseTables() : List.<Table>of()) {
            rowsOf(
                table,
                statement -> {
                  try {
                    out.write(statement);
                  } catch (IOException e) {
                    throw new UncheckedIOException(e);
                  }
                  meter.accept(new Transfer.Progress(false, count.incrementAndGet(), -1));
                });
          }
          return count.get();
        });
  }

  /** Hands over the statement that writes each row. */
  public void rowsOf(Table table, Consumer<String> each) {
    List<String> partition = new ArrayList<>();
    transfer.pages(
        "SELECT " + Writes.names(table.columns()) + " FROM " + table.cql(),
        PAGE,
        page -> {
          for (byte[] @Nullable [] row : page.rows()) {
            List<String> key =
                IntStream.range(0, table.partitionKey().size())
                    .mapToObj(i -> Bytes.toHex(requireNonNull(row[i])))
                    .toList();
            each.accept(statement(table, row, !key.equals(partition)));
            partition.clear();
            partition.addAll(key);
          }
        });
  }

  /** The cluster's own, in an order in which they run. */
  public List<String> definitions() {
    List<String> definitions = new ArrayList<>();
    transfer.pages(
        "DESCRIBE KEYSPACE " + Identifiers.quoteIfNeeded(keyspace.name()),
        PAGE,
        page ->
            page.rows()
                .forEach(row ->
                    definitions.add(portable(Bytes.toText(requireNonNull(row[row.length - 1]))))));
    return definitions;
  }

  /** A definition as DESCRIBE spells it, in a form that Cassandra 4 takes too. */
  public static String portable(String definition) {
    return NEWER_DEFAULTS.matcher(definition).replaceAll("");
  }

  public List<Table> baseTables() {
    return keyspace.tables().stream().filter(table -> !table.isView()).toList();
  }

  /**
   * Static values go with the first row of their partition only, or counters would be added again.
   */
  private static String statement(Table table, byte[] @Nullable [] row, boolean first) {
    List<Column> all = table.columns();
    List<Column> present =
        IntStream.range(0, row.length)
            .filter(i -> row[i] != null && (first || !all.get(i).isStatic()))
            .mapToObj(all::get)
            .toList();
    Function<Column, String> term =
        column -> column.type().literal(requireNonNull(row[all.indexOf(column)]));
    return (table.isCounter()
            ? Writes.increment(table, present, term)
            : Writes.insert(table, present, term))
        + ";\n";
  }
}
