package dev.ringside.app.ui.frame.window;

import dev.ringside.app.course.Course;
import dev.ringside.app.course.Lesson;
import dev.ringside.app.text.Language;
import dev.ringside.app.ui.cluster.files.FilesFeature;
import dev.ringside.app.ui.cluster.timeline.LabFileFeature;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Remembered;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.learning.CourseFeature;
import dev.ringside.app.ui.learning.CourseProgress;
import dev.ringside.app.ui.workbench.connections.ConnectionsFeature;
import dev.ringside.app.ui.workbench.editor.Documents;
import dev.ringside.app.ui.workbench.folder.FolderFeature;
import dev.ringside.app.ui.workbench.transfer.TransferFeature;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.jspecify.annotations.Nullable;

/** The window on the user's own clusters and scripts. The program lasts as long as it does. */
public final class MainWindow {
  private static final String INTERRUPTED_LESSON = "interrupted-lesson";

  private final WindowSetup setup;
  private final UserState state;
  private final OpenClusters clusters;
  private final ViewScope scope;
  private final WorkbenchStage body;
  private final Stage stage;
  private final Frame frame;
  private final Documents documents;
  private final LessonWindow lessonWindow;
  private final CourseProgress course;
  private @Nullable WindowSetup successor;

  public MainWindow(WindowSetup setup, UserState state, OpenClusters clusters) {
    this.setup = setup;
    this.state = state;
    this.clusters = clusters;
    scope = clusters.scope();
    body = new WorkbenchStage(setup, state, clusters, true);
    stage = body.stage();
    frame = body.frame();
    documents = body.documents();
    lessonWindow = new LessonWindow(setup, frame, this::askToSpeak);
    course = lessonWindow.course();
    body.furnish(new OwnWork());
  }

  private final class OwnWork implements WorkbenchStage.Role {
    private Consumer<Frame> connections = _ -> {};
    private final LabFileFeature labFiles = new LabFileFeature(clusters, setup.stored());

    @Override
    public void install(Frame window, ClusterCommands commands) {
      FolderFeature.install(window, commands.editor());
      documents.onLab(labFiles.install(window, documents::addAll));
      documents.onSSTables(FilesFeature.install(window, clusters));
      window.commands().separate(Section.FILE);
      commands.addTo(window.commands());
      connections =
          ConnectionsFeature.install(
              window, clusters, setup.stored(), commands::moves, commands::close);
      CourseFeature.install(window, course);
    }

    @Override
    public void installOn(Frame cluster) {

      TransferFeature.install(cluster);
      labFiles.installOn(cluster);
      connections.accept(cluster);
      FilesFeature.installOn(cluster, clusters, setup.stored());
    }

    @Override
    public ObservableValue<String> title() {
      return scope.follow(OpenCluster::target).map(target -> target.name(scope.texts()));
    }

    @Override
    public String closing() {
      return "menu.quit";
    }

    @Override
    public Remembered lasting() {
      return frame.remembered();
    }

    @Override
    public void askToSpeak(Frame asking, String language) {
      MainWindow.this.askToSpeak(asking, language);
    }
  }

  CourseProgress course() {
    return course;
  }

  /** What to open once this window has closed; null if the user has quit. */
  @Nullable WindowSetup successor() {
    return successor;
  }

  /** The future completes when the window and its lesson window have closed. */
  public CompletableFuture<Void> show() {
    CompletableFuture<Void> closed = body.show();
    StringProperty interrupted = frame.remembered().text(INTERRUPTED_LESSON, "");
    if (Course.has(interrupted.get())) {
      course.open(course.course().get(interrupted.get()));
    }
    interrupted.set("");
    return closed
        .thenCompose(_ -> lessonWindow.ended())
        .thenRunAsync(frame.remembered()::write, scope.ui());
  }

  /**
   * Draws the window and runs a statement, with nothing to see, for the start-up cache to record.
   */
  public CompletableFuture<Void> rehearse(int millis) {
    stage.initStyle(StageStyle.UNDECORATED);
    stage.setOpacity(0);
    stage.setX(-2 * stage.getWidth());
    CompletableFuture<Void> closed = show();
    frame.scripts().runCurrent();
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, scope.ui())
        .execute(body::quit);
    return closed;
  }

  /** Comes to the front, with these files open. Any thread may call it. */
  public void raise(List<Path> files) {
    scope
        .ui()
        .execute(() -> {
          files.forEach(documents::open);
          stage.setIconified(false);
          stage.toFront();
          stage.requestFocus();
        });
  }

  public Stage stage() {
    return stage;
  }

  /** Shows and logs a fault of Ringside's own, from any thread. */
  void report(Throwable fault) {
    state.log(fault);
    scope
        .ui()
        .execute(() -> {
          documents.keep(() -> {}, scope::complain);
          scope.complainOf("window.fault", fault, state.home().errorLog());
        });
  }

  /**
   * Every view is built anew, so the windows close and open again, and their clusters with them.
   */
  private void askToSpeak(Frame asking, String language) {

    Texts texts = frame.texts();
    asking
        .dialogs()
        .confirm(
            texts.get("language.restart"),
            texts.get(
                    clusters.anyTemporary()
                        ? "language.restart.temporary"
                        : "language.restart.detail")
                + (lessonWindow.lesson().isPresent()
                    ? "\n\n" + texts.get("language.restart.lesson")
                    : ""),
            texts.get("language.restart.verb"),
            () -> documents.keep(() -> speak(language), scope::complain));
  }

  private void speak(String language) {
    frame.remembered().text(Language.SETTING, "").set(language);
    frame
        .remembered()
        .text(INTERRUPTED_LESSON, "")
        .set(lessonWindow.lesson().map(Lesson::id).orElse(""));
    successor =
        new WindowSetup(
            setup.stored(),
            clusters.first().target().getValue(),
            setup.fallback(),
            List.of(),
            setup.port());
    lessonWindow.close();
    stage.hide();
  }
}
