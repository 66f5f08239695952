package dev.ringside.engine.cluster;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReadPosition;
import java.util.Optional;
import java.util.function.Function;

/** Walks a long read to its end. */
final class Chunks {
  private Chunks() {}

  /** {@code step} deals with one chunk, and says where the next starts. */
  static Promise<Done> through(
      ReadCommand command, Function<ReadCommand, Promise<Optional<ReadPosition>>> step) {
    ReadCommand[] rest = {command};
    return Promise.repeat(() ->
        step.apply(rest[0])
            .map(next -> {
              next.ifPresent(position -> rest[0] = command.resumedAt(position));
              return next.isPresent();
            }));
  }
}
