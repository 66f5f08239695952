package dev.ringside.engine.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.RoleSession;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.runtime.Ringside;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * The guardrails that need several replicas, files or the editor. The others are conformance cases.
 */
class GuardrailsTest {
  private final Ringside cluster =
      Ringside.temporary().set("authenticator", "PasswordAuthenticator").start();
  private final RoleSession app = cluster.newSession();

  @BeforeEach
  void logIn() {
    cluster.runScript(
        """
        CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
        CREATE TABLE ks.t (k int PRIMARY KEY, a int, b int); CREATE ROLE app WITH LOGIN = true
        """);
    app.logIn("app", null);
  }

  @AfterEach
  void close() {
    cluster.close();
  }

  private List<String> warnings(String statement, Consistency level) {
    return app.execute(Request.of(statement).at(level)).warnings().stream()
        .map(Message::english)
        .toList();
  }

  @Test
  void aFilterOnTwoColumnsWarnsOnlyWhereReplicasAreMerged() {
    String filter = "SELECT * FROM ks.t WHERE a = 1 AND b = 1 ALLOW FILTERING";
    assertThat(warnings(filter, Consistency.ONE)).isEmpty();
    assertThat(warnings(filter, Consistency.QUORUM))
        .singleElement()
        .asString()
        .contains("intersect_filtering_query");
    cluster.runScript("ALTER CLUSTER WITH intersect_filtering_query_enabled = false");
    assertThatThrownBy(() -> warnings(filter, Consistency.QUORUM)).hasMessageContaining("is false");
    cluster.runScript("CREATE INDEX ON ks.t (a) USING 'sai'; CREATE INDEX ON ks.t (b) USING 'sai'");
    assertThat(warnings(filter, Consistency.QUORUM)).isEmpty();
  }

  @Test
  void filesCountAgainstTheDiskAndAgainstAnIndexedQuery() {
    cluster.runScript(
        "CREATE INDEX ON ks.t (a) USING 'sai';"
            + "INSERT INTO ks.t (k, a) VALUES (1, 1); NODETOOL flush;".repeat(2));
    String read = "SELECT * FROM ks.t WHERE a = 1";
    String write = "INSERT INTO ks.t (k) VALUES (2)";
    cluster.runScript(
        "ALTER CLUSTER WITH sai_sstable_indexes_per_query_warn_threshold = 1 AND data_disk_usage_percentage_fail_threshold = 50 AND data_disk_usage_max_disk_size = '1MiB'");
    assertThat(warnings(read, Consistency.ONE)).singleElement().asString().contains("2 SSTables");
    assertThat(warnings(write, Consistency.ONE)).isEmpty();
    cluster.runScript(
        "ALTER CLUSTER WITH sai_sstable_indexes_per_query_fail_threshold = 1 AND data_disk_usage_max_disk_size = '100B'");
    assertThatThrownBy(() -> app.execute(read))
        .isInstanceOfSatisfying(
            CqlException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.READ_FAILURE));
    assertThatThrownBy(() -> app.execute(write)).hasMessageContaining("data_disk_usage_percentage");
  }

  @Test
  void theEditorJudgesEachStatementByTheSettingsThatItWouldMeet() {
    String script =
        """
        ALTER TABLE ks.t ALTER a MASKED WITH DEFAULT;
        ALTER CLUSTER WITH dynamic_data_masking_enabled = true AND columns_per_table_fail_threshold = 3;
        ALTER TABLE ks.t ALTER a MASKED WITH DEFAULT;
        ALTER TABLE ks.t ADD c int;
        ALTER CLUSTER WITH tables_warn_threshold = 'many';
        """;
    assertThat(new Assistant().check(script, new Context(app.schema(), null, null, Config.USUAL)))
        .extracting(finding -> finding.severity() + " " + finding.kind())
        .containsExactly("ERROR NEEDS_SETTING", "WARNING ABOVE", "ERROR TAKES_NOT");
  }
}
