package dev.ringside.engine.command;

import dev.ringside.engine.data.Mutation;
import org.jspecify.annotations.Nullable;

/** A conditional write to one partition. Its methods may be called again when Paxos retries. */
public interface CasRequest {
  /** What the conditions and the update need. It is read whole. */
  ReadCommand read();

  /** The write, with the ballot's timestamp, or null if the conditions do not hold. */
  @Nullable Mutation apply(@Nullable LivePartition current, long timestamp);

  /** What the partition held when the conditions were judged. */
  record Verdict(boolean applied, @Nullable LivePartition current) {}
}
