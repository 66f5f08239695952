package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.HistorySnapshot.Kind;
import dev.ringside.engine.observe.history.Note;
import dev.ringside.engine.observe.history.Origin;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Words a history's notes. */
final class Causes {
  private Causes() {}

  static Kind kindOf(Note note) {
    return switch (note.kind()) {
      case FOUND, WRITE, VIEW_UPDATE, BATCH_REPLAY -> Kind.WRITE;
      case HINT_DELIVERED -> Kind.HINT_DELIVERED;
      case READ_REPAIR -> Kind.READ_REPAIR;
      case REPAIR -> Kind.REPAIR;
      case STREAM -> Kind.STREAM;
      case MISSED_DOWN, MISSED_SILENT, MISSED_FAILED -> Kind.MISSED;
      case HINT_STORED -> Kind.HINT_STORED;
      case HINT_EXPIRED, HINT_DISCARDED -> Kind.HINT_DROPPED;
      case FLUSH -> Kind.FLUSH;
      case COMPACTION -> Kind.COMPACTION;
      case PURGE, TRUNCATION, WIPE, CLEANUP -> Kind.PURGED;
    };
  }

  /** {@code written} is the statement that first wrote the note's data, if that is known. */
  static Message of(Note note, @Nullable Origin written) {
    Origin origin = note.origin();
    Message by = name(origin);
    Message during = during(origin);
    Object peers = note.peers();
    return switch (note.kind()) {
      case FOUND -> Message.NONE;
      case WRITE ->
          HistoryMessage.WRITTEN.of(by, peers, origin == null ? "" : oneLine(origin.statement()));
      case VIEW_UPDATE -> HistoryMessage.VIEW_UPDATED.of(peers, during);
      case BATCH_REPLAY -> HistoryMessage.REPLAYED.of(peers, during);
      case HINT_DELIVERED -> HistoryMessage.HINT_DELIVERED.of(peers, name(written), during);
      case READ_REPAIR -> HistoryMessage.READ_REPAIRED.of(by, holders(note));
      case REPAIR -> HistoryMessage.REPAIRED.of(holders(note), during);
      case STREAM ->
          note.peers().contains(note.node())
              ? HistoryMessage.IMPORTED.of(during)
              : HistoryMessage.STREAMED.of(peers, during);
      case MISSED_DOWN, MISSED_SILENT, MISSED_FAILED ->
          HistoryMessage.MISSED.of(absence(note), by, hinting(note));
      case HINT_STORED -> HistoryMessage.HINT_STORED.of(peers, name(written));
      case HINT_EXPIRED -> HistoryMessage.HINT_EXPIRED.of(peers, name(written));
      case HINT_DISCARDED -> HistoryMessage.HINT_DISCARDED.of(peers, name(written), during);
      case FLUSH -> HistoryMessage.FLUSHED.of(note.detail(), during);
      case COMPACTION -> HistoryMessage.COMPACTED.of(note.detail(), during);
      case PURGE -> HistoryMessage.PURGED.of(note.detail(), during);
      case TRUNCATION -> HistoryMessage.TRUNCATED.of();
      case WIPE -> HistoryMessage.WIPED.of(during);
      case CLEANUP -> HistoryMessage.CLEANED_UP.of(during);
    };
  }

  static Message brief(Note note) {
    Kind kind = kindOf(note);
    if (kind != Kind.MISSED || note.hinting() == Note.Hinting.STORED) {
      return brief(kind);
    }
    return note.hinting() == Note.Hinting.SWITCHED_OFF
        ? HistoryMessage.BRIEF_HINTS_OFF.of()
        : HistoryMessage.BRIEF_NO_HINT.of();
  }

  static Message brief(Kind kind) {
    return HistoryMessage.valueOf("EVENT_" + kind.name()).of();
  }

  static Message holders(Note note) {
    return note.peers().isEmpty()
        ? HistoryMessage.ANOTHER_REPLICA.of()
        : HistoryMessage.NODES.of(note.peers());
  }

  static Message absence(Note missed) {
    return (missed.kind() == Note.Kind.MISSED_DOWN
            ? HistoryMessage.WAS_DOWN
            : missed.kind() == Note.Kind.MISSED_SILENT
                ? HistoryMessage.WAS_SILENT
                : HistoryMessage.HAD_FAILED)
        .of(missed.node(), missed.peers());
  }

  static Message hinting(Note missed) {
    return switch (missed.hinting()) {
      case STORED -> HistoryMessage.HINTED.of(missed.peers());
      case SWITCHED_OFF -> HistoryMessage.HINTS_OFF.of(missed.peers());
      case WINDOW_PASSED -> HistoryMessage.WINDOW_PASSED.of();
      case IMPOSSIBLE -> HistoryMessage.NO_HINT.of();
    };
  }

  /** Such as "the DELETE on line 5". */
  static Message name(@Nullable Origin origin) {
    if (origin == null) {
      return HistoryMessage.EARLIER_WRITE.of();
    }
    return origin.line() > Origin.NO_LINE
        ? HistoryMessage.ON_LINE.of(verb(origin), origin.line())
        : (origin.isTyped() ? HistoryMessage.TYPED : HistoryMessage.SENT).of(verb(origin));
  }

  static Message during(@Nullable Origin origin) {
    return origin == null ? Message.NONE : HistoryMessage.DURING.of(name(origin));
  }

  /** As much of a statement as tells it from its neighbours. */
  static String verb(Origin origin) {
    List<String> words = List.of(oneLine(origin.statement()).split("[ ;(]+", 6));
    String first = words.getFirst().toUpperCase(Locale.ROOT);
    int command = words.size() > 3 && words.get(1).equalsIgnoreCase("ON") ? 3 : 1;
    if (first.equals("NODETOOL") && words.size() > command) {
      return first + " " + words.get(command);
    } else if (words.size() > 1 && words.get(1).equalsIgnoreCase("NODE")) {
      boolean named = words.size() > 2 && words.get(2).matches("(?i)node\\d+");
      return first + " NODE" + (named ? " " + words.get(2) : "");
    } else if (words.size() > 1 && words.get(1).matches("(?i)NETWORK|MESSAGE|TIME")) {
      return first + " " + words.get(1).toUpperCase(Locale.ROOT);
    }
    return first.equals("BEGIN") ? "BATCH" : first;
  }

  static String oneLine(String statement) {
    return statement.strip().replaceAll("\\s*\\R\\s*", " ").replaceFirst(";$", "");
  }

  /** To the nearest whole of the largest unit that fits. */
  static Message span(long micros) {
    List<TimeUnit> units =
        List.of(
            TimeUnit.DAYS,
            TimeUnit.HOURS,
            TimeUnit.MINUTES,
            TimeUnit.SECONDS,
            TimeUnit.MILLISECONDS);
    TimeUnit unit =
        units.stream()
            .filter(each -> micros >= 0.99 * each.toMicros(1))
            .findFirst()
            .orElse(TimeUnit.MICROSECONDS);
    return HistoryMessage.valueOf(unit.name()).of(Math.round((double) micros / unit.toMicros(1)));
  }

  static Message day(long micros) {
    ZonedDateTime moment = local(micros);
    return HistoryMessage.DAY.of(moment.getMonthValue(), moment.getDayOfMonth());
  }

  static Message dayAndTime(long micros) {
    return HistoryMessage.DAY_AND_TIME.of(
        day(micros), local(micros).toLocalTime().truncatedTo(ChronoUnit.MINUTES));
  }

  private static ZonedDateTime local(long micros) {
    return Instant.EPOCH.plus(micros, ChronoUnit.MICROS).atZone(ZoneId.systemDefault());
  }
}
