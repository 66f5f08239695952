package dev.ringside.app.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways that are a process of their own, started by the checkout's launcher. */
final class Piped {
  private static final Pattern PORT = Pattern.compile("\"port\": ?(\\d+)");
  private static final Pattern FAILURE = Pattern.compile("^<stdin>:\\d+");

  private Piped() {}

  static final class Shell implements Way.Mounting {
    private Process process;

    Shell(List<String> options) throws IOException {
      start(options);
    }

    private void start(List<String> options) throws IOException {
      process =
          launcher(List.of("shell", "--output=csv", "--allow-generated-writes"), options)
              .redirectErrorStream(true)
              .start();
    }

    @Override
    public String run(String script) throws IOException {
      // A long script would fill the pipe while the shell waits for its answers to be read.
      Thread.startVirtualThread(() -> send(process, script + "\nSHOW VERSION;"));
      String last = "";
      String line = process.inputReader().readLine();
      while (!line.startsWith("[Ringside")) {
        assertThat(line).doesNotContainPattern(FAILURE);
        last = line.isBlank() ? last : line;
        line = process.inputReader().readLine();
      }
      return last;
    }

    @Override
    public void mount(Path sstables) throws IOException {
      process.destroyForcibly();
      start(List.of("--sstables=" + sstables));
    }

    @Override
    public void close() {
      process.destroyForcibly();
    }
  }

  /** The server as the packages for test suites start it, and speak to it. */
  static final class Wrapper implements Way {
    private final Process process;
    private final String port;

    Wrapper(List<String> options) throws IOException {
      process =
          launcher(List.of("serve", "--port=0", "--ready=json", "--control"), options)
              .redirectError(Redirect.DISCARD)
              .start();
      MatchResult ready =
          PORT.matcher(process.inputReader().readLine()).results().findFirst().orElseThrow();
      port = ready.group(1);
    }

    @Override
    public String run(String script) throws IOException {
      send(
          process,
          "{\"cql\": \""
              + new String(JsonStringEncoder.getInstance().quoteAsString(script))
              + "\"}");
      String answer = process.inputReader().readLine();
      assertThat(answer).startsWith("{\"rows\"");
      return answer.substring(answer.lastIndexOf('{'));
    }

    @Override
    public void close() {
      process.destroyForcibly();
    }
  }

  /** The shell as a client of a server, which it reaches through the Java driver. */
  static final class Driver implements Way {
    private final Wrapper server;
    private final Shell client;

    Driver(List<String> options) throws IOException {
      server = new Wrapper(options);
      client = loggedIn("127.0.0.1", server.port);
    }

    @Override
    public String run(String script) throws IOException {
      return client.run(script);
    }

    @Override
    public void close() {
      client.close();
      server.close();
    }
  }

  static Shell loggedIn(String host, String port) throws IOException {
    return new Shell(
        List.of(host, port, "-u", "cassandra", "-p", "cassandra", "--request-timeout=120"));
  }

  private static ProcessBuilder launcher(List<String> command, List<String> options) {
    return new ProcessBuilder(
        Stream.of(List.of("../ringside"), command, options).flatMap(List::stream).toList());
  }

  private static void send(Process process, String text) {
    try {
      process.outputWriter().append(text).append('\n').flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
