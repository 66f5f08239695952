package dev.ringside.app.ui.workbench.schema;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.CqlPreview;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Two keyspaces to choose, and the script that makes one like the other. */
final class DiffView {
  private DiffView() {}

  static void open(DiffModel model, String keyspace, Frame frame) {
    Texts texts = frame.texts();
    List<DiffModel.Side> sides = new ArrayList<>(model.sides());
    DiffModel.Side first =
        sides.stream()
            .filter(side -> side.keyspace().name().equals(keyspace))
            .findFirst()
            .orElse(null);
    if (first == null) {
      return;
    }
    ObjectProperty<DiffModel.Side> target = new SimpleObjectProperty<>(first);
    ObjectProperty<DiffModel.Side> wanted =
        new SimpleObjectProperty<>(
            sides.stream()
                .filter(side -> !side.equals(first))
                .min(Comparator.comparing(side -> !side.keyspace().name().equals(keyspace)))
                .orElse(first));
    ObservableValue<String> script =
        Bindings.createStringBinding(
            () -> model.script(target.get(), wanted.get()), target, wanted);
    Form pickers = new Form(texts);
    pickers.wide(
        texts.get("diff.target"),
        Form.picker("diff-target", "", target, sides, DiffModel.Side::title));
    pickers.wide(
        texts.get("diff.model"),
        Form.picker("diff-model", "", wanted, sides, DiffModel.Side::title));
    Label note = Parts.label("", "problem");
    Remark hint = new Remark(texts.get("diff.hint"), Tone.PLAIN);
    hint.showIn(note);
    pickers.add(
        Parts.button(
            texts.get("diff.script"),
            "diff-script",
            () ->
                frame
                    .dialogs()
                    .chooseFilesToOpen()
                    .forEach(file ->
                        model.read(
                            file,
                            side -> {
                              sides.clear();
                              sides.addAll(model.sides());
                              wanted.set(side);
                              hint.showIn(note);
                            },
                            failure -> failure.showIn(note)))),
        2,
        1);
    CqlPreview preview = new CqlPreview(script, texts);
    preview.setPrefHeight(330);
    VBox body = Parts.styled(new VBox(pickers, preview, note), "stack");
    body.setPrefWidth(780);
    frame
        .dialogs()
        .form(
            texts.get("diff.title"),
            body,
            texts.get("diff.toEditor"),
            new SimpleBooleanProperty(true),
            () ->
                model
                    .editorOf(target.get())
                    .orElse(frame.scripts())
                    .open("changes.cql", script.getValue()));
  }
}
