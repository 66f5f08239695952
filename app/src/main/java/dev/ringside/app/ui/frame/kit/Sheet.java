package dev.ringside.app.ui.frame.kit;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * Titles, sentences and small tables, one under another. Only what is on the screen is laid out.
 */
public final class Sheet extends ListView<SheetLine> {
  private static final double MARGINS = 38;
  private static final double TWO_LINES = 38;

  public Sheet(ObservableList<SheetLine> lines, Consumer<SheetLine> onClick) {
    super(lines);
    Parts.styled(this, "plain-list", "walked", "report-sheet");
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          SheetLine line = getFocusModel().getFocusedItem();
          if (event.getCode() == KeyCode.ENTER
              && !event.isShortcutDown()
              && line != null
              && line.table() != null) {
            event.consume();
            onClick.accept(line);
          }
        });
    setPrefHeight(0);
    setPlaceholder(new Label());
    VBox.setVgrow(this, Priority.ALWAYS);
    Parts.drawItems(this, line -> draw(line, onClick));

    widthProperty().subscribe((_, _) -> refresh());
  }

  private Node draw(SheetLine line, Consumer<SheetLine> onClick) {
    HBox box =
        Parts.styled(
            new HBox(), "sheet-line", "sheet-" + line.kind().name().toLowerCase(Locale.ROOT));
    double[] widths = line.widths(getWidth() - MARGINS);
    for (int i = 0; i < widths.length; i++) {
      SheetLine.Field field = line.fields().get(i);
      Label label = field.node() == null ? Parts.label("") : Parts.nodeName(field.node());
      label.setText(field.text());
      field.tone().paint(Parts.styled(label, field.mono() ? "mono" : "words"));
      label.setWrapText(!field.mono() || field.text().contains(" "));
      label.setMaxHeight(line.kind() == SheetLine.Kind.NOTE ? USE_COMPUTED_SIZE : TWO_LINES);
      label.setPrefWidth(widths[i]);
      box.getChildren()
          .add(
              line.kind() == SheetLine.Kind.NOTE || field.text().isEmpty()
                  ? label
                  : Parts.explained(label, field.text()));
    }
    if (line.table() != null) {
      box.getStyleClass().add("leading");
      box.setOnMousePressed(_ -> onClick.accept(line));
    }
    return box;
  }
}
