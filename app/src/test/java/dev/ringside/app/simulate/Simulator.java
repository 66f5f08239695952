package dev.ringside.app.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;

/** A lab with a keyspace in use, and the rows of its simulations by their columns' names. */
final class Simulator implements AutoCloseable {
  final Backend backend;
  final Simulations simulations = new Simulations();
  final Workloads workloads = new Workloads();
  final ScriptRunner runner;

  Simulator(Path files) throws StartFailure {
    backend = Windowless.TEMPORARY.open();
    runner =
        new ScriptRunner(backend, 0, ScriptFiles.confinedTo(files, _ -> {}))
            .sharing(workloads)
            .simulating(simulations);
    run(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE k");
  }

  /** With the workloads that projections are checked on. */
  Simulator withDesigns() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/simulate/designs.cql")) {
      run(new String(in.readAllBytes(), UTF_8));
    }
    return this;
  }

  Execution run(String script) {
    List<Execution> all =
        ScriptSplitter.split(script).stream().map(piece -> runner.run(piece.text())).toList();
    assertThat(all).noneMatch(Execution.Failed.class::isInstance);
    return all.getLast();
  }

  record Line(Map<String, String> values) {
    String text(String column) {
      return values.get(column);
    }

    double number(String column) {
      return Double.parseDouble(values.get(column));
    }
  }

  List<Line> simulate(String script) {
    Result.Rows rows = ((Execution.Answered) run(script)).rows();
    return rows.rows().stream()
        .map(row -> {
          Map<String, String> values = new LinkedHashMap<>();
          for (int i = 0; i < row.length; i++) {
            values.put(rows.columns().get(i).name(), rows.columns().get(i).type().display(row[i]));
          }
          return new Line(values);
        })
        .toList();
  }

  /** The tolerances that the manual states. */
  static void assertNear(Line projected, Line measured, SoftAssertions softly) {
    String table = measured.text("table_name");
    softly.assertThat(projected.text("basis")).isEqualTo("projected");
    softly.assertThat(measured.text("basis")).isEqualTo("measured");
    for (String column :
        List.of("live_rows", "partitions", "disk_bytes", "largest_partition_bytes")) {
      softly
          .assertThat(projected.number(column))
          .as(table + " " + column)
          .isCloseTo(measured.number(column), withinPercentage(15));
    }
    // Half a file or half a tombstone is no difference to a read.
    for (String column : List.of("sstables_per_read", "tombstones_per_read")) {
      softly
          .assertThat(
              Math.max(0.5, projected.number(column)) / Math.max(0.5, measured.number(column)))
          .as(table + " " + column)
          .isBetween(0.5, 2.0);
    }
  }

  @Override
  public void close() {
    backend.close();
  }
}
