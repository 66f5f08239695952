package dev.ringside.app.ui.learning;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.course.LessonReader;
import dev.ringside.app.course.Picture;
import dev.ringside.app.text.VisibleText;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Background;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleExpression;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Draws a lesson's Markdown. HTML stays text, and a link that leads to no web page is only its
 * words.
 */
final class Prose {
  /** In characters. */
  private static final int LONGEST_WORD = 16;

  private static final int CELL_PADDING = 4;

  private final Dialogs dialogs;

  /** A step is drawn anew at each change, and its pictures need not be decoded anew. */
  private final Map<Picture, CompletableFuture<Image>> images = new WeakHashMap<>();

  Prose(Dialogs dialogs) {
    this.dialogs = dialogs;
  }

  Region of(org.commonmark.node.Node block) {
    return switch (block) {
      case Paragraph _ -> flow(block, "plain");
      case Heading _ -> flow(block, "strong");
      case FencedCodeBlock code -> listing(code.getLiteral());
      case IndentedCodeBlock code -> listing(code.getLiteral());
      case HtmlBlock html -> listing(html.getLiteral());
      case ListBlock list -> list(list);
      case TableBlock table -> table(table);
      default -> of(LessonReader.childrenOf(block));
    };
  }

  VBox of(List<org.commonmark.node.Node> blocks) {
    VBox box = Parts.styled(new VBox(), "prose");
    blocks.forEach(block -> box.getChildren().add(of(block)));
    return box;
  }

  /** Words beside a mark, such as a bullet. */
  static HBox marked(Node mark, Region words) {
    HBox.setHgrow(words, Priority.ALWAYS);
    return Parts.styled(new HBox(mark, words), "prose-item");
  }

  private Region list(ListBlock list) {
    VBox box = Parts.styled(new VBox(), "prose");
    for (org.commonmark.node.Node item : LessonReader.childrenOf(list)) {
      String mark = list instanceof OrderedList ? (box.getChildren().size() + 1) + "." : "•";
      box.getChildren().add(marked(Parts.whole(mark), of(item)));
    }
    return box;
  }

  /** The columns share the width by what their cells need. */
  private Region table(TableBlock table) {
    GridPane grid = Parts.styled(new GridPane(), "prose-table");
    Map<Integer, Integer> lengths = new TreeMap<>();
    for (org.commonmark.node.Node part : LessonReader.childrenOf(table)) {
      for (org.commonmark.node.Node row : LessonReader.childrenOf(part)) {
        int line = grid.getRowCount();
        List<org.commonmark.node.Node> cells = LessonReader.childrenOf(row);
        for (int i = 0; i < cells.size(); i++) {
          TableCell cell = (TableCell) cells.get(i);
          TextFlow words =
              Parts.styled(
                  flow(cell, cell.isHeader() ? "strong" : "plain"),
                  cell.isHeader() ? "prose-heading" : "prose-cell");
          words.setTextAlignment(
              cell.getAlignment() == null
                  ? TextAlignment.LEFT
                  : TextAlignment.valueOf(cell.getAlignment().name()));
          grid.add(words, i, line);
          lengths.merge(i, roomFor(wordsOf(cell)), Math::max);
        }
      }
    }
    int all = lengths.values().stream().mapToInt(length -> length).sum();
    for (int length : lengths.values()) {
      ColumnConstraints column = new ColumnConstraints(0, 0, Double.MAX_VALUE);
      column.setPercentWidth(100.0 * length / all);
      grid.getColumnConstraints().add(column);
    }
    return grid;
  }

  /** A sentence can wrap, so it counts for little more than its longest word. */
  private static int roomFor(String words) {
    int longest =
        Math.min(
            LONGEST_WORD, Stream.of(words.split(" ", -1)).mapToInt(String::length).max().orElse(0));
    return CELL_PADDING + longest + Math.min(LONGEST_WORD, (words.length() - longest) / 6);
  }

  private static String wordsOf(org.commonmark.node.Node parent) {
    return LessonReader.childrenOf(parent).stream()
        .map(inline ->
            switch (inline) {
              case org.commonmark.node.Text text -> text.getLiteral();
              case Code code -> code.getLiteral();
              case Picture picture -> picture.description();
              case SoftLineBreak _ -> " ";
              default -> wordsOf(inline);
            })
        .collect(joining());
  }

  /** Its words may say anything, so the tooltip shows where it leads. */
  private Node link(Link link, URI page, TextFlow flow) {
    String address = page.toASCIIString();
    Hyperlink words =
        Parts.styled(
            new Hyperlink(wordsOf(link).isBlank() ? address : wordsOf(link)), "prose-link");
    words.setMnemonicParsing(false);
    words.setWrapText(true);
    words.maxWidthProperty().bind(flow.widthProperty());
    words.setAccessibleHelp(address);
    words.setOnAction(_ -> Browser.open(page));
    return Parts.explained(words, address);
  }

  /** It is as wide as the panel at most, and a click shows it larger. */
  private Node picture(Picture picture, TextFlow flow) {
    if (!picture.refusal().isEmpty()) {
      return Parts.styled(
          new Text(
              "["
                  + VisibleText.line(
                      Texts.dotted(picture.description(), dialogs.texts().say(picture.refusal())))
                  + "]"),
          "word",
          "missing");
    }
    String name =
        picture.description().isBlank()
            ? dialogs.texts().get("lesson.picture")
            : picture.description();
    Hyperlink frame = Parts.styled(new Hyperlink(), "prose-picture");
    CompletableFuture<Image> decoded =
        images.computeIfAbsent(
            picture, _ -> Background.compute(() -> new Image(picture.content())).orElseThrow());
    var _ =
        decoded.thenAcceptAsync(
            image -> {
              if (image.isError()) {
                frame.setText(name);
                return;
              }
              frame.setGraphic(fitted(image, flow.widthProperty().subtract(2)));
              frame.setOnAction(_ -> enlarge(image, name));
            },
            decoded.isDone() ? Runnable::run : Platform::runLater);
    return Parts.explained(Parts.named(frame, name), name);
  }

  private void enlarge(Image image, String name) {
    Scene window = dialogs.owner().getScene();
    ImageView large = fitted(image, window.widthProperty().multiply(0.8));
    large.setFitHeight(Math.min(image.getHeight(), window.getHeight() * 0.7));
    dialogs.show(Parts.shortened(name, 80), new StackPane(Parts.named(large, name)));
  }

  private static ImageView fitted(Image image, DoubleExpression room) {
    ImageView view = new ImageView(image);
    view.setPreserveRatio(true);
    view.fitWidthProperty().bind(Bindings.max(1, Bindings.min(room, image.widthProperty())));
    return view;
  }

  private static Region listing(String code) {
    Label text = Parts.sentence(code.stripTrailing(), "mono", "small");
    text.setMaxWidth(Double.MAX_VALUE);
    Button copy = Parts.styled(new Button(null, new FontIcon(Feather.COPY)), "flat", "icon-button");
    copy.setOnAction(_ -> Parts.copy(code));
    copy.setAccessibleText(code);
    StackPane.setAlignment(copy, Pos.TOP_RIGHT);
    return Parts.styled(new StackPane(text, copy), "prose-listing");
  }

  private TextFlow flow(org.commonmark.node.Node block, String style) {
    TextFlow flow = Parts.styled(new TextFlow(), "prose-flow");
    addInlines(flow, block, style);
    return flow;
  }

  private void addInlines(TextFlow flow, org.commonmark.node.Node parent, String style) {
    BiConsumer<String, String> add =
        (words, look) -> flow.getChildren().add(Parts.styled(new Text(words), "word", look));
    for (org.commonmark.node.Node inline : LessonReader.childrenOf(parent)) {
      switch (inline) {
        case org.commonmark.node.Text text -> add.accept(text.getLiteral(), style);
        case HtmlInline html -> add.accept(html.getLiteral(), style);
        case Code code -> add.accept(code.getLiteral(), "code");
        case SoftLineBreak _ -> add.accept(" ", style);
        case HardLineBreak _ -> add.accept("\n", style);
        case Picture picture -> flow.getChildren().add(picture(picture, flow));
        case Link link ->
            Browser.webPageOf(link.getDestination())
                .ifPresentOrElse(
                    page -> flow.getChildren().add(link(link, page, flow)),
                    () -> addInlines(flow, link, style));
        case Emphasis _ -> addInlines(flow, inline, "term");
        case StrongEmphasis _ -> addInlines(flow, inline, "strong");
        default -> addInlines(flow, inline, style);
      }
    }
  }
}
