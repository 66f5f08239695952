package dev.ringside.app.ui.frame.chart;

import dev.ringside.app.report.Amounts;
import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.kit.Texts;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.transform.Scale;

/**
 * An axis of milliseconds since 1970, with ticks at round times of the user's clock and calendar.
 */
public record Times(Texts texts) implements Axis {
  /** A tick stands wherever the field is a multiple of the count, from its first value. */
  private record Step(ChronoField field, int count, String format) {
    long millis() {
      return field.getBaseUnit().getDuration().toMillis() * count;
    }
  }

  private static final List<Step> STEPS =
      Stream.of(
              steps(ChronoField.MILLI_OF_SECOND, "format.millis", 1, 10, 50, 200, 500),
              steps(ChronoField.SECOND_OF_MINUTE, "format.time", 1, 2, 5, 10, 15, 30),
              steps(ChronoField.MINUTE_OF_HOUR, "format.minute", 1, 2, 5, 10, 15, 30),
              steps(ChronoField.HOUR_OF_DAY, "format.window", 1, 2, 3, 6, 12),
              steps(ChronoField.EPOCH_DAY, "format.day", 1, 2, 7, 14),
              steps(ChronoField.MONTH_OF_YEAR, "format.month", 1, 2, 3, 6),
              steps(ChronoField.YEAR, "format.year", 1, 2, 5, 10, 20, 50, 100, 1000))
          .flatMap(each -> each)
          .toList();

  /** Beyond about 30,000 years a timestamp is no date, and stays a number. */
  private static final double FARTHEST = 1e15;

  private static Stream<Step> steps(ChronoField field, String format, int... counts) {
    return Arrays.stream(counts).mapToObj(count -> new Step(field, count, format));
  }

  @Override
  public Scale over(double least, double most, int steps) {
    if (Math.max(Math.abs(least), Math.abs(most)) > FARTHEST) {
      return Amounts.ofAnything().over(least, most, steps);
    }
    double high = Math.max(most, least + 1);
    Step step =
        STEPS.stream()
            .filter(each -> (high - least) / each.millis() <= steps)
            .findFirst()
            .orElse(STEPS.getLast());
    List<Tick> ticks =
        Stream.iterate(
                roundedDown(least, step),
                time -> millisOf(time) <= high,
                time -> time.plus(step.count(), step.field().getBaseUnit()))
            .map(this::millisOf)
            .filter(millis -> millis >= least)
            .map(millis ->
                new Tick(millis.doubleValue(), texts.format(step.format(), 1000 * millis)))
            .distinct()
            .toList();
    return new Scale(least, high, ticks);
  }

  private LocalDateTime roundedDown(double millis, Step step) {
    LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli((long) millis), texts.zone());
    LocalDateTime day = time.truncatedTo(ChronoUnit.DAYS);
    LocalDateTime whole =
        switch (step.field()) {
          case YEAR -> day.withDayOfYear(1);
          case MONTH_OF_YEAR -> day.withDayOfMonth(1);
          default -> time.truncatedTo(step.field().getBaseUnit());
        };
    long index = whole.getLong(step.field()) - (step.field() == ChronoField.MONTH_OF_YEAR ? 1 : 0);
    return whole.minus(Math.floorMod(index, step.count()), step.field().getBaseUnit());
  }

  private long millisOf(LocalDateTime time) {
    return time.atZone(texts.zone()).toInstant().toEpochMilli();
  }

  @Override
  public String spell(double millis) {
    return Math.abs(millis) > FARTHEST
        ? Long.toString((long) millis)
        : texts.dateAndTime(1000 * (long) millis);
  }
}
