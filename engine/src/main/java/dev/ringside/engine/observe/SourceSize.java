package dev.ringside.engine.observe;

/**
 * A memtable or an SSTable, and the bytes that it would take in Cassandra after compression.
 *
 * @param partitionBytes those that grow with the number of its partitions
 * @param rowBytes those that grow with its rows
 * @param fixedBytes those that any SSTable has
 */
public record SourceSize(
    Extent extent, boolean isFile, double partitionBytes, double rowBytes, double fixedBytes) {
  /** Where its content lies in time and on the ring. */
  public record Extent(long minTimestamp, long maxTimestamp, double ringShare, long rows) {}

  public long bytes() {
    return Math.round(partitionBytes + rowBytes + fixedBytes);
  }
}
