package dev.ringside.app.ui.workbench.folder;

import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.workbench.editor.Documents;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.ScriptFolder;
import dev.ringside.app.userfiles.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The open folder, and the search across it. It is read only while it shows. */
final class FolderModel {
  private final ViewScope scope;
  private final StringProperty path;
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final StringProperty search = new SimpleStringProperty("");
  private final ObjectProperty<@Nullable ScriptFolder> folder = new SimpleObjectProperty<>();
  private final ObjectProperty<List<ScriptFolder.Match>> matches =
      new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Remark> status = new SimpleObjectProperty<>(Remark.NONE);
  private final Latest<Runnable> reading;
  private volatile String wanted = "";

  /** The path is empty while no folder is open. */
  FolderModel(ViewScope scope, StringProperty path) {
    this.scope = scope;
    this.path = path;
    reading =
        new Latest<>(
            scope.ui(),
            this::read,
            Runnable::run,
            reason -> status.set(scope.texts().failure(reason)));
    search.subscribe(text -> wanted = text.strip());
    path.subscribe((_, _) -> {
      folder.set(null);
      search.set("");
    });
    List.of(path, showing, search).forEach(source -> source.subscribe((_, _) -> refresh()));
  }

  StringProperty path() {
    return path;
  }

  BooleanProperty showing() {
    return showing;
  }

  StringProperty search() {
    return search;
  }

  ObservableValue<@Nullable ScriptFolder> folder() {
    return folder;
  }

  ObservableValue<List<ScriptFolder.Match>> matches() {
    return matches;
  }

  /** What is missing from the tree or the search, or why either is empty. */
  ObservableValue<Remark> status() {
    return status;
  }

  void refresh() {
    reading.refresh();
  }

  private Optional<CompletableFuture<Runnable>> read() {
    String place = path.get();
    String text = wanted;
    return place.isEmpty() || !showing.get()
        ? Optional.empty()
        // Not on the thread that keeps the drafts, which a large folder would hold up.
        : Optional.of(
            CompletableFuture.supplyAsync(() -> look(place, text), Thread::startVirtualThread));
  }

  private Runnable look(String place, String text) {
    try {
      ScriptFolder read = ScriptFolder.read(Path.of(place));
      ScriptFolder.Found found =
          text.isEmpty()
              ? new ScriptFolder.Found(List.of(), List.of())
              : read.search(text, Documents::read, () -> !text.equals(wanted));
      return () -> {
        if (place.equals(path.get()) && text.equals(wanted)) {
          if (!read.equals(folder.get())) {
            folder.set(read);
          }
          matches.set(found.matches());
          status.set(describe(read, found));
        }
      };
    } catch (IOException e) {
      return () -> {
        folder.set(null);
        matches.set(List.of());
        status.set(scope.texts().failure(FileMessage.CANNOT_READ.of(place, TextFiles.explain(e))));
      };
    }
  }

  private Remark describe(ScriptFolder read, ScriptFolder.Found found) {
    Texts texts = scope.texts();
    String missing =
        Texts.dotted(
            read.cut() ? texts.get("folder.cut", ScriptFolder.MOST_ENTRIES) : "",
            found.matches().size() == ScriptFolder.MOST_MATCHES
                ? texts.get("folder.firstMatches", ScriptFolder.MOST_MATCHES)
                : "",
            found.unread().isEmpty()
                ? ""
                : texts.get("folder.unread", found.unread().size(), found.unread().getFirst()));
    if (!missing.isEmpty()) {
      return new Remark(missing, Tone.WARNING);
    } else if (read.files().isEmpty()) {
      return new Remark(texts.get("folder.none"), Tone.PLAIN);
    }
    return !wanted.isEmpty() && found.matches().isEmpty()
        ? new Remark(texts.get("history.noMatch"), Tone.PLAIN)
        : Remark.NONE;
  }
}
