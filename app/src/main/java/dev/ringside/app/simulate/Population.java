package dev.ringside.app.simulate;

import dev.ringside.app.generate.Access;
import dev.ringside.app.generate.Factor;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;

/**
 * The keys that some statements write, such as a table's partitions or its rows, at one pace.
 * Statements are taken to come at random times.
 */
final class Population {
  private static final double FOREVER = Double.POSITIVE_INFINITY;
  private static final long DAY_MICROS = 86_400_000_000L;

  /** A statement's part in it. */
  record Member(Access access, Key key, List<Key.Sample> samples) {
    static Member of(Access access, Key key) {
      return new Member(access, key, key.samples());
    }
  }

  /**
   * Keys that fare alike. Rates are for one key, in a second.
   *
   * @param period for how long a key is written to, before another takes its place
   * @param deleted by statements that reach it only within its period
   * @param swept by those that reach it later too
   * @param spared the age up to which deletions leave a write alone
   */
  record Kind(
      double keys,
      double written,
      double period,
      double deleted,
      double swept,
      double spared,
      double ttl) {
    /** How many there are, of those that were written in the last so many seconds. */
    double count(double seconds, double speed) {
      double span = Math.min(period, seconds);
      double rate = written * speed;
      double distinct = span == 0 ? 1 : lasting(rate + deleted, span) / span;
      return keys * rate * distinct * kept(swept, seconds);
    }

    private double kept(double rate, double seconds) {
      return Math.min(seconds, spared) + lasting(rate, Math.max(0, seconds - spared));
    }

    Kind withPeriod(double other) {
      return new Kind(keys, written, other, deleted, swept, spared, ttl);
    }

    /** The writes that one key has had and kept, as it is about to give way. */
    double writes(double seconds) {
      return period == 0 ? 1 : written * kept(deleted + swept, Math.min(period, seconds));
    }
  }

  private final List<Member> writers;
  private final List<Member> deleters;
  private final double spared;
  private final Pace pace;
  private final List<Kind> kinds = new ArrayList<>();

  Population(List<Member> writers, List<Member> deleters, Pace pace) {
    this.writers = writers;
    this.deleters = deleters.stream().filter(deleter -> sparedBy(deleter) < FOREVER).toList();
    spared = this.deleters.stream().mapToDouble(Population::sparedBy).min().orElse(0);
    this.pace = pace;
    for (Member writer : writers) {
      double period = writer.key().period(pace);
      double ttl =
          writer.access().kind() instanceof Access.Write write ? write.ttlSeconds() : FOREVER;
      for (Key.Sample sample : writer.samples()) {
        Kind all = at(sample, period);
        double own = pace.of(writer.access()) * sample.chance();
        double written = Math.max(own, all.written());
        // A key that several statements write is shared out among them.
        kinds.add(
            new Kind(
                sample.stands() * own / written,
                written,
                period,
                all.deleted(),
                all.swept(),
                spared,
                ttl));
      }
    }
  }

  private static double sparedBy(Member deleter) {
    return ((Access.Deletion) deleter.access().kind()).sparedSeconds();
  }

  /** How one key fares. */
  Kind at(Key.Sample sample, double period) {
    return new Kind(
        1,
        period == 0 ? 0 : rate(writers, sample, other -> other == period),
        period,
        rate(deleters, sample, other -> other > 0 && (other < FOREVER || period == FOREVER)),
        period == FOREVER ? 0 : rate(deleters, sample, other -> other == FOREVER),
        spared,
        FOREVER);
  }

  private double rate(List<Member> members, Key.Sample sample, DoublePredicate byPeriod) {
    return members.stream()
        .filter(member -> byPeriod.test(member.key().period(pace)))
        .mapToDouble(member -> pace.of(member.access()) * member.key().chanceOf(sample))
        .sum();
  }

  /** The seconds of a span whose events are still there at its end, if they go at this rate. */
  static double lasting(double rate, double seconds) {
    return rate == 0 ? seconds : -Math.expm1(-rate * seconds) / rate;
  }

  /** Those written in the last so many seconds, were all writes {@code speed} times as frequent. */
  double count(double seconds, double speed) {
    double sum = 0;
    for (Kind kind : kinds) {
      sum += kind.count(seconds, speed);
    }
    return sum;
  }

  /** The same, less those that have expired. */
  double live(double seconds, long nowMicros) {
    double sum = 0;
    for (Kind kind : kinds) {
      double window = Math.min(seconds, kind.ttl());
      sum += kind.withPeriod(meanPeriod(kind.period(), window, nowMicros)).count(window, 1);
    }
    return sum;
  }

  /** A day or a month that the window only touches has its own keys all the same. */
  private static double meanPeriod(double period, double window, long nowMicros) {
    LocalDate last = LocalDate.ofEpochDay(Math.floorDiv(nowMicros - 1, DAY_MICROS));
    LocalDate first =
        LocalDate.ofEpochDay(Math.floorDiv(nowMicros - (long) (window * 1e6), DAY_MICROS));
    if (period == Factor.Period.DAY.seconds()) {
      return window / (1 + first.until(last, ChronoUnit.DAYS));
    }
    return period == Factor.Period.MONTH.seconds()
        ? window / (1 + YearMonth.from(first).until(YearMonth.from(last), ChronoUnit.MONTHS))
        : period;
  }

  double writesPerSecond() {
    return writers.stream().mapToDouble(writer -> pace.of(writer.access())).sum();
  }

  /** The writes a second to the key that has most. A key that is soon replaced is not hot. */
  double hottest() {
    return kinds.stream()
        .filter(kind -> kind.period() >= 3600)
        .mapToDouble(Kind::written)
        .max()
        .orElse(0);
  }

  /** The period of the keys that are written to for longest. */
  double longestPeriod() {
    return kinds.stream().mapToDouble(Kind::period).max().orElse(0);
  }

  /** How many writes the key with most has kept. As likely as not, some key has more. */
  double mostWrites(double seconds) {
    double low = 1;
    double high = 2 + 2 * writesPerSecond() * seconds;
    while (high > 1.002 * low) {
      double middle = Math.sqrt(low * high);
      if (kinds.stream().mapToDouble(kind -> keysWith(kind, middle, seconds)).sum() > Math.log(2)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** A key has so many writes if it has had that many events, and the last were all writes. */
  private static double keysWith(Kind kind, double writes, double seconds) {
    double span = Math.min(kind.period(), seconds);
    if (span == 0) {
      return 0;
    }
    double lost = kind.deleted() + kind.swept();
    double mean = kind.spared() > 0 ? kind.written() * span : (kind.written() + lost) * span;
    double exposed = Math.max(0, writes - kind.written() * kind.spared());
    double surprise = Math.max(0, mean - writes + writes * Math.log(writes / mean));
    // The tail of the normal curve, at the place that is as surprising as this is in Poisson's.
    double tail = Math.exp(-surprise) / (2 + 3 * Math.sqrt(surprise));
    return kind.keys()
        * (seconds / span)
        * Math.exp(-exposed * Math.log1p(lost / kind.written()))
        * (writes > mean ? tail : 1 - tail);
  }
}
