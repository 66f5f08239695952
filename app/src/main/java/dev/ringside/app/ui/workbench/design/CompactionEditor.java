package dev.ringside.app.ui.workbench.design;

import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import java.util.stream.Stream;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The options of the chosen strategy, and what the one with the keyboard means. */
final class CompactionEditor extends VBox {
  private final Texts texts;
  private final Label meaning = Parts.label("", "problem");

  CompactionEditor(CompactionModel model, Texts texts) {
    this.texts = texts;
    ScrollPane scroll = new ScrollPane();
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroll.setPrefHeight(0);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    model.strategy.subscribe(strategy -> {
      Form form = new Form(texts);
      model.optionsOf(strategy).forEach(option -> add(option, form));
      scroll.setContent(form);
      meaning.setText("");
    });
    meaning.setId("compaction-meaning");
    Parts.styled(this, "stack", "compaction-options")
        .getChildren()
        .addAll(scroll, Tone.PLAIN.paint(meaning));
  }

  private void add(CompactionModel.Option option, Form form) {
    String usual = texts.get("design.usual", option.usual());
    Control control =
        option.choices().isEmpty()
            ? Form.text(option.value(), usual)
            : Form.picker(
                "",
                "",
                option.value(),
                Stream.concat(Stream.of(""), option.choices().stream()).toList(),
                choice -> choice.isEmpty() ? usual : choice);
    String explanation = texts.get("compaction.option." + option.name());

    control.setId(option.name());
    control.setAccessibleHelp(explanation);
    control
        .focusedProperty()
        .subscribe(focused -> {
          if (focused) {
            meaning.setText(explanation);
          }
        });
    form.wide(option.name(), Parts.explained(control, explanation));
  }
}
