package dev.ringside.app.course;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.Language;
import dev.ringside.app.text.StartFailure;
import dev.ringside.engine.assist.teach.Topic;
import dev.ringside.engine.language.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CourseTest {
  private static final String SMALL =
      """
      # Small
      ```cql nodes=1
      CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
      CREATE TABLE ks.t (k int PRIMARY KEY, v text);
      -- repeat 3
      INSERT INTO ks.t (k, v) VALUES (${i}, 'v${i}');
      ```

      ## Read
      > How many?
      > - [ ] two
      > - [x] three

      ```cql view=results
      SELECT k, v FROM ks.t WHERE k IN (1, 2);
      --> %s
      ```
      """;

  @TempDir Path scratch;

  static Stream<String> all() {
    return Stream.concat(Course.LESSONS.stream(), Course.SAMPLES.stream());
  }

  private List<String> rehearse(Lesson lesson) throws StartFailure {
    try (Backend backend = clusterFor(lesson)) {
      return new LessonRun(backend, scratch)
          .rehearse(lesson).stream().map(Message::english).toList();
    }
  }

  private static Backend clusterFor(Lesson lesson) throws StartFailure {
    ClusterShape shape = lesson.shape();
    return new ClusterChoice(null, false, shape.nodes(), shape.racks(), shape.tokens(), false)
        .open();
  }

  /** Each leaves the rows that its task asks for, but not in the way that it asks. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          transactions | 1 | INSERT INTO seats (seat, owner) VALUES ('4A', 'bo')
          transactions | 1 | UPDATE seats SET owner = 'bo' WHERE seat = '4A'; INSERT INTO seats (seat, owner) VALUES ('4A', 'bo') IF NOT EXISTS
          transactions | 2 | DELETE FROM seats WHERE seat = '1A'
          transactions | 2 | DELETE FROM seats WHERE seat = '1A' IF EXISTS
          wide-rows | 1 | CREATE TABLE timeline (user text, post text, body text, PRIMARY KEY (user, post))
          consistency | 2 | STOP NODE node1; STOP NODE node2; UPDATE stock SET left = 0 WHERE item = 'tea'; STOP NODE node3; START NODE node1
          repair | 1 | CONSISTENCY ALL; UPDATE prices SET price = 99 WHERE item = 'salt'
          write-path | 1 | ALTER KEYSPACE lab WITH durable_writes = true; INSERT INTO notes (id, body) VALUES (3, 'x'); NODETOOL flush
          last-write-wins | 1 | COORDINATOR node2; UPDATE docs SET title = 'final' WHERE id = 4
          batches | 2 | CREATE TABLE visits (page text, id int, PRIMARY KEY (page, id)); INSERT INTO visits (page, id) VALUES ('home', 1); INSERT INTO visits (page, id) VALUES ('home', 2)
          modelling | 1 | CREATE TABLE events_sharded (day date, shard int, id int, PRIMARY KEY ((day, shard), id))
          """)
  void aShortcutDoesNotMeetItsGoal(String id, int goal, String shortcut) throws StartFailure {
    Lesson lesson = new Course(Locale.ENGLISH).get(id);
    try (Backend backend = clusterFor(lesson)) {
      LessonRun run = new LessonRun(backend, scratch);
      assertThat(run.reach(lesson, lesson.steps().size() - 1)).isEmpty();
      ScriptRunner student = new ScriptRunner(backend, 100).tracing(true);
      List<Execution> tried =
          Stream.of(("USE lab; " + shortcut).split("; ", -1)).map(student::run).toList();

      assertThat(tried).noneMatch(Execution.Failed.class::isInstance);
      assertThat(run.judge(lesson.steps().getLast(), tried).get(goal - 1)).isFalse();
    }
  }

  @ParameterizedTest
  @MethodSource("all")
  void everyClaimHoldsAndEveryTaskCanBeSolved(String id) throws StartFailure {
    Lesson lesson = new Course(Locale.ENGLISH).get(id);
    assertThat(rehearse(lesson)).isEmpty();
    assertThat(lesson.steps().getLast().isTask() || Course.SAMPLES.contains(id)).isTrue();
  }

  @ParameterizedTest
  @MethodSource("all")
  void aTranslationHasTheShapeAndTheCodeOfTheOriginal(String id) {
    Lesson original = new Course(Locale.ENGLISH).get(id);
    for (Language language : List.of(Language.CHINESE, Language.KOREAN)) {
      Lesson translated = new Course(language.locale()).get(id);
      assertThat(outline(translated)).isEqualTo(outline(original));
      assertThat(words(translated))
          .containsPattern("[\\p{IsHan}\\p{IsHangul}]")
          .doesNotContainPattern("\\*\\*|\\*[\\p{IsHan}\\p{IsHangul}]");
    }
  }

  private static List<String> outline(Lesson lesson) {
    return lesson.steps().stream()
        .map(step ->
            List.of(
                    step.before().size(),
                    step.after().size(),
                    step.goals().size(),
                    step.prediction() == null
                        ? ""
                        : step.prediction().right() + " of " + step.prediction().choices().size())
                .toString())
        .toList();
  }

  private static String words(Lesson lesson) {
    Stream<Node> blocks =
        lesson.steps().stream()
            .flatMap(step -> Stream.concat(step.before().stream(), step.after().stream()));
    return blocks.map(LessonReader::plain).collect(joining("\n"));
  }

  @Test
  void aLessonImportsOnlyFromItsScratchFolder() throws Exception {
    Lesson lesson =
        LessonReader.read(
            "small",
            SMALL.formatted(
                "2 rows\nNODETOOL import ks t '.';\nNODETOOL import ks t '..';\n--> error Unauthorized\n--> says scratch"));
    assertThat(rehearse(lesson)).isEmpty();
    try (Backend backend = clusterFor(lesson)) {
      assertThatThrownBy(() -> backend.session().execute("NODETOOL import ks t '.'"))
          .hasMessageContaining("may name a folder");
    }
  }

  @Test
  void everyExplanationLeadsToALesson() {
    assertThat(Topic.values()).extracting(Topic::lesson).isSubsetOf(Course.LESSONS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 | v1",
        "1 | v1\n--> 2 | v3",
        "no rows",
        "3 rows",
        "some rows with v = v3",
        "no rows with nothing = 1",
        "error InvalidRequest",
        "says v3",
        "never says v2"
      })
  void aFalseClaimIsReportedWithItsLine(String claim) throws Exception {
    assertThat(rehearse(LessonReader.read("small", SMALL.formatted(claim))))
        .singleElement()
        .asString()
        .startsWith("line 15: expected");
  }

  @Test
  void aLessonReadsAlikeHoweverItWasSaved() throws Exception {
    String saved =
        "\uFEFF"
            + SMALL
                .formatted("1 | v1\n--> 2 | v*")
                .replace("[x]", "[X]")
                .replace("```cql", "```CQL")
                .replace("\n", "\r\n");
    Lesson lesson = LessonReader.read("small", saved);
    assertThat(lesson.title()).isEqualTo("Small");
    assertThat(lesson.steps().getFirst().prediction().right()).isEqualTo(1);
    assertThat(lesson.steps().getFirst().statements().shown()).doesNotContain("-->");
    assertThat(rehearse(lesson)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "[x],[ ],line 10: a prediction",
    "view=results,view=rings,line 14: the view",
    "view=results,check,line 9: a task",
    "repeat 3,repeat 9999999,line 6: a statement is repeated",
    "## Read,Read,line 1: a lesson needs"
  })
  void aMistakeInTheFileIsNamedWithItsLine(String right, String wrong, String message) {
    assertThatThrownBy(
            () -> LessonReader.read("small", SMALL.formatted("2 rows").replace(right, wrong)))
        .hasMessageStartingWith(message);
  }

  @Test
  void aTeachersSpecialSpacesAreReadAndAMissingOneIsNamed() throws LessonFault {
    Lesson lesson =
        LessonReader.read(
            "own", "# 标题\n##\u3000第一步\n> 几个？\n>\u00A0-\u00A0[\u00A0] 一\n> - [x]\u3000二\n");
    assertThat(lesson.steps().getFirst().title()).isEqualTo("第一步");
    assertThat(lesson.steps().getFirst().prediction().choices())
        .extracting(LessonReader::plain)
        .containsExactly("一", "二");
    assertThatThrownBy(() -> LessonReader.read("own", "# Title\n## One\n\n##Two\n"))
        .hasMessage("line 4: a step's heading needs a space after ##");
  }
}
