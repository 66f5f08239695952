package dev.ringside.engine.assist;

import dev.ringside.engine.config.Config;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.topology.Topology;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a statement is judged against.
 *
 * @param keyspace the one in use
 * @param topology null if the cluster's nodes are not known
 * @param config null if its settings are not known, and then none is held against a statement
 */
public record Context(
    Schema schema,
    @Nullable String keyspace,
    @Nullable Topology topology,
    @Nullable Config config) {
  private static final Pattern CHANGING = Pattern.compile("(?i)(CREATE|ALTER|DROP|USE)\\b");

  public Context(Schema schema, @Nullable String keyspace) {
    this(schema, keyspace, null);
  }

  public Context(Schema schema, @Nullable String keyspace, @Nullable Topology topology) {
    this(schema, keyspace, topology, null);
  }

  Context with(Config next) {
    return new Context(schema, keyspace, topology, next);
  }

  public Context using(String other) {
    return new Context(schema, other, topology, config);
  }

  Context with(Schema next) {
    return new Context(next, keyspace, topology, config);
  }

  /** Whether the statement may change the schema or the keyspace in use. */
  public static boolean isChangedBy(String statement) {
    return CHANGING.matcher(statement).lookingAt();
  }
}
