package dev.ringside.app.ui.editor;

import dev.ringside.app.ui.kit.Parts;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.fxmisc.richtext.CodeArea;

/**
 * One line's margins: its number and a dot on the left, and on the right the outcome of the
 * statement that starts there.
 */
final class Margin extends HBox {
  private static final double GAP = 18;
  private static final double LEAST_ROOM = 60;

  private final CodeArea area;
  private final Label note = Parts.label("", "margin-note");
  private final Text ruler = Parts.styled(new Text(), "margin-ruler");

  Margin(CodeArea area, Marks marks, int line) {
    this.area = area;
    getStyleClass().add("margin");
    Region dot = Parts.dot("margin-dot");
    dot.setVisible(false);
    int digits = Integer.toString(area.getParagraphs().size()).length();
    getChildren()
        .addAll(
            Parts.label(String.format(Locale.ROOT, "%" + digits + "d", line + 1), "line-number"),
            dot);
    if (line >= area.getParagraphs().size()) {
      return;
    }
    int start = area.getAbsolutePosition(line, 0);
    marks.touching(start, start + area.getParagraphLength(line)).stream()
        .filter(mark -> mark.span().start() >= start && !mark.remark().text().isEmpty())
        .reduce((_, later) -> later)
        .map(Marks.Mark::remark)
        .ifPresent(remark -> {
          Parts.explained(remark.tone().paint(dot), remark.text()).setVisible(true);
          Parts.explained(remark.tone().paint(note), remark.text())
              .setText(Parts.oneLine(remark.text()));
          note.setManaged(false);
          ruler.setText(area.getText(line));
          ruler.setManaged(false);
          ruler.setVisible(false);
          getChildren().addAll(note, ruler);
        });
  }

  /** The note takes only the room that the line's text leaves. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    double right = area.getWidth() - GAP;
    double room = right - GAP - getWidth() - ruler.getLayoutBounds().getWidth();
    double width = Math.min(room, Math.ceil(note.prefWidth(-1)));
    note.setVisible(room >= LEAST_ROOM);
    note.resizeRelocate(right - width, 0, Math.max(0, width), getHeight());
  }
}
