package dev.ringside.app.ui.frame.window;

import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.workbench.editor.Documents;
import dev.ringside.app.userfiles.Drafts;
import dev.ringside.app.userfiles.PropertiesFile;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.app.userfiles.UserFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** What the window remembers between runs. Opening and closing it wait for the disk. */
public record UserState(
    UserFolder home,
    Drafts drafts,
    List<Documents.Restored> restored,
    Properties settings,
    ExecutorService disk)
    implements AutoCloseable {
  public static UserState open(UserFolder home) throws StartFailure {
    try {
      Drafts drafts = Drafts.claim(home.drafts());
      // The timer that saves drafts may fire once more after the last of them has been written.
      ExecutorService disk =
          new ThreadPoolExecutor(
              1,
              1,
              0,
              TimeUnit.SECONDS,
              new LinkedBlockingQueue<>(),
              Thread.ofPlatform().name("files").daemon().factory(),
              new ThreadPoolExecutor.DiscardPolicy());
      return new UserState(
          home,
          drafts,
          Documents.restore(drafts, home.language().locale()),
          new PropertiesFile(home.settings()).read(),
          disk);
    } catch (IOException e) {
      throw home.unusable(e);
    }
  }

  /** Writes a fault of Ringside's own to standard error and to the log. */
  void log(Throwable fault) {
    StringWriter trace = new StringWriter();
    fault.printStackTrace(new PrintWriter(trace));
    System.err.print(trace);
    disk.execute(() -> {
      try {
        Files.writeString(
            home.errorLog(),
            Instant.now() + " " + trace,
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND);
      } catch (IOException e) {
        System.err.println("Cannot write " + home.errorLog() + ": " + TextFiles.explain(e));
      }
    });
  }

  @Override
  public void close() {
    disk.close();
    try {
      drafts.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
