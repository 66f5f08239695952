package dev.ringside.engine.command;

/** What a replica's answer is for, which decides what it must hold. */
public enum ReadMode {
  /** Nothing is merged with it, so it leaves out all that the client will not see. */
  SOLE,
  /**
   * It is compared with other replicas' answers, so it keeps tombstones and rows that fail the
   * filter.
   */
  MERGE,
  /** As for merging, but for repair and streaming: no number of tombstones is too many. */
  RAW,
  /** As {@link #RAW}, and with the tombstones whose grace is over, which a repair passes on. */
  UNPURGED,
  /** As {@link #UNPURGED}, and without the repaired SSTables. */
  UNREPAIRED;

  public boolean isRaw() {
    return this == RAW || this == UNPURGED || this == UNREPAIRED;
  }
}
