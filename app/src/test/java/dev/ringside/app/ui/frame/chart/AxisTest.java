package dev.ringside.app.ui.frame.chart;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.report.Amounts;
import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AxisTest {
  private final Texts texts = new Texts(Locale.ENGLISH, ZoneId.of("Asia/Kathmandu"));

  private static String labels(Axis.Scale scale) {
    return scale.ticks().stream().map(Axis.Tick::label).collect(joining(" / "));
  }

  @Test
  void amountsEndAtRoundNumbers() {
    assertThat(labels(Axes.counted(texts).over(700, 2300, 3)))
        .isEqualTo("0 / 1,000 / 2,000 / 3,000");
    assertThat(labels(Axes.counted(texts).over(0, 0, 4))).isEqualTo("0 / 1");
    assertThat(labels(Axes.ofNanos(texts).over(0, 1.2e6, 3)))
        .isEqualTo("0 ms / 500 µs / 1 ms / 1.5 ms");
    assertThat(labels(Axes.ofBytes(texts).over(0, 890e6, 2))).isEqualTo("0 B / 500 MB / 1 GB");
    assertThat(labels(Amounts.ofAnything().over(-0.15, 0.25, 4)))
        .isEqualTo("-0.2 / -0.1 / 0 / 0.1 / 0.2 / 0.3");
  }

  @ParameterizedTest
  @CsvSource({
    "5, 5",
    "-5, -5",
    "0, 4.9e-324",
    "-1.79e308, 1.79e308",
    "9.2e18, 9.2000000000001e18",
    "-9.2e18, 9.2e18",
    "-9e14, 9e14",
    "0, 0"
  })
  void anyValuesGiveAFewDistinctTicks(double least, double most) {
    for (Axis axis : List.of(Amounts.ofAnything(), new Times(texts))) {
      Axis.Scale scale = axis.over(least, most, 4);
      assertThat(scale.high()).isGreaterThan(scale.low());
      assertThat(scale.share(scale.high())).isEqualTo(1);
      assertThat(scale.ticks()).hasSizeBetween(1, 60).map(Axis.Tick::value).doesNotHaveDuplicates();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PT2M, 12:00:30 / 12:01:00 / 12:01:30 / 12:02:00",
    "PT50M, 12:15 / 12:30 / 12:45",
    "PT20H, Jan 4 18:00 / Jan 5 00:00 / Jan 5 06:00",
    "P3D, Jan 5 / Jan 6 / Jan 7",
    "P365D, Apr 2027 / Jul 2027 / Oct 2027 / Jan 2028",
    "P3000D, 2030 / 2035"
  })
  void timesAreRoundOnTheUsersClock(Duration span, String expected) {
    long from = OffsetDateTime.parse("2027-01-04T12:00:07+05:45").toInstant().toEpochMilli();
    assertThat(labels(new Times(texts).over((double) from, (double) (from + span.toMillis()), 4)))
        .isEqualTo(expected);
  }

  @Test
  void aPlotIsPutIntoWords() {
    Plot plot =
        new Plot(
            0,
            3,
            List.of(
                new Plot.Curve(
                    "node1",
                    "",
                    List.of(
                        new Plot.Point(1, 9),
                        new Plot.Point(2, Double.NaN),
                        new Plot.Point(3, 4)))),
            List.of(new Plot.Mark(2, "node1 stopped", Tone.BAD)));
    Reading reading = new Reading(plot, Axes.counted(texts), Axes.counted(texts), texts);
    assertThat(reading.whole())
        .isEqualTo("node1: 4 at the end, between 4 and 9.\n2: node1 stopped");
    assertThat(reading.at(2)).isEqualTo("2\nnode1 stopped\nnode1: not known");
  }
}
