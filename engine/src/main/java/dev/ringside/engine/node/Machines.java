package dev.ringside.engine.node;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeFolder;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One machine for each member of the topology, running or not, kept in step with the catalog. */
public final class Machines {
  private final Surroundings surroundings;
  private final Catalog catalog;
  private final Path folder;
  private final Consumer<Node> onPeerUp;
  private final TreeMap<NodeId, Machine> machines = new TreeMap<>();

  /** {@code onPeerUp} is given a node whenever that comes to see another as up. */
  Machines(Surroundings surroundings, Path folder, Consumer<Node> onPeerUp) {
    this.surroundings = surroundings;
    this.catalog = surroundings.catalog();
    this.folder = folder;
    this.onPeerUp = onPeerUp;
    catalog.topology().members().forEach(member -> add(member.id()));
  }

  public List<Machine> all() {
    return List.copyOf(machines.values());
  }

  public Machine get(NodeId id) {
    catalog.topology().member(id);
    return requireNonNull(machines.get(id));
  }

  public List<Node> runningNodes() {
    return Source.of(machines.values()).map(Machine::node).toList();
  }

  /** The node that was asked for, or else the first that runs. */
  public Node coordinator(@Nullable NodeId wanted, Consistency level) {
    for (Machine machine : wanted == null ? machines.values() : List.of(get(wanted))) {
      Node node = machine.node();
      if (node != null) {
        return node;
      }
    }
    Message message =
        wanted == null
            ? NodeMessage.NONE_RUNNING.of(machines.firstKey())
            : NodeMessage.COORDINATOR_DOWN.of(wanted);
    throw new CqlException(
        ErrorCode.UNAVAILABLE, message, new ErrorDetail.Unavailable(level, 1, 0));
  }

  /** Begins a partition's history with what its replicas hold, unless it has one. */
  public void follow(Table table, PartitionKey key, Origin origin, boolean asked) {
    Histories histories = surroundings.histories();
    if (catalog.schema().table(table.id()) == null
        || !histories.follow(table.id(), key, origin, asked)) {
      return;
    }
    for (NodeId replica : catalog.placement(table).replicas(key.token())) {
      Node node = get(replica).node();
      if (node == null) {
        histories.lookLater(table.id(), key, replica);
      } else {
        node.storage().witness().look(table, key);
      }
    }
  }

  Promise<Done> changeSchema(Schema next) {
    Schema before = catalog.schema();
    long wallMicros = surroundings.clock().micros();
    surroundings.roles().revokeOnDropped(catalog.schema(), next);
    catalog.set(next);
    surroundings.histories().forgetTablesUnless(id -> next.table(id) != null);
    surroundings.events().changed();
    // The change stands even if a view's build does not finish now: it is taken up again at the
    // node's next start.
    return Promise.all(
            all().stream()
                .map(machine -> machine.useSchema(before, wallMicros).recover(_ -> Promise.done()))
                .toList())
        .asDone();
  }

  public void changeTopology(Topology next) {
    catalog.set(next);
    useTopology();
  }

  void useTopology() {
    Topology next = catalog.topology();
    surroundings.events().changed();
    next.members().stream()
        .filter(member -> !machines.containsKey(member.id()))
        .forEach(member -> add(member.id()));
    machines.keySet().removeIf(id -> !next.contains(id));
    runningNodes().forEach(Node::useTopology);
  }

  NodeFolder folderOf(NodeId id) {
    return new NodeFolder(folder.resolve(id.name()));
  }

  private void add(NodeId id) {
    machines.put(
        id, new Machine(id, folderOf(id), surroundings, this::cacheBytesPerNode, onPeerUp));
  }

  private long cacheBytesPerNode() {
    return surroundings.cacheBytes() / machines.size();
  }
}
