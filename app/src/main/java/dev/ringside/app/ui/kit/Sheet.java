package dev.ringside.app.ui.kit;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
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
    Parts.styled(this, "plain-list", "report-sheet");
    setPrefHeight(0);
    setPlaceholder(new Label());
    VBox.setVgrow(this, Priority.ALWAYS);
    Parts.drawItems(this, line -> draw(line, onClick));
    // Its lines wrap, so their heights go with its width.
    widthProperty().subscribe((_, _) -> refresh());
  }

  private Node draw(SheetLine line, Consumer<SheetLine> onClick) {
    HBox box =
        Parts.styled(
            new HBox(), "sheet-line", "sheet-" + line.kind().name().toLowerCase(Locale.ROOT));
    double total = line.fields().stream().mapToDouble(SheetLine.Field::weight).sum();
    for (SheetLine.Field field : line.fields()) {
      Label label = field.node() == null ? Parts.label("") : Parts.nodeName(field.node());
      label.setText(field.text());
      field.tone().paint(Parts.styled(label, field.mono() ? "mono" : "words"));
      label.setWrapText(!field.mono() || field.text().contains(" "));
      label.setMaxHeight(line.kind() == SheetLine.Kind.NOTE ? USE_COMPUTED_SIZE : TWO_LINES);
      label
          .prefWidthProperty()
          .bind(widthProperty().subtract(MARGINS).multiply(field.weight() / total));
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
