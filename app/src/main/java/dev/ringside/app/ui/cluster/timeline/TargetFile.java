package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A file that the user has named in a form. */
final class TargetFile {
  private TargetFile() {}

  /** Goes on at once if there is no such file, and otherwise asks whether to replace it. */
  static void confirm(Frame frame, String name, Consumer<Path> then) {
    Texts texts = frame.texts();
    try {
      Path file = TextFiles.path(name.strip()).toAbsolutePath();
      frame
          .scope()
          .read(
              frame.disk(),
              () -> Files.exists(file),
              exists -> {
                if (exists) {
                  frame
                      .dialogs()
                      .confirm(
                          texts.get("stretch.replace", file.getFileName()),
                          file.toString(),
                          texts.get("stretch.replace.verb"),
                          () -> then.accept(file));
                } else {
                  then.accept(file);
                }
              },
              frame.scope()::complain);
    } catch (CqlException noName) {
      frame.scope().complain(noName.message());
    }
  }
}
