package dev.ringside.app.ui.frame.model;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lab statement that a menu or a button offers.
 *
 * @param warning what it destroys, if it does: the user is asked first
 */
public record LabAction(String name, String statement, @Nullable String warning) {
  public LabAction(String name, String statement) {
    this(name, statement, null);
  }

  /** A nodetool command on a table, with each name quoted where it must be. */
  public static String nodetool(String command, Table table) {
    return Stream.of(table.keyspace(), table.name())
        .map(LabAction::word)
        .collect(joining(" ", "NODETOOL " + command + " ", ""));
  }

  /** An argument of nodetool, quoted where it must be. */
  public static String word(String name) {
    return name.matches("[a-z][a-z0-9_]*") ? name : Identifiers.quoteString(name);
  }
}
