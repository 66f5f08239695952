package dev.ringside.app.shell;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.VisibleText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads statements from the terminal until EXIT or Ctrl-D. */
public record Conversation(Backend backend, ScriptRunner runner, ShellFace face) {
  private static final Pattern SHOW_ERROR = Pattern.compile("(?i)\\s*SHOW\\s+ERROR[\\s;]*");

  /** With no file, the history lasts as long as the shell. */
  public void hold(@Nullable Path history) throws IOException {
    runner.play("SHOW HOST; SHOW VERSION", "", face);
    face.tell(ShellMessage.WELCOME.of());
    try (Prompt prompt = new Prompt(history, backend, face.hasColour())) {
      face.attach(prompt);
      for (String typed; (typed = prompt.read(label())) != null; ) {
        prompt.onInterrupt(runner::cancel);
        if (SHOW_ERROR.matcher(typed).matches()) {
          face.showLastErrorInEnglish();
        } else if (runner.play(typed, "", face).exited()) {
          return;
        }
        face.offerEnglish();
      }
    }
  }

  private String label() {
    String user = backend.role();
    String keyspace = runner.keyspace();
    return VisibleText.line(
            (user.isEmpty() ? "" : user + "@")
                + "cqlsh"
                + (keyspace == null ? "" : ":" + keyspace)
                + "> ")
        .replace("%", "%%");
  }
}
