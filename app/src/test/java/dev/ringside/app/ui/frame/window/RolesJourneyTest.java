package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Eventually;
import org.junit.jupiter.api.Test;

class RolesJourneyTest extends Journey {
  @Test
  void aRoleIsMadeInTheGridAndATabRunsAsIt() {
    finish(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; CREATE TABLE k.t (p int PRIMARY KEY); CREATE TABLE k.secrets (p int PRIMARY KEY); INSERT INTO k.t (p) VALUES (4711);");
    command("Roles and permissions");
    see("#switch-on", texts -> assertThat(texts).hasSize(1));
    picture("roles-off");
    click("#switch-on");
    see("#roles .label", texts -> assertThat(texts).containsExactly("cassandra"));
    fill("#new-role", "Ada's");
    click("#add-role", "#select-table-kt", "#alter-keyspace-k");
    fill("#role-password", "sesame");
    read(
        "#preview",
        cql ->
            assertThat(cql)
                .isEqualTo(
                    """
                    CREATE ROLE "Ada's" WITH LOGIN = true AND PASSWORD = <hidden>;
                    GRANT SELECT ON TABLE k.t TO "Ada's";
                    GRANT ALTER ON KEYSPACE k TO "Ada's";\
                    """));
    assertThat(nodes("#alter-table-kt:inherited")).hasSize(1);
    assertThat(nodes("#select-table-ksecrets:inherited")).isEmpty();
    picture("roles");
    click("#apply-roles");
    see("#roles-status", texts -> assertThat(texts).containsExactly("Statements applied: 3."));
    Eventually.holds(() -> assertThat(nodes("#select-table-kt:selected")).hasSize(1));
    click("#run-as");
    see("#role", texts -> assertThat(texts).containsExactly("Ada's"));
    click("Close");
    runAll("SELECT * FROM k.t;");
    see(".grid .table-cell", texts -> assertThat(texts).contains("4711"));
    runAll("SELECT * FROM k.secrets;");
    see(".margin-note", texts -> assertThat(texts).anyMatch(text -> text.contains("Unauthorized")));
    picture("as-role");
    click("#role", "#run-as-none");
    see("#role", texts -> assertThat(texts).isEmpty());
  }

  @Test
  void aSettingIsCheckedStoredAndUsedByTheEditor() throws Exception {
    finish(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};");
    command("Settings of this lab");
    Eventually.holds(() -> assertThat(nodes("#authenticator")).hasSize(1));
    picture("settings");
    fill("#settings-search", "columns per");
    fill("#columns_per_table_fail_threshold", "many");
    see(".problem", texts -> assertThat(texts).singleElement().asString().contains("whole number"));
    picture("settings-refused");
    fill("#columns_per_table_fail_threshold", "1");
    click(".dialog-pane .button:default");
    finish("");
    quit();
    open();
    finish("");
    write("CREATE TABLE k.t (p int PRIMARY KEY, v int);");
    see(
        ".finding-strip .label",
        texts -> assertThat(texts).anyMatch(text -> text.contains("Guardrail columns_per_table")));
    picture("guardrail");
  }
}
