package dev.ringside.app.launcher;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.Remote;
import dev.ringside.app.course.Explanations;
import dev.ringside.app.print.OutputFormat;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.shell.Conversation;
import dev.ringside.app.shell.ShellFace;
import dev.ringside.app.shell.Streams;
import dev.ringside.app.simulate.SimulateMessage;
import dev.ringside.app.simulate.Simulations;
import dev.ringside.app.text.Language;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.base.Consistency;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "shell",
    sortOptions = false,
    abbreviateSynopsis = true,
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    description = "Runs CQL and cqlsh's commands from the terminal, a file or standard input.",
    footer = "%nExits 0, 1 if it could not start or connect, or 2 if a statement failed.")
final class ShellCommand implements Callable<Integer> {
  private static final int SCREEN_PAGE = 100;
  private static final int SCRIPT_PAGE = 5000;
  private static final String STANDARD_INPUT = "<stdin>";

  @Option(
      names = {"-f", "--file"},
      paramLabel = "FILE",
      description = "Run this UTF-8 script, then exit.")
  private @Nullable Path file;

  @Option(
      names = {"-e", "--execute"},
      paramLabel = "CQL",
      description = "Run these statements, then exit.")
  private @Nullable String statements;

  @Option(
      names = {"-k", "--keyspace"},
      paramLabel = "NAME",
      description = "Start in this keyspace.")
  private @Nullable String keyspace;

  @Option(
      names = "--output",
      paramLabel = "FORMAT",
      description =
          "table (the default), csv, json, or spreadsheet: CSV in which no text can run as a formula.")
  private OutputFormat format = OutputFormat.TABLE;

  @Option(
      names = {"-C", "--color"},
      description = "Use colour even if the output is no terminal.")
  private boolean colour;

  @Option(names = "--no-color", description = "Never use colour.")
  private boolean noColour;

  @Option(
      names = {"-t", "--tty"},
      description = "Prompt even if the input is no terminal.")
  private boolean prompts;

  @Option(
      names = "--english",
      description = "Give errors and other messages in English, whatever your language.")
  private boolean english;

  @Option(
      names = "--allow-generated-writes",
      description = "Let FILL and RUN WORKLOAD write to a real cluster without asking.")
  private boolean allowsGeneratedWrites;

  @Option(
      names = "--fail-on-findings",
      description = "Exit with a failure if a SIMULATE has any finding.")
  private boolean failsOnFindings;

  @Option(names = "--disable-history", description = "Keep no history on disk.")
  private boolean noHistory;

  @Option(
      names = "--consistency-level",
      paramLabel = "LEVEL",
      description = "Start at this level (default ONE; with a bundle, LOCAL_QUORUM).")
  private @Nullable Consistency consistency;

  @Option(
      names = "--serial-consistency-level",
      paramLabel = "LEVEL",
      description = "Likewise (default SERIAL).")
  private Consistency serialConsistency = Consistency.SERIAL;

  /** Scripts that call cqlsh may pass these, which have nothing to change here. */
  @SuppressWarnings("UnusedVariable")
  @Option(
      names = {"--cqlversion", "--protocol-version", "--encoding", "--browser"},
      hidden = true)
  private List<String> unneededValues = new ArrayList<>();

  @SuppressWarnings("UnusedVariable")
  @Option(
      names = {"--debug", "--insecure-password-without-warning"},
      hidden = true)
  private boolean[] unneededFlags = {};

  @Mixin private ClusterOptions cluster = new ClusterOptions();
  @Mixin private ServerOptions server = new ServerOptions();

  private final UserFolder home;
  private Streams streams;

  ShellCommand(UserFolder home, Streams streams) {
    this.home = home;
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (english) {
      streams = streams.speaking(Language.ENGLISH);
    }
    try {
      return connectAndRun();
    } catch (StartFailure refusal) {
      return Main.refuse(refusal, streams);
    }
  }

  private int connectAndRun() throws StartFailure {
    if (file != null && statements != null) {
      throw new StartFailure(StartMessage.FILE_AND_EXECUTE.of());
    }
    try {
      if (file != null) {
        TextFiles.check(file);
      }
      try (Backend backend = open()) {
        backend.notices().forEach(streams::tell);
        backend.remote().ifPresent(Remote::leaveOutSubjects);
        return run(backend);
      }
    } catch (IOException e) {
      throw new StartFailure(
          FileMessage.CANNOT_READ.of(
              requireNonNullElse(file, STANDARD_INPUT), TextFiles.explain(e)),
          e);
    }
  }

  private Backend open() throws StartFailure {
    Optional<Connection> connection = server.connection(home);
    if (connection.isPresent() && cluster.isChosen()) {
      throw new StartFailure(StartMessage.HOST_AND_CLUSTER.of());
    }
    return connection.isPresent()
        ? server.open(connection.get(), home, streams)
        : cluster.start(home, streams::tell).opener().open();
  }

  private int run(Backend backend) throws StartFailure, IOException {
    boolean interactive =
        file == null && statements == null && (prompts || streams.inIsTerminal().getAsBoolean());
    Simulations simulations = new Simulations(cluster.choice(home).stored(home).opener(), false);
    ScriptRunner runner =
        new ScriptRunner(backend, interactive ? SCREEN_PAGE : SCRIPT_PAGE).simulating(simulations);
    for (String statement : opening()) {
      if (runner.run(statement) instanceof Execution.Failed failed) {
        throw new StartFailure(failed.description());
      }
    }
    ShellFace face =
        new ShellFace(
            streams,
            format,
            !noColour && (colour || (interactive && isColourWelcome())),
            new Explanations(backend, streams.words().language()));
    if (allowsGeneratedWrites) {
      face.allowGeneratedWrites();
    }
    if (interactive) {
      new Conversation(backend, runner, face).hold(noHistory ? null : home.shellHistory());
      return 0;
    }
    ScriptRunner.Ending ending =
        file != null
            ? runner.play(file, face)
            : statements != null
                ? runner.play(statements, "<execute>", face)
                : runner.play(face.input(), STANDARD_INPUT, face);
    if (streams.out().checkError()) {
      streams.tell(StartMessage.RESULTS_NOT_WRITTEN.of());
      return Main.FAILED;
    }
    if (failsOnFindings && simulations.anyFindings()) {
      streams.tell(SimulateMessage.HAD_FINDINGS.of());
      return Main.FAILED;
    }
    boolean partial = backend.files().filter(files -> !files.faults().isEmpty()).isPresent();
    return ending.anyFailed() || partial ? Main.FAILED : 0;
  }

  private List<String> opening() {
    List<String> opening = new ArrayList<>(List.of("SERIAL CONSISTENCY " + serialConsistency));
    Optional.ofNullable(consistency).ifPresent(level -> opening.add("CONSISTENCY " + level));
    Optional.ofNullable(keyspace)
        .or(server::keyspace)
        .ifPresent(name -> opening.add(ScriptRunner.use(keyspaceName(name))));
    return opening;
  }

  private boolean isColourWelcome() {
    return streams.outIsTerminal().getAsBoolean()
        && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
        && !"dumb".equals(System.getenv("TERM"));
  }

  /** As in CQL, a name keeps its capitals only inside quotes. */
  private static String keyspaceName(String given) {
    return given.matches("\".+\"")
        ? given.substring(1, given.length() - 1)
        : given.toLowerCase(Locale.ROOT);
  }
}
