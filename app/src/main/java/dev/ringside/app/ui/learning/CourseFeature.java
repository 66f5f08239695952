package dev.ringside.app.ui.learning;

import dev.ringside.app.course.Course;
import dev.ringside.app.course.LessonReader;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Choosers;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.assist.teach.Modernizer;
import dev.ringside.engine.assist.teach.Teacher;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.FileChooser;

/** Joins the course, and the errors that teach, to a window. */
public final class CourseFeature {
  private CourseFeature() {}

  public static void install(Frame frame, CourseProgress progress) {
    ViewScope scope = frame.scope();
    scope.teaching().use(new Teacher(), id -> progress.open(progress.course().get(id)));
    Runnable openFile = () -> chooseFile(frame).ifPresent(file -> open(file, frame, progress));
    Dock.Page page =
        frame.left().add("course.title", () -> new CourseView(progress, frame, openFile));
    frame.commands().add(Section.HELP, "course.show", page::enter);
    frame.commands().add(Section.HELP, "course.openFile", openFile);
    frame
        .commands()
        .addToPalette(
            "course.title",
            () ->
                Stream.concat(Course.LESSONS.stream(), Course.SAMPLES.stream())
                    .map(progress.course()::get)
                    .map(lesson ->
                        new Command(CourseProgress.nameOf(lesson), () -> progress.open(lesson)))
                    .toList());
    frame.commands().add(Section.EDIT, "rewrite.script", () -> modernize(frame));
  }

  private static Optional<Path> chooseFile(Frame frame) {
    return Choosers.toOpen(
        frame.dialogs().owner(),
        new File(""),
        new FileChooser.ExtensionFilter("Markdown", "*.md", "*.MD", "*.markdown"));
  }

  private static void open(Path file, Frame frame, CourseProgress progress) {
    ViewScope scope = frame.scope();
    scope.read(
        frame.disk(),
        () -> LessonReader.read(file),
        progress::open,
        reason -> scope.complainOf("course.unreadable", file, reason));
  }

  private static void modernize(Frame frame) {
    ViewScope scope = frame.scope();
    String old = frame.scripts().text();
    Context context = scope.context();
    scope.read(
        frame.disk(),
        () -> Modernizer.script(old, context),
        modern -> {
          if (modern.equals(old)) {
            scope.notice().set(new Remark(frame.texts().get("rewrite.nothing"), Tone.GOOD));
          } else if (frame.scripts().text().equals(old)) {
            frame.scripts().apply(List.of(new TextEdit(0, old.length(), modern)));
          }
        },
        scope::complain);
  }
}
