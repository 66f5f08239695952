package dev.ringside.app.shell;

import dev.ringside.app.core.Execution;
import dev.ringside.app.core.ScriptRunner;
import dev.ringside.app.core.VisibleText;
import dev.ringside.engine.command.Result;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs scripts, printing their results and, as cqlsh does, going on after an error. */
public final class Shell {
  private static final Pattern EXIT = Pattern.compile("(?i)(EXIT|QUIT)[\\s;]*");

  private final ScriptRunner runner;
  private final Streams streams;
  private final Supplier<RowPrinter> printers;
  private final boolean printsReports;
  private BooleanSupplier wantsMore = () -> true;
  private boolean anyFailed;
  private boolean ended;

  public Shell(ScriptRunner runner, Streams streams, OutputFormat format) {
    this.runner = runner;
    this.streams = streams;
    this.printsReports = format == OutputFormat.TABLE;
    this.printers =
        switch (format) {
          case TABLE -> () -> new TablePrinter(streams.out());
          case JSON -> () -> new JsonPrinter(streams.out());
          case CSV, SPREADSHEET ->
              () ->
                  new CsvPrinter(
                      streams.out(),
                      format == OutputFormat.SPREADSHEET,
                      streams.outIsTerminal().getAsBoolean());
        };
  }

  public boolean anyFailed() {
    return anyFailed;
  }

  /** Runs each statement as soon as it has arrived. The source's name goes before its errors. */
  public void run(Reader script, String source) throws IOException {
    PendingText pending = new PendingText();
    char[] chunk = new char[1 << 16];
    for (int count; !ended && (count = script.read(chunk)) >= 0; ) {
      run(pending.add(new String(chunk, 0, count)), source);
    }
    run(pending.finish(), source);
  }

  /** Reads statements from the terminal until EXIT or Ctrl-D. */
  public void converse(Path history) throws IOException {
    try (Prompt prompt = new Prompt(history)) {
      wantsMore = prompt::wantsMore;
      for (String typed; !ended && (typed = prompt.read(runner.keyspace())) != null; ) {
        PendingText pending = new PendingText();
        run(pending.add(typed), null);
        run(pending.finish(), null);
      }
    }
  }

  private void run(List<PendingText.Located> statements, @Nullable String source) {
    for (PendingText.Located statement : statements) {
      ended |= EXIT.matcher(statement.text()).matches();
      if (ended) {
        return;
      }
      Execution execution = runner.run(statement.text());
      if (execution instanceof Execution.Answered answered) {
        execution = print(answered);
      }
      if (execution instanceof Execution.Noted noted) {
        streams.tell(noted.message());
      } else if (execution instanceof Execution.Failed failed) {
        anyFailed = true;
        streams.tell(
            (source == null ? "" : source + ":" + failed.place(statement.place()).line() + ": ")
                + failed.description(statement.place()));
      }
      streams.out().flush();
    }
  }

  /** Returns the last page, or the failure to fetch one. */
  private Execution print(Execution.Answered first) {
    RowPrinter printer = null;
    Execution current = first;
    while (current instanceof Execution.Answered page) {
      page.response().warnings().forEach(warning -> streams.tell("Warning: " + warning));
      Result.Rows rows = page.rows();
      if (rows == null) {
        break;
      }
      Optional<String> report = printsReports ? page.report() : Optional.empty();
      if (report.isPresent()) {
        VisibleText.lines(report.get()).lines().forEach(streams.out()::println);
      } else if (!rows.rows().isEmpty() || !page.verb().equals("NODETOOL")) {
        printer = printer == null ? printers.get() : printer;
        printer.page(rows);
      }
      // This flushes too. An error means that the reader has gone, as head does, or a full disk.
      if (streams.out().checkError() || rows.pagingState() == null || !wantsMore.getAsBoolean()) {
        if (printer != null) {
          printer.end();
        }
        break;
      }
      current = runner.nextPage(page);
    }
    return current;
  }
}
