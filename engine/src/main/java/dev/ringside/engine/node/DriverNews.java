package dev.ringside.engine.node;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.SchemaCodec;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Notes what drivers know of a cluster before a rewind, to tell them afterwards what has changed.
 */
final class DriverNews {
  private final Surroundings surroundings;
  private final Machines machines;
  private final Schema schema;
  private final List<NodeId> ring;
  private final List<NodeId> running;

  DriverNews(Surroundings surroundings, Machines machines) {
    this.surroundings = surroundings;
    this.machines = machines;
    schema = surroundings.catalog().schema();
    ring = ring();
    running = running();
  }

  private List<NodeId> ring() {
    return surroundings.catalog().topology().ring().members().stream().map(Member::id).toList();
  }

  private List<NodeId> running() {
    return machines.runningNodes().stream().map(Node::id).toList();
  }

  /** It waits until the ports of the nodes that are back are open. */
  Promise<Done> announce() {
    ClusterListener listener = surroundings.listener();
    List<NodeId> up = only(running(), running);
    List<NodeId> down = only(running, running());
    down.forEach(listener::nodeStopped);
    only(ring, ring()).forEach(node -> listener.ringChanged(node, false));
    announceSchema(schema, surroundings.catalog().schema(), Result.Change.DROPPED);
    announceSchema(surroundings.catalog().schema(), schema, Result.Change.CREATED);
    return Promise.all(up.stream().map(listener::nodeStarted).toList())
        .map(_ -> {
          only(ring(), ring).forEach(node -> listener.ringChanged(node, true));
          for (NodeId observer : running()) {
            up.forEach(node -> listener.beliefChanged(observer, node, true));
            down.stream()
                .filter(ring()::contains)
                .forEach(node -> listener.beliefChanged(observer, node, false));
          }
          return Done.DONE;
        });
  }

  private static List<NodeId> only(List<NodeId> these, List<NodeId> butNot) {
    return these.stream().filter(node -> !butNot.contains(node)).toList();
  }

  /** Tells of all that the one has and the other lacks and, going forward, of what differs. */
  private void announceSchema(Schema one, Schema other, Result.Change ifLacking) {
    for (Keyspace keyspace : one.keyspaces()) {
      Map<Subject, List<Object>> theirs = partsOf(other.keyspace(keyspace.name()));
      partsOf(keyspace)
          .forEach((subject, definition) -> {
            boolean lacking = !theirs.containsKey(subject);
            if (lacking
                || (ifLacking == Result.Change.CREATED
                    && !definition.equals(theirs.get(subject)))) {
              surroundings
                  .listener()
                  .schemaChanged(
                      new Result.SchemaChanged(
                          lacking ? ifLacking : Result.Change.UPDATED,
                          subject.target(),
                          keyspace.name(),
                          subject.name(),
                          subject.argumentTypes()));
            }
          });
    }
  }

  private record Subject(Result.Target target, String name, List<String> argumentTypes) {
    Subject(Result.Target target, String name) {
      this(target, name, List.of());
    }
  }

  private static Map<Subject, List<Object>> partsOf(@Nullable Keyspace keyspace) {
    Map<Subject, List<Object>> parts = new LinkedHashMap<>();
    if (keyspace != null) {
      parts.put(
          new Subject(Result.Target.KEYSPACE, ""),
          List.of(keyspace.replication(), keyspace.durableWrites()));
      keyspace
          .types()
          .forEach(type -> parts.put(new Subject(Result.Target.TYPE, type.name()), List.of(type)));
      keyspace
          .tables()
          .forEach(table ->
              parts.put(
                  new Subject(Result.Target.TABLE, table.name()),
                  List.of(ByteBuffer.wrap(SchemaCodec.encode(table)))));
      for (Routine routine : keyspace.routines()) {
        Result.SchemaChanged it = Result.SchemaChanged.of(Result.Change.UPDATED, routine);
        parts.put(
            new Subject(it.target(), it.name(), it.argumentTypes()),
            List.of(ByteBuffer.wrap(SchemaCodec.encode(routine))));
      }
    }
    return parts;
  }
}
