package dev.ringside.app.ui.workbench.editor;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Remedies;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.assist.check.Finding;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.PlainTextChange;

/** The editor of one document. */
final class ScriptArea extends CodeArea {
  /** More edits than this become one, which is quicker but forgets the outcomes between them. */
  private static final int MOST_SEPARATE_EDITS = 40;

  /** What stands beside a line: the outcome of a run, or else a finding. */
  record Aside(Remark remark, boolean ran) {
    static final Aside NONE = new Aside(Remark.NONE, false);
  }

  private final Document document;
  private final ViewScope scope;
  private final ChecksModel checks;
  private final Colouring colouring;
  private final CompletionList completions;
  private final HoverCard hover;
  private final Set<Margin> margins = Collections.newSetFromMap(new WeakHashMap<>());

  /** A fast script changes its marks far more often than the screen can show. */
  private final PauseTransition redraw = new PauseTransition(javafx.util.Duration.millis(30));

  private final Text ruler = new Text();
  private List<Stretch> matches = List.of();

  /** What an input method shows while the user is still choosing it. */
  private Stretch composing = new Stretch(0, 0);

  private List<Integer> brackets = List.of();
  private boolean marksChanged;
  private Consumer<Marks.Mark> onRecall = _ -> {};

  ScriptArea(Document document, Documents documents, ViewScope scope) {
    super(document.text());
    this.document = document;
    this.scope = scope;
    checks = new ChecksModel(document, scope);
    colouring = new Colouring(this, document, scope);
    completions = new CompletionList(this, checks.assistant(), scope);
    hover = new HoverCard(this, scope);
    setAccessibleText(scope.texts().get("editor.name"));

    moveTo(0);
    requestFollowCaret();
    document.editThrough(this::apply);
    multiPlainChanges().subscribe(changes -> take(changes, documents));
    setParagraphGraphicFactory(line -> {
      Margin margin = new Margin(this, line);
      margins.add(margin);
      return margin;
    });
    colouring.addLayer(this::decorate);
    redrawWhenNeeded();
    listenToKeys();
  }

  Document document() {
    return document;
  }

  ChecksModel checks() {
    return checks;
  }

  Stretch selected() {
    return new Stretch(getSelection().getStart(), getSelection().getEnd());
  }

  void select(Stretch stretch) {
    selectRange(stretch.start(), stretch.end());
    requestFollowCaret();
  }

  void reveal(int position) {
    showParagraphInViewport(
        offsetToPosition(Math.min(position, getLength()), Bias.Forward).getMajor());
  }

  /** As one step to undo. The selection stays with its text. */
  void apply(List<TextEdit> edits) {
    if (edits.isEmpty()) {
      return;
    }
    Stretch before = selected();
    List<TextEdit> ordered =
        edits.stream().sorted(Comparator.comparingInt(edit -> edit.replaced().start())).toList();
    getUndoManager().preventMerge();
    if (edits.size() > MOST_SEPARATE_EDITS) {
      int from = ordered.getFirst().replaced().start();
      int to = ordered.getLast().replaced().end();
      replaceText(
          from,
          to,
          TextEdit.apply(
              getText(from, to), ordered.stream().map(edit -> edit.shifted(-from)).toList()));
    } else {
      var change = createMultiChange();
      ordered
          .reversed()
          .forEach(edit ->
              change.replaceTextAbsolutely(
                  edit.replaced().start(), edit.replaced().end(), edit.text()));
      change.commit();
    }
    getUndoManager().preventMerge();
    select(
        new Stretch(
            Math.min(getLength(), Edits.moved(before.start(), edits)),
            Math.min(getLength(), Edits.moved(before.end(), edits))));
  }

  void showMatches(List<Stretch> found) {
    matches = found;
    colouring.paint();
  }

  void complete() {
    completions.open();
  }

  void explainCaret() {
    checks.showAll();
    hover.open(getCaretPosition());
  }

  void jumpToPartner() {
    if (!brackets.isEmpty()) {
      int target =
          getCaretPosition() <= brackets.getFirst() + 1
              ? brackets.getLast() + 1
              : brackets.getFirst();
      select(new Stretch(target, target));
    }
  }

  /** Those at the caret or, if there are none, those on its line. */
  List<Finding> findingsAtCaret() {
    List<Finding> here = checks.around(getCaretPosition(), getCaretPosition());
    Stretch line = lineAt(getCurrentParagraph());
    return here.isEmpty() ? checks.around(line.start(), line.end()) : here;
  }

  List<Command> remedies(List<Finding> findings) {
    long version = document.version();
    return Remedies.of(
        findings,
        fix -> {
          if (document.version() == version) {
            apply(fix.edits());
            requestFocus();
          }
        },
        scope);
  }

  /** On the screen; empty if the position is out of view. */
  Optional<Bounds> boundsAt(int position) {
    return getScene() == null
        ? Optional.empty()
        : position < getLength() && !getText(position, position + 1).equals("\n")
            ? getCharacterBoundsOnScreen(position, position + 1)
            : getCaretBounds();
  }

  void onRecall(Consumer<Marks.Mark> listener) {
    onRecall = listener;
  }

  /** For a click on the outcome beside a line. */
  void recall(int index) {
    markOf(lineAt(index)).ifPresent(onRecall);
  }

  private Optional<Marks.Mark> markOf(Stretch line) {
    return document.marks().touching(line.start(), line.end()).stream()
        .filter(mark -> mark.span().start() >= line.start() && !mark.remark().text().isEmpty())
        .reduce((_, later) -> later);
  }

  Aside asideOf(int index) {
    Stretch line = lineAt(index);
    return markOf(line)
        .map(mark -> new Aside(mark.remark(), true))
        .or(() ->
            checks.within(line.start(), line.end()).stream()
                .filter(finding ->
                    finding.span().start() >= line.start()
                        && finding.severity() != Finding.Severity.NOTE)
                .findFirst()
                .map(finding ->
                    new Aside(
                        new Remark(scope.texts().say(finding.message()), Findings.toneOf(finding)),
                        false)))
        .orElse(Aside.NONE);
  }

  void setFontSize(int pixels) {
    setStyle("-fx-font-size: " + pixels + "px");
    ruler.setFont(Font.font("JetBrains Mono", pixels));
    redraw.play();
  }

  double widthOf(int line) {
    ruler.setText(Parts.oneLine(getText(line).replace("\t", "    ")));
    return ruler.getLayoutBounds().getWidth();
  }

  @Override
  protected void handleInputMethodEvent(InputMethodEvent event) {
    boolean begun = composing.end() > composing.start();
    // A click brings such empty events, which would replace the selection with nothing.
    if (!begun && event.getComposed().isEmpty() && event.getCommitted().isEmpty()) {
      return;
    }
    int start = begun ? composing.start() : selected().start();
    super.handleInputMethodEvent(event);
    start += event.getCommitted().length();
    composing =
        new Stretch(
            start,
            start + event.getComposed().stream().mapToInt(run -> run.getText().length()).sum());
    checks.typingAt(composing.end());
    requestFollowCaret();
  }

  void closeCards() {
    completions.close();
    hover.close();
  }

  private Stretch lineAt(int index) {
    int start = getAbsolutePosition(index, 0);
    return new Stretch(start, start + getParagraphLength(index));
  }

  private void take(List<PlainTextChange> changes, Documents documents) {
    for (PlainTextChange change : changes) {
      documents.edit(
          document, change.getPosition(), change.getRemoved().length(), change.getInserted());
      colouring.edited(change.getPosition());
      checks.edited(
          change.getPosition(), change.getRemoved().length(), change.getInserted().length());
    }
    matches = List.of();
    hover.close();
    // The view is in the middle of the change, and cannot yet say which lines show.
    scope.ui().execute(colouring::refresh);
    redraw.play();
  }

  private void decorate(Stretch part, Colouring.Brush brush) {
    checks
        .within(part.start(), part.end())
        .forEach(finding -> brush.paint(finding.span(), Findings.underlineOf(finding)));
    document
        .marks()
        .touching(part.start(), part.end())
        .forEach(mark -> mark.fault().ifPresent(fault -> brush.paint(fault, "fault")));
    matches.stream()
        .filter(match -> match.end() > part.start() && match.start() < part.end())
        .forEach(match -> brush.paint(match, "match"));
    brush.paint(composing, "composing");
    brackets = Edits.brackets(document.text(), colouring.tokens(), getCaretPosition());
    brackets.forEach(at -> brush.paint(new Stretch(at, at + 1), "bracket"));
  }

  private void redrawWhenNeeded() {
    redraw.setOnFinished(_ -> {
      if (marksChanged) {
        marksChanged = false;
        checks.publish();
      }
      // A window that has closed has lost its style sheets.
      if (getScene() != null
          && getScene().getWindow() != null
          && !getScene().getWindow().isShowing()) {
        return;
      }
      margins.removeIf(margin -> margin.getParent() == null);
      List.copyOf(margins).forEach(Margin::refresh);
      colouring.paint();
    });
    document
        .marks()
        .onChange(() -> {
          marksChanged = true;
          redraw.play();
        });
    Changes.onEach(checks.findings(), redraw::play);
    widthProperty().subscribe((_, _) -> redraw.play());
    caretPositionProperty()
        .subscribe((_, _) ->
            scope
                .ui()
                .execute(() -> {
                  checks.caretMoved(getCaretPosition());
                  if (!brackets.equals(
                      Edits.brackets(document.text(), colouring.tokens(), getCaretPosition()))) {
                    colouring.paint();
                  }
                }));
  }

  private void listenToKeys() {
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          hover.close();
          if (completions.press(event) || press(event)) {
            event.consume();
          }
        });
    addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          String character = event.getCharacter();
          if (!event.isShortcutDown() && !event.isAltDown() && character.matches("\\P{Cc}+")) {
            scope.ui().execute(() -> completions.typed(character));
          }
        });
    addEventFilter(InputMethodEvent.ANY, _ -> closeCards());
    addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> closeCards());
    // A click that ends a composition has picked a line that is gone, and only its place on the
    // screen is still right.
    setOnOutsideSelectionMousePressed(event -> {
      Point2D at = screenToLocal(event.getScreenX(), event.getScreenY());
      moveTo(hit(at.getX(), at.getY()).getInsertionIndex(), SelectionPolicy.CLEAR);
    });
    addEventFilter(ContextMenuEvent.ANY, this::followRightClick);
    CaretRest.install(this);
    addEventFilter(ScrollEvent.SCROLL, _ -> closeCards());
    focusedProperty()
        .subscribe(focused ->
            scope
                .ui()
                .execute(() -> {
                  if (!isFocused()) {
                    completions.close();
                  }
                }));
  }

  private boolean press(KeyEvent event) {
    if (event.getCode() == KeyCode.BACK_SPACE) {
      scope.ui().execute(() -> completions.typed(""));
    } else if (event.isShortcutDown() || event.isControlDown() || event.isAltDown()) {
      if (!event.getCode().isModifierKey()) {
        completions.close();
      }
    } else if (event.getCode() == KeyCode.ENTER) {
      replaceSelection(Edits.lineBreak(document.text(), selected().start()));
      requestFollowCaret();
      return true;
    } else if (event.getCode() == KeyCode.TAB) {
      apply(
          event.isShiftDown()
              ? Edits.outdent(document.text(), selected())
              : Edits.indent(document.text(), selected()));
      return true;
    }
    return false;
  }

  /** The menu acts on what was clicked, unless that is part of the selection. */
  private void followRightClick(ContextMenuEvent event) {
    Point2D at = screenToLocal(event.getScreenX(), event.getScreenY());
    int clicked = hit(at.getX(), at.getY()).getInsertionIndex();
    if (!event.isKeyboardTrigger()
        && (clicked < getSelection().getStart() || clicked > getSelection().getEnd())) {
      moveTo(clicked, SelectionPolicy.CLEAR);
    }
  }
}
