package dev.ringside.app.course;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.PassingClusters;
import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.StartFailure;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import dev.ringside.engine.observe.Moment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns a stretch of a timeline into a lesson. It runs the statements twice on new clusters, and
 * claims what both runs agree on. Its methods wait.
 */
public record LessonWriter(Timeline timeline, PassingClusters scratch, Translator words) {
  private static final int LONGEST_HEADING = 70;

  /** These need files, another session or what the timeline does not record. */
  private static final Pattern UNREPEATABLE =
      Pattern.compile(
          "(?is)(ASYNC|DELIVER|LOSE|PAUSE|REWIND|RUN|SOURCE)\\b.*|COPY\\b(?!.*\\bSTDIN\\b).*");

  /** Some statements under one heading, or with no heading the setup. */
  private record Block(String heading, List<String> statements) {}

  /** The line runs from the timeline's start to the stretch's end, which begins at {@code from}. */
  public String write(String title, List<Moment> line, int from) throws IOException, StartFailure {
    for (Moment moment : line.subList(from + 1, line.size())) {
      obstacleIn(moment)
          .ifPresent(what -> {
            throw CqlException.invalid(CourseMessage.NOT_REPEATABLE.of(what));
          });
    }
    int base = from;
    while (base > 0 && obstacleIn(line.get(base)).isEmpty()) {
      base--;
    }
    List<Moment> replayed = line.subList(base + 1, line.size());
    LessonStart start = startAt(line.get(base), replayed);
    List<Block> blocks = blocks(start, replayed, from - base);
    List<Execution> first = run(blocks, start.shape());
    List<Execution> second = run(blocks, start.shape());
    List<Claims> claims = new ArrayList<>();
    for (int i = 0; i < first.size(); i++) {
      claims.add(
          i < start.statements().size()
              ? new Claims(List.of())
              : Claims.fitting(first.get(i), second.get(i)));
      for (Execution execution : List.of(first.get(i), second.get(i))) {
        claims
            .getLast()
            .brokenBy(execution, List.of())
            .ifPresent(why -> {
              throw CqlException.invalid(CourseMessage.DOES_NOT_REPLAY.of(why));
            });
      }
    }
    String markdown = markdown(title, start.shape(), blocks, claims.iterator());
    // It is refused here if it would be when it is opened.
    LessonReader.check(markdown);
    return markdown;
  }

  private static Optional<Message> obstacleIn(Moment moment) {
    return moment.way().leftOut() > 0
        ? Optional.of(CourseMessage.THINNED_STATEMENTS.of())
        : moment.way().statements().stream()
            .filter(ran -> !ran.whole() || UNREPEATABLE.matcher(ran.text()).matches())
            .findFirst()
            .map(ran -> Message.verbatim(shortened(ran.text())));
  }

  private LessonStart startAt(Moment moment, List<Moment> replayed) throws StartFailure {
    Path folder = scratch.newFolder();
    new Cancellation().await(timeline.copy(moment.id(), folder));
    try (Backend copy = scratch.open(folder, ClusterShape.of(1, 1, 1, 1))) {
      return LessonStart.of(
          copy,
          replayed.stream()
              .flatMap(each -> each.way().statements().stream())
              .map(Moment.Ran::text)
              .collect(joining("\n")));
    }
  }

  /** The first {@code unseen} moments belong to the setup. Each other statement is a step. */
  private static List<Block> blocks(LessonStart start, List<Moment> replayed, int unseen) {
    List<Block> blocks =
        new ArrayList<>(List.of(new Block("", new ArrayList<>(start.statements()))));
    Moment.Ran before = new Moment.Ran("", "", "ONE", "", true);
    for (int i = 0; i < replayed.size(); i++) {
      for (Moment.Ran ran : replayed.get(i).way().statements()) {
        if (i >= unseen) {
          blocks.add(new Block(shortened(ran.text()), new ArrayList<>()));
        }
        blocks.getLast().statements().addAll(settingsFor(ran, before));
        blocks.getLast().statements().add(ran.text());
        before = ran;
      }
    }
    if (blocks.size() == 1) {
      throw CqlException.invalid(CourseMessage.NO_STATEMENTS.of());
    }
    return blocks;
  }

  private static List<String> settingsFor(Moment.Ran ran, Moment.Ran before) {
    return Stream.of(
            ran.keyspace().isEmpty() || ran.keyspace().equals(before.keyspace())
                ? ""
                : ScriptRunner.use(ran.keyspace()),
            ran.consistency().equals(before.consistency())
                ? ""
                : "CONSISTENCY " + ran.consistency(),
            ran.coordinator().equals(before.coordinator())
                ? ""
                : "COORDINATOR " + (ran.coordinator().isEmpty() ? "AUTO" : ran.coordinator()))
        .filter(command -> !command.isEmpty())
        .toList();
  }

  /** The statements may come from someone else's lab, so they are confined as a lesson's are. */
  private List<Execution> run(List<Block> blocks, ClusterShape shape) throws StartFailure {
    ClusterShape asWritten =
        ClusterShape.of(
            shape.nodes().size(),
            shape.nodes().firstEntry().getValue(),
            shape.racks(),
            shape.tokens());
    try (Backend backend = scratch.openForLesson(asWritten)) {
      ScriptRunner runner =
          new ScriptRunner(backend, 0, ScriptFiles.confinedTo(scratch.newFolder(), _ -> {}));
      return blocks.stream()
          .flatMap(block -> block.statements().stream())
          .map(statement -> runner.run(statement.strip()))
          .toList();
    }
  }

  private String markdown(
      String title, ClusterShape shape, List<Block> blocks, Iterator<Claims> claims) {
    StringBuilder text =
        new StringBuilder(
            "# " + asWords(title) + "\n\n" + words.say(CourseMessage.WRITTEN_SUMMARY.of()) + "\n");
    for (Block block : blocks) {
      StringBuilder code = new StringBuilder();
      for (String statement : block.statements()) {
        String whole = statement.strip();
        code.append(whole).append(whole.endsWith(";") || whole.endsWith("\\.") ? "\n" : ";\n");
        claims.next().lines().forEach(claim -> code.append("--> ").append(claim).append('\n'));
      }
      String fence =
          "`"
              .repeat(
                  Pattern.compile("`+")
                      .matcher(code)
                      .results()
                      .mapToInt(run -> run.group().length() + 1)
                      .reduce(3, Math::max));
      String role =
          block.heading().isEmpty()
              ? "setup datacenters=%s nodes=%s racks=%s tokens=%s"
                  .formatted(
                      shape.nodes().size(),
                      shape.nodes().firstEntry().getValue(),
                      shape.racks(),
                      shape.tokens())
              : "view=" + viewFor(block.statements().getLast());
      text.append(block.heading().isEmpty() ? "" : "\n## " + asWords(block.heading()) + "\n");
      text.append("\n" + fence + "cql " + role + "\n" + code + fence + "\n");
    }
    return text.toString();
  }

  private static String viewFor(String statement) {
    if (statement.matches("(?is)(SELECT|INSPECT|CREATE|ALTER|DROP)\\b.*")) {
      return "results";
    }
    return statement.matches("(?is)NODETOOL\\b.*\\b(flush|compact)\\b.*") ? "storage" : "replicas";
  }

  private static String shortened(String statement) {
    return statement
        .strip()
        .replaceAll("\\s+", " ")
        .replaceFirst(";$", "")
        .replaceFirst("^(.{" + LONGEST_HEADING + "}).+", "$1…");
  }

  /** Markdown then shows it as it is. */
  private static String asWords(String text) {
    return text.replaceAll("\\s+", " ").replaceAll("[\\\\`*_\\[\\]<>#&!|]", "\\\\$0");
  }
}
