package dev.ringside.app.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.PassingClusters;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.language.Translator;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.observe.TimelineSnapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonWriterTest {
  @TempDir Path folder;

  private final Backend lab;
  private final Timeline timeline;

  LessonWriterTest() throws StartFailure {
    lab = Windowless.TEMPORARY.open();
    timeline = lab.timeline().orElseThrow();
    // As a driver or the demo leaves it, before the timeline begins.
    Stream.of(
            "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}",
            "USE k",
            "CREATE TABLE t (k int PRIMARY KEY, v text)",
            "INSERT INTO t (k, v) VALUES (1, 'a | b')",
            "INSERT INTO t (k, v) VALUES (2, '```')",
            "STOP NODE node3")
        .forEach(lab.session()::execute);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  private void run(String statement, String level, boolean whole) {
    timeline.before(new Moment.Ran(statement, "k", level, "", whole)).join();
    new ScriptRunner(lab, 0).run(statement);
  }

  private String write(int from) throws IOException, StartFailure {
    TimelineSnapshot all = timeline.snapshot().join();
    try (PassingClusters scratch =
        new PassingClusters(Windowless.TEMPORARY.stored(new UserFolder(folder)))) {
      return new LessonWriter(timeline, scratch, Translator.ENGLISH)
          .write("T", all.lineTo(all.now()), from);
    }
  }

  @Test
  void itBringsTheSettingsMasksAndFunctionsOfItsStart() throws Exception {
    Stream.of(
            "ALTER CLUSTER WITH dynamic_data_masking_enabled = true AND user_defined_functions_enabled = true AND tombstone_warn_threshold = 7",
            "CREATE FUNCTION star (t text) CALLED ON NULL INPUT RETURNS text LANGUAGE java AS 'return \"star\";'",
            "ALTER TABLE t ALTER v MASKED WITH k.star()")
        .forEach(lab.session()::execute);
    run("SELECT star(v) FROM t WHERE k = 1", "ONE", true);
    assertThat(write(0))
        .contains("--> star", "MASKED WITH k.star()", "tombstone_warn_threshold = '7'");
  }

  @Test
  void itBringsTheRowsAndFaultsOfItsStartAndClaimsOnlyWhatIsSteady() throws Exception {
    run("SELECT v FROM t WHERE k = 1", "ONE", true);
    run("SELECT v FROM t WHERE k = 2", "ONE", true);
    run("SELECT * FROM t", "ALL", true);
    run("INSERT INTO t (k, v) VALUES (3, 'c')", "ONE", true);
    run("SELECT writetime(v) FROM t WHERE k = 3", "ONE", true);
    String markdown = write(0);
    assertThat(markdown.lines().filter(line -> line.startsWith("-->")))
        .containsExactly("--> 1 row", "--> ```", "--> error Unavailable", "--> 1 row");
    try (Backend fresh = Windowless.TEMPORARY.open()) {
      assertThat(new LessonRun(fresh, folder).rehearse(LessonReader.read("written", markdown)))
          .isEmpty();
    }
  }

  @Test
  void whatCannotBeRepeatedIsNamedAndMayLieBeforeTheStretch() throws Exception {
    run("INSERT INTO t (k, v) VALUES (7, 'bound')", "ONE", false);
    run("DELETE FROM t WHERE k = 1", "ONE", true);
    run("SELECT k FROM t WHERE k IN (1, 7)", "ONE", true);
    assertThatThrownBy(() -> write(0)).hasMessageContaining("cannot repeat INSERT INTO t");
    assertThat(write(1)).contains("--> 7\n");
  }

  @Test
  void anEarlierStepIsReachedByARewind() throws Exception {
    Lesson lesson =
        LessonReader.read(
            "steps",
            """
            # T
            ```cql setup
            USE k; CONSISTENCY TWO;
            ```
            ## One
            ```cql
            CHECKPOINT mine; INSERT INTO t (k) VALUES (5);
            ```
            ## Two
            ```cql
            SELECT k FROM t WHERE k = 5;
            ```
            """);
    NavigableMap<Integer, LessonRun.Bookmark> bookmarks = new TreeMap<>();
    assertThat(new LessonRun(lab, folder).reach(lesson, 1, bookmarks)).isEmpty();
    lab.session().execute("DROP TABLE t");
    LessonRun again = new LessonRun(lab, folder);
    assertThat(again.reach(lesson, 0, bookmarks)).isEmpty();
    assertThat(again.settingCommands()).contains("CONSISTENCY TWO");
    assertThat(((Result.Rows) lab.session().execute("SELECT k FROM t").result()).rows()).hasSize(2);
    assertThat(again.run(lesson.steps().getFirst().statements())).isEmpty();
  }
}
