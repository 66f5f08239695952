package dev.ringside.app.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.userfiles.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;

/** Reads a lesson from Markdown. docs/reference/lessons.md has the format. */
public final class LessonReader {
  private static final Set<String> VIEWS =
      Set.of(
          "results",
          "replicas",
          "trace",
          "storage",
          "tombstones",
          "load",
          "messages",
          "ring",
          "gossip");
  private static final int MOST_BYTES = 1_000_000;
  private static final Pattern MARK = Pattern.compile("^\\[([ xX]?)]\\s*");

  /**
   * Markdown knows its signs only before a plain space, and pasted text or an input method gives
   * others.
   */
  private static final Pattern LINE_START =
      Pattern.compile("(?m)^(?:(?:#+|>|-|\\d+\\.|\\[[\\hxX]]|```cql)\\h+)+");

  private final List<Lesson.Step> steps = new ArrayList<>();
  private final Section head = new Section("", 1);
  private Section section = head;
  private String title = "";
  private ClusterShape shape = ClusterShape.of(1, 3, 1, 16);

  /** The text under one heading, as far as it has been read. */
  private static final class Section {
    final String title;
    final int line;
    final List<Node> before = new ArrayList<>();
    final List<Node> after = new ArrayList<>();
    final List<LessonScript> checks = new ArrayList<>();
    Lesson.@Nullable Prediction prediction;
    LessonScript setup = LessonScript.EMPTY;
    LessonScript statements = LessonScript.EMPTY;
    LessonScript solution = LessonScript.EMPTY;
    String view = "";
    boolean pastStatements;

    Section(String title, int line) {
      this.title = title;
      this.line = line;
    }
  }

  private final boolean translation;

  private LessonReader(boolean translation) {
    this.translation = translation;
  }

  public static Lesson read(String id, String markdown) throws LessonFault {
    return new LessonReader(false).lesson(id, markdown, null);
  }

  /** A teacher's file. Progress in it is remembered by its name. */
  public static Lesson read(Path file) throws IOException {
    if (Files.size(file) > MOST_BYTES) {
      throw new LessonFault(1, CourseMessage.TOO_LARGE.of());
    }
    return new LessonReader(false)
        .lesson(
            "file-" + file.getFileName(), TextFiles.read(file), file.toAbsolutePath().getParent());
  }

  /** Throws if a file with this text would be refused. */
  static void check(String markdown) throws LessonFault {
    if (markdown.getBytes(UTF_8).length > MOST_BYTES) {
      throw new LessonFault(1, CourseMessage.TOO_LARGE.of());
    }
    read("", markdown);
  }

  static Lesson translate(Lesson original, String markdown) throws LessonFault {
    return original.inWordsOf(new LessonReader(true).lesson(original.id(), markdown, null));
  }

  public static String plain(Node words) {
    // Outside its list, an item is rendered as nothing.
    return words instanceof ListItem
        ? childrenOf(words).stream().map(LessonReader::plain).collect(joining(" "))
        : TextContentRenderer.builder().build().render(words).strip();
  }

  public static List<Node> childrenOf(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  private Lesson lesson(String id, String markdown, @Nullable Path folder) throws LessonFault {
    Parser parser =
        Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();
    String text =
        LINE_START
            .matcher(markdown.replaceFirst("^\uFEFF", ""))
            .replaceAll(start -> start.group().replaceAll("[\u00A0\u3000]", " "));
    Node document = parser.parse(text);
    document.accept(new LessonPictures(folder));
    for (Node block : childrenOf(document)) {
      take(block);
    }
    endSection();
    if (title.isEmpty() || steps.isEmpty()) {
      throw new LessonFault(1, CourseMessage.NO_TITLE.of());
    }
    return new Lesson(id, title, head.before, shape, head.setup, List.copyOf(steps));
  }

  private void take(Node block) throws LessonFault {
    switch (block) {
      case Heading heading when heading.getLevel() == 1 && title.isEmpty() ->
          title = plain(heading);
      case Heading heading when heading.getLevel() <= 2 -> {
        endSection();
        section = new Section(plain(heading), lineOf(heading));
      }
      case FencedCodeBlock code when code.getInfo().matches("(?i)cql\\b.*") -> takeCode(code);
      case Paragraph words
          when words.getFirstChild() instanceof Text first && first.getLiteral().startsWith("##") ->
          throw new LessonFault(lineOf(words), CourseMessage.NO_SPACE.of());
      case ThematicBreak _ -> section.pastStatements = true;
      case BlockQuote quote when quote.getLastChild() instanceof ListBlock choices ->
          section.prediction = prediction(quote, choices);
      default -> (section.pastStatements ? section.after : section.before).add(block);
    }
  }

  private void takeCode(FencedCodeBlock code) throws LessonFault {
    int line = lineOf(code);
    LessonScript script = LessonScript.read(code.getLiteral(), line + 1);
    String role = section == head ? "setup" : "statements";
    for (String word :
        code.getInfo().toLowerCase(Locale.ROOT).substring(3).strip().split("\\s+", -1)) {
      String[] pair = word.split("=", 2);
      if (pair.length == 2) {
        set(pair[0], pair[1], line);
      } else if (!word.isEmpty()) {
        role = word;
      }
    }
    if (!role.equals("setup") && script.entries().stream().anyMatch(entry -> entry.repeats() > 0)) {
      throw new LessonFault(line, CourseMessage.REPEAT_OUTSIDE_SETUP.of());
    }
    switch (role) {
      case "setup" -> section.setup = section.setup.followedBy(script);
      case "check" -> section.checks.add(script);
      case "solution" -> section.solution = section.solution.followedBy(script);
      case "statements" -> {
        section.statements = section.statements.followedBy(script);
        section.pastStatements = true;
      }
      default -> throw new LessonFault(line, CourseMessage.BAD_ROLE.of(role));
    }
  }

  private void set(String name, String value, int line) throws LessonFault {
    if (name.equals("view") && VIEWS.contains(value)) {
      section.view = value;
    } else if (name.equals("view")) {
      throw new LessonFault(line, CourseMessage.BAD_VIEW.of(new TreeSet<>(VIEWS), value));
    } else if (!value.matches("[1-9][0-9]{0,3}")) {
      throw new LessonFault(line, CourseMessage.BAD_NUMBER.of(name, value));
    } else {
      int number = Integer.parseInt(value);
      int datacenters = shape.nodes().size();
      int nodes = shape.nodes().firstEntry().getValue();
      shape =
          switch (name) {
            case "datacenters" -> ClusterShape.of(number, nodes, shape.racks(), shape.tokens());
            case "nodes" -> ClusterShape.of(datacenters, number, shape.racks(), shape.tokens());
            case "racks" -> ClusterShape.of(datacenters, nodes, number, shape.tokens());
            case "tokens" -> ClusterShape.of(datacenters, nodes, shape.racks(), number);
            default -> throw new LessonFault(line, CourseMessage.BAD_SETTING.of(name));
          };
    }
  }

  private static Lesson.Prediction prediction(BlockQuote quote, ListBlock list) throws LessonFault {
    List<Node> choices = childrenOf(list);
    List<Integer> right = new ArrayList<>();
    for (Node choice : choices) {
      if (choice.getFirstChild() != null
          && choice.getFirstChild().getFirstChild() instanceof Text text) {
        Matcher mark = MARK.matcher(text.getLiteral());
        if (mark.find() && !mark.group(1).isBlank()) {
          right.add(choices.indexOf(choice));
        }
        text.setLiteral(mark.replaceFirst(""));
      }
    }
    if (right.size() != 1 || choices.size() < 2 || quote.getFirstChild() instanceof ListBlock) {
      throw new LessonFault(lineOf(quote), CourseMessage.BAD_PREDICTION.of());
    }
    return new Lesson.Prediction(quote.getFirstChild(), choices, right.getFirst());
  }

  private void endSection() throws LessonFault {
    if (section != head) {
      List<Lesson.Goal> goals = takeGoals();
      steps.add(
          new Lesson.Step(
              section.title,
              section.before,
              section.prediction,
              section.setup,
              section.statements,
              section.view,
              section.after,
              goals,
              section.solution));
    }
  }

  private List<Lesson.Goal> takeGoals() throws LessonFault {
    List<LessonScript> checks = section.checks;
    boolean listed = !section.before.isEmpty() && section.before.getLast() instanceof OrderedList;
    List<Node> words =
        listed && (translation || !checks.isEmpty())
            ? childrenOf(section.before.removeLast())
            : List.of();
    if (!translation && words.size() != checks.size()) {
      throw new LessonFault(section.line, CourseMessage.BAD_GOALS.of(checks.size()));
    }
    return IntStream.range(0, words.size())
        .mapToObj(
            i -> new Lesson.Goal(words.get(i), translation ? LessonScript.EMPTY : checks.get(i)))
        .toList();
  }

  private static int lineOf(Node block) {
    return block.getSourceSpans().getFirst().getLineIndex() + 1;
  }
}
