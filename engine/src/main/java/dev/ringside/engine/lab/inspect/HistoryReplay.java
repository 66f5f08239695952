package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.compare.Difference;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.HistorySnapshot.Happening;
import dev.ringside.engine.observe.HistorySnapshot.Holding;
import dev.ringside.engine.observe.HistorySnapshot.Kind;
import dev.ringside.engine.observe.HistorySnapshot.Story;
import dev.ringside.engine.observe.history.Excerpt;
import dev.ringside.engine.observe.history.Followed;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.observe.history.Note;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a partition's notes once, and keeps what each replica held as far as they tell.
 * Expiry is the one thing that no node does, so it is read from that.
 */
final class HistoryReplay {
  /** A replica held this from a step on. */
  private record State(NodeId node, int step, long second, Partition held) {}

  private final Excerpts excerpts;
  private final Followed followed;
  private final HistorySteps steps;
  private final Stories stories;
  private final NavigableSet<NodeId> nodes;
  private final Map<NodeId, Partition> held = new TreeMap<>();
  private final List<State> states = new ArrayList<>();
  private final List<Happening> happenings = new ArrayList<>();
  private final Map<Object, Story> told = new LinkedHashMap<>();
  private final NavigableSet<Clustering> rows;
  private @Nullable Clustering lastWritten;
  private long second;

  HistoryReplay(
      Excerpts excerpts,
      Followed followed,
      List<NodeId> replicas,
      List<Histories.Switch> switches) {
    this.excerpts = excerpts;
    this.followed = followed;
    nodes = new TreeSet<>(replicas);
    followed.notes().forEach(note -> nodes.add(note.node()));
    steps =
        new HistorySteps(
            switches.stream().filter(each -> nodes.contains(each.node())).toList(),
            followed.beganAt());
    stories = new Stories(excerpts);
    rows = new TreeSet<>(new ClusteringOrder(excerpts.table()));
    second = Math.floorDiv(followed.beganAt(), 1_000_000);
  }

  HistorySnapshot until(long wallMicros, @Nullable String row) {
    for (Note note : followed.notes()) {
      passTime(note.at());
      take(note);
    }
    passTime(wallMicros);
    Origin first = followed.beganWith();
    Message began = Causes.dayAndTime(followed.beganAt());
    return new HistorySnapshot(
        excerpts.table(),
        excerpts.key(),
        true,
        first == null
            ? HistoryMessage.BEGINS_TRIMMED.of(began)
            : HistoryMessage.BEGINS.of(began, Causes.name(first)),
        List.copyOf(nodes),
        steps.all(),
        List.copyOf(happenings),
        steps.outages(),
        lanes(row),
        List.copyOf(told.values()));
  }

  private void take(Note note) {
    NodeId node = note.node();
    Partition data = excerpts.open(note.data());
    Partition before = held.getOrDefault(node, Partition.empty(excerpts.key()));
    List<Entry> entries = excerpts.entries(data, second);
    stories.hear(note, data, entries);
    switch (note.kind()) {
      case FOUND ->
          hold(
              node,
              held.containsKey(node) ? steps.last() : HistorySnapshot.BEFORE,
              data.atoms().size() < Excerpt.MOST_ROWS ? data : excerpts.merge(before, data));
      case WRITE, VIEW_UPDATE, BATCH_REPLAY, HINT_DELIVERED, READ_REPAIR, REPAIR, STREAM -> {
        int step = add(note, entries);
        Partition met = excerpts.open(note.held());
        hold(node, step, excerpts.merge(before, met, data));
        stories.judge(note, data, met).forEach(found -> tell(note, step, found));
        rowsOf(data).findFirst().ifPresent(row -> lastWritten = row);
      }
      case PURGE ->
          hold(
              node,
              add(note, entries),
              Difference.between(excerpts.table(), excerpts.merge(before, data), data, false));
      case TRUNCATION, WIPE, CLEANUP -> hold(node, add(note, entries), data);
      default -> add(note, entries);
    }
  }

  private int add(Note note, List<Entry> entries) {
    Kind kind = Causes.kindOf(note);
    int step = steps.of(note.at(), note.origin(), kind);
    boolean copied = kind == Kind.READ_REPAIR || kind == Kind.REPAIR || kind == Kind.STREAM;
    happenings.add(
        new Happening(
            step,
            note.at(),
            note.node(),
            kind,
            entries,
            Causes.of(note, stories.writerOf(entries)),
            Causes.brief(note),
            copied ? note.peers() : List.of()));
    return step;
  }

  private void tell(Note note, int step, Stories.Found found) {
    happenings.add(
        new Happening(
            step,
            note.at(),
            note.node(),
            found.kind(),
            found.entries(),
            found.chain(),
            Causes.brief(found.kind()),
            List.of()));
    told.putIfAbsent(
        found.plot(),
        new Story(
            found.kind(),
            step,
            found.entries().getFirst().clustering(),
            found.title(),
            found.chain()));
  }

  private void hold(NodeId node, int step, Partition now) {
    held.put(node, now);
    states.add(new State(node, step, second, now));
  }

  /** Adds the expiries, stops and starts up to this moment, in their order. */
  private void passTime(long wallMicros) {
    long until = Math.floorDiv(wallMicros, 1_000_000);
    NavigableSet<Long> deaths = new TreeSet<>();
    if (until > second) {
      held.values().stream()
          .flatMap(HistoryReplay::cellsOf)
          .filter(cell -> !cell.isTombstone() && cell.localTime() > second)
          .map(Cell::localTime)
          .filter(death -> death <= until)
          .forEach(deaths::add);
    }
    for (long death : deaths) {
      second = death;
      steps.passTime(death * 1_000_000);
      List.copyOf(held.keySet()).forEach(this::expire);
    }
    second = Math.max(second, until);
    steps.passTime(wallMicros);
  }

  private void expire(NodeId node) {
    Partition all = Objects.requireNonNull(held.get(node));
    Predicate<Cell> dies = cell -> !cell.isTombstone() && cell.localTime() == second;
    Partition dying =
        new Partition(
            all.key(),
            Deletion.NONE,
            only(all.staticRow(), dies),
            all.atoms().stream()
                .<Atom>map(atom -> atom instanceof Row row ? only(row, dies) : Row.EMPTY)
                .filter(atom -> !((Row) atom).isEmpty())
                .toList());
    cellsOf(dying)
        .findFirst()
        .ifPresent(cell -> {
          List<Entry> entries = excerpts.entries(dying, second);
          int step = steps.of(second * 1_000_000, null, Kind.EXPIRED);
          Message cause =
              HistoryMessage.EXPIRED.of(cell.ttl(), Causes.name(stories.writerOf(entries)));
          happenings.add(
              new Happening(
                  step,
                  second * 1_000_000,
                  node,
                  Kind.EXPIRED,
                  entries,
                  cause,
                  Causes.brief(Kind.EXPIRED),
                  List.of()));
          hold(node, step, all);
        });
  }

  private static Row only(Row row, Predicate<Cell> wanted) {
    return row.retain(Deletion.NONE, cell -> wanted.test(cell) ? cell : null);
  }

  private static Stream<Cell> cellsOf(Partition partition) {
    return Stream.concat(Stream.of(partition.staticRow()), partition.atoms().stream())
        .flatMap(atom ->
            atom instanceof Row row
                ? Stream.concat(Stream.ofNullable(row.marker()), Stream.of(row.cells()))
                : Stream.empty());
  }

  private static Stream<Clustering> rowsOf(Partition partition) {
    return partition.atoms().stream().filter(Row.class::isInstance).map(Atom::clustering);
  }

  private HistorySnapshot.Lanes lanes(@Nullable String wanted) {
    followed
        .notes()
        .forEach(note -> rowsOf(note.data().partition(excerpts.key())).forEach(rows::add));
    Map<String, Clustering> byName = new LinkedHashMap<>();
    if (!excerpts.table().clustering().isEmpty()) {
      rows.forEach(row -> byName.put(row.literal(excerpts.table()), row));
    }
    String ofStory = told.isEmpty() ? null : List.copyOf(told.values()).getLast().row();
    Clustering row =
        excerpts.table().clustering().isEmpty()
            ? Clustering.EMPTY
            : Stream.of(byName.get(wanted), byName.get(ofStory), lastWritten)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(rows.isEmpty() ? null : rows.getFirst());
    return new HistorySnapshot.Lanes(
        List.copyOf(byName.keySet()),
        row == null || byName.isEmpty() ? null : row.literal(excerpts.table()),
        holdings(row));
  }

  /** A replica gets a new holding only where the row reads otherwise. */
  private List<Holding> holdings(@Nullable Clustering row) {
    Map<NodeId, List<Holding>> byNode = new TreeMap<>();
    List<Happening> revivals =
        happenings.stream().filter(each -> each.kind() == Kind.RESURRECTED).toList();
    for (State state : states) {
      List<Holding> lane = byNode.computeIfAbsent(state.node(), _ -> new ArrayList<>());
      if (!lane.isEmpty() && lane.getLast().step() == state.step()) {
        lane.removeLast();
      }
      List<Entry> entries = excerpts.ofRow(state.held(), row, state.second());
      if (!looks(entries).equals(lane.isEmpty() ? List.of() : looks(lane.getLast().entries()))) {
        boolean back =
            revivals.stream()
                .filter(each -> each.node().equals(state.node()) && each.step() <= state.step())
                .anyMatch(
                    each -> looks(each.entries()).stream().anyMatch(looks(entries)::contains));
        lane.add(new Holding(state.node(), state.step(), entries, back));
      }
    }
    return byNode.values().stream().flatMap(List::stream).toList();
  }

  /** Leaves out the TTL that is left, which changes by itself. */
  private static List<String> looks(List<Entry> entries) {
    return entries.stream()
        .map(entry ->
            "%s %s %d %s".formatted(entry.cell(), entry.value(), entry.writetime(), entry.kind()))
        .toList();
  }
}
