package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.PassingClusters;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.course.LessonWriter;
import dev.ringside.app.labfile.LabReader;
import dev.ringside.app.labfile.Script;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.forms.JobModel;
import dev.ringside.app.ui.frame.kit.Choosers;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.types.Identifiers;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.VBox;

/** Opens and saves lab files, and saves a stretch of the timeline as a lesson. */
public record LabFileFeature(OpenClusters clusters, StoredClusters stored) {
  private static final int MOST_LESSON_STEPS = 100;

  /** {@code addTabs} is given a lab's scripts and its cluster. The result opens a lab file. */
  public Consumer<Path> install(Frame window, BiConsumer<List<Script>, OpenCluster> addTabs) {
    Consumer<Path> open = file -> open(file, window, addTabs);
    window
        .commands()
        .add(
            Section.FILE, "labFile.open", () -> window.dialogs().chooseLabToOpen().ifPresent(open));
    return open;
  }

  private void open(Path file, Frame window, BiConsumer<List<Script>, OpenCluster> addTabs) {
    ViewScope scope = window.scope();
    scope
        .notice()
        .set(new Remark(scope.texts().get("labFile.opening", file.getFileName()), Tone.PLAIN));
    // Not on the disk's executor, where a large lab would hold up the drafts.
    new JobModel(scope)
        .start((_, _) -> {
          try {
            LabReader.Opened lab;
            synchronized (stored) {
              lab = new LabReader(file).addTo(stored);
            }
            return () -> show(lab, scope, addTabs);
          } catch (StartFailure refusal) {
            return () -> tell(scope, scope.texts().failure(refusal.message()));
          }
        });
  }

  private Remark show(
      LabReader.Opened lab, ViewScope scope, BiConsumer<List<Script>, OpenCluster> addTabs) {
    String name = String.valueOf(lab.folder().getFileName());
    ClusterTarget target = clusters.ids().lab(name);
    addTabs.accept(lab.scripts(), clusters.of(target));
    clusters.show(target);
    return tell(
        scope,
        lab.notices().isEmpty()
            ? new Remark(scope.texts().get("labFile.opened", name), Tone.GOOD)
            : scope.texts().remark(Tone.WARNING, lab.notices()));
  }

  private static Remark tell(ViewScope scope, Remark outcome) {
    scope.notice().set(outcome);
    return outcome;
  }

  public void installOn(Frame cluster) {
    ViewScope scope = cluster.scope();
    TimelineModel model = new TimelineModel(scope);
    cluster
        .commands()
        .add(Section.FILE, "labFile.save", () -> askToSave(cluster))
        .enabledIf(() -> scope.cluster().timeline().timeline().isPresent());
    cluster
        .commands()
        .add(
            Section.FILE,
            "timeline.lesson",
            () ->
                StretchForm.ask(
                    cluster,
                    model,
                    "timeline.lesson",
                    "lesson.md",
                    MOST_LESSON_STEPS,
                    stretch -> saveLesson(scope, stretch)))
        .enabledIf(() -> model.line().getValue().size() > 1);
  }

  private static void askToSave(Frame frame) {
    Texts texts = frame.texts();
    StringProperty file =
        new SimpleStringProperty(Choosers.suggest(frame.scope().clusterName() + LabReader.ENDING));
    BooleanProperty withTimeline = new SimpleBooleanProperty(true);
    Form form = new Form(texts);
    form.file("stretch.file", file, "", true);
    form.under(form.tick("labFile.timeline", withTimeline));
    form.under(Form.note(texts.get("labFile.note")));
    form.setPrefWidth(560);
    frame
        .dialogs()
        .form(
            texts.get("labFile.question"),
            new VBox(form),
            texts.get("dialog.save"),
            file.isNotEmpty(),
            () ->
                TargetFile.confirm(
                    frame,
                    LabReader.withEnding(file.get().strip()),
                    path -> save(frame.scope(), path, withTimeline.get())));
  }

  private static void save(ViewScope scope, Path file, boolean withTimeline) {
    String statement =
        "SAVE LAB "
            + Identifiers.quoteString(file.toString())
            + (withTimeline ? " WITH TIMELINE" : "");
    scope.cluster().consoles().lastAction().set(statement);
    scope
        .console()
        .run(
            statement,
            execution -> {
              if (execution instanceof Execution.Noted saved) {
                tell(scope, scope.texts().remark(Tone.GOOD, List.of(saved.message())));
              } else if (execution instanceof Execution.Failed failed) {
                scope.complain(failed.error().message());
              }
            });
  }

  private void saveLesson(ViewScope scope, StretchForm.Stretch stretch) {
    Texts texts = scope.texts();
    Timeline timeline = scope.cluster().timeline().timeline().orElseThrow();
    JobModel job = new JobModel(scope);
    job.status().subscribe((_, status) -> scope.notice().set(status));
    job.start((_, _) -> {
      try (PassingClusters scratch = new PassingClusters(stored)) {
        LessonWriter writer = new LessonWriter(timeline, scratch, texts.translator());
        TextFiles.write(
            stretch.file(),
            writer.write(
                stretch.title(), stretch.line().subList(0, stretch.to() + 1), stretch.from()));
      }
      return () -> new Remark(texts.get("timeline.lesson.done", stretch.file()), Tone.GOOD);
    });
  }
}
