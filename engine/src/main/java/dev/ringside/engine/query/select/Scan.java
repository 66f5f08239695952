package dev.ringside.engine.query.select;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.LivePartition;
import dev.ringside.engine.command.ReadChunk;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReadPosition;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.query.term.RowValues;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.schema.Table;
import java.util.Iterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One execution's reads: asks for chunk after chunk, and gives their rows to a sink until it has
 * enough.
 */
final class Scan {
  private final Function<ReadCommand, Promise<ReadChunk>> reader;
  private final Iterator<ReadCommand> commands;
  private final boolean showsBarePartitions;
  private final RowSink sink;
  private @Nullable ReadCommand command;

  /** The partition that rows last came from; it may go on in the next chunk. */
  private @Nullable PartitionKey current;

  /** Its static values, while no row of it has been seen. */
  private @Nullable RowValues bare;

  private boolean skipping;
  private boolean stopped;
  private @Nullable Result result;

  /** The first command may resume inside a partition whose earlier rows were on another page. */
  Scan(
      Function<ReadCommand, Promise<ReadChunk>> reader,
      Iterator<ReadCommand> commands,
      boolean showsBarePartitions,
      RowSink sink) {
    this.reader = reader;
    this.commands = commands;
    this.showsBarePartitions = showsBarePartitions;
    this.sink = sink;
    command = commands.hasNext() ? commands.next() : null;
    if (command != null && command.start().after() != null) {
      current = command.start().key();
    }
  }

  Promise<Result> run() {
    return Promise.repeat(this::step).map(_ -> sink.finish());
  }

  /** For a sink that calls users' functions. The reads stay on the event loop. */
  Promise<Result> runOnWorkers(Scope scope) {
    if (command == null) {
      return scope.onWorker(sink::finish);
    }
    return Promise.repeat(
            () -> {
              ReadCommand next = requireNonNull(command);
              return read(next)
                  .then(chunk ->
                      scope.onWorker(() -> {
                        result = take(next, chunk) ? null : sink.finish();
                        return result == null;
                      }));
            })
        .map(_ -> requireNonNull(result));
  }

  private Promise<Boolean> step() {
    ReadCommand next = command;
    return next == null ? Promise.of(false) : read(next).map(chunk -> take(next, chunk));
  }

  private Promise<ReadChunk> read(ReadCommand next) {
    return reader.apply(next.withLimits(sink.appetite(), next.limits().perPartition()));
  }

  private boolean take(ReadCommand asked, ReadChunk chunk) {
    for (LivePartition partition : chunk.partitions()) {
      take(asked.table(), partition);
    }
    ReadPosition next = chunk.next();
    boolean inCurrent = next != null && next.key().equals(current);
    if (!inCurrent) {
      endPartition();
    } else if (skipping) {
      next = asked.single() ? null : ReadPosition.afterPartition(requireNonNull(current));
    }
    command = next != null ? asked.resumedAt(next) : commands.hasNext() ? commands.next() : null;
    return command != null && !stopped;
  }

  private void take(Table table, LivePartition partition) {
    if (!partition.key().equals(current)) {
      endPartition();
      current = partition.key();
      skipping = false;
      bare =
          showsBarePartitions
              ? new RowValues(table, partition.key(), partition.staticRow(), Row.EMPTY)
              : null;
    }
    for (Row row : partition.rows()) {
      bare = null;
      if (!skipping) {
        offer(new RowValues(table, partition.key(), partition.staticRow(), row));
      }
    }
  }

  private void endPartition() {
    if (bare != null) {
      offer(bare);
      bare = null;
    }
  }

  private void offer(RowValues row) {
    if (stopped) {

      return;
    }
    RowSink.Next next = sink.accept(row);
    skipping = next == RowSink.Next.PARTITION;
    stopped = next == RowSink.Next.STOP;
  }
}
