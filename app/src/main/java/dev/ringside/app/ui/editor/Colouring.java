package dev.ringside.app.ui.editor;

import dev.ringside.app.ui.model.Latest;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.engine.cql.Highlighter;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/**
 * Colours the text that is in view. Tokens are found off the UI thread, so a long script types as
 * fast as a short one.
 */
final class Colouring {
  private static final int SPARE_LINES = 60;

  private final CodeArea area;
  private final Document document;
  private final Latest<Lexed> lexing;
  private long edits;
  private Lexed lexed = new Lexed(-1, List.of());
  private IndexRange paintedLines = new IndexRange(0, 0);
  private IndexRange painted = new IndexRange(0, 0);

  private record Lexed(long edits, List<Highlighter.Highlight> tokens) {}

  Colouring(CodeArea area, Document document, Workspace workspace) {
    this.area = area;
    this.document = document;
    lexing =
        new Latest<>(
            workspace.ui(),
            this::lex,
            fresh -> {
              lexed = fresh;
              paint();
            },
            workspace::complain);
    area.estimatedScrollYProperty()
        .addListener((_, _, _) -> workspace.ui().execute(this::paintIfScrolledAway));
    area.heightProperty()
        .addListener((_, _, _) -> workspace.ui().execute(this::paintIfScrolledAway));
    lexing.refresh();
  }

  /** Whether the position may be in view. */
  boolean mayShow(int position) {
    return lexed.edits() != edits
        || (painted.getStart() <= position && position <= painted.getEnd());
  }

  void textChanged() {
    edits++;
    lexing.refresh();
  }

  private Optional<CompletableFuture<Lexed>> lex() {
    long version = edits;
    String text = document.text();
    return Optional.of(
        CompletableFuture.supplyAsync(() -> new Lexed(version, Highlighter.highlight(text))));
  }

  private void paintIfScrolledAway() {
    IndexRange visible = visibleLines();
    if (visible.getStart() < paintedLines.getStart() || visible.getEnd() > paintedLines.getEnd()) {
      paint();
    }
  }

  void paint() {
    if (lexed.edits() != edits) {
      return;
    }
    IndexRange visible = visibleLines();
    paintedLines =
        new IndexRange(
            Math.max(0, visible.getStart() - SPARE_LINES),
            Math.min(area.getParagraphs().size() - 1, visible.getEnd() + SPARE_LINES));
    int from = area.getAbsolutePosition(paintedLines.getStart(), 0);
    int to =
        area.getAbsolutePosition(
            paintedLines.getEnd(), area.getParagraphLength(paintedLines.getEnd()));
    painted = new IndexRange(from, to);
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    int at = from;
    for (Highlighter.Highlight token : lexed.tokens()) {
      if (token.end() > from && token.start() < to) {
        int start = Math.max(from, token.start());
        int end = Math.min(to, token.end());
        spans
            .add(List.of(), start - at)
            .add(List.of("cql-" + token.style().name().toLowerCase(Locale.ROOT)), end - start);
        at = end;
      }
    }
    area.setStyleSpans(from, spans.add(List.of(), to - at).create());
    document.marks().touching(from, to).forEach(mark -> mark.fault().ifPresent(this::underline));
  }

  private void underline(Marks.Span fault) {
    area.setStyleSpans(
        fault.start(),
        area.getStyleSpans(fault.start(), fault.end())
            .mapStyles(styles -> Stream.concat(styles.stream(), Stream.of("fault")).toList()));
  }

  private IndexRange visibleLines() {
    return area.getVisibleParagraphs().isEmpty()
        ? new IndexRange(0, 0)
        : new IndexRange(area.firstVisibleParToAllParIndex(), area.lastVisibleParToAllParIndex());
  }
}
