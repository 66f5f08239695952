package dev.ringside.app.audit;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.report.Limits;
import dev.ringside.app.report.Report;
import dev.ringside.app.text.ByteSize;
import dev.ringside.engine.api.MountedFiles;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the audit of Cassandra's SSTables has found, as a report. */
public final class AuditReport {
  private static final long MANY_FILES = 10;
  private static final double MUCH = 0.2;
  private static final int SHOWN = 3;

  /** Clocks differ by so much without anyone being at fault. */
  private static final Duration SKEW = Duration.ofMinutes(5);

  private final MountedFiles.Audit audit;
  private final long nowMicros;
  private final long bytes;
  private final long dead;
  private final long droppable;
  private final List<Finding> findings = new ArrayList<>();

  private AuditReport(MountedFiles.Audit audit, long nowMicros) {
    this.audit = audit;
    this.nowMicros = nowMicros;
    bytes = total(MountedFiles.File::bytes);
    dead = total(MountedFiles.File::dead);
    droppable = total(MountedFiles.File::droppable);
  }

  /** It reads all the files, and waits. The listener is told the share that is done. */
  public static Report of(Backend backend, String name, DoubleConsumer progress) {
    MountedFiles files = backend.files().orElseThrow();
    long now = backend.ring().orElseThrow().cluster().join().wallMicros();
    List<AuditReport> parts =
        files.audit(progress).stream().map(audit -> new AuditReport(audit, now)).toList();
    Stream<Report.Entry> unread =
        files.faults().stream()
            .map(cause ->
                new Report.Entry(
                    AuditMessage.UNREAD.of(),
                    finding(
                        Finding.Severity.ERROR,
                        CommonMessage.SENTENCE.of(cause),
                        AuditMessage.COPY_AGAIN.of(),
                        null)));
    return new Report(
        AuditMessage.TITLE.of(name),
        AuditMessage.BASIS.of(
            parts.stream().mapToInt(part -> part.audit.files().size()).sum(),
            ByteSize.of(parts.stream().mapToDouble(part -> (double) part.bytes).sum()),
            instant(now)),
        Stream.concat(unread, parts.stream().flatMap(AuditReport::entries))
            .sorted(Comparator.comparing(entry -> entry.finding().severity()))
            .toList(),
        AuditMessage.SOUND.of(),
        Stream.of(
                AuditMessage.TABLE,
                AuditMessage.FILES,
                AuditMessage.PARTITIONS,
                AuditMessage.LARGEST,
                AuditMessage.MOST_DELETED,
                AuditMessage.DROPPABLE_NOW,
                AuditMessage.SPREAD,
                AuditMessage.FREED)
            .map(AuditMessage::of)
            .toList(),
        parts.stream().map(AuditReport::line).toList(),
        Message.NONE,
        List.of());
  }

  private long total(ToLongFunction<MountedFiles.File> measure) {
    return audit.files().stream().mapToLong(measure).sum();
  }

  private Message subject() {
    return Message.verbatim(audit.node() + " · " + audit.table().cql());
  }

  private Stream<Report.Entry> entries() {
    onPartitions();
    onFiles();
    return findings.stream().map(finding -> new Report.Entry(subject(), finding));
  }

  private void onPartitions() {
    for (MountedFiles.Counted large : atLeast(audit.largest(), Limits.LARGE_PARTITION)) {
      add(
          Finding.Severity.ERROR,
          AuditMessage.LARGE.of(keyOf(large), ByteSize.of((double) large.amount())),
          AuditMessage.DIVIDE.of(),
          "modelling");
    }
    Message why =
        2 * droppable < dead
            ? AuditMessage.STILL_YOUNG.of(audit.table().options().gcGraceSeconds())
            : AuditMessage.COMPACT_TOGETHER.of();
    for (MountedFiles.Counted deleted : atLeast(audit.mostDeleted(), Limits.MANY_TOMBSTONES)) {
      add(
          Finding.Severity.WARNING,
          AuditMessage.DELETED.of(keyOf(deleted), deleted.amount()),
          why,
          "tombstones");
    }
    atLeast(audit.spread(), MANY_FILES).stream()
        .limit(1)
        .forEach(spread ->
            add(
                Finding.Severity.WARNING,
                AuditMessage.OVERLAP.of(keyOf(spread), spread.amount()),
                AuditMessage.CATCH_UP.of(),
                "compaction"));
  }

  private void onFiles() {
    if (droppable > MUCH * total(MountedFiles.File::cells)) {
      MountedFiles.File worst =
          Collections.max(audit.files(), Comparator.comparingLong(MountedFiles.File::droppable));
      add(
          Finding.Severity.WARNING,
          AuditMessage.DROPPABLE.of(droppable, worst.name()),
          AuditMessage.COMPACT_TOGETHER.of(),
          "tombstones");
    }
    for (MountedFiles.File file : audit.files()) {
      if (!file.keptBy().isEmpty()) {
        add(
            Finding.Severity.WARNING,
            AuditMessage.BLOCKED.of(
                file.name(),
                file.keptBy().stream().limit(SHOWN).toList(),
                ByteSize.of((double) file.bytes())),
            AuditMessage.UNBLOCK.of(),
            "ttl");
      }
      if (file.maxTimestamp() > nowMicros + TimeUnit.MICROSECONDS.convert(SKEW)) {
        add(
            Finding.Severity.WARNING,
            AuditMessage.FUTURE.of(file.name(), instant(file.maxTimestamp())),
            AuditMessage.CHECK_CLOCKS.of(),
            "last-write-wins");
      }
    }
    if (audit.keptShare() < 1 - MUCH) {
      add(
          Finding.Severity.NOTE,
          AuditMessage.WOULD_FREE.of(freed(), ByteSize.of((double) bytes)),
          AuditMessage.NEEDS_ROOM.of(),
          "compaction");
    }
  }

  private Message freed() {
    return ByteSize.of(bytes * (1 - audit.keptShare()));
  }

  private static String instant(long micros) {
    return Instant.ofEpochSecond(micros / 1_000_000).toString();
  }

  private static List<MountedFiles.Counted> atLeast(
      List<MountedFiles.Counted> ranked, double least) {
    return ranked.stream().filter(each -> each.amount() >= least).limit(SHOWN).toList();
  }

  private String keyOf(MountedFiles.Counted partition) {
    return Limits.named(audit.table(), partition.key().literal(audit.table()));
  }

  private void add(Finding.Severity severity, Message evidence, Message remedy, String lesson) {
    findings.add(finding(severity, evidence, remedy, lesson));
  }

  private static Finding finding(
      Finding.Severity severity, Message evidence, Message remedy, @Nullable String lesson) {
    return new Finding(new Stretch(0, 0), severity, evidence, remedy, List.of(), lesson);
  }

  private Report.Line line() {
    return new Report.Line(
        audit.node().number() - 1,
        List.of(
            new Report.Cell(subject()),
            new Report.Cell(
                AuditMessage.WITH.of(audit.files().size(), ByteSize.of((double) bytes))),
            new Report.Cell(AuditMessage.NUMBER.of(audit.partitions())),
            ranking(
                audit.largest(), amount -> ByteSize.of((double) amount), Limits.LARGE_PARTITION),
            ranking(audit.mostDeleted(), AuditMessage.NUMBER::of, Limits.MANY_TOMBSTONES),
            new Report.Cell(AuditMessage.NUMBER.of(droppable)),
            new Report.Cell(
                AuditMessage.NUMBER.of(
                    audit.spread().isEmpty() ? 0 : audit.spread().getFirst().amount())),
            new Report.Cell(freed())));
  }

  private Report.Cell ranking(
      List<MountedFiles.Counted> ranked, LongFunction<Message> amount, double limit) {
    List<Message> first =
        ranked.stream()
            .limit(SHOWN)
            .map(each -> AuditMessage.WITH.of(keyOf(each), amount.apply(each.amount())))
            .toList();
    return new Report.Cell(
        CommonMessage.VERBATIM.of(first.isEmpty() ? "–" : first),
        !atLeast(ranked, limit).isEmpty());
  }
}
