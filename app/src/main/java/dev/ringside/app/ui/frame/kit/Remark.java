package dev.ringside.app.ui.frame.kit;

import dev.ringside.app.text.VisibleText;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;

/**
 * A few words, and how they should feel.
 *
 * @param english the same words as they can be searched for
 */
public record Remark(String text, Tone tone, String english) {
  public static final Remark NONE = new Remark("", Tone.PLAIN);

  public Remark(String text, Tone tone) {
    this(text, tone, text);
  }

  /** With a switch to the English after it, if that differs. */
  public void showIn(Labeled label) {
    tone.paint(label).setText(text);
    if (!english.equals(text)) {
      label.setContentDisplay(ContentDisplay.RIGHT);
      label.setGraphic(new EnglishSwitch(this, label));
    } else if (label.getGraphic() instanceof EnglishSwitch) {
      label.setGraphic(null);
    }
  }

  public Remark inOneLine() {
    return new Remark(Parts.oneLine(text), tone, Parts.oneLine(english));
  }

  /** With whatever must not be shown raw made visible. */
  public Remark visible() {
    return new Remark(VisibleText.lines(text), tone, VisibleText.lines(english));
  }
}
