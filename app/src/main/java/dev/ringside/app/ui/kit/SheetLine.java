package dev.ringside.app.ui.kit;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Sheet}.
 *
 * @param table with the key, what a click on the line leads to, if anything
 */
public record SheetLine(
    Kind kind, List<Field> fields, @Nullable Table table, @Nullable PartitionKey key) {
  public enum Kind {
    TITLE,
    COLUMNS,
    ROW,
    NOTE
  }

  /** Fields share a line's width by weight. One with a node starts with that node's dot. */
  public record Field(String text, double weight, Tone tone, boolean mono, @Nullable NodeId node) {
    public static Field of(String text, double weight) {
      return new Field(text, weight, Tone.PLAIN, false, null);
    }

    public static Field code(String text, double weight) {
      return new Field(Parts.oneLine(text), weight, Tone.PLAIN, true, null);
    }

    public static Field of(NodeId node, double weight) {
      return new Field(node.name(), weight, Tone.PLAIN, false, node);
    }

    public Field in(Tone other) {
      return new Field(text, weight, other, mono, node);
    }
  }

  public static SheetLine title(String text) {
    return new SheetLine(Kind.TITLE, List.of(Field.of(text, 1)), null, null);
  }

  /** A sentence, which wraps. */
  public static SheetLine note(String text, Tone tone) {
    return new SheetLine(Kind.NOTE, List.of(Field.of(text, 1).in(tone)), null, null);
  }

  public static SheetLine row(Field... fields) {
    return new SheetLine(Kind.ROW, List.of(fields), null, null);
  }

  /**
   * The rows under headings, which are given with bars between them and take the first row's
   * widths.
   */
  public static List<SheetLine> table(String headings, List<SheetLine> rows) {
    if (rows.isEmpty()) {
      return rows;
    }
    List<String> names = List.of(headings.split("\\|", -1));
    SheetLine columns =
        new SheetLine(
            Kind.COLUMNS,
            IntStream.range(0, names.size())
                .mapToObj(i -> Field.of(names.get(i), rows.getFirst().fields().get(i).weight()))
                .toList(),
            null,
            null);
    return Stream.concat(Stream.of(columns), rows.stream()).toList();
  }

  public SheetLine leadingTo(Table to, @Nullable PartitionKey partition) {
    return new SheetLine(kind, fields, to, partition);
  }
}
