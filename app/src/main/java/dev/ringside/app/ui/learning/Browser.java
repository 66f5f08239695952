package dev.ringside.app.ui.learning;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.stage.Stage;

/** The system's web browser, which JavaFX reaches only through an application. */
final class Browser extends Application {
  private Browser() {}

  /** Where a link leads, if that is a page on the web. No other link is followed. */
  static Optional<URI> webPageOf(String destination) {
    try {
      URI address = new URI(destination.replace(" ", "%20"));
      boolean onTheWeb =
          Stream.of("http", "https")
              .anyMatch(scheme -> scheme.equalsIgnoreCase(address.getScheme()));
      return onTheWeb && address.getAuthority() != null ? Optional.of(address) : Optional.empty();
    } catch (URISyntaxException malformed) {
      return Optional.empty();
    }
  }

  /** For the UI thread, as it calls the toolkit. It does not wait for the browser. */
  static void open(URI page) {
    new Browser().getHostServices().showDocument(page.toASCIIString());
  }

  @Override
  public void start(Stage never) {}
}
