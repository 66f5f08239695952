package dev.ringside.app.ui.workbench.design;

import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.config.Setting;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A lab's settings in their groups, each with its default in its empty field. */
final class SettingsEditor extends VBox {
  private static final double FIELD_WIDTH = 210;

  private final SettingsModel model;
  private final Texts texts;
  private final ListView<Setting<?>> list =
      Parts.styled(new ListView<>(), "plain-list", "settings");

  SettingsEditor(SettingsModel model, Texts texts) {
    this.model = model;
    this.texts = texts;
    list.setId("settings");
    list.setAccessibleText(texts.get("settings.list"));
    list.setPrefHeight(380);
    list.setFocusTraversable(false);
    list.setPlaceholder(Parts.label(texts.get("settings.none"), "placeholder-text"));
    Parts.drawItems(list, this::draw);
    model.search.subscribe(_ -> {
      // A cell that keeps its item is not drawn again, though its heading may have changed.
      list.getItems().setAll(model.found());
      list.refresh();
    });
    Form search = new Form(texts);
    search.field("settings-search", texts.get("settings.search"), model.search);
    Parts.styled(this, "stack")
        .getChildren()
        .addAll(search, list, Form.note(texts.get("settings.note")));
  }

  private Node draw(Setting<?> setting) {
    Label key = Parts.label(setting.key(), "mono", "small");
    Control field = Parts.named(field(setting), setting.key());
    field.setId(setting.key());
    field.setMinWidth(FIELD_WIDTH);
    field.setMaxWidth(FIELD_WIDTH);
    HBox row =
        Parts.styled(new HBox(Parts.explained(key, setting.key()), Parts.spacer(), field), "group");
    int at = list.getItems().indexOf(setting);
    return at > 0 && list.getItems().get(at - 1).group() == setting.group()
        ? row
        : new VBox(Parts.label(texts.of("settings.group", setting.group()), "settings-group"), row);
  }

  private Control field(Setting<?> setting) {
    String usual =
        setting.usualText().matches("|-1") ? texts.get("settings.unset") : setting.usualText();
    List<String> choices =
        setting.kind().choices().stream()
            .filter(choice -> !choice.startsWith("MutualTls"))
            .toList();
    if (choices.isEmpty()) {
      return Form.text(model.field(setting), usual);
    }
    MenuButton picker =
        Form.picker(
            "",
            "",
            model.field(setting),
            choices.stream().map(choice -> choice.equals(usual) ? "" : choice).toList(),
            choice -> choice.isEmpty() ? usual : choice);
    model
        .field(setting)
        .subscribe(choice ->
            picker.pseudoClassStateChanged(PseudoClass.getPseudoClass("usual"), choice.isEmpty()));
    return picker;
  }
}
