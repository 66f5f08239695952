package dev.ringside.app.ui.workbench.editor;

import dev.ringside.app.userfiles.Drafts;
import dev.ringside.engine.assist.TextEdit;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The text of one tab. Its lines end in LF; a file that had CRLF is saved with it. */
public final class Document {
  private final StringBuilder text;
  private final Marks marks = new Marks();
  private final StringProperty title = new SimpleStringProperty();
  private final BooleanProperty unsaved = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable String> rival = new SimpleObjectProperty<>();
  private Consumer<List<TextEdit>> editor =
      edits -> edit(0, length(), TextEdit.apply(text(), edits));
  private String lineEnding;
  private @Nullable Path file;
  private String saved;
  private @Nullable String snapshot;
  private long version;
  private boolean quoted;

  /** {@code saved} is what would remain if the tab were closed. */
  Document(String title, @Nullable Path file, String saved, String text) {
    this.title.set(title);
    this.file = file;
    this.lineEnding = lineEndingOf(saved);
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
    if (snapshot == null) {
      snapshot = text.toString();
    }
    return snapshot;
  }

  int length() {
    return text.length();
  }

  Document quoted() {
    quoted = true;
    return this;
  }

  /** Whether it is a definition from the schema, as it came. */
  boolean isQuotation() {
    return quoted && version == 0;
  }

  /** Rises with each edit. */
  long version() {
    return version;
  }

  @Nullable Path file() {
    return file;
  }

  Marks marks() {
    return marks;
  }

  /** What another program has written to the file while the tab had changes of its own. */
  ObservableValue<@Nullable String> rival() {
    return rival;
  }

  /**
   * From now on changes go through this, which can undo them, and which reports each with {@link
   * #edit}.
   */
  void editThrough(Consumer<List<TextEdit>> area) {
    editor = area;
  }

  void apply(List<TextEdit> edits) {
    editor.accept(edits);
  }

  void edit(int position, int removed, String inserted) {
    text.replace(position, position + removed, inserted);
    snapshot = null;
    version++;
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
    rival.set(null);
    compare();
  }

  /** Takes the file's text if that loses nothing, and otherwise leaves the choice to the user. */
  void sawOnDisk(String content) {
    String plain = withPlainLineEnds(content);
    if (plain.equals(saved)) {
      rival.set(null);
    } else {
      rival.set(content);
      if (!unsaved.get() || plain.equals(text())) {
        settle(true);
      }
    }
  }

  /** The tab now holds the only copy. */
  void sawNoFile() {
    saved = "";
    rival.set(null);
    compare();
  }

  void settle(boolean takeRival) {
    String content = rival.get();
    if (content != null) {
      saved = withPlainLineEnds(content);
      lineEnding = lineEndingOf(content);
      rival.set(null);
      if (takeRival && !saved.equals(text())) {
        apply(List.of(new TextEdit(0, length(), saved)));
      }
      compare();
    }
  }

  Drafts.Draft draft(String cluster, String keyspace, boolean active) {
    return new Drafts.Draft(
        title.get(),
        file,
        file == null || unsaved.get() ? text() : null,
        hashOf(saved),
        cluster,
        keyspace,
        active);
  }

  static String hashOf(String content) {
    return Integer.toHexString(withPlainLineEnds(content).hashCode());
  }

  static String titleOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private void compare() {
    unsaved.set(!saved.contentEquals(text));
  }

  private static String lineEndingOf(String content) {
    return content.contains("\r\n") ? "\r\n" : "\n";
  }

  static String withPlainLineEnds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }
}
