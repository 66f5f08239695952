package dev.ringside.engine.observe.history;

import dev.ringside.engine.topology.NodeId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a node reports, to be made a {@link Note}. */
public record Fact(
    NodeId node,
    Note.Kind kind,
    @Nullable Origin origin,
    List<NodeId> peers,
    long detail,
    Excerpt data,
    Excerpt held) {
  public static Fact of(NodeId node, Note.Kind kind) {
    return new Fact(node, kind, null, List.of(), 0, Excerpt.NONE, Excerpt.NONE);
  }

  public Fact from(NodeId peer, @Nullable Origin statement) {
    return new Fact(node, kind, statement, List.of(peer), detail, data, held);
  }

  public Fact with(long number) {
    return new Fact(node, kind, origin, peers, number, data, held);
  }

  public Fact about(Excerpt subject) {
    return new Fact(node, kind, origin, peers, detail, subject, held);
  }

  public Fact over(Excerpt before) {
    return new Fact(node, kind, origin, peers, detail, data, before);
  }
}
