package dev.ringside.app.ui.workbench.folder;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.workbench.editor.Documents;
import dev.ringside.app.ui.workbench.editor.EditorView;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.stage.DirectoryChooser;

/** Joins the folder of scripts and the recent files to the window. */
public final class FolderFeature {
  private FolderFeature() {}

  public static void install(Frame frame, EditorView editor) {
    Documents documents = editor.documents();
    FolderModel model = new FolderModel(frame.scope(), frame.remembered().text("folder", ""));
    BiConsumer<Path, Integer> open =
        (file, line) ->
            documents.open(file, line == 0 ? editor::focusText : () -> editor.goToLine(line));
    Dock.Page page =
        frame
            .left()
            .add("folder.title", () -> new FolderView(model, frame.texts(), open))
            .availableWhile(model.path().map(path -> !path.isEmpty()));
    model.showing().bind(page.showing());
    // Another program may have changed the folder meanwhile.
    frame
        .dialogs()
        .owner()
        .focusedProperty()
        .subscribe((_, focused) -> {
          if (focused) {
            model.refresh();
          }
        });
    RecentFiles recent = new RecentFiles(frame.remembered().text("recent-files", ""));
    documents.onFile(file -> {
      recent.add(file);
      model.refresh();
    });
    Consumer<Path> openFolder =
        folder -> {
          model.path().set(folder.toAbsolutePath().toString());
          page.enter();
        };
    documents.onFolder(openFolder);
    Commands commands = frame.commands();
    commands.separate(Section.FILE);
    commands.add(Section.FILE, "folder.open", () -> choose(frame).ifPresent(openFolder));
    commands
        .add(Section.FILE, "folder.find", page::enter)
        .on("Shortcut+Shift+H")
        .enabledIf(() -> !model.path().get().isEmpty());
    commands.addGroup(
        Section.FILE,
        "folder.recent",
        () ->
            recent.all().stream()
                .map(file ->
                    new Command(
                        Texts.dotted(
                            String.valueOf(file.getFileName()), String.valueOf(file.getParent())),
                        () -> open.accept(file, 0)))
                .toList());
  }

  private static Optional<Path> choose(Frame frame) {
    return Optional.ofNullable(new DirectoryChooser().showDialog(frame.dialogs().owner()))
        .map(File::toPath);
  }
}
