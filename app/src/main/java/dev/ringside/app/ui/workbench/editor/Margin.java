package dev.ringside.app.ui.workbench.editor;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * One line's margins: its number and a dot on the left, and on the right what came of its
 * statement, or what is wrong with it. An outcome that has no room there goes under the line.
 */
final class Margin extends HBox {
  private static final int LEAST_DIGITS = 4;
  private static final double GAP = 18;
  private static final double LEAST_ROOM = 60;
  private static final double ROOM_FOR_OUTCOME = 240;
  private static final double LETTER_WIDTH = 5.8;
  private static final double USUAL_WIDTH = 62;
  private static final PseudoClass FOOTNOTE = PseudoClass.getPseudoClass("footnote");

  private final ScriptArea area;
  private final int line;

  /**
   * No label: a margin is made anew at each keystroke, and a control costs several times as much.
   */
  private final Text number = Parts.styled(new Text(), "line-number");

  private final Region dot = Parts.dot("margin-dot");
  private ScriptArea.Aside shown = ScriptArea.Aside.NONE;
  private @Nullable Label note;
  private double textWidth;
  private boolean under;

  Margin(ScriptArea area, int line) {
    this.area = area;
    this.line = line;
    dot.setVisible(false);
    recallOnClick(dot);
    setPickOnBounds(false);
    Parts.styled(this, "margin").getChildren().addAll(number, dot);
    refresh();
    parentProperty().subscribe(_ -> makeRoom());
  }

  void refresh() {
    int lines = area.getParagraphs().size();
    String digits = Integer.toString(line + 1);
    number.setText(
        " "
                .repeat(
                    Math.max(
                        0,
                        Math.max(LEAST_DIGITS, Integer.toString(lines).length()) - digits.length()))
            + digits);
    ScriptArea.Aside aside = line < lines ? area.asideOf(line) : ScriptArea.Aside.NONE;
    if (!aside.equals(shown)) {
      shown = aside;
      Remark remark = aside.remark();
      remark.tone().paint(dot).setVisible(aside.ran());
      getChildren().retainAll(number, dot);
      note = null;
      if (!remark.text().isEmpty()) {
        note =
            Parts.explained(
                remark
                    .tone()
                    .paint(
                        Parts.label(
                            Parts.oneLine(remark.text()),
                            aside.ran() ? "margin-note" : "margin-finding")),
                remark.text());
        note.setManaged(false);
        if (aside.ran()) {
          recallOnClick(note);
        }
        getChildren().add(note);
      }
    }
    if (note != null) {
      textWidth = area.widthOf(line);
      requestLayout();
    }
    boolean wasUnder = under;
    // Estimated, as the line's height is needed before anything in it has been laid out.
    under =
        aside.ran()
            && area.getWidth() - 2 * GAP - USUAL_WIDTH - textWidth
                < Math.min(
                    ROOM_FOR_OUTCOME,
                    LETTER_WIDTH
                        * new AttributedString(Parts.oneLine(aside.remark().text()))
                            .columnLength());
    if (under != wasUnder && getParent() != null) {
      makeRoom();
      if (under && line == area.getCurrentParagraph()) {
        getParent().applyCss();
        area.showParagraphInViewport(line);
        // The list of lines at times keeps the old height of a line that was styled so early.
        Platform.runLater(getParent()::requestLayout);
      }
    }
  }

  private void recallOnClick(Node outcome) {
    outcome.addEventHandler(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (event.isPrimaryButtonDown()) {
            area.recall(line);
          }
        });
  }

  private void makeRoom() {
    Optional.ofNullable(getParent()).ifPresent(box -> box.pseudoClassStateChanged(FOOTNOTE, under));
  }

  /** The note takes only the room that the line's text leaves. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (note != null) {
      double right = area.getWidth() - GAP;
      double room = right - getWidth() - (under ? 0 : GAP + textWidth);
      double width = Math.min(room, Math.ceil(note.prefWidth(-1)));
      double top = under ? getHeight() - snappedBottomInset() - 2 : 0;
      note.setVisible(room >= LEAST_ROOM);
      note.resizeRelocate(right - width, top, Math.max(0, width), getHeight() - top);
    }
  }
}
