package dev.ringside.engine.data;

import dev.ringside.engine.schema.Table;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A position in a partition: a row, or a bound just before or after all rows that start with some
 * values. Before and after are meant in the table's order, so they are swapped for a descending
 * column. Only a row of a compact table may end in null values.
 */
public record Clustering(byte[] @Nullable [] values, int side) {
  public static final int BEFORE = -1;
  public static final int AT = 0;
  public static final int AFTER = 1;

  /** The static row, and the only row of a table without clustering columns. */
  public static final Clustering EMPTY = row(new byte[0][]);

  public static final Clustering BOTTOM = EMPTY.before();
  public static final Clustering TOP = EMPTY.after();

  public static Clustering row(byte[] @Nullable [] values) {
    return new Clustering(values, AT);
  }

  public Clustering before() {
    return new Clustering(values, BEFORE);
  }

  public Clustering after() {
    return new Clustering(values, AFTER);
  }

  /** The values as CQL literals, with commas between them. */
  public String literal(Table table) {
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < values.length; i++) {
      byte[] value = values[i];
      text.add(value == null ? "null" : table.clustering().get(i).type().literal(value));
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Clustering that
        && side == that.side
        && Arrays.deepEquals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(values) + side;
  }

  @Override
  public String toString() {
    return Arrays.deepToString(values) + (side == AT ? "" : side == BEFORE ? "-" : "+");
  }
}
