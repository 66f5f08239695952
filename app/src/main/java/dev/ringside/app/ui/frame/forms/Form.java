package dev.ringside.app.ui.frame.forms;

import dev.ringside.app.ui.frame.kit.Choosers;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.Window;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/**
 * Labelled fields, each tied to a property. Given a key, a field takes it as its id, with hyphens.
 */
public final class Form extends GridPane {
  private final Texts texts;

  public Form(Texts texts) {
    Parts.styled(this, "fields");
    this.texts = texts;
    ColumnConstraints labels = new ColumnConstraints();
    labels.setMinWidth(USE_PREF_SIZE);
    ColumnConstraints fields = new ColumnConstraints();
    fields.setHgrow(Priority.ALWAYS);
    getColumnConstraints().addAll(labels, fields);
  }

  public HBox row(String key, Node... nodes) {
    nodes[0].setId(key.replace('.', '-'));
    return captioned(texts.get(key), nodes);
  }

  /** A row of one control, as wide as the form allows. */
  public <T extends Control> T wide(String caption, T control) {
    control.setMaxWidth(Double.MAX_VALUE);
    captioned(caption, Parts.named(control, caption));
    return control;
  }

  public TextField field(String id, String caption, StringProperty text) {
    return wide(caption, Parts.field(id, "", text));
  }

  /** The first node is the one that is labelled, and takes the spare width. */
  private HBox captioned(String caption, Node... nodes) {
    Label label = new Label(caption);
    label.setLabelFor(nodes[0]);
    HBox.setHgrow(nodes[0], Priority.ALWAYS);
    HBox row = Parts.styled(new HBox(nodes), "group");
    label.visibleProperty().bind(row.visibleProperty());
    label.managedProperty().bind(row.managedProperty());
    addRow(getRowCount(), label, row);
    return row;
  }

  /** A node under the fields, with no label. */
  public <T extends Node> T under(T node) {
    add(node, 1, getRowCount());
    return node;
  }

  public static TextField text(StringProperty value, String prompt) {
    TextField field = new TextField();
    field.setPromptText(prompt);
    field.textProperty().bindBidirectional(value);
    return field;
  }

  public CheckBox tick(String key, BooleanProperty value) {
    CheckBox box = captionedTick(texts.get(key), value);
    box.setId(key.replace('.', '-'));
    return box;
  }

  /** A tick on a row of its own. */
  public CheckBox wideTick(String caption, BooleanProperty value) {
    CheckBox box = captionedTick(caption, value);
    add(box, 0, getRowCount(), 2, 1);
    return box;
  }

  private static CheckBox captionedTick(String caption, BooleanProperty value) {
    CheckBox box = new CheckBox(caption);
    box.setMnemonicParsing(false);
    box.setMinWidth(USE_PREF_SIZE);
    box.selectedProperty().bindBidirectional(value);
    return box;
  }

  public static <T> ComboBox<T> choice(
      Property<T> value, ObservableValue<List<T>> options, Function<T, String> name) {
    ComboBox<T> box = new ComboBox<>();
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T option) {
            return option == null ? "" : name.apply(option);
          }

          @Override
          public T fromString(String unused) {
            return box.getValue();
          }
        });
    box.setMaxWidth(Double.MAX_VALUE);
    // New items clear the box's choice, which must not reach the model.
    box.valueProperty()
        .subscribe((_, chosen) -> Optional.ofNullable(chosen).ifPresent(value::setValue));
    options.subscribe(all -> {
      T chosen = value.getValue();
      box.getItems().setAll(all);
      box.setValue(chosen);
    });
    value.subscribe(box::setValue);
    return box;
  }

  public static <T> ComboBox<T> choice(
      Property<T> value, List<T> options, Function<T, String> name) {
    return choice(value, new SimpleObjectProperty<>(options), name);
  }

  /** For a few options that never change. */
  public static <T> MenuButton picker(
      String id, String name, Property<T> chosen, List<T> options, Function<T, String> nameOf) {
    MenuButton picker = new MenuButton();
    picker.setId(id);
    picker.setMnemonicParsing(false);
    picker.setAccessibleText(name);
    picker.textProperty().bind(chosen.map(nameOf));
    Parts.fillOnShowing(
        picker,
        () ->
            options.stream()
                .map(option -> Parts.item(nameOf.apply(option), () -> chosen.setValue(option)))
                .toList());
    return picker;
  }

  /** A file's name, to be typed or picked. */
  public HBox file(String key, StringProperty name, String prompt, boolean toSave) {
    Button browse = new Button(texts.get("form.browse"));
    browse.setMinWidth(USE_PREF_SIZE);
    browse.setOnAction(_ -> {
      File present = new File(name.get());
      Window owner = getScene().getWindow();
      (toSave ? Choosers.toSave(owner, present) : Choosers.toOpen(owner, present))
          .map(Path::toString)
          .ifPresent(name::set);
    });
    return row(key, text(name, prompt), browse);
  }

  /** Wrapping text, which takes no room while it is empty. */
  public static Label sentence(ObservableValue<Remark> remark) {
    Label label = Parts.label("", "form-sentence");
    label.setWrapText(true);
    label.setMinHeight(USE_PREF_SIZE);
    label.setPrefWidth(300);
    label.setMaxWidth(Double.MAX_VALUE);
    remark.subscribe(now -> now.visible().showIn(label));
    Parts.showWhile(label, label.textProperty().isNotEmpty());
    return label;
  }

  public static Label note(String text) {
    return sentence(new SimpleObjectProperty<>(new Remark(text, Tone.PLAIN)));
  }
}
