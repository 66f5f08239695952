package dev.ringside.app.ui.cluster.storage;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.EntryText;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Stored entries as lines, each with what a compaction would do with it.
 *
 * @param ofPartition whether they are one partition's in many files, rather than one file's
 */
record EntryLines(Table table, boolean ofPartition, EntryText words) {
  SheetLine line(StoredEntry stored) {
    Entry entry = stored.entry();
    SheetLine.Field where =
        ofPartition
            ? new SheetLine.Field(
                Texts.dotted(
                    stored.node().name(),
                    stored.source().equals(Opened.MEMTABLE)
                        ? words.texts().get("storage.memtable")
                        : EntryText.sourceName(stored.source())),
                18,
                Tone.PLAIN,
                false,
                stored.node())
            : SheetLine.Field.code(stored.partition(), 15);
    SheetLine.Field value =
        EntryText.isDead(entry)
            ? SheetLine.Field.of(words.value(entry), 17).in(Tone.BAD)
            : SheetLine.Field.code(words.value(entry), 17);
    return SheetLine.row(
            where,
            SheetLine.Field.code(requireNonNullElse(entry.clustering(), ""), 14),
            SheetLine.Field.code(words.place(entry), 11),
            value,
            SheetLine.Field.of(words.writetime(entry), 21),
            fate(stored))
        .leadingTo(table, stored.key());
  }

  private SheetLine.Field fate(StoredEntry stored) {
    String text =
        words
            .texts()
            .of(
                "fate",
                stored.fate(),
                EntryText.sourceName(requireNonNullElse(stored.cause(), "")),
                words.texts().duration(words.graceLeft(stored.entry())));
    return SheetLine.Field.of(text, 26)
        .in(
            switch (stored.fate()) {
              case KEPT -> Tone.GOOD;
              case SHADOWED, APART -> Tone.PLAIN;
              case IN_GRACE, BLOCKED -> Tone.WARNING;
              case PURGED -> Tone.BAD;
            });
  }

  Meaning preview(List<StoredEntry> shown, boolean alone) {
    Texts texts = words.texts();
    ToLongFunction<StoredEntry.Fate> count =
        fate -> shown.stream().filter(stored -> stored.fate() == fate).count();
    long dropped = count.applyAsLong(StoredEntry.Fate.SHADOWED);
    long purged = count.applyAsLong(StoredEntry.Fate.PURGED);
    String detail =
        shown.stream()
            .filter(stored -> stored.fate() == StoredEntry.Fate.BLOCKED)
            .findFirst()
            .map(stuck ->
                texts.get(
                    "tombstones.gist.stuckDetail",
                    EntryText.sourceName(requireNonNullElse(stuck.cause(), ""))))
            .orElse("");
    return shown.isEmpty()
        ? new Meaning(texts.get("storage.empty"), "")
        : new Meaning(
            texts.get(
                alone ? "storage.previewAlone" : "storage.preview",
                shown.size() - dropped - purged,
                dropped,
                purged),
            detail);
  }
}
