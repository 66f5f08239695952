package dev.ringside.engine.storage;

import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** What nodetool reports of one table on one node, since the node started. */
public final class TableMetrics {
  /** A distribution that takes no memory until it is used. */
  public static final class Samples {
    private @Nullable Histogram histogram;
    private long last;

    public void record(long value) {
      if (histogram == null) {
        histogram = new Histogram(1);
      }
      histogram.recordValue(Math.max(0, value));
      last = value;
    }

    public long last() {
      return last;
    }

    public long count() {
      return histogram == null ? 0 : histogram.getTotalCount();
    }

    public double mean() {
      return histogram == null ? Double.NaN : histogram.getMean();
    }

    /** 0 gives the least, and 100 the greatest. */
    public long percentile(double percent) {
      return histogram == null ? 0 : histogram.getValueAtPercentile(percent);
    }
  }

  public final Samples readNanos = new Samples();
  public final Samples writeNanos = new Samples();
  public final Samples sstablesPerRead = new Samples();
  public final Samples liveRowsPerRead = new Samples();
  public final Samples tombstonesPerRead = new Samples();
  public long memtableSwitches;
  public long bloomFalsePositives;
  public long bloomTruePositives;
  public long bloomNegatives;
  public long speculativeRetries;
  public long digestMismatches;
}
