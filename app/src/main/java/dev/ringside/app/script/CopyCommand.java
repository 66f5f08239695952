package dev.ringside.app.script;

import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.copy.CopyOptions;
import dev.ringside.app.transfer.copy.Destination;
import dev.ringside.app.transfer.copy.Export;
import dev.ringside.app.transfer.copy.Import;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.IniFile;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.MessageKind;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a COPY, and gives its summary. */
final class CopyCommand {
  private static final String STANDARD_INPUT = "<stdin>";

  private final Run run;
  private final CopyStatement copy;
  private final Table table;
  private final CopyOptions options;
  private final Transfer transfer;
  private final long began = System.nanoTime();

  CopyCommand(Run run, CopyStatement copy) {
    this.run = run;
    this.copy = copy;
    this.table = table(run.runner().backend().session());
    this.options = options();
    this.transfer = run.transfer(now -> run.face().progress(describe(now)));
  }

  Message obey(@Nullable Spool rows) throws IOException {
    if (!copy.imports()) {
      return export();
    } else if (copy.files().isEmpty()) {
      if (rows == null) {
        throw CqlException.syntax(ScriptMessage.STDIN_SEMICOLON.of());
      }
      return loadOnce(rows, STANDARD_INPUT);
    }
    List<Path> files = new FilePatterns(run.runner().files()).find(copy.files(), run.folders());
    if (files.size() > 1
        || Files.isRegularFile(files.getFirst())
        || Files.isDirectory(files.getFirst())) {
      return load(files, false, UnaryOperator.identity());
    }
    try (Spool piped = Spool.create();
        InputStream in = Files.newInputStream(files.getFirst());
        OutputStream out = Files.newOutputStream(piped.file())) {
      in.transferTo(out);
      return loadOnce(piped, copy.files());
    }
  }

  /** What is said of the spool names the place that its rows came from. */
  private Message loadOnce(Spool rows, String name) {
    UnaryOperator<Message> renamed = message -> message.replacing(rows.file(), name);
    try {
      return load(List.of(rows.file()), true, renamed);
    } catch (CqlException e) {
      throw new CqlException(e.code(), renamed.apply(e.message()));
    }
  }

  private Message load(List<Path> files, boolean piped, UnaryOperator<Message> renamed) {
    Path errors =
        resolve(
            options
                .given()
                .getOrDefault(
                    "ERRFILE", "import_" + table.keyspace() + "_" + table.name() + ".err"));
    Import.Report report =
        new Import(
                transfer,
                options,
                errors,
                rejection -> run.face().complain(renamed.apply(rejection.description())))
            .piped(piped)
            .run(Destination.of(table, copy.columns(), options), files);
    Message summary =
        ScriptMessage.COPY_IMPORTED.of(
            report.imported(), files.size(), elapsed(), report.skipped());
    if (report.rejected() == 0 && report.stopped().isEmpty()) {
      return summary;
    }
    Message rejected =
        report.rejected() == 0
            ? Message.NONE
            : Files.exists(errors)
                ? ScriptMessage.COPY_KEPT.of(report.rejected(), errors)
                : ScriptMessage.COPY_REJECTED.of(report.rejected());
    throw CqlException.invalid(Message.sentences(List.of(summary, rejected, report.stopped())));
  }

  private Message export() {
    Export export =
        Export.of(
            copy.files().isEmpty() ? run.transfer(_ -> {}) : transfer,
            options,
            table,
            copy.columns());
    if (copy.files().isEmpty()) {
      export.to(new Screen(run.face().out(), run.face().outIsTerminal()));
      return Message.NONE;
    }
    return ScriptMessage.COPY_EXPORTED.of(
        export.toFile(resolve(copy.files())), copy.files(), elapsed());
  }

  private Table table(Session session) {
    String keyspace = copy.keyspace() != null ? copy.keyspace() : session.keyspace();
    if (keyspace == null) {
      throw CqlException.invalid(
          ScriptMessage.NO_KEYSPACE.of(Identifiers.quoteIfNeeded(copy.table())));
    }
    Table found = session.schema().table(keyspace, copy.table());
    if (found == null) {
      throw CqlException.invalid(
          ScriptMessage.NO_TABLE.of(Identifiers.qualified(keyspace, copy.table())));
    }
    return found;
  }

  /**
   * Those of the statement go before those of a CONFIGFILE, whose later sections are more
   * particular.
   */
  private CopyOptions options() {
    Map<String, String> all = new HashMap<>();
    String file = copy.options().getOrDefault("CONFIGFILE", "");
    try {
      IniFile config = file.isEmpty() ? new IniFile(Map.of()) : IniFile.read(resolve(file));
      String direction = copy.imports() ? "copy-from" : "copy-to";
      String name = ":" + table.keyspace() + "." + table.name();
      Stream.of("copy", direction, "copy" + name, direction + name)
          .forEach(section ->
              config
                  .section(section)
                  .forEach((option, value) -> all.put(option.toUpperCase(Locale.ROOT), value)));
    } catch (IOException e) {
      throw CqlException.invalid(FileMessage.CANNOT_READ.of(file, TextFiles.explain(e)));
    }
    all.putAll(copy.options());
    return new CopyOptions(all);
  }

  private Path resolve(String name) {
    return run.runner().files().resolve(name);
  }

  private Message describe(Transfer.Progress now) {
    MessageKind stage =
        now.checking()
            ? ScriptMessage.CHECKING
            : copy.imports() ? ScriptMessage.IMPORTING : ScriptMessage.EXPORTING;
    Message rows = stage.of(String.format(Locale.ROOT, "%,d", now.rows()));
    return now.share() < 0 ? rows : ScriptMessage.WITH_SHARE.of(rows, (int) (100 * now.share()));
  }

  private String elapsed() {
    return String.format(Locale.ROOT, "%.3f", (System.nanoTime() - began) / 1e9);
  }
}
