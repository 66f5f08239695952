package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Files and real clusters, through their dialogs. */
class FilesJourneyTest extends Journey {
  @RegisterExtension static final Served SERVED = new Served();

  @TempDir Path files;

  @Test
  void aFileBecomesATableAndIsExportedAgain() throws IOException {
    runAll(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};");
    command("Import a file");
    fill(
        "#import-file",
        Files.writeString(files.resolve("pets.csv"), "Id;Name\n1;=1+1\n2;a;b\n").toString());
    see(".file-preview .table-cell", texts -> assertThat(texts).contains("=1+1"));
    see(
        ".file-preview .table-cell:unfit",
        texts -> assertThat(texts).containsExactlyInAnyOrder("2", "a"));
    click("#import-start");
    see("#import-rejections .label", texts -> assertThat(texts).contains("Line 3"));
    click("#close");

    command("Export…");
    fill("#export-file", files.resolve("out.csv").toString());
    click("#export-start");
    see(
        "#job-status",
        texts -> assertThat(texts).singleElement().asString().startsWith("One row was written"));
    see(".job-window .button:focused", texts -> assertThat(texts).containsExactly("Export"));
    click("#close");
    assertThat(Files.readString(files.resolve("out.csv"))).isEqualTo("id,name\r\n1,=1+1\r\n");

    rightClick("k");
    click("Export…", "#export-withRows");
    fill("#export-file", files.resolve("k.cql").toString());
    click("#export-start");
    see(
        "#job-status",
        texts -> assertThat(texts).singleElement().asString().startsWith("The schema was written"));
    click("#close");
  }

  @Test
  void aServerIsConnectedShowsItsReplicasAndAsksBeforeADrop() {
    command("Connect to a real cluster");
    fill("#connect-name", "prod");
    fill("#connect-port", String.valueOf(SERVED.port));
    click("#connect-connect");
    see("#connection-state", texts -> assertThat(texts).containsExactly("real cluster"));
    runAll(
        "CREATE KEYSPACE far WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; CREATE TABLE far.t (p int PRIMARY KEY, v text);"
            + "CONSISTENCY ALL; INSERT INTO far.t (p, v) VALUES (1, 'there');");
    click("Replicas");
    see(
        ".copy .value",
        texts -> assertThat(texts).containsExactly("'there'", "'there'", "'there'"));

    click("Server", "Tables");
    see(".report-sheet .label", texts -> assertThat(texts).contains("far.t"));

    write("DROP TABLE far.t;");
    click("Run all");
    see(
        ".dialog-pane .label",
        texts -> assertThat(texts).contains("Run this on the real cluster prod?"));
    see(".dialog-pane .button:focused", texts -> assertThat(texts).containsExactly("Cancel"));
    click("Cancel");
    see(".margin-note", texts -> assertThat(texts).anyMatch(text -> text.contains("Cancelled")));
    assertThat(SERVED.backend.session().schema().table("far", "t")).isNotNull();
  }
}
