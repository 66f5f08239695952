package dev.ringside.app.transfer.copy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.transfer.RowWriter;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.WriteWindow;
import dev.ringside.app.transfer.csv.CsvRows;
import dev.ringside.app.transfer.xlsx.SheetFile;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times COPY FROM against the same rows as prepared writes, each into three replicas of a new
 * cluster on disk.
 */
class CopyBenchmark {
  private static final int ROWS = Integer.getInteger("rows", 1_000_000);
  private static final int ROUNDS = 3;
  private static final long FIRST_MILLIS = 1_740_000_000_000L;

  @TempDir Path folder;

  @Test
  void importAgainstPreparedWrites() throws Exception {
    Path file = folder.resolve("rows.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      RowWriter csv =
          CsvRows.plain(
              Stream.of(NativeType.INT, NativeType.TIMESTAMP, NativeType.TEXT, NativeType.DOUBLE)
                  .map(type -> new ColumnSpec("k", "t", "", type))
                  .toList(),
              ',');
      for (int i = 0; i < ROWS; i++) {
        out.write(csv.row(row(i)));
      }
    }
    System.out.println(
        "| round | prepared writes a second | COPY FROM rows a second | ratio | COPY TO rows a second |");
    for (int round = 1; round <= ROUNDS; round++) {
      double prepared;
      try (Backend backend = open("prepared" + round)) {
        prepared = rate(() -> write(backend));
      }
      try (Backend backend = open("copy" + round)) {
        ScriptRunner runner = new ScriptRunner(backend, 5000);
        double imported =
            rate(() ->
                assertThat(runner.run("COPY k.t FROM '" + file + "'"))
                    .asString()
                    .contains(ROWS + " rows imported"));
        double exported =
            rate(() ->
                assertThat(runner.run("COPY k.t TO '" + folder.resolve("out.csv") + "'"))
                    .asString()
                    .contains(ROWS + " rows exported"));
        System.out.printf(
            Locale.ROOT,
            "| %d | %,.0f | %,.0f | %.2f | %,.0f |%n",
            round,
            prepared,
            imported,
            imported / prepared,
            exported);
        if (round == ROUNDS && ROWS < SheetFile.MOST_ROWS) {
          timeWorkbook(runner);
        }
      }
    }
  }

  private void timeWorkbook(ScriptRunner runner) throws IOException {
    Path file = folder.resolve("out.xlsx");
    double exported =
        rate(() ->
            assertThat(runner.run("COPY k.t TO '" + file + "'"))
                .asString()
                .contains(ROWS + " rows exported"));
    double imported =
        rate(() ->
            assertThat(runner.run("COPY k.t FROM '" + file + "'"))
                .asString()
                .contains(ROWS + " rows imported"));
    System.out.printf(
        Locale.ROOT,
        "%nA workbook of %,d bytes: COPY TO %,.0f and COPY FROM %,.0f rows a second%n",
        Files.size(file),
        exported,
        imported);
  }

  private static byte[][] row(int i) {
    return new byte[][] {
      Bytes.ofInt(i % 10_000),
      Bytes.ofLong(FIRST_MILLIS + 1001L * i),
      Bytes.ofText("reading " + i + ", as measured"),
      Numbers.ofDouble(i / 7.0)
    };
  }

  private static void write(Backend backend) {
    Transfer transfer =
        new Transfer(backend, RunSettings.withPagesOf(0), new Cancellation(), _ -> {});
    WriteWindow window = new WriteWindow(transfer);
    for (int i = 0; i < ROWS; i++) {
      window.send(
          "INSERT INTO k.t (sensor, at, note, value) VALUES (?, ?, ?, ?)",
          List.of(row(i)),
          failure -> {
            if (failure != null) {
              throw failure;
            }
          });
    }
    window.finish();
  }

  private Backend open(String name) throws StartFailure {
    Backend backend =
        new ClusterChoice(folder.resolve(name), false, Windowless.TEMPORARY.nodes(), 1, 16, false)
            .open();
    backend
        .session()
        .execute(
            "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}");
    backend
        .session()
        .execute(
            "CREATE TABLE k.t (sensor int, at timestamp, note text, value double, PRIMARY KEY (sensor, at))");
    return backend;
  }

  private static double rate(Runnable work) {
    long began = System.nanoTime();
    work.run();
    return ROWS * 1e9 / (System.nanoTime() - began);
  }
}
