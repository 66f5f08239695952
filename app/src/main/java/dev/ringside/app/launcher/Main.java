package dev.ringside.app.launcher;

import dev.ringside.app.shell.Streams;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.StartMessage;
import dev.ringside.app.userfiles.UserFolder;
import picocli.CommandLine;

/** The program's entry. */
public final class Main {
  static final int COULD_NOT_START = 1;
  static final int FAILED = 2;

  private Main() {}

  public static void main(String[] args) {
    JarTimes.restore();
    System.exit(run(UserFolder.find(), Streams.standard(), args));
  }

  /** Returns the exit status. */
  public static int run(UserFolder home, Streams standard, String... args) {
    Streams streams = standard.speaking(home.language());
    // Building the parser takes a tenth of a second, which a double-click need not wait for.
    int status =
        args.length == 0 ? openWindow(home, streams) : commandLine(home, streams).execute(args);
    streams.out().flush();
    return status;
  }

  private static int openWindow(UserFolder home, Streams streams) {
    try {
      return new WindowCommand(home).call();
    } catch (StartFailure refusal) {
      return refuse(refusal, streams);
    }
  }

  static int refuse(StartFailure refusal, Streams streams) {
    streams.tell(refusal.message());
    return COULD_NOT_START;
  }

  static CommandLine commandLine(UserFolder home, Streams streams) {
    CommandLine sstable = new CommandLine(new SSTableCommand(streams));
    CommandLine all =
        new CommandLine(new WindowCommand(home))
            .addSubcommand(new ShellCommand(home, streams))
            .addSubcommand(new ServeCommand(home, streams))
            .addSubcommand(new BenchCommand(streams))
            .addSubcommand(new CommandLine(new NodetoolCommand(streams)).setStopAtPositional(true))
            .addSubcommand(sstable)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setAllowOptionsAsOptionParameters(true)
            .setOut(streams.out())
            .setErr(streams.err())
            .setParameterExceptionHandler((mistake, _) -> {
              streams.tell(
                  StartMessage.SEE_HELP.of(
                      mistake.getMessage(),
                      mistake.getCommandLine().getCommandSpec().qualifiedName()));
              return COULD_NOT_START;
            })
            .setExecutionExceptionHandler((failure, _, _) -> {
              if (!(failure instanceof StartFailure refusal)) {
                throw failure;
              }
              return refuse(refusal, streams);
            });
    // Or a list of keys would take in the options after it.
    sstable.setAllowOptionsAsOptionParameters(false);
    return all;
  }
}
