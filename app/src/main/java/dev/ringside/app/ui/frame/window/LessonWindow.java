package dev.ringside.app.ui.frame.window;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.course.Course;
import dev.ringside.app.course.Lesson;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.Remembered;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.learning.CourseFeature;
import dev.ringside.app.ui.learning.CourseProgress;
import dev.ringside.app.ui.learning.LessonModel;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The second window, in which lessons and samples open. It has a scratch folder for its cluster and
 * its drafts, so nothing that is done in it can reach the user's own.
 */
final class LessonWindow {
  private final WindowSetup parentSetup;
  private final Remembered lasting;
  private final BiConsumer<Frame, String> onLanguage;
  private final CourseProgress course;
  private final ViewScope parentScope;
  private CompletableFuture<Void> ended = CompletableFuture.completedFuture(null);
  private @Nullable WorkbenchStage window;
  private @Nullable LessonModel model;
  private @Nullable Lesson wanted;

  LessonWindow(WindowSetup parentSetup, Frame parent, BiConsumer<Frame, String> onLanguage) {
    this.parentSetup = parentSetup;
    this.parentScope = parent.scope();
    this.lasting = parent.remembered();
    this.onLanguage = onLanguage;
    course = new CourseProgress(new Course(parent.texts().locale()), lasting, this::open);
  }

  /** Its lessons open in this window. */
  CourseProgress course() {
    return course;
  }

  void open(Lesson lesson) {
    boolean starting = wanted != null && window == null;
    wanted = lesson;
    if (window != null && model != null) {
      model.open(lesson);
      window.stage().toFront();
    } else if (!starting) {
      ended =
          ended.thenRunAsync(
              this::live, work -> Thread.ofPlatform().name("lesson-window").daemon().start(work));
    }
  }

  /** The lesson that is open, if any. */
  Optional<Lesson> lesson() {
    return Optional.ofNullable(model).map(open -> open.state().getValue().lesson());
  }

  void close() {
    Optional.ofNullable(window).ifPresent(open -> open.stage().hide());
  }

  /** Completes when the window is closed and its folder is gone. */
  CompletableFuture<Void> ended() {
    return ended;
  }

  private void live() {
    try {
      UserFolder scratch = new UserFolder(Files.createTempDirectory("ringside-lesson-"));
      ClusterTarget empty = parentSetup.fallback();
      WindowSetup setup =
          new WindowSetup(
              parentSetup.stored().forLessonsIn(scratch), empty, empty, List.of(), null);
      try (UserState state = UserState.open(scratch);
          OpenClusters clusters = setup.clusters(parentScope.texts(), parentScope.ui())) {
        state.settings().setProperty("layout-left", "0.28");
        CompletableFuture.completedFuture(state)
            .thenComposeAsync(_ -> show(setup, state, clusters), parentScope.ui())
            .join();
      } finally {
        StoredClusters.deleteTree(scratch.root());
      }
    } catch (IOException | StartFailure e) {
      parentScope
          .ui()
          .execute(() -> {
            wanted = null;
            parentScope.complain(Message.of(e));
          });
    }
  }

  private CompletableFuture<Void> show(WindowSetup setup, UserState state, OpenClusters clusters) {
    LessonModel lessons =
        new LessonModel(clusters.scope(), course, setup.stored(), requireNonNull(wanted));
    lessons.restart();
    WorkbenchStage shown = new WorkbenchStage(setup, state, clusters, false);
    shown.furnish(new Learning(lessons));
    model = lessons;
    window = shown;
    return shown
        .show()
        .thenRun(() -> {
          window = null;
          model = null;
          wanted = null;
        });
  }

  private final class Learning implements WorkbenchStage.Role {
    private final LessonModel lesson;

    Learning(LessonModel lesson) {
      this.lesson = lesson;
    }

    @Override
    public void install(Frame frame, ClusterCommands clusters) {
      CourseFeature.install(frame, course);
      Features.installLesson(frame, course, lesson);
    }

    @Override
    public ObservableValue<String> title() {
      return lesson.state().map(now -> CourseProgress.nameOf(now.lesson()));
    }

    @Override
    public String closing() {
      return "lesson.close";
    }

    @Override
    public Remembered lasting() {
      return lasting;
    }

    @Override
    public void askToSpeak(Frame asking, String language) {
      onLanguage.accept(asking, language);
    }
  }
}
