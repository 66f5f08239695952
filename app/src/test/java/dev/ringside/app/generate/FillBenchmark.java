package dev.ringside.app.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.WriteWindow;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.base.Bytes;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times FILL against the same kind of rows as prepared writes that were made beforehand, into three
 * replicas on disk.
 */
class FillBenchmark {
  private static final int ROWS = Integer.getInteger("rows", 500_000);
  private static final String INSERT =
      "INSERT INTO k.t (conv, sent, sender, body) VALUES (?, ?, ?, ?)";

  @TempDir Path folder;

  @Test
  void fillAgainstPreparedWrites() throws Exception {
    Vocabulary words = new Vocabulary("en");
    Draw draw = new Draw(1);
    List<List<byte[]>> rows =
        LongStream.range(0, ROWS)
            .mapToObj(row ->
                List.of(
                    Bytes.ofInt((int) new Skew.Zipf(1).pick(draw, 5000)), Bytes.ofLong(row),
                    Bytes.ofText(words.of(Vocabulary.Kind.USERNAME).any(draw.random())),
                        Bytes.ofText(words.of(Vocabulary.Kind.SENTENCE).any(draw.random()))))
            .toList();
    for (int round = 0; round < 4; round++) {
      double prepared =
          rate(
              "prepared" + round,
              transfer -> {
                WriteWindow window = new WriteWindow(transfer);
                rows.forEach(
                    row -> window.send(INSERT, row, failure -> assertThat(failure).isNull()));
                window.finish();
              });
      double filled =
          rate(
              "fill" + round,
              transfer ->
                  new Fill("FILL k.t WITH " + ROWS + " ROWS AND conv = ${zipf 1..5000}", transfer)
                      .write());
      System.out.printf(
          Locale.ROOT,
          "prepared %,.0f rows/s, FILL %,.0f rows/s: %.2f%n",
          prepared,
          filled,
          filled / prepared);
    }
  }

  private double rate(String name, Consumer<Transfer> writing) throws StartFailure {
    try (Backend backend =
        new ClusterChoice(folder.resolve(name), false, Windowless.TEMPORARY.nodes(), 1, 16, false)
            .open()) {
      backend
          .session()
          .execute(
              "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}");
      backend
          .session()
          .execute(
              "CREATE TABLE k.t (conv int, sent timestamp, sender text, body text, PRIMARY KEY (conv, sent))");
      long began = System.nanoTime();
      writing.accept(
          new Transfer(backend, RunSettings.withPagesOf(0), new Cancellation(), _ -> {}));
      return ROWS / ((System.nanoTime() - began) / 1e9);
    }
  }
}
