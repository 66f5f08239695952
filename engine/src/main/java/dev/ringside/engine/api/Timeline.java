package dev.ringside.engine.api;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.observe.TimelineSnapshot;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/**
 * The moments that a cluster can go back to. CHECKPOINT and REWIND TO do the same by name. A future
 * fails with a {@link CqlException}.
 */
public interface Timeline {
  CompletableFuture<TimelineSnapshot> snapshot();

  /**
   * Keeps the present as a moment, unless nothing has changed since the last, and gives that
   * moment. It does not wait for the disk.
   */
  CompletableFuture<Moment> keep();

  /** As {@link #keep}, and notes that this statement is run next. */
  CompletableFuture<Moment> before(Moment.Ran statement);

  /** Makes the moment the present. What has not been kept since the last moment is lost. */
  CompletableFuture<Done> rewindTo(long moment);

  /** Drops every moment that has no name. */
  CompletableFuture<Done> forgetUnnamed();

  /**
   * Shows the cluster as it was. The inspector serves until the next call, or {@link #lookAway}.
   */
  CompletableFuture<Inspector> lookAt(long moment);

  /** Frees what {@link #lookAt} holds. */
  CompletableFuture<Done> lookAway();

  /** Makes a cluster in an empty folder that goes on from the moment, with no timeline. */
  CompletableFuture<Done> copy(long moment, Path folder);

  /**
   * Makes a copy of the present that holds each file once, to be sent elsewhere. It opens as a
   * cluster too.
   */
  CompletableFuture<Done> pack(Path folder, boolean withMoments);

  /** Takes in a closed copy of a cluster as a named checkpoint. The folder may then be deleted. */
  CompletableFuture<Done> adopt(String name, Path folder);
}
