package dev.ringside.app.transfer.keyspace;

import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;

/**
 * What a table that was copied to a lab says of itself. CQL gives only live rows, so the copy has
 * none of the original's tombstones. The note is a marker in the table's comment, where DESCRIBE
 * shows it, and checkpoints and duplicates keep it.
 */
public final class LabCopyNote {
  private static final String MARKER = "[ringside:lab-copy]";

  private LabCopyNote() {}

  public static boolean isOn(Table table) {
    return table.options().comment().contains(MARKER);
  }

  static String statementFor(Table table) {
    String comment = without(table.options().comment());
    return "ALTER %s %s WITH comment = %s"
        .formatted(
            table.isView() ? "MATERIALIZED VIEW" : "TABLE",
            table.cql(),
            Identifiers.quoteString(comment.isEmpty() ? MARKER : comment + " " + MARKER));
  }

  /** A comment or a definition as it was before the note. */
  static String without(String text) {
    return text.replace(" " + MARKER, "").replace(MARKER, "");
  }
}
