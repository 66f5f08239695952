package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.data.Partition;
import dev.ringside.engine.lab.inspect.Excerpts.Clash;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.HistorySnapshot.Kind;
import dev.ringside.engine.observe.history.Note;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Hears a history's notes in order, and finds where a deleted value comes back or a later write
 * loses. A write is known again by its timestamp and value, and it is later if its statement is.
 */
final class Stories {
  private static final Pattern OWN_TIMESTAMP = Pattern.compile("(?is)\\bUSING\\b.*\\bTIMESTAMP\\b");

  /** Entries of one arrival that share a fate. Replicas that meet the same have the same plot. */
  record Found(Kind kind, Object plot, List<Entry> entries, Message title, Message chain) {}

  private record Version(long writetime, @Nullable String value) {
    static Version of(Entry entry) {
      return new Version(entry.writetime(), entry.value());
    }
  }

  private final Excerpts excerpts;
  private final Map<Version, Note> firstWritten = new HashMap<>();
  private final Map<Long, List<Note>> byWritetime = new HashMap<>();
  private final Set<List<Object>> told = new HashSet<>();
  private Partition purged;

  Stories(Excerpts excerpts) {
    this.excerpts = excerpts;
    purged = Partition.empty(excerpts.key());
  }

  void hear(Note note, Partition data, List<Entry> entries) {
    entries.stream()
        .map(Entry::writetime)
        .distinct()
        .forEach(time -> byWritetime.computeIfAbsent(time, _ -> new ArrayList<>()).add(note));
    Kind kind = Causes.kindOf(note);
    if (note.origin() != null && (note.kind() == Note.Kind.WRITE || kind == Kind.MISSED)) {
      for (Entry entry : entries) {
        firstWritten.putIfAbsent(Version.of(entry), note);
        firstWritten.putIfAbsent(new Version(entry.writetime(), null), note);
      }
    } else if (note.kind() == Note.Kind.PURGE) {
      purged = excerpts.merge(purged, data);
    }
  }

  /** The statement that first wrote any of these. */
  @Nullable Origin writerOf(List<Entry> entries) {
    return entries.stream().map(this::writerOf).filter(Objects::nonNull).findFirst().orElse(null);
  }

  private @Nullable Origin writerOf(Entry entry) {
    Note first = firstWritten.get(Version.of(entry));
    return first == null ? null : first.origin();
  }

  /** What was written before the history began comes before all else. */
  private long orderOf(Entry entry) {
    Origin writer = writerOf(entry);
    return writer == null ? Long.MIN_VALUE : writer.order();
  }

  /** For data that has just been heard of, and that met what the replica held. */
  List<Found> judge(Note note, Partition data, Partition held) {
    long now = Math.floorDiv(note.at(), 1_000_000);
    List<Clash> beaten = excerpts.clashes(data, held, now);
    List<Clash> back = new ArrayList<>(excerpts.clashes(data, purged, now));
    back.removeIf(clash -> beaten.stream().anyMatch(other -> other.loser().equals(clash.loser())));
    // A replica leaves an overdue tombstone out of its answers, so the read returned the value.
    beaten.stream()
        .filter(clash -> note.kind() == Note.Kind.READ_REPAIR && isOverdue(clash.winner(), now))
        .forEach(back::add);
    back.removeIf(clash ->
        !Excerpts.isLive(clash.loser())
            || orderOf(clash.loser()) > orderOf(clash.winner())
            || !isNews(Kind.RESURRECTED, note.node(), clash));
    List<Clash> lost = new ArrayList<>(beaten);
    lost.addAll(excerpts.clashes(held, data, now));
    lost.removeIf(clash ->
        excerpts.table().isCounter()
            || orderOf(clash.loser()) <= orderOf(clash.winner())
            || (clash.loser().value() != null
                && clash.loser().value().equals(clash.winner().value()))
            || !isNews(Kind.LOST_TO_OLDER_CLOCK, note.node(), clash));
    List<Found> found = new ArrayList<>();
    if (!back.isEmpty()) {
      found.add(resurrection(note, back));
    }
    if (!lost.isEmpty()) {
      found.add(loss(lost));
    }
    return found;
  }

  private static boolean isOverdue(Entry entry, long now) {
    return entry.purgeableAt() != null && entry.purgeableAt() < now;
  }

  private boolean isNews(Kind kind, NodeId node, Clash clash) {
    Entry loser = clash.loser();
    return told.add(
        List.of(kind, node, Version.of(loser), loser.clustering() + "/" + loser.cell()));
  }

  private Found resurrection(Note arrival, List<Clash> clashes) {
    Entry value = clashes.getFirst().loser();
    Entry tombstone = clashes.getFirst().winner();
    List<Note> notes = byWritetime.getOrDefault(tombstone.writetime(), List.of());
    Note deletion = firstWritten.get(Version.of(tombstone));
    Message day = Causes.day(deletion == null ? tombstone.writetime() : deletion.at());
    boolean expired =
        tombstone.kind() == Entry.Kind.EXPIRED
            || notes.stream().anyMatch(note -> hasTtl(note, tombstone.writetime()));
    List<Message> chain = new ArrayList<>();
    chain.add(
        (expired ? HistoryMessage.CHAIN_REPLACED : HistoryMessage.CHAIN_DELETED)
            .of(day, Causes.name(writerOf(tombstone))));
    notes.stream()
        .filter(note -> Causes.kindOf(note) == Kind.MISSED)
        .filter(missed -> arrival.peers().contains(missed.node()) || !isRepair(arrival))
        .forEach(missed -> chain.add(miss(missed, notes)));
    List<Note> purges = notes.stream().filter(note -> note.kind() == Note.Kind.PURGE).toList();
    chain.add(
        purges.isEmpty()
            ? HistoryMessage.CHAIN_OVERDUE.of()
            : HistoryMessage.CHAIN_PURGED.of(
                purges.stream().map(Note::node).distinct().sorted().toList(),
                Causes.day(purges.getLast().at())));
    chain.add(
        switch (arrival.kind()) {
          case READ_REPAIR, REPAIR, STREAM ->
              HistoryMessage.CHAIN_SPREAD.of(
                  arrival.origin() == null ? Causes.brief(arrival) : Causes.name(arrival.origin()),
                  Causes.holders(arrival));
          default -> HistoryMessage.CHAIN_ARRIVED_LATE.of(arrival.node(), arrival.peers());
        });
    Message subject =
        clashes.size() == 1 || tombstone.cell() != null
            ? spelled(value)
            : value.clustering() == null
                ? HistoryMessage.THE_ROW.of()
                : HistoryMessage.ROW_NAMED.of(value.clustering());
    return new Found(
        Kind.RESURRECTED,
        List.of(Kind.RESURRECTED, value.writetime(), tombstone.writetime()),
        clashes.stream().map(Clash::loser).toList(),
        (expired ? HistoryMessage.CAME_BACK_AFTER_TTL : HistoryMessage.CAME_BACK)
            .of(subject, day, Causes.day(arrival.at())),
        Message.sentences(chain));
  }

  private boolean hasTtl(Note note, long writetime) {
    return excerpts.entries(excerpts.open(note.data()), Long.MIN_VALUE / 2).stream()
        .anyMatch(entry -> entry.writetime() == writetime && entry.ttl() != null);
  }

  private static boolean isRepair(Note note) {
    return note.kind() == Note.Kind.READ_REPAIR || note.kind() == Note.Kind.REPAIR;
  }

  private static Message miss(Note missed, List<Note> ofSameWrite) {
    Message hint =
        ofSameWrite.stream()
            .filter(note -> note.node().equals(missed.node()))
            .filter(note -> Causes.kindOf(note) == Kind.HINT_DROPPED)
            .findFirst()
            .map(dropped ->
                (dropped.kind() == Note.Kind.HINT_EXPIRED
                        ? HistoryMessage.CHAIN_HINT_EXPIRED
                        : HistoryMessage.CHAIN_HINT_DISCARDED)
                    .of())
            .orElseGet(() ->
                missed.hinting() == Note.Hinting.STORED
                    ? HistoryMessage.CHAIN_HINT_UNDELIVERED.of()
                    : Causes.hinting(missed));
    return HistoryMessage.CHAIN_MISSED.of(Causes.absence(missed), hint);
  }

  private Found loss(List<Clash> clashes) {
    Entry loser = clashes.getFirst().loser();
    Entry winner = clashes.getFirst().winner();
    Message later = Causes.name(writerOf(loser));
    Message earlier = Causes.name(writerOf(winner));
    Entry blamed = error(loser) >= error(winner) ? loser : winner;
    return new Found(
        Kind.LOST_TO_OLDER_CLOCK,
        List.of(Kind.LOST_TO_OLDER_CLOCK, Version.of(loser), Version.of(winner)),
        clashes.stream().map(Clash::loser).toList(),
        HistoryMessage.LOST.of(spelled(loser), spelled(winner)),
        Message.sentences(
            List.of(
                loser.writetime() == winner.writetime()
                    ? HistoryMessage.CHAIN_TIE.of(later, earlier)
                    : HistoryMessage.CHAIN_LOWER.of(
                        later,
                        earlier,
                        Causes.span(distance(winner.writetime(), loser.writetime()))),
                clockOf(blamed))));
  }

  /** How far its timestamp is from the cluster's clock. One from before the history is ahead. */
  private long error(Entry entry) {
    Note first = firstWritten.get(Version.of(entry));
    return first == null ? 1_000_000 : distance(entry.writetime(), first.at());
  }

  private static long distance(long a, long b) {
    return (long) Math.abs((double) a - b);
  }

  private Message clockOf(Entry entry) {
    Note first = firstWritten.get(Version.of(entry));
    Origin origin = writerOf(entry);
    if (first == null || origin == null) {
      return HistoryMessage.CHAIN_FROM_THE_FUTURE.of();
    } else if (OWN_TIMESTAMP.matcher(origin.statement()).find()) {
      return HistoryMessage.CHAIN_OWN_TIMESTAMP.of(Causes.name(origin));
    }
    return (entry.writetime() > first.at()
            ? HistoryMessage.CHAIN_AHEAD
            : HistoryMessage.CHAIN_BEHIND)
        .of(
            Causes.name(origin),
            origin.isTyped()
                ? HistoryMessage.NODES.of(first.peers())
                : HistoryMessage.CLIENT_OR.of(first.peers()),
            Causes.span(error(entry)));
  }

  private static Message spelled(Entry entry) {
    if (entry.kind().isTombstone()) {
      return HistoryMessage.A_DELETION.of();
    }
    String words = entry.value() != null ? entry.value() : entry.cell();
    return words == null ? HistoryMessage.THE_ROW.of() : Message.verbatim(words);
  }
}
