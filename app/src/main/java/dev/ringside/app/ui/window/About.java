package dev.ringside.app.ui.window;

import dev.ringside.app.core.Product;
import dev.ringside.app.core.ThirdParty;
import dev.ringside.app.ui.frame.Frame;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Texts;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The version, and the licences of what Ringside is built on. */
final class About {
  private About() {}

  static void show(Frame frame) {
    Texts texts = frame.texts();
    TableView<ThirdParty> table = new TableView<>();
    table.setId("third-party");
    table.setAccessibleText(texts.get("about.parts"));
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.getStyleClass().add("dense");
    table.setPrefHeight(320);
    table.setPlaceholder(new Region());
    addColumn(table, texts.get("about.name"), 290, part -> part.name() + " " + part.version());
    addColumn(table, texts.get("about.licence"), 310, ThirdParty::licence);
    addColumn(table, texts.get("about.site"), 340, ThirdParty::site);
    VBox.setVgrow(table, Priority.ALWAYS);
    frame
        .disk()
        .execute(() -> {
          List<ThirdParty> parts = ThirdParty.all();
          frame.workspace().ui().execute(() -> table.getItems().setAll(parts));
        });
    VBox content =
        new VBox(
            10,
            Parts.sentence(texts.get("about.what")),
            Parts.sentence(texts.get("about.folder", frame.home().root())),
            Parts.sentence(texts.get("about.parts")),
            table);
    content.setPrefWidth(980);
    frame.dialogs().show(Product.nameAndVersion(), content);
  }

  private static void addColumn(
      TableView<ThirdParty> table, String title, double width, Function<ThirdParty, String> text) {
    TableColumn<ThirdParty, String> column = new TableColumn<>(title);
    column.setCellValueFactory(row -> new SimpleStringProperty(text.apply(row.getValue())));
    column.setCellFactory(_ ->
        new TableCell<>() {
          @Override
          protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            setText(item);
            setTooltip(item == null ? null : new Tooltip(item));
          }
        });
    column.setPrefWidth(width);
    table.getColumns().add(column);
  }
}
