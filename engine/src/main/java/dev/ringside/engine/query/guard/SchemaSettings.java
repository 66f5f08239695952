package dev.ringside.engine.query.guard;

import dev.ringside.engine.access.AccessMessage;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.config.SettingMessage;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.WithOptions;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The settings that refuse a change of the schema, or fill in what it leaves out, for everyone. */
public final class SchemaSettings {
  private SchemaSettings() {}

  public static SchemaStatement apply(SchemaStatement statement, Config config) {
    if (statement instanceof SchemaStatement.CreateView) {
      require(Setting.MATERIALIZED_VIEWS_ENABLED, config);
    } else if (setsMask(statement)) {
      require(Setting.DYNAMIC_DATA_MASKING_ENABLED, config);
    } else if (statement instanceof SchemaStatement.CreateIndex index
        && index.using() == null
        && !index.custom()) {
      if (!config.get(Setting.DEFAULT_SECONDARY_INDEX_ENABLED)) {
        throw CqlException.invalid(SettingMessage.INDEX_NEEDS_USING.of());
      }
      return new SchemaStatement.CreateIndex(
          index.name(),
          index.ifNotExists(),
          index.table(),
          index.targets(),
          false,
          config.get(Setting.DEFAULT_SECONDARY_INDEX),
          index.options());
    } else if (statement instanceof SchemaStatement.CreateKeyspace create) {
      return new SchemaStatement.CreateKeyspace(
          create.name(), create.ifNotExists(), withFactor(create.options(), config));
    }
    return statement;
  }

  private static boolean setsMask(SchemaStatement statement) {
    List<SchemaStatement.ColumnDefinition> columns =
        switch (statement) {
          case SchemaStatement.CreateTable create -> create.columns();
          case SchemaStatement.AlterTable alter
              when alter.change() instanceof SchemaStatement.AddColumns add ->
              add.columns();
          default -> List.of();
        };
    return columns.stream().anyMatch(column -> column.mask() != null)
        || (statement instanceof SchemaStatement.AlterTable alter
            && alter.change() instanceof SchemaStatement.SetMask set
            && set.mask() != null);
  }

  private static void require(Setting<Boolean> feature, Config config) {
    if (!config.get(feature)) {
      throw CqlException.invalid(AccessMessage.NEEDS_SETTING.of(feature, "true"));
    }
  }

  private static WithOptions withFactor(WithOptions options, Config config) {
    SortedMap<String, String> given = options.maps().get("replication");
    if (given == null || !given.keySet().equals(Set.of("class"))) {
      return options;
    }
    SortedMap<String, String> replication = new TreeMap<>(given);
    replication.put("replication_factor", config.text(Setting.DEFAULT_KEYSPACE_RF));
    SortedMap<String, SortedMap<String, String>> maps = new TreeMap<>(options.maps());
    maps.put("replication", replication);
    return new WithOptions(options.scalars(), maps);
  }
}
