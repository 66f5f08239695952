package dev.ringside.app.ui.frame.kit;

import dev.ringside.app.text.Language;
import dev.ringside.app.text.VisibleText;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Turns a remark in a label into its English, by which the web knows an error, and copies that. */
public final class EnglishSwitch extends HBox {
  public EnglishSwitch(Remark remark, Labeled label) {
    ToggleButton english =
        Parts.styled(new ToggleButton(Language.ENGLISH.ownName()), "small", "flat", "to-english");
    english.setMinWidth(USE_PREF_SIZE);
    english.setOnAction(_ ->
        label.setText(VisibleText.lines(english.isSelected() ? remark.english() : remark.text())));
    // It shows only beside English words.
    Button copy =
        Parts.iconButton(Feather.COPY, "Copy", "copy-english", () -> Parts.copy(remark.english()));
    Parts.showWhile(copy, english.selectedProperty());
    setMinWidth(USE_PREF_SIZE);
    Parts.styled(this, "english-switch").getChildren().addAll(copy, english);
  }
}
