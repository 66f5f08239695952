package dev.ringside.app.launcher;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.ConnectFailure;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.DriverPorts;
import dev.ringside.app.backend.driver.BareClient;
import dev.ringside.app.shell.Streams;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.text.VisibleText;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.Identifiers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "nodetool",
    sortOptions = false,
    description = "Runs a nodetool command on the Ringside node that listens at a port.",
    footer =
        "%n'help' lists the commands. 'start node node2' starts a stopped node, also through the port before the first node's.%nExits 0, 1 if it could not connect, or 2 if the command failed.")
final class NodetoolCommand implements Callable<Integer> {
  private static final Pattern NODE_CONTROL =
      Pattern.compile("(?i)(START|STOP|CRASH) NODE node\\d+");

  @Option(
      names = {"-h", "--host"},
      paramLabel = "HOST",
      description = "Default 127.0.0.1.")
  private String host = "127.0.0.1";

  @Option(
      names = {"-p", "--port"},
      paramLabel = "PORT",
      description = "The node's CQL port (default 9042).")
  private int port = DriverPorts.DEFAULT;

  @Option(
      names = {"-u", "--username"},
      paramLabel = "ROLE",
      description = "A superuser, if login is on.")
  private String user = "";

  @Option(
      names = {"-pw", "--password"},
      paramLabel = "PASSWORD",
      description = "Otherwise it is taken from RINGSIDE_PASSWORD.")
  private String password = requireNonNullElse(System.getenv("RINGSIDE_PASSWORD"), "");

  @Option(
      names = "--trust",
      paramLabel = "FILE",
      description = "Use TLS, and trust these certificates: PEM, or a key store.")
  private @Nullable Path trusted;

  @Option(names = "--cert", paramLabel = "FILE", description = "A client certificate, as PEM.")
  private @Nullable Path certificate;

  @Option(names = "--key", paramLabel = "FILE", description = "Its private key, as PEM.")
  private @Nullable Path key;

  @SuppressWarnings("UnusedVariable")
  @Option(names = "--help", usageHelp = true, description = "Show this help message and exit.")
  private boolean help;

  @Parameters(
      paramLabel = "COMMAND",
      description = "Such as: status, flush shop, getendpoints shop orders ada.")
  private List<String> words = new ArrayList<>();

  private final Streams streams;

  NodetoolCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws StartFailure {
    Connection connection =
        Connection.BLANK
            .with(Connection.Setting.HOST, host)
            .with(Connection.Setting.PORT, port)
            .with(Connection.Setting.TLS, trusted != null || certificate != null)
            .with(Connection.Setting.TRUSTED, trusted)
            .with(Connection.Setting.CLIENT_CERTIFICATE, certificate)
            .with(Connection.Setting.CLIENT_KEY, key);
    try (BareClient client = greet(connection)) {
      String node =
          client
              .ringsideNode()
              .orElseThrow(
                  () -> new StartFailure(StartMessage.NOT_RINGSIDE.of(connection.address())));
      logIn(client);
      client
          .run(statement(node), warning -> tell("Warning: " + warning))
          .forEach(line -> streams.out().println(VisibleText.report(line)));
      return 0;
    } catch (CqlException e) {
      tell("nodetool: " + e.getMessage());
    } catch (IOException e) {
      tell(
          "nodetool: the connection to " + connection.address() + " broke before the answer came.");
    }
    return Main.FAILED;
  }

  private void logIn(BareClient client) throws IOException, StartFailure {
    try {
      client.start(user, password);
    } catch (CqlException refusal) {
      throw new StartFailure(
          user.isEmpty() ? StartMessage.NODETOOL_NEEDS_LOGIN.of() : refusal.message(), refusal);
    }
  }

  /** Scripts read what nodetool says, so it is English for everyone. */
  private void tell(String line) {
    streams.tell(Message.verbatim(line));
  }

  private static BareClient greet(Connection connection) throws StartFailure {
    try {
      return BareClient.greet(connection);
    } catch (ConnectFailure e) {
      throw e.step() != ConnectFailure.Step.PORT
          ? e
          : new StartFailure(StartMessage.NO_NODETOOL_PORT.of(e), e);
    }
  }

  private String statement(String node) {
    String plain = String.join(" ", words);
    return NODE_CONTROL.matcher(plain).matches()
        ? plain
        : "NODETOOL "
            + (node.equals("lab") ? "" : "ON " + node + " ")
            + words.stream().map(Identifiers::quoteString).collect(joining(" "));
  }
}
