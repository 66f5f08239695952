package dev.ringside.app.ui.learning;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.course.Lesson;
import dev.ringside.app.course.LessonRun;
import dev.ringside.app.course.LessonScript;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.TimelineSnapshot;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Leads through one lesson at a time, on a cluster of its own. A step's words are true only after
 * the steps before it, so a student who skips or changes one gets the cluster rewound to a moment
 * before that, with the rest replayed.
 */
public final class LessonModel {
  private static final String CLUSTER = "lesson";
  private static final int MOST_TRIED = 500;

  /**
   * Where the student is.
   *
   * @param choice of the prediction, or -1
   * @param ran whether the step's statements, or the student's version of them, have run
   * @param strayed whether one of its statements has answered otherwise than the lesson says
   * @param met for each goal of a task, once it has been checked
   */
  public record State(
      Lesson lesson,
      int number,
      boolean busy,
      int choice,
      boolean ran,
      boolean strayed,
      List<Boolean> met) {
    public Lesson.Step step() {
      return lesson.steps().get(number);
    }

    public boolean isLast() {
      return number == lesson.steps().size() - 1;
    }

    public boolean solved() {
      return !met.isEmpty() && !met.contains(false);
    }
  }

  private final ViewScope scope;

  private final CourseProgress progress;
  private final StoredClusters scratch;

  /** All that the lesson's statements can read and write. It lies beside their cluster. */
  private final Path files;

  private final Workloads workloads;

  private final ObjectProperty<State> state = new SimpleObjectProperty<>();
  private Consumer<Lesson.Step> onStep = _ -> {};

  /** Of the present lesson's cluster. They change only while it is being opened. */
  private NavigableMap<Integer, LessonRun.Bookmark> bookmarks = new TreeMap<>();

  private Lesson lesson;
  private int number;
  private boolean busy = true;
  private int choice = -1;
  private boolean ran;
  private boolean strayed;
  private List<Boolean> met = List.of();

  /** How many of the step's own statements have run, in order. */
  private int followed;

  /** The latest statements that the student has run for a task. */
  private final Queue<Execution> tried = new ArrayDeque<>();

  /** Call {@link #restart} to begin. */
  public LessonModel(
      ViewScope scope, CourseProgress progress, StoredClusters scratch, Lesson first) {
    this.scope = scope;

    this.progress = progress;
    this.scratch = scratch;
    files = scratch.home().root().resolve("files");
    scope.cluster().confineTo(files);
    workloads = scope.cluster().workloads();
    lesson = first;
    number = progress.stepOf(first);
    publish();
    scope.onExecution(this::follow);
    scope.cluster().timeline().onRewind(() -> strayed = true);
    scope.cluster().timeline().snapshot().subscribe(this::forgetBookmarksUnlessIn);
    scope
        .cluster()
        .failure()
        .subscribe((_, reason) -> {
          if (!reason.isEmpty()) {
            bookmarks = new TreeMap<>();
            release();
          }
        });
  }

  /** The student may clear the timeline, and old moments are thinned out. */
  private void forgetBookmarksUnlessIn(@Nullable TimelineSnapshot timeline) {
    if (timeline != null
        && !busy
        && bookmarks.values().stream()
            .anyMatch(bookmark -> timeline.find(bookmark.moment()).isEmpty())) {
      bookmarks = new TreeMap<>();
    }
  }

  public ObservableValue<State> state() {
    return state;
  }

  /** Called when a step is ready to be run. */
  public void onStep(Consumer<Lesson.Step> listener) {
    onStep = listener;
  }

  public void open(Lesson next) {
    lesson = next;
    bookmarks = new TreeMap<>();
    number = progress.stepOf(next);
    restart();
  }

  /** Begins the present step again, on the cluster as the lesson has it there. */
  public void restart() {
    begin();
    Lesson wanted = lesson;
    int step = number;
    Backend.Opener empty = scratch.opener().apply(scratch.folderOf(CLUSTER), wanted.shape());
    NavigableMap<Integer, LessonRun.Bookmark> known = bookmarks;
    Backend.Opener prepared =
        () -> {
          Backend backend = empty.open();
          LessonRun run = new LessonRun(backend, files).sharing(workloads);
          List<Message> broken = run.reach(wanted, step, known);
          scope
              .ui()
              .execute(() -> {
                if (wanted == lesson && step == number) {
                  scope.cluster().consoles().adjustAll(run.settingCommands());
                  scope.console().quietly(_ -> run.refusals(), refusals -> ready(broken, refusals));
                }
              });
          return backend;
        };
    scope
        .cluster()
        .reopen(
            () -> {
              if (known.isEmpty()) {
                scratch.delete(CLUSTER);
              }
              StoredClusters.deleteTree(files);
            },
            new ClusterTarget(prepared, null, false),
            this::fail);
  }

  public void back() {
    number--;
    restart();
  }

  public void next() {
    boolean asWritten =
        followed == step().statements().entries().size() && !strayed && !step().isTask();
    number++;
    if (!asWritten) {
      restart();
      return;
    }
    begin();
    LessonScript setup = step().setup();
    List<Message> broken = new ArrayList<>();
    runUnseen(
        run -> broken.addAll(run.run(setup)), refusals -> ready(broken, refusals), _ -> restart());
  }

  public void choose(int index) {
    choice = ran ? choice : index;
    publish();
  }

  /** The student has run the editor's text, whatever they made of it. */
  public void hasRun() {
    ran = !busy;
    publish();
    finishIfLast();
  }

  public void check() {
    Lesson.Step task = step();
    List<Execution> sofar = List.copyOf(tried);
    List<Boolean> verdicts = new ArrayList<>();
    busy = true;
    publish();
    runUnseen(
        run -> verdicts.addAll(run.judge(task, sofar)),
        refusals -> {
          complainOf("lesson.refused", refusals);
          if (task == step()) {
            met = List.copyOf(verdicts);
            release();
            finishIfLast();
          }
        },
        this::fail);
  }

  /** Then gives the statements that were refused. */
  private void runUnseen(
      Consumer<LessonRun> work, Consumer<List<Message>> then, Consumer<Message> onFailure) {
    List<Message> refusals = new ArrayList<>();
    scope
        .cluster()
        .withBackend(
            backend -> {
              LessonRun run = new LessonRun(backend, files).sharing(workloads);
              work.accept(run);
              refusals.addAll(run.refusals());
            },
            () -> then.accept(refusals),
            onFailure);
  }

  private void complainOf(String text, List<Message> faults) {
    if (!faults.isEmpty()) {
      scope.complainOf(text, faults.getFirst());
    }
  }

  private void fail(Message reason) {
    release();
    scope.complain(reason);
  }

  /** Gives the student the buttons back. */
  private void release() {
    busy = false;
    publish();
  }

  private void finishIfLast() {
    State now = state.get();
    if (now.isLast() && (step().isTask() ? now.solved() : ran)) {
      progress.finished(lesson);
    }
  }

  private void follow(Execution execution) {
    if (step().isTask()) {
      tried.add(execution);
      if (tried.size() > MOST_TRIED) {
        tried.remove();
      }
    }
    List<LessonScript.Entry> entries = step().statements().entries();
    if (!busy && followed < entries.size() && entries.get(followed).isAnsweredBy(execution)) {
      strayed |= entries.get(followed++).claims().brokenBy(execution, List.of()).isPresent();
      ran |= followed == entries.size();
      publish();
    }
  }

  private void begin() {
    busy = true;
    choice = -1;
    ran = false;
    strayed = false;
    followed = 0;
    tried.clear();
    met = List.of();
    progress.reached(lesson, number);
    publish();
  }

  private void ready(List<Message> broken, List<Message> refusals) {
    busy = false;
    scope.cluster().refreshSchema();
    scope.notice().set(Remark.NONE);
    complainOf("lesson.broken", broken);
    complainOf("lesson.refused", refusals);
    publish();
    onStep.accept(step());
  }

  private Lesson.Step step() {
    return lesson.steps().get(number);
  }

  private void publish() {
    state.set(new State(lesson, number, busy, choice, ran, strayed, met));
  }
}
