package dev.ringside.engine.query.write;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Chunks;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.LivePartition;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.query.term.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A write with the values of one execution. */
public record BoundWrite(WritePlan plan, Scope scope) {
  /**
   * Runs unconditional writes as one request. Lists are read first, so all see them as they were
   * before it.
   */
  static Promise<Result> run(
      List<BoundWrite> writes,
      Executor executor,
      long timestamp,
      Executor.WriteKind kind,
      QueryOptions options) {
    List<Mutation> mutations = new ArrayList<>(writes.size());
    Promise<Done> built = null;
    for (BoundWrite write : writes) {
      for (PartitionKey key : write.plan.where().keys(write.scope)) {
        if (built == null && write.plan.listsRead().isEmpty()) {
          write.addMutations(key, timestamp, null, mutations);
        } else {
          Promise<Done> earlier = built == null ? Promise.done() : built;
          built =
              write
                  .read(key, options)
                  .then(stored ->
                      earlier.map(done -> {
                        write.addMutations(key, timestamp, stored.orElse(null), mutations);
                        return done;
                      }));
        }
      }
    }
    return built == null
        ? send(mutations, executor, kind, options)
        : built.then(_ -> send(mutations, executor, kind, options));
  }

  private static Promise<Result> send(
      List<Mutation> mutations, Executor executor, Executor.WriteKind kind, QueryOptions options) {
    if (mutations.removeIf(mutation -> SystemKeyspaces.isReserved(mutation.table().keyspace()))) {
      executor.warn(
          "System tables are made up from the cluster's state here, so the write to one changed nothing");
    }
    return mutations.isEmpty()
        ? Promise.of(Result.NOTHING)
        : executor.write(mutations, kind, options.consistency()).map(_ -> Result.NOTHING);
  }

  void addMutations(
      PartitionKey key, long timestamp, @Nullable LivePartition stored, List<Mutation> mutations) {
    plan.addUpdates(
        key,
        scope,
        timestamp,
        stored,
        update -> {
          if (!update.isEmpty()) {
            mutations.add(new Mutation(plan.table(), update));
          }
        });
  }

  private Promise<Optional<LivePartition>> read(PartitionKey key, QueryOptions options) {
    if (plan.listsRead().isEmpty()) {
      return Promise.of(Optional.empty());
    }
    Executor executor = scope.executor();
    List<Slice> slices = plan.isOnRows() ? plan.where().slices(scope) : List.of();
    return Chunks.whole(
        ReadCommand.partition(plan.table(), key, slices, executor.now()),
        part -> executor.read(part, options.consistency()));
  }
}
