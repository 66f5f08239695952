package dev.ringside.app.ui.workbench.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.assist.KeyQueries;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import java.time.ZoneOffset;
import java.util.Locale;
import javafx.beans.property.StringProperty;
import org.junit.jupiter.api.Test;

class DesignModelTest {
  private final Context context =
      new Context(
          Definitions.read(
              """
              CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 2};
              CREATE TYPE k.geo (lat double);
              CREATE TABLE k.t (p int, c int, v text, m map<int, text>, PRIMARY KEY (p, c));
              CREATE INDEX by_v ON k.t (v) USING 'sai' WITH options = {'normalize': 'true'};
              """),
          null);
  private final Keyspace keyspace = context.schema().keyspace("k");

  private static String accepted(DesignModel model) {
    assertThat(model.outcome().getValue().said()).isEmpty();
    return model.outcome().getValue().script().replaceAll("\\s+", " ");
  }

  @Test
  void aNewTableQuotesWhatTheUserTypesAndTellsWhatItsKeyAllows() {
    TableModel model = new TableModel(context, keyspace, null);
    model.columns.add(new Part("order", "int", Part.Role.PARTITION_KEY, false));
    model.comment.set("it's; DROP");
    assertThat(accepted(model))
        .isEqualTo(
            "CREATE TABLE k.my_table ( id uuid, at timestamp, value text, \"order\" int, PRIMARY KEY ((id, \"order\"), at) ) WITH CLUSTERING ORDER BY (at DESC) AND comment = 'it''s; DROP';");
    assertThat(model.queries())
        .contains(
            new KeyQueries.Query("WHERE id = ?", false),
            new KeyQueries.Query("WHERE id = ? AND \"order\" = ? AND at > ?", true));
    model.rowsInPartition.set("200,000");
    assertThat(model.size().orElseThrow().isLarge()).isTrue();

    model.columns.getLast().type.set("set<int>");
    assertThat(model.outcome().getValue().after()).isNull();
    assertThat(model.outcome().getValue().said().getFirst().english()).contains("frozen");
  }

  @Test
  void alteringWritesOnlyWhatHasChanged() {
    TableModel table = new TableModel(context, keyspace, keyspace.table("t"));
    assertThat(accepted(table)).isEmpty();
    table.columns.get(1).name.set("Seq");
    table.columns.removeIf(column -> column.name.get().equals("m"));
    table.columns.add(new Part("s", "frozen<geo>", Part.Role.STATIC, false));
    table.gcGrace.set("60");
    assertThat(accepted(table))
        .isEqualTo(
            "ALTER TABLE k.t DROP m; ALTER TABLE k.t RENAME c TO seq; ALTER TABLE k.t ADD s frozen<geo> STATIC; ALTER TABLE k.t WITH gc_grace_seconds = 60;");

    TypeModel type = new TypeModel(context, keyspace, keyspace.type("geo"));
    type.fields.add(new Part("lon", "double", Part.Role.REGULAR, false));
    assertThat(accepted(type)).isEqualTo("ALTER TYPE k.geo ADD lon double;");

    KeyspaceModel altered = new KeyspaceModel(context, keyspace);
    altered.factors.get("east").set("3");
    assertThat(accepted(altered))
        .isEqualTo(
            "ALTER KEYSPACE k WITH replication = { 'class': 'NetworkTopologyStrategy', 'east': 3 };");
  }

  @Test
  void anIndexIsAlteredByMakingItAgainWithItsOtherOptions() {
    Table table = keyspace.table("t");
    IndexModel model = new IndexModel(context, table, null, table.indexes().getFirst());
    model.anyCase.set(true);
    assertThat(accepted(model))
        .isEqualTo(
            "DROP INDEX k.by_v; CREATE INDEX by_v ON k.t (v) USING 'sai' WITH options = {'case_sensitive': 'false', 'normalize': 'true'};");
    assertThat(model.targets()).contains("keys(m)", "entries(m)");
  }

  private static StringProperty option(TableModel table, String name) {
    return table.compaction.optionsOf(table.compaction.strategy.get()).stream()
        .filter(option -> option.name().equals(name))
        .findFirst()
        .orElseThrow()
        .value();
  }

  @Test
  void everyStrategyTakesAllItsOptionsAndEachIsExplained() {
    TableModel table = new TableModel(context, keyspace, keyspace.table("t"));
    Texts texts = new Texts(Locale.ENGLISH, ZoneOffset.UTC);
    assertThat(table.compaction.strategies()).hasSize(4);
    for (String strategy : table.compaction.strategies()) {
      table.compaction.strategy.set(strategy);
      for (CompactionModel.Option option : table.compaction.optionsOf(strategy)) {
        option.value().set(option.usual());
        assertThat(accepted(table)).contains("'" + option.name() + "': '" + option.usual() + "'");
        assertThat(texts.get("compaction.option." + option.name())).endsWith(".");
      }
    }
    option(table, "scaling_parameters").set("T4'}; DROP");
    assertThat(table.outcome().getValue().said().getFirst().english())
        .contains("scaling_parameters");
  }

  @Test
  void alteringOneCompactionOptionKeepsTheOthers() {
    Context tuned =
        Rehearsal.of(
                "ALTER TABLE k.t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': 'false', 'bucket_low': '0.4', 'min_sstable_size': '9', 'tombstone_threshold': '0.1'}",
                context)
            .next();
    TableModel table = new TableModel(tuned, keyspace, tuned.schema().table("k", "t"));
    assertThat(accepted(table)).isEmpty();
    option(table, "bucket_low").set("");
    assertThat(accepted(table))
        .endsWith(
            "{ 'class': 'SizeTieredCompactionStrategy', 'enabled': 'false', 'min_sstable_size': '9', 'tombstone_threshold': '0.1' };");
    table.compaction.strategy.set("UnifiedCompactionStrategy");
    assertThat(accepted(table))
        .endsWith(
            "{ 'class': 'UnifiedCompactionStrategy', 'enabled': 'false', 'tombstone_threshold': '0.1' };");
  }
}
