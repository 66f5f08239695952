package dev.ringside.engine.sim;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.lab.StatementRunner;
import dev.ringside.engine.lab.timeline.Moments;
import dev.ringside.engine.node.Call;
import dev.ringside.engine.node.ClientState;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.ClusterLayout;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.node.Prepared;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A cluster in a {@link Simulation}, with a client that waits for each statement. Statements run in
 * the keyspace {@code ks}.
 */
public final class SimulatedCluster {
  public static final Path FOLDER = Path.of("/cluster");
  public static final Settings SETTINGS = Settings.forHeap(1 << 30);

  private final long seed;
  private final SimulatedDisk disk;
  private final Settings settings;
  private final Simulation simulation;
  private final Cluster cluster;
  private final StatementRunner runner;

  public SimulatedCluster(
      long seed, ClusterLayout layout, Settings settings, SimulatedDisk disk, long startMicros) {
    this.seed = seed;
    this.disk = disk;
    this.settings = settings;
    simulation = new Simulation(seed, disk, startMicros);
    cluster = new Cluster(simulation.env(), settings, FOLDER, layout);
    runner = new StatementRunner(cluster);
    simulation.await(cluster.start());
  }

  public static SimulatedCluster of(long seed, ClusterLayout layout, Settings settings) {
    return new SimulatedCluster(
        seed, layout, settings, new SimulatedDisk(), Simulation.START_MICROS);
  }

  /** With the keyspace made, and then the statements run. */
  public static SimulatedCluster of(int nodes, int replicationFactor, String... statements) {
    return of(1, ClusterLayout.of(nodes), SETTINGS).withKeyspace(replicationFactor, statements);
  }

  public SimulatedCluster withKeyspace(int replicationFactor, String... statements) {
    run(
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': "
            + replicationFactor
            + "}");
    run(statements);
    return this;
  }

  /** Another process, a second later, on this disk or on what is left of it. */
  public SimulatedCluster openedOn(SimulatedDisk other) {
    return new SimulatedCluster(
        seed + 1, ClusterLayout.of(1), settings, other, realMicros() + 1_000_000);
  }

  public SimulatedCluster reopened() {
    close();
    return openedOn(disk);
  }

  public void close() {
    simulation.await(cluster.close());
  }

  public long realMicros() {
    return surroundings().clock().micros() - catalog().advanceMicros();
  }

  public Simulation simulation() {
    return simulation;
  }

  public Surroundings surroundings() {
    return cluster.surroundings();
  }

  public Catalog catalog() {
    return surroundings().catalog();
  }

  public Cluster cluster() {
    return cluster;
  }

  public Moments moments() {
    return runner.moments();
  }

  public Machines machines() {
    return cluster.machines();
  }

  public SimulatedDisk disk() {
    return disk;
  }

  public Node node(int number) {
    return machines().get(new NodeId(number)).node();
  }

  public Table table(String name) {
    return catalog().schema().table("ks", name);
  }

  public TableStore store(int node, String table) {
    return node(node).storage().store(table(table));
  }

  public Promise<Response> submit(Request request) {
    return Promise.attempt(() ->
        runner.execute(
            new Prepared(request.statement(), "ks"), Call.of(ClientState.ofOwner("ks"), request)));
  }

  public Response execute(Request request) {
    return simulation.await(submit(request));
  }

  public void run(String... statements) {
    for (String statement : statements) {
      execute(Request.of(statement));
    }
  }

  public static Request request(String statement, Consistency level, int coordinator) {
    return Request.of(statement).at(level).through(new NodeId(coordinator));
  }

  /** Each row as its values with bars between them. */
  public List<String> rows(String statement) {
    return rows(execute(Request.of(statement)));
  }

  public List<String> rows(String statement, Consistency level, int coordinator) {
    return rows(execute(request(statement, level, coordinator)));
  }

  /** Only the named columns. */
  public List<String> columns(String statement, String... names) {
    return rows(execute(Request.of(statement)), names);
  }

  public static List<String> rows(Response response, String... names) {
    if (!(response.result() instanceof Result.Rows rows)) {
      return List.of();
    }
    List<String> all = rows.columns().stream().map(ColumnSpec::name).toList();
    List<Integer> shown =
        names.length == 0
            ? IntStream.range(0, all.size()).boxed().toList()
            : Stream.of(names).map(all::indexOf).toList();
    return rows.rows().stream()
        .map(row ->
            shown.stream()
                .map(i -> row[i] == null ? "null" : rows.columns().get(i).type().display(row[i]))
                .collect(Collectors.joining(" | ")))
        .toList();
  }

  /** The error of a statement that must fail. */
  public CqlException failure(String statement, Consistency level, int coordinator) {
    return failure(request(statement, level, coordinator));
  }

  public CqlException failure(String statement) {
    return failure(Request.of(statement));
  }

  private CqlException failure(Request request) {
    try {
      return assertFailed(request, execute(request));
    } catch (CqlException error) {
      return error;
    }
  }

  private static CqlException assertFailed(Request request, Response response) {
    throw new AssertionError(request.statement() + " did not fail, but gave " + rows(response));
  }

  public List<String> events() {
    return surroundings().events().after(0).stream()
        .map(event -> event.message().english())
        .toList();
  }
}
