package dev.ringside.app.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;

/** The scripts that come with Ringside. */
public enum Samples {
  DEMO_DATA("demo/data.cql"),
  DEMO_TOUR("demo/tour.cql"),
  EXAMPLE_WORKLOAD("workload/example.cql"),
  CASSANDRA_SETTINGS("help/cassandra-settings.txt"),
  SHELL_HELP("help/shell.txt"),
  CONNECT_PYTHON("connect/python.txt"),
  CONNECT_JAVA("connect/java.txt"),
  CONNECT_CQLSH("connect/cqlsh.txt");

  private final String path;

  Samples(String path) {
    this.path = path;
  }

  public String text() {
    return read(path);
  }

  /** The first script, with its comments in the reader's language. */
  public static String tour(Locale language) {
    return language.equals(Locale.ENGLISH)
        ? DEMO_TOUR.text()
        : read("demo/tour_" + language + ".cql");
  }

  public static String read(String path) {
    try (InputStream in = Samples.class.getResourceAsStream("/dev/ringside/samples/" + path)) {
      return new String(requireNonNull(in, path).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
