package dev.ringside.app.ui.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.core.ClusterShelf;
import dev.ringside.app.core.StartFailure;
import dev.ringside.app.core.UserFolder;
import dev.ringside.app.core.course.Course;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.app.ui.model.Remembered;
import dev.ringside.app.ui.model.Workspace;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LessonModelTest {
  @RegisterExtension final Windowless bench = new Windowless();
  @TempDir Path home;
  private volatile boolean diskFull = true;

  @Test
  void aFailureLeavesTheButtonsUsable() {
    Workspace workspace = bench.workspace;
    Properties progress = new Properties();
    progress.setProperty("lesson-rows", "5");
    Course course = new Course(Locale.ENGLISH);
    School school =
        new School(
            course,
            new Remembered(progress, home.resolve("settings"), workspace, _ -> {}),
            _ -> {});
    ClusterShelf shelf =
        new ClusterShelf(
            new UserFolder(home),
            (_, _) ->
                () -> {
                  if (diskFull) {
                    throw new StartFailure("The disk is full.");
                  }
                  return Windowless.TEMPORARY.open();
                });
    LessonModel model = new LessonModel(workspace, school, shelf, course.get("rows"));

    settle(model, model::restart);
    assertThat(workspace.console().failure().getValue()).isEqualTo("The disk is full.");
    settle(model, model::check);
    assertThat(workspace.notice().get().tone()).isEqualTo(Tone.BAD);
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
}
