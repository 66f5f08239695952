package dev.ringside.app.ui.editor;

import dev.ringside.app.core.Drafts;
import java.nio.file.Path;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The text of one tab. Its lines end in LF; a file that had CRLF is saved with it. */
public final class Document {
  private final StringBuilder text;
  private final String lineEnding;
  private final Marks marks = new Marks();
  private final StringProperty title = new SimpleStringProperty();
  private final BooleanProperty unsaved = new SimpleBooleanProperty();
  private @Nullable Path file;
  private String saved;

  /** {@code saved} is what would remain if the tab were closed. */
  Document(String title, @Nullable Path file, String saved, String text) {
    this.title.set(title);
    this.file = file;
    this.lineEnding = saved.contains("\r\n") ? "\r\n" : "\n";
    this.saved = withPlainLineEnds(saved);
    this.text = new StringBuilder(withPlainLineEnds(text));
    compare();
  }

  public ObservableValue<String> title() {
    return title;
  }

  public ObservableValue<Boolean> unsaved() {
    return unsaved;
  }

  public String text() {
    return text.toString();
  }

  @Nullable Path file() {
    return file;
  }

  Marks marks() {
    return marks;
  }

  void edit(int position, int removed, String inserted) {
    text.replace(position, position + removed, inserted);
    marks.edited(position, removed, inserted.length());
    compare();
  }

  String textForFile() {
    return text().replace("\n", lineEnding);
  }

  void savedAs(Path path, String written) {
    file = path;
    saved = withPlainLineEnds(written);
    title.set(titleOf(path));
    compare();
  }

  Drafts.Draft draft() {
    return new Drafts.Draft(title.get(), file, file == null || unsaved.get() ? text() : null);
  }

  static String titleOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private void compare() {
    unsaved.set(!saved.contentEquals(text));
  }

  private static String withPlainLineEnds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }
}
