package dev.ringside.engine.observe.history;

import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The partitions that are followed, with what the nodes have noted of each. Any other partition
 * costs one lookup. No node ever reads a note. It belongs to the event loop.
 */
public final class Histories {
  public static final int MOST_PARTITIONS = 256;
  private static final int MOST_BYTES = 4 << 20;
  private static final int MOST_SWITCHES = 200;

  /** So many notes with no typed statement among them are a load, which must not be slowed. */
  private static final int MOST_UNATTENDED = 3000;

  /** What one of the last so many statements named counts as named again. */
  private static final int RECENT = 64;

  /** A lab statement took a node down, or the node came up again. */
  public record Switch(long at, NodeId node, boolean up, @Nullable Origin origin) {}

  private final LongSupplier wallMicros;
  private final Map<UUID, Map<PartitionKey, Followed>> byTable = new LinkedHashMap<>();
  private final ArrayDeque<Switch> switches = new ArrayDeque<>();
  private final List<Origin> labStatements = new ArrayList<>();
  private Runnable onChange = () -> {};
  private long order;
  private int count;
  private long bytes;

  public Histories(LongSupplier wallMicros) {
    this.wallMicros = wallMicros;
  }

  /** For {@link Origin#order}. */
  public long nextOrder() {
    return ++order;
  }

  /** Until it ends, work that no request asked for is noted as done during this statement. */
  public void begin(Origin labStatement) {
    labStatements.add(labStatement);
  }

  public void end(Origin labStatement) {
    labStatements.remove(labStatement);
  }

  public @Nullable Followed find(UUID table, PartitionKey key) {
    Map<PartitionKey, Followed> ofTable = count == 0 ? null : byTable.get(table);
    return ofTable == null ? null : ofTable.get(key);
  }

  public boolean follows(Mutation mutation) {
    return find(mutation.table().id(), mutation.key()) != null;
  }

  public boolean followsAnyOf(UUID table) {
    return byTable.containsKey(table);
  }

  public List<UUID> tables() {
    return List.copyOf(byTable.keySet());
  }

  public List<PartitionKey> keysOf(UUID table) {
    return List.copyOf(byTable.getOrDefault(table, Map.of()).keySet());
  }

  /** Returns whether its history begins now. {@code asked} is for FOLLOW. */
  public boolean follow(UUID table, PartitionKey key, Origin origin, boolean asked) {
    Followed known = find(table, key);
    if (known == null) {
      Followed fresh =
          new Followed(
              table,
              key,
              wallMicros.getAsLong(),
              origin.shortened(),
              asked ? Followed.Interest.ASKED_FOR : Followed.Interest.NAMED_ONCE);
      add(fresh);
      fitAround(fresh);
    } else if (known.named != origin.order()) {
      known.named = origin.order();
      known.unattended = 0;
      if (known.interest != Followed.Interest.ASKED_FOR) {
        known.interest = asked ? Followed.Interest.ASKED_FOR : Followed.Interest.NAMED_AGAIN;
      }
    }
    onChange.run();
    return known == null;
  }

  /** Nothing is noted unless the partition is followed. */
  public void note(UUID table, PartitionKey key, Fact fact) {
    Followed followed = find(table, key);
    if (followed == null) {
      return;
    }
    boolean repairs = fact.kind() == Note.Kind.READ_REPAIR || fact.kind() == Note.Kind.REPAIR;
    bytes -= followed.bytes();
    followed.add(
        new Note(
            wallMicros.getAsLong(),
            fact.node(),
            fact.kind(),
            orLabStatement(fact.origin()),
            repairs ? followed.donors.getOrDefault(fact.node(), List.of()) : fact.peers(),
            fact.detail(),
            fact.data(),
            fact.held()));
    bytes += followed.bytes();
    if (followed.interest != Followed.Interest.ASKED_FOR
        && ++followed.unattended > MOST_UNATTENDED) {
      remove(followed);
    }
    fitAround(followed);
    onChange.run();
  }

  /** For a write that did not reach the replica, or whose hint was stored or dropped. */
  public void note(List<Mutation> mutations, Fact fact) {
    for (Mutation mutation : mutations) {
      if (follows(mutation)) {
        note(mutation.table().id(), mutation.key(), fact.about(Excerpt.of(mutation.update())));
      }
    }
  }

  /** For all followed partitions of which the node is known to have held anything. */
  public void wiped(NodeId node) {
    all().stream()
        .filter(each -> each.notes().stream().anyMatch(note -> note.node().equals(node)))
        .forEach(each -> note(each.table, each.key, Fact.of(node, Note.Kind.WIPE)));
  }

  /** A repair with data of these nodes is about to be sent to the replica. */
  public void offer(Mutation repair, NodeId replica, List<NodeId> donors) {
    Followed followed = find(repair.table().id(), repair.key());
    if (followed != null) {
      followed.donors.put(replica, donors);
    }
  }

  /** The node is down, so what it holds is to be noted when it starts. */
  public void lookLater(UUID table, PartitionKey key, NodeId node) {
    Followed followed = find(table, key);
    if (followed != null) {
      followed.unseen.add(node);
    }
  }

  /** The table's partitions at which the node was to look. It is asked only once. */
  public List<PartitionKey> takeUnseen(UUID table, NodeId node) {
    return byTable.getOrDefault(table, Map.of()).values().stream()
        .filter(followed -> followed.unseen.remove(node))
        .map(followed -> followed.key)
        .toList();
  }

  /** The end of the whole cluster is no outage. A crash may lose what was noted as written. */
  public void wentDown(NodeId node, boolean crashed) {
    if (!labStatements.isEmpty()) {
      all().stream().filter(_ -> crashed).forEach(followed -> followed.unseen.add(node));
      switched(node, false);
    }
  }

  public void cameUp(NodeId node) {
    switches.reversed().stream()
        .filter(each -> each.node().equals(node))
        .findFirst()
        .filter(last -> !last.up())
        .ifPresent(_ -> switched(node, true));
  }

  private void switched(NodeId node, boolean up) {
    add(new Switch(wallMicros.getAsLong(), node, up, orLabStatement(null)));
    if (count > 0) {
      onChange.run();
    }
  }

  public List<Switch> switches() {
    return List.copyOf(switches);
  }

  /** For tables that are dropped. */
  public void forgetTablesUnless(Predicate<UUID> kept) {
    for (Followed followed : all()) {
      if (!kept.test(followed.table)) {
        remove(followed);
        onChange.run();
      }
    }
  }

  public void forgetAll() {
    forgetTablesUnless(_ -> false);
    switches.clear();
  }

  private @Nullable Origin orLabStatement(@Nullable Origin given) {
    Origin origin = given != null || labStatements.isEmpty() ? given : labStatements.getLast();
    return origin == null ? null : origin.shortened();
  }

  private void fitAround(Followed kept) {
    while (count > MOST_PARTITIONS || bytes > MOST_BYTES) {
      byTable.values().stream()
          .flatMap(ofTable -> ofTable.values().stream())
          .filter(each -> each != kept)
          .min(Comparator.comparing(this::interestIn).thenComparingLong(each -> each.named))
          .ifPresent(this::remove);
    }
  }

  private Followed.Interest interestIn(Followed followed) {
    return followed.interest == Followed.Interest.NAMED_ONCE && followed.named > order - RECENT
        ? Followed.Interest.NAMED_AGAIN
        : followed.interest;
  }

  private void remove(Followed followed) {
    byTable.computeIfPresent(
        followed.table,
        (_, ofTable) -> {
          ofTable.remove(followed.key);
          return ofTable.isEmpty() ? null : ofTable;
        });
    count--;
    bytes -= followed.bytes();
  }

  void add(Followed followed) {
    byTable.computeIfAbsent(followed.table, _ -> new LinkedHashMap<>()).put(followed.key, followed);
    count++;
    bytes += followed.bytes();
  }

  void add(Switch change) {
    if (switches.size() == MOST_SWITCHES) {
      switches.remove();
    }
    switches.add(change);
  }

  List<Followed> all() {
    return byTable.values().stream().flatMap(ofTable -> ofTable.values().stream()).toList();
  }

  long order() {
    return order;
  }

  /** Statements to come must rank after all that a file tells of. */
  void goOnAfter(long stored) {
    order = Math.max(order, stored);
  }

  void onChange(Runnable listener) {
    onChange = listener;
  }
}
