package dev.ringside.engine.runtime;

import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.inspect.Inspection;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Event;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Takes each snapshot on the event loop. */
final class EmbeddedInspector implements Inspector {
  private final Cluster cluster;
  private final Gate gate;
  private final Inspection inspection;

  EmbeddedInspector(Cluster cluster, Gate gate) {
    this.cluster = cluster;
    this.gate = gate;
    this.inspection = new Inspection(cluster);
  }

  @Override
  public long changes() {
    return cluster.events().changes();
  }

  @Override
  public CompletableFuture<ClusterSnapshot> cluster() {
    return gate.call(() -> Promise.of(inspection.cluster()));
  }

  @Override
  public CompletableFuture<List<Event>> eventsAfter(long sequence) {
    return gate.call(() -> Promise.of(cluster.events().after(sequence)));
  }

  @Override
  public CompletableFuture<ReplicasSnapshot> replicas(UUID table, PartitionKey key, int rowLimit) {
    return gate.call(() -> inspection.replicas(table, key, rowLimit));
  }

  @Override
  public CompletableFuture<StorageSnapshot> storage(UUID table) {
    return gate.call(() -> inspection.storage(table));
  }

  @Override
  public CompletableFuture<List<StoredEntry>> versions(UUID table, PartitionKey key, int rowLimit) {
    return gate.call(
        () -> inspection.versions(table, key, rowLimit).map(Inspection.Versions::entries));
  }

  @Override
  public CompletableFuture<List<StoredEntry>> contents(
      UUID table, NodeId node, String source, int rowLimit) {
    return gate.call(() -> inspection.contents(table, node, source, rowLimit));
  }
}
