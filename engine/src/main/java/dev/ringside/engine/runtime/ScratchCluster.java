package dev.ringside.engine.runtime;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.api.Scratch;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.lab.Reset;
import dev.ringside.engine.lab.inspect.Inspection;
import dev.ringside.engine.lab.inspect.SourceSizes;
import dev.ringside.engine.lab.statements.Settle;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.node.Responder;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.SourceSize;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@link Scratch} in this process. */
final class ScratchCluster implements Scratch {
  private final Ringside owner;
  private final Cluster cluster;
  private final Gate gate;
  private final EmbeddedSession session;
  private final AtomicLong realMicros;
  private final SourceSizes sizes = new SourceSizes();

  /** The cluster takes {@code realMicros} for the time of day. */
  ScratchCluster(
      Ringside owner, Cluster cluster, Gate gate, EmbeddedSession session, AtomicLong realMicros) {
    this.owner = owner;
    this.cluster = cluster;
    this.gate = gate;
    this.session = session;
    this.realMicros = realMicros;
  }

  /** A read passes any number of tombstones, so that they can be counted, and nothing times out. */
  static Settings settingsLike(Settings usual) {
    String any = String.valueOf(Integer.MAX_VALUE);
    return usual.with(
        Config.USUAL
            .with("write_request_timeout", "5m")
            .with("read_request_timeout", "5m")
            .with("range_request_timeout", "5m")
            .with("cas_contention_timeout", "5m")
            .with("tombstone_warn_threshold", any)
            .with("tombstone_failure_threshold", any)
            .with("commitlog_sync", "periodic"));
  }

  CompletableFuture<Done> heal() {
    return gate.call(() ->
        new Reset(cluster)
            .undoFaults()
            .map(done -> {
              cluster.surroundings().histories().forgetAll();
              nodes().forEach(node -> node.storage().throttle().limit(0));
              stores().forEach(store -> store.compactor().setAutomatic(null));
              return done;
            }));
  }

  @Override
  public Session session() {
    return session;
  }

  @Override
  public Inspector inspector() {
    return owner.inspector();
  }

  @Override
  public CompletableFuture<List<Answer>> send(List<Timed> requests) {
    return gate.call(() -> Promise.all(requests.stream().map(this::send).toList()));
  }

  private Promise<Answer> send(Timed timed) {
    moveClockTo(timed.micros());
    return Promise.attempt(() -> session.execution(timed.request()))
        .map(response -> new Answer(response, null))
        .recover(cause -> Promise.of(new Answer(null, Responder.asAnswer(cause))));
  }

  private void moveClockTo(long micros) {
    realMicros.set(micros - cluster.surroundings().catalog().advanceMicros());
  }

  @Override
  public CompletableFuture<Long> flushAt(long micros) {
    return gate.call(() -> {
      moveClockTo(micros);
      return new Settle(cluster)
          .run()
          .then(_ -> Promise.all(stores().map(TableStore::flush).toList()))
          .then(_ -> new Settle(cluster).run())
          .map(_ -> stores().mapToLong(store -> store.metrics().rewrittenRows).sum());
    });
  }

  @Override
  public CompletableFuture<Done> scale(UUID table, ToDoubleFunction<SourceSize.Extent> factor) {
    return gate.call(() -> {
      storesOf(table).forEach(store -> store.scaleNewFiles(factor));
      return Promise.done();
    });
  }

  @Override
  public CompletableFuture<Double> writeAmplification(UUID table) {
    return gate.call(() -> {
      double flushed = storesOf(table).mapToDouble(store -> store.metrics().flushedBytes).sum();
      double merged = storesOf(table).mapToDouble(store -> store.metrics().rewrittenBytes).sum();
      return Promise.of(flushed == 0 ? 0 : 1 + merged / flushed);
    });
  }

  @Override
  public CompletableFuture<Map<NodeId, List<SourceSize>>> sources(UUID table) {
    return gate.call(() ->
        Promise.of(
            storesOf(table)
                .collect(Collectors.toMap(store -> store.owner().node().id(), sizes::of))));
  }

  @Override
  public CompletableFuture<PartitionsSnapshot> partitions(UUID table, long sinceMicros) {
    return gate.call(() ->
        new Inspection(cluster.surroundings(), cluster.machines())
            .partitionsSince(table, sinceMicros));
  }

  private Stream<Node> nodes() {
    return cluster.machines().runningNodes().stream();
  }

  private Stream<TableStore> stores() {
    return nodes().flatMap(node -> node.storage().stores().stream());
  }

  private Stream<TableStore> storesOf(UUID id) {
    Table table = requireNonNull(cluster.surroundings().catalog().table(id));
    return nodes().map(node -> node.storage().store(table));
  }

  @Override
  public void keep(Path target) {
    owner.checkpoint(target);
  }

  @Override
  public void close() {
    owner.close();
  }
}
