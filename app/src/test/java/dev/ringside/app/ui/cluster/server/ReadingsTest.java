package dev.ringside.app.ui.cluster.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.ServerReport;
import dev.ringside.app.backend.ServerReport.Figure;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.topology.NodeId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadingsTest {
  private static final NodeId FIRST = new NodeId(1);

  private final Texts texts = new Texts(Locale.ENGLISH, ZoneOffset.UTC);
  private final Readings readings = new Readings(texts);

  private static ServerReport report(double requests, Map<String, String> settings) {
    return new ServerReport(
        Map.of(
            "k.a",
            Map.of(Figure.REQUESTS, requests, Figure.ROWS, 5.0, Figure.DISK_BYTES, 10.0),
            "k.b",
            Map.of(Figure.ROWS, 70.0, Figure.DISK_BYTES, 30.0)),
        List.of(),
        List.of(
            new ServerReport.Pool("CompactionExecutor", 1, 2, 0),
            new ServerReport.Pool("ReadStage", 9, 3, 1)),
        List.of(),
        List.of(),
        settings,
        Map.of("queries", Message.NONE));
  }

  private List<Double> heights(Measure measure) {
    return readings.plot(measure, 10_000).curves().getFirst().points().stream()
        .map(Plot.Point::y)
        .toList();
  }

  @Test
  void whatIsNotKnownIsAGapAndNeverZero() {
    readings.add(FIRST, 1000, report(100, Map.of()));
    readings.add(FIRST, 3000, report(160, Map.of()));
    readings.addSilence(FIRST, 5000, Message.verbatim("down"));
    readings.add(FIRST, 7000, report(4, Map.of()));
    assertThat(heights(Measure.REQUESTS)).containsExactly(Double.NaN, 30.0, Double.NaN, Double.NaN);
    assertThat(heights(Measure.QUERIES)).containsOnly(Double.NaN);
    assertThat(readings.plot(Measure.DISK, 10_000).marks())
        .map(Plot.Mark::text)
        .containsExactly("node1 stopped reporting", "node1 reports again");
  }

  @Test
  void allTablesGiveTheWorstOrTheSumAndAChosenOneItsOwn() {
    readings.add(FIRST, 1000, report(0, Map.of()));
    assertThat(
            Stream.of(Measure.ROWS, Measure.DISK, Measure.COMPACTIONS, Measure.POOLS)
                .map(measure -> heights(measure).getFirst()))
        .containsExactly(70.0, 40.0, 2.0, 6.0);
    readings.follow("k.a");
    readings.add(FIRST, 2000, report(0, Map.of()));
    assertThat(heights(Measure.ROWS)).containsExactly(Double.NaN, 5.0);
    assertThat(heights(Measure.POOLS)).containsExactly(6.0, 6.0);
  }

  @Test
  void thePastIsBounded() {
    IntStream.range(0, 1000).forEach(i -> readings.add(FIRST, i, report(i, Map.of())));
    assertThat(heights(Measure.ROWS)).hasSize(300);
  }

  @Test
  void settingsThatDifferAreListedWithoutAddressesOrPasswords() {
    for (int node = 1; node <= 3; node++) {
      String odd = node == 2 ? "8" : "32";
      readings.add(
          new NodeId(node),
          0,
          report(
              0,
              Map.of(
                  "num_tokens",
                  "16",
                  "listen_address",
                  "10.0.0." + node,
                  "concurrent_reads",
                  odd,
                  "keystore_password",
                  odd)));
    }
    assertThat(new ReportSheets(readings.reports(), texts).settings())
        .filteredOn(line -> line.kind() == SheetLine.Kind.ROW)
        .map(line -> line.fields().stream().map(SheetLine.Field::text).collect(joining("|")))
        .containsExactly(
            "concurrent_reads|node1, node3|32",
            "concurrent_reads|node2|8",
            "keystore_password|node1, node3|••••",
            "keystore_password|node2|••••");
  }
}
