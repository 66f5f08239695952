package dev.ringside.app.backend.driver;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.metadata.schema.KeyspaceMetadata;
import dev.ringside.engine.assist.MaskedDefinition;
import dev.ringside.engine.base.CqlException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * A real cluster's masks, of which the driver knows nothing. They are read as its schema changes.
 */
final class DriverMasks {
  private Map<CqlIdentifier, KeyspaceMetadata> askedAt = Map.of();
  private CompletableFuture<?> reading = CompletableFuture.completedFuture(null);
  private volatile Map<String, List<String>> known = Map.of();

  /** By keyspace, the statements that set them. It is the same map until they are read again. */
  Map<String, List<String>> known() {
    return known;
  }

  /** It never fails: what cannot be read stays as it was. */
  synchronized CompletableFuture<?> refresh(CqlSession driver) {
    Map<CqlIdentifier, KeyspaceMetadata> keyspaces = driver.getMetadata().getKeyspaces();
    if (keyspaces != askedAt) {
      askedAt = keyspaces;
      KeyspaceMetadata schema = keyspaces.get(CqlIdentifier.fromInternal("system_schema"));
      if (schema != null && schema.getTable("column_masks").isPresent()) {
        reading =
            reading
                .thenCompose(_ -> read(driver))
                .handle((masks, _) -> known = masks == null ? known : masks);
      }
    }
    return reading;
  }

  /** The table's own spelling of a mask's arguments cannot be read back for every type. */
  private static CompletableFuture<Map<String, List<String>>> read(CqlSession driver) {
    return texts(
            driver,
            "SELECT DISTINCT keyspace_name FROM system_schema.column_masks",
            "keyspace_name")
        .thenCompose(names -> {
          Map<String, List<String>> masks = new HashMap<>();
          CompletableFuture<?> all = CompletableFuture.completedFuture(null);
          for (String name : names) {
            String describe = "DESCRIBE KEYSPACE " + CqlIdentifier.fromInternal(name).asCql(false);
            all =
                all.thenCompose(_ -> texts(driver, describe, "create_statement"))
                    .thenAccept(definitions -> masks.put(name, masksOf(definitions)));
          }
          return all.thenApply(_ -> masks);
        });
  }

  private static List<String> masksOf(List<String> definitions) {
    List<String> masks = new ArrayList<>();
    for (String definition : definitions) {
      try {
        masks.addAll(MaskedDefinition.of(definition).masks());
      } catch (CqlException _) {
        // It has what only another server knows.
      }
    }
    return masks;
  }

  private static CompletableFuture<List<String>> texts(
      CqlSession driver, String query, String column) {
    return driver
        .executeAsync(
            SimpleStatement.newInstance(query)
                .setPageSize(Integer.MAX_VALUE)
                .setConsistencyLevel(DefaultConsistencyLevel.ONE))
        .thenApply(answer -> {
          List<String> texts = new ArrayList<>();
          answer.currentPage().forEach(row -> texts.add(row.getString(column)));
          return texts;
        })
        .toCompletableFuture();
  }
}
