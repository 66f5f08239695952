package dev.ringside.engine.cluster.repair;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.TokenRange;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The coordinator's side of the steps before and after an incremental repair's comparison. */
final class RepairSession {
  private static final Duration TIMEOUT = Duration.ofMinutes(10);

  private final Peers peers;
  private final Table table;
  private final Map<NodeId, List<TokenRange>> rangesOf = new TreeMap<>();
  private long id;

  RepairSession(Peers peers, Table table, Map<TokenRange, List<NodeId>> replicasOf) {
    this.peers = peers;
    this.table = table;
    replicasOf.forEach((range, replicas) ->
        replicas.forEach(
            replica -> rangesOf.computeIfAbsent(replica, _ -> new ArrayList<>()).add(range)));
  }

  /** Gives the ranges in which the replicas need compare only what is unrepaired. */
  Promise<Predicate<TokenRange>> begin() {
    id = peers.life().random().nextLong() | 1;
    Map<TokenRange, Long> agreed = new HashMap<>();
    return Promise.all(
            rangesOf.entrySet().stream()
                .map(replica ->
                    peers
                        .askWhileAlive(
                            replica.getKey(),
                            new Message.BeginRepair(table, id, replica.getValue()),
                            TIMEOUT)
                        .map(digests -> {
                          for (int i = 0; i < digests.length; i++) {
                            agreed.merge(
                                replica.getValue().get(i),
                                digests[i],
                                (a, b) -> a.equals(b) ? a : 0L);
                          }
                          return Done.DONE;
                        }))
                .toList())
        .map(_ -> range -> agreed.getOrDefault(range, 0L) != 0);
  }

  /** Nothing is marked if a replica has restarted or dropped data meanwhile. */
  Promise<Done> finish() {
    return askAll(_ -> new Message.ProposeRepair(table, id))
        .then(promises ->
            askAll(ranges ->
                new Message.FinishRepair(table, id, promises.contains(false) ? List.of() : ranges)))
        .asDone();
  }

  /** Nobody waits for it. A replica that does not hear of it ends the session by itself. */
  void giveUp() {
    askAll(_ -> new Message.FinishRepair(table, id, List.of()));
  }

  private <R> Promise<List<R>> askAll(Function<List<TokenRange>, Message<R>> message) {
    return Promise.all(
        rangesOf.entrySet().stream()
            .map(replica ->
                peers.askWhileAlive(replica.getKey(), message.apply(replica.getValue()), TIMEOUT))
            .toList());
  }
}
