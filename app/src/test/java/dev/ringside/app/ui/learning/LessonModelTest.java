package dev.ringside.app.ui.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.course.Course;
import dev.ringside.app.course.Lesson;
import dev.ringside.app.course.LessonReader;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Remembered;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LessonModelTest {
  @RegisterExtension final Windowless bench = new Windowless();
  @TempDir Path home;
  private volatile boolean diskFull = true;

  @Test
  void aFailureLeavesTheButtonsUsable() {
    ViewScope scope = bench.scope;
    Properties progress = new Properties();
    progress.setProperty("lesson-rows", "5");
    LessonModel model = model(new Course(Locale.ENGLISH).get("rows"), progress);

    settle(model, model::restart);
    assertThat(scope.cluster().failure().getValue().english()).isEqualTo("The disk is full.");
    settle(model, model::check);
    assertThat(scope.notice().get().tone()).isEqualTo(Tone.BAD);
    assertThat(model.state().getValue().met()).isEmpty();
    settle(model, model::back);
    settle(model, model::next);

    diskFull = false;
    settle(model, model::restart);
    settle(model, model::check);
    assertThat(model.state().getValue().met()).containsExactly(false, false, false);
  }

  private void settle(LessonModel model, Runnable press) {
    press.run();
    assertThat(model.state().getValue().busy()).isTrue();
    bench.await(() -> assertThat(model.state().getValue().busy()).isFalse());
  }

  @Test
  void noBlockOfALessonLeavesItsFolderAndEachRefusalIsShown(@TempDir Path own) throws IOException {
    Path thesis = Files.writeString(own.resolve("thesis.txt"), "mine");
    String overwrite = "COPY system.local TO '" + thesis + "';\n";
    Lesson lesson =
        LessonReader.read(
            "passed-on",
            """
            # Title
            ```cql setup
            %1$s--> error Unauthorized
            ```
            ## One
            ## Two
            1. A goal

            ```cql setup
            %1$s```
            ```cql check
            %1$s```
            """
                .formatted(overwrite));
    LessonModel model = model(lesson, new Properties());
    diskFull = false;
    String refused = "A hidden statement of this lesson was refused, at line %d: '%s' is outside";

    settle(model, model::restart);
    assertThat(notice()).startsWith(refused.formatted(3, thesis));
    settle(model, model::next);
    assertThat(notice()).startsWith(refused.formatted(11, thesis));
    settle(model, model::check);
    assertThat(notice()).startsWith(refused.formatted(14, thesis));

    // A step's own statements run through the editor, which names the folder of its tab's file.
    List<Execution> ran = new CopyOnWriteArrayList<>();
    bench.scope.console().workIn(own, _ -> {});
    bench.scope.console().run(overwrite, ran::add);
    bench.scope.console().run("COPY system.local TO 'thesis.txt'", ran::add);
    bench.await(() -> assertThat(ran).hasSize(2));
    assertThat(ran).hasExactlyElementsOfTypes(Execution.Failed.class, Execution.Noted.class);
    assertThat(thesis).hasContent("mine");
    assertThat(home.resolve("files/thesis.txt")).exists();
  }

  @Test
  void aTaskIsJudgedByWhatTheStudentRanToo() {
    Properties progress = new Properties();
    progress.setProperty("lesson-transactions", "5");
    LessonModel model = model(new Course(Locale.ENGLISH).get("transactions"), progress);
    diskFull = false;
    settle(model, model::restart);

    bench.run(
        "UPDATE lab.seats SET owner = 'bo' WHERE seat = '4A'; delete from lab.seats where seat = '1A' if owner='chen'");
    settle(model, model::check);
    assertThat(model.state().getValue().met()).containsExactly(false, true);
  }

  private String notice() {
    return bench.scope.notice().get().text();
  }

  private LessonModel model(Lesson lesson, Properties progress) {
    ViewScope scope = bench.scope;
    CourseProgress course =
        new CourseProgress(
            new Course(Locale.ENGLISH),
            new Remembered(progress, home.resolve("settings"), scope, _ -> {}),
            _ -> {});
    StoredClusters stored =
        new StoredClusters(
            new UserFolder(home),
            (_, _) ->
                () -> {
                  if (diskFull) {
                    throw new StartFailure(Message.verbatim("The disk is full."));
                  }
                  return Windowless.TEMPORARY.open();
                });
    return new LessonModel(scope, course, stored, lesson);
  }
}
