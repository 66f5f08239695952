package dev.ringside.app.ui.workbench.design;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.assist.KeyQueries;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Which queries the table's key allows, and how large one partition would be. */
final class KeyReport extends VBox {
  KeyReport(TableModel model, Texts texts) {
    ListView<KeyQueries.Query> queries = Parts.styled(new ListView<>(), "pick-list");
    queries.setId("queries");
    queries.setAccessibleText(texts.get("design.queries"));
    queries.setFixedCellSize(20);
    queries.setPrefHeight(142);
    queries.setPlaceholder(new Label());
    Parts.drawItems(
        queries,
        query ->
            Parts.explained(
                Parts.styled(
                    new HBox(
                        (query.allowed() ? Tone.GOOD : Tone.BAD)
                            .paint(Parts.whole(query.allowed() ? "✓" : "×", "verdict")),
                        Parts.label(
                            query.clauses(),
                            "mono",
                            "tiny",
                            query.allowed() ? "allowed" : "muted")),
                    "group"),
                query.clauses()
                    + "\n"
                    + texts.get(query.allowed() ? "design.allowed" : "design.refused")));
    TextField rows = Parts.field("rows", texts.get("design.rows"), model.rowsInPartition);
    TextField bytes = Parts.field("bytes", texts.get("design.bytes"), model.valueBytes);
    rows.setPrefColumnCount(6);
    bytes.setPrefColumnCount(3);
    Label size = Parts.label("", "problem");
    size.setId("partition-size");
    size.setPrefWidth(440);
    Runnable estimate =
        () ->
            model
                .size()
                .map(found ->
                    new Remark(
                        texts.get(
                                model.measured().isPresent()
                                    ? "design.sizeMeasured"
                                    : "design.size",
                                found.cells(),
                                texts.size(found.bytes()))
                            + (found.isLarge() ? " " + texts.get("design.large") : ""),
                        found.isLarge() ? Tone.WARNING : Tone.PLAIN))
                .orElse(Remark.NONE)
                .showIn(size);
    Runnable renew =
        () -> {
          bytes.setDisable(model.measured().isPresent());
          estimate.run();
        };
    model.stored.subscribe(_ -> renew.run());
    model
        .outcome()
        .subscribe(_ -> {
          queries.getItems().setAll(model.queries());
          renew.run();
        });
    model.rowsInPartition.subscribe(_ -> estimate.run());
    model.valueBytes.subscribe(_ -> estimate.run());
    setSpacing(5);
    getChildren()
        .addAll(
            Parts.label(texts.get("design.queries"), "strong"),
            queries,
            Parts.styled(
                new HBox(
                    Parts.label(texts.get("design.rows"), "small"),
                    rows,
                    Parts.label(texts.get("design.bytes"), "small"),
                    bytes),
                "group"),
            size);
  }
}
