package dev.ringside.app.course;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.Identifiers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Runs a lesson's unseen statements on its cluster, and checks its claims. Its methods wait. */
public final class LessonRun {
  private static final int IN_FLIGHT = 256;

  /** A rewind empties the caches and resets the statistics, so a lesson about those is replayed. */
  private static final Pattern FORGOTTEN =
      Pattern.compile("(?i)cache|stats\\b|histograms|info\\b|system_traces");

  /** These leave messages on their way, beliefs that are about to change, files or settings. */
  private static final Pattern UNSTEADY =
      Pattern.compile(
          "(?i)(ALTER\\s+CLUSTER|ASYNC|LOGIN|CAPTURE|COPY\\b.*\\bTO|CRASH|CUT|DELAY|PAUSE)\\b");

  private final Backend backend;
  private final ScriptRunner runner;
  private final Path scratch;
  private final List<Message> refusals = new ArrayList<>();
  private int line;

  /** Whether a statement has run whose effect a moment may not hold. Later steps are replayed. */
  private boolean unsteady;

  /** The lesson's statements can name no file outside the scratch folder. */
  public LessonRun(Backend backend, Path scratch) {
    this.backend = backend;
    this.scratch = scratch;
    ScriptFiles files = ScriptFiles.confinedTo(scratch, why -> refusals.add(placed(why)));
    this.runner = new ScriptRunner(backend, 0, files).tracing(true);
  }

  /** What was refused for leaving the scratch folder, even if a claim expects the error. */
  public List<Message> refusals() {
    return List.copyOf(refusals);
  }

  /**
   * The commands that give the student's own runner the level and coordinator that this one has.
   */
  public List<String> settingCommands() {
    RunSettings settings = runner.settings();
    return List.of(
        "CONSISTENCY " + settings.consistency(),
        "COORDINATOR " + Objects.toString(settings.coordinator(), "AUTO"));
  }

  /** The moment at which a step begins, and the commands that give a session its settings there. */
  public record Bookmark(long moment, List<String> commands) {}

  /** Brings a new cluster to where a step begins, and gives the claims that did not hold. */
  public List<Message> reach(Lesson lesson, int step) {
    return reach(lesson, step, new TreeMap<>());
  }

  /**
   * The same for the cluster on which these bookmarks were made. It goes back to the nearest, and
   * adds one for each step that it passes.
   */
  public List<Message> reach(Lesson lesson, int step, NavigableMap<Integer, Bookmark> bookmarks) {
    List<Message> broken = new ArrayList<>();
    Map.Entry<Integer, Bookmark> nearest = bookmarks.floorEntry(step);
    if (nearest == null) {
      unsteady = tellsOfWhatARewindForgets(lesson);
      broken.addAll(run(lesson.setup()));
      broken.addAll(begin(lesson, 0, bookmarks));
    } else {
      goBackTo(nearest.getValue());
      bookmarks.tailMap(nearest.getKey(), false).clear();
    }
    for (int number = nearest == null ? 0 : nearest.getKey(); number < step; number++) {
      Lesson.Step earlier = lesson.steps().get(number);
      broken.addAll(run(earlier.isTask() ? earlier.solution() : earlier.statements()));
      broken.addAll(begin(lesson, number + 1, bookmarks));
    }
    return broken;
  }

  private static boolean tellsOfWhatARewindForgets(Lesson lesson) {
    return lesson.steps().stream()
        .flatMap(step ->
            Stream.concat(
                Stream.of(step.setup(), step.statements(), step.solution()),
                step.goals().stream().map(Lesson.Goal::check)))
        .flatMap(script -> script.entries().stream())
        .anyMatch(entry -> FORGOTTEN.matcher(entry.statement() + entry.claims().lines()).find());
  }

  private List<Message> begin(Lesson lesson, int step, Map<Integer, Bookmark> bookmarks) {
    List<Message> broken = run(lesson.steps().get(step).setup());
    if (bookmarks.size() == step && broken.isEmpty() && refusals.isEmpty() && !unsteady) {
      List<String> commands =
          Stream.concat(
                  Stream.ofNullable(runner.keyspace()).map(ScriptRunner::use),
                  settingCommands().stream())
              .toList();
      backend
          .timeline()
          .ifPresent(
              timeline -> bookmarks.put(step, new Bookmark(timeline.keep().join().id(), commands)));
    }
    return broken;
  }

  /** The checkpoints that were named since then go, so that their step can name them again. */
  private void goBackTo(Bookmark bookmark) {
    Timeline timeline = backend.timeline().orElseThrow();
    new Cancellation().await(timeline.rewindTo(bookmark.moment()));
    timeline.snapshot().join().moments().stream()
        .filter(moment -> moment.isNamed() && moment.id() > bookmark.moment())
        .forEach(moment -> runner.run("DROP CHECKPOINT " + Identifiers.quoteString(moment.name())));
    runner.run("LOGOUT");
    bookmark.commands().forEach(runner::run);
  }

  /** Runs all of it, and gives every claim that did not hold. A task must be open until solved. */
  public List<Message> rehearse(Lesson lesson) {
    List<Message> broken = run(lesson.setup());
    for (Lesson.Step step : lesson.steps()) {
      broken.addAll(run(step.setup()));
      List<Execution> tried = new ArrayList<>();
      broken.addAll(run(step.statements(), List.of(), tried::add));
      if (step.isTask() && !judge(step, tried).contains(false)) {
        broken.add(CourseMessage.DONE_UNTRIED.of(step.title()));
      }
      broken.addAll(run(step.solution(), List.of(), tried::add));
      step.goals().forEach(goal -> broken.addAll(check(goal, tried)));
    }
    return broken;
  }

  /** Whether each goal is met, now that the student has run these statements. */
  public List<Boolean> judge(Lesson.Step task, List<Execution> tried) {
    return task.goals().stream().map(goal -> check(goal, tried).isEmpty()).toList();
  }

  public List<Message> run(LessonScript script) {
    return run(script, List.of(), _ -> {});
  }

  private List<Message> run(LessonScript script, List<Execution> tried, Consumer<Execution> each) {
    List<Message> broken = new ArrayList<>();
    for (LessonScript.Entry entry : script.entries()) {
      line = entry.line();
      unsteady |= UNSTEADY.matcher(entry.statement()).lookingAt();
      Optional<Message> fault;
      if (entry.repeats() > 0) {
        fault = repeat(entry);
      } else {
        Execution execution = runner.run(entry.statement());
        each.accept(execution);
        fault = entry.claims().brokenBy(execution, tried);
      }
      fault.ifPresent(problem -> broken.add(placed(problem)));
    }
    return broken;
  }

  /** A check has settings of its own, so the student's level and coordinator do not sway it. */
  private List<Message> check(Lesson.Goal goal, List<Execution> tried) {
    LessonRun apart = new LessonRun(backend, scratch);
    List<Message> broken = apart.run(goal.check(), tried, _ -> {});
    refusals.addAll(apart.refusals);
    return broken;
  }

  private Message placed(Message problem) {
    return CourseMessage.AT_LINE.of(line, problem);
  }

  /** A workload that a hidden block defines is then known in the editor too. */
  public LessonRun sharing(Workloads workloads) {
    runner.sharing(workloads);
    return this;
  }

  private Optional<Message> repeat(LessonScript.Entry entry) {
    try {
      entry
          .repeated()
          .gather(Gatherers.windowFixed(IN_FLIGHT))
          .forEach(round ->
              round.stream()
                  .map(statement -> backend.session().submit(Request.of(statement)))
                  .toList()
                  .forEach(CompletableFuture::join));
      return Optional.empty();
    } catch (CompletionException | CqlException e) {
      return Optional.of(CourseMessage.FAILED.of(requireNonNullElse(e.getCause(), e)));
    }
  }
}
