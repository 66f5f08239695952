package dev.ringside.app.ui.frame.window;

import static java.util.Objects.requireNonNullElse;

import com.sun.glass.ui.Application;
import dev.ringside.app.text.Language;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.userfiles.WindowInbox;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Starts JavaFX, and shows the window until the user closes it. Its callers name no view, so that
 * the start-up cache of a server holds none.
 */
public final class Desktop {
  private Desktop() {}

  /** Later starts reach the window through the inbox. */
  public static void open(WindowSetup setup, WindowInbox inbox) throws StartFailure {
    run(
        setup,
        window -> {
          Runnable stopListening = inbox.listen(window::raise);
          return window.show().thenRun(stopListening);
        });
  }

  /** Shows nothing, and ends by itself. */
  public static void rehearse(WindowSetup setup, int millis) throws StartFailure {
    run(setup, window -> window.rehearse(millis));
  }

  /** The function is given the new window, and returns a future of its end. */
  private static void run(WindowSetup setup, Function<MainWindow, CompletableFuture<Void>> life)
      throws StartFailure {
    CompletableFuture<FinderFiles> finder = startToolkit();
    for (WindowSetup next = setup; next != null; ) {
      next =
          show(
              next,
              window -> {
                finder.join().giveTo(window);
                return life.apply(window);
              });
    }
  }

  private static @Nullable WindowSetup show(
      WindowSetup setup, Function<MainWindow, CompletableFuture<Void>> life) throws StartFailure {
    try (UserState state = UserState.open(setup.home());
        OpenClusters clusters =
            setup.clusters(
                new Texts(
                    Language.chosen(state.settings().getProperty(Language.SETTING, "")).locale(),
                    ZoneId.systemDefault()),
                Platform::runLater)) {
      return CompletableFuture.completedFuture(setup)
          .thenComposeAsync(
              _ -> {
                MainWindow window = new MainWindow(setup, state, clusters);
                Thread.setDefaultUncaughtExceptionHandler((_, fault) -> window.report(fault));
                return life.apply(window).thenApply(_ -> Optional.ofNullable(window.successor()));
              },
              Platform::runLater)
          .join()
          .orElse(null);
    }
  }

  /** Says what is missing, where JavaFX would print a stack trace. */
  private static CompletableFuture<FinderFiles> startToolkit() throws StartFailure {
    if (System.getProperty("os.name").equals("Linux")
        && requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
      throw new StartFailure(StartMessage.NO_DISPLAY.of());
    }
    // Colour fringes on text look wrong on most of today's screens.
    System.setProperty("prism.lcdtext", "false");
    try {
      Platform.setImplicitExit(false);
      CompletableFuture<FinderFiles> finder = new CompletableFuture<>();
      Platform.startup(() -> finder.complete(introduce(Application.GetApplication())));
      return finder;
    } catch (RuntimeException | UnsatisfiedLinkError e) {
      if (String.valueOf(e.getMessage()).contains("DISPLAY")) {
        throw new StartFailure(StartMessage.DISPLAY_UNUSABLE.of(System.getenv("DISPLAY")), e);
      }
      throw new StartFailure(StartMessage.WINDOW_FAILED.of(e), e);
    }
  }

  private static FinderFiles introduce(Application application) {
    // A desktop matches a window to its icon and menu entry by this name, which is otherwise
    // "java".
    application.setName("Ringside");
    FinderFiles finder = new FinderFiles(application);
    application.setEventHandler(finder);
    return finder;
  }
}
