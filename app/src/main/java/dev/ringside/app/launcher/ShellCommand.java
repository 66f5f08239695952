package dev.ringside.app.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.app.core.Backend;
import dev.ringside.app.core.Execution;
import dev.ringside.app.core.ScriptRunner;
import dev.ringside.app.core.StartFailure;
import dev.ringside.app.core.TextFiles;
import dev.ringside.app.core.UserFolder;
import dev.ringside.app.shell.OutputFormat;
import dev.ringside.app.shell.Shell;
import dev.ringside.app.shell.Streams;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "shell",
    sortOptions = false,
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    description = "Runs CQL from the terminal, a file or standard input.",
    footer = "%nExits 0, 1 if it could not start, or 2 if a statement failed.")
final class ShellCommand implements Callable<Integer> {
  private static final int STATEMENT_FAILED = 2;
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

  @Mixin private ClusterOptions cluster = new ClusterOptions();

  private final UserFolder home;
  private final Streams streams;

  ShellCommand(UserFolder home, Streams streams) {
    this.home = home;
    this.streams = streams;
  }

  @Override
  public Integer call() throws StartFailure {
    if (file != null && statements != null) {
      throw new StartFailure("Give --file or --execute, not both.");
    }
    String source =
        file != null ? file.toString() : statements != null ? "<execute>" : STANDARD_INPUT;
    try {
      // A file is read first, so that one that is not text changes nothing.
      return run(file != null ? TextFiles.read(file) : statements, source);
    } catch (IOException e) {
      throw new StartFailure("Cannot read " + source + ": " + TextFiles.explain(e) + ".", e);
    }
  }

  private int run(@Nullable String script, String source) throws StartFailure, IOException {
    boolean interactive = script == null && streams.inIsTerminal().getAsBoolean();
    try (Backend backend = cluster.choice(home).open()) {
      backend.notices().forEach(streams::tell);
      ScriptRunner runner = new ScriptRunner(backend, interactive ? SCREEN_PAGE : SCRIPT_PAGE);
      if (keyspace != null
          && runner.run(ScriptRunner.use(keyspaceName(keyspace)))
              instanceof Execution.Failed failed) {
        throw new StartFailure(failed.description());
      }
      Shell shell = new Shell(runner, streams, format);
      if (interactive) {
        streams.tell(Version.text() + ". End a statement with a semicolon; EXIT or Ctrl-D leaves.");
        shell.converse(home.shellHistory());
        return 0;
      }
      shell.run(
          script != null
              ? new StringReader(script)
              : new InputStreamReader(streams.in(), UTF_8.newDecoder()),
          source);
      if (streams.out().checkError()) {
        streams.tell("Not all results could be written to standard output.");
        return STATEMENT_FAILED;
      }
      return shell.anyFailed() ? STATEMENT_FAILED : 0;
    }
  }

  /** As in CQL, a name keeps its capitals only inside quotes. */
  private static String keyspaceName(String given) {
    return given.matches("\".+\"")
        ? given.substring(1, given.length() - 1)
        : given.toLowerCase(Locale.ROOT);
  }
}
