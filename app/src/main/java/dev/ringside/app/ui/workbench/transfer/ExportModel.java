package dev.ringside.app.ui.workbench.transfer;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.copy.CopyOptions;
import dev.ringside.app.transfer.copy.Export;
import dev.ringside.app.transfer.keyspace.KeyspaceScript;
import dev.ringside.app.transfer.xlsx.SheetMessage;
import dev.ringside.app.ui.frame.forms.JobModel;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A table, a query's whole result or a keyspace on its way into a file. */
final class ExportModel {
  sealed interface Source {}

  record OfTable(Table table) implements Source {}

  record OfQuery(Request request) implements Source {}

  record OfKeyspace(Keyspace keyspace) implements Source {}

  final ObjectProperty<Source> source;
  final ObjectProperty<FileFormat> format = new SimpleObjectProperty<>(FileFormat.XLSX);
  final StringProperty file = new SimpleStringProperty("");
  final BooleanProperty withRows = new SimpleBooleanProperty(true);
  final JobModel job;

  private final Texts texts;
  private String suggested = "";
  private String mayReplace = "";

  ExportModel(ViewScope scope, Source first) {
    this.texts = scope.texts();
    this.job = new JobModel(scope);
    this.source = new SimpleObjectProperty<>(first);
    Changes.onEach(source, this::suggest);
    Changes.onEach(format, this::followFormat);
    Changes.onEach(file, this::followEnding);
    job.onRefusal(refusal -> {
      if (SheetMessage.isAboutRoom(refusal)) {
        format.set(FileFormat.RFC4180);
        // After the job has shown the refusal.
        scope
            .ui()
            .execute(() ->
                job.status()
                    .set(
                        new Remark(
                            job.status().get().text() + " " + texts.get("export.csvInstead"),
                            Tone.WARNING)));
      }
    });
    suggest();
  }

  String nameOf(Source what) {
    return switch (what) {
      case OfTable(Table table) -> texts.get("export.ofTable", table.cql());
      case OfKeyspace(Keyspace keyspace) -> texts.get("export.ofKeyspace", keyspace.name());
      case OfQuery(Request request) ->
          texts.get("export.ofQuery", Parts.shortened(Parts.flattened(request.statement()), 60));
    };
  }

  /** A file that is named .csv must not be a workbook, nor the other way round. */
  private void followEnding() {
    boolean namesCsv =
        file.get().strip().toLowerCase(Locale.ROOT).matches("(?s).*\\.(csv|tsv|txt)");
    format.set(
        FileFormat.of(file.get())
            .orElse(namesCsv && !format.get().isCsv() ? FileFormat.RFC4180 : format.get()));
  }

  private void followFormat() {
    suggest();
    if (FileFormat.of(file.get()).orElse(FileFormat.CSV)
        != (format.get().isCsv() ? FileFormat.CSV : format.get())) {
      file.set(
          file.get().replaceFirst("(?i)\\.(csv|tsv|txt|xlsx|json|jsonl|ndjson)\\s*$", suffix()));
    }
  }

  private String suffix() {
    return format.get().isCsv() ? ".csv" : format.get() == FileFormat.JSON ? ".jsonl" : ".xlsx";
  }

  /** A name that the user has given stays. */
  private void suggest() {
    String suffix = suffix();
    String name =
        switch (source.get()) {
          case OfTable(Table table) -> table.name() + suffix;
          case OfKeyspace(Keyspace keyspace) -> keyspace.name() + ".cql";
          case OfQuery _ -> "result" + suffix;
        };
    if (file.get().equals(suggested)) {
      suggested = TextFiles.path("~").resolve(name).toString();
      file.set(suggested);
    }
  }

  /** A file that exists is replaced only at the second press. */
  void start() {
    String name = file.get().strip();
    boolean replaces = name.equals(mayReplace);
    Source what = source.get();
    boolean rowsToo = withRows.get();
    CopyOptions options = new CopyOptions(Map.of("FORMAT", format.get().name(), "HEADER", "true"));
    job.transfer(transfer -> {
      Path path = TextFiles.path(name).toAbsolutePath();
      if (!replaces && Files.isRegularFile(path)) {
        return () -> {
          mayReplace = name;
          return new Remark(texts.get("export.exists", path.toString()), Tone.WARNING);
        };
      }
      long rows =
          switch (what) {
            case OfTable(Table table) ->
                Export.of(transfer, options, table, List.of()).toFile(path);
            case OfQuery(Request request) ->
                new Export(
                        transfer,
                        options,
                        transfer
                            .settings()
                            .request(request.statement(), request.options().values()))
                    .toFile(path);
            case OfKeyspace(Keyspace keyspace) ->
                new KeyspaceScript(transfer, keyspace).toFile(path, rowsToo);
          };
      return () ->
          new Remark(
              what instanceof OfKeyspace && rows == 0
                  ? texts.get("export.schemaWritten", path.toString())
                  : texts.get("export.written", rows, path.toString()),
              Tone.GOOD);
    });
  }
}
