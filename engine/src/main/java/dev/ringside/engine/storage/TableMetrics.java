package dev.ringside.engine.storage;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.census.HotPartitions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** What nodetool reports of one table on one node, since the node started. */
public final class TableMetrics {
  /** A distribution. A histogram takes kilobytes, so a table that is hardly used has none. */
  public static final class Samples {
    private static final long[] NONE = {};
    private static final int MOST_LISTED = 16;

    private long[] listed = NONE;
    private @Nullable Histogram histogram;
    private long last;

    public void record(long value) {
      last = value;
      if (histogram == null && listed.length < MOST_LISTED) {
        listed = Arrays.copyOf(listed, listed.length + 1);
        listed[listed.length - 1] = Math.max(0, value);
        return;
      }
      if (histogram == null) {
        histogram = all();
        listed = NONE;
      }
      histogram.recordValue(Math.max(0, value));
    }

    public long last() {
      return last;
    }

    public long count() {
      return histogram == null ? listed.length : histogram.getTotalCount();
    }

    public double mean() {
      return count() == 0 ? Double.NaN : all().getMean();
    }

    /** 0 gives the least, and 100 the greatest. */
    public long percentile(double percent) {
      return count() == 0 ? 0 : all().getValueAtPercentile(percent);
    }

    public void add(Samples more) {
      if (more.count() > 0) {
        histogram = all();
        listed = NONE;
        histogram.add(more.all());
      }
    }

    /** What is left without some of its samples, which the other has too. */
    public Samples without(Samples part) {
      if (part.count() == 0) {
        return this;
      }
      Samples rest = new Samples();
      rest.histogram = all().copy();
      rest.histogram.subtract(part.all());
      return rest;
    }

    private Histogram all() {
      if (histogram != null) {
        return histogram;
      }
      Histogram made = new Histogram(1);
      Arrays.stream(listed).forEach(made::recordValue);
      return made;
    }
  }

  /** Which partitions are used most. It takes no room for counters until one is used. */
  public static final class Traffic {
    private @Nullable HotPartitions sinceStart;
    private List<HotPartitions> samplers = List.of();

    public void count(PartitionKey key) {
      if (sinceStart == null) {
        sinceStart = new HotPartitions(HotPartitions.USUAL_CAPACITY);
      }
      sinceStart.count(key);
      for (int i = 0; i < samplers.size(); i++) {
        samplers.get(i).count(key);
      }
    }

    /** Since the node started, the hottest first. */
    public List<HotPartitions.Tally> list() {
      return sinceStart == null ? List.of() : sinceStart.list();
    }

    void write(ByteWriter out) {
      out.writeList(
          list(),
          tally ->
              out.writeBytes(tally.key().bytes())
                  .writeVarint(tally.count())
                  .writeVarint(tally.error()));
    }

    void read(ByteReader in) {
      List<HotPartitions.Tally> tallies =
          in.readList(() ->
              new HotPartitions.Tally(
                  PartitionKey.of(in.readBytes()), in.readVarint(), in.readVarint()));
      sinceStart =
          tallies.isEmpty() ? null : new HotPartitions(HotPartitions.USUAL_CAPACITY, tallies);
    }

    /** The sampler counts too, until it is removed. */
    public void add(HotPartitions sampler) {
      samplers = Stream.concat(samplers.stream(), Stream.of(sampler)).toList();
    }

    public void remove(HotPartitions sampler) {
      samplers = samplers.stream().filter(other -> other != sampler).toList();
    }
  }

  public final Traffic reads = new Traffic();
  public final Traffic writes = new Traffic();
  public final Samples readNanos = new Samples();

  /** Those of the reads that were of a range. */
  public final Samples scanNanos = new Samples();

  public final Samples writeNanos = new Samples();
  public final Samples sstablesPerRead = new Samples();
  public final Samples liveRowsPerRead = new Samples();
  public final Samples tombstonesPerRead = new Samples();
  public double flushedBytes;
  public double rewrittenBytes;
  public long rewrittenRows;
  public long memtableSwitches;
  public long bloomFalsePositives;
  public long bloomTruePositives;
  public long bloomNegatives;
  public long speculativeRetries;
  public long digestMismatches;
}
