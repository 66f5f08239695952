package dev.ringside.app.launcher;

import dev.ringside.app.audit.AuditMessage;
import dev.ringside.app.audit.AuditReport;
import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.SSTableFolders;
import dev.ringside.app.backend.embedded.FilesBackend;
import dev.ringside.app.report.HtmlReport;
import dev.ringside.app.report.Report;
import dev.ringside.app.shell.Streams;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.text.VisibleText;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the report on some SSTables, with its progress on a terminal. */
record SSTableReportRun(Streams streams) {
  int run(SSTableFolders files, @Nullable Path html) throws StartFailure {
    Translator words = streams.words();
    try (Backend backend = FilesBackend.open(files.nodes(), files.readSchema())) {
      List<Message> faults = backend.files().orElseThrow().faults();
      backend.notices().stream()
          .filter(notice -> faults.stream().noneMatch(notice.arguments()::contains))
          .forEach(streams::tell);
      Report report = withProgress(backend, files.name());
      print(report);
      if (html != null) {
        TextFiles.write(html, HtmlReport.of(report, words));
      }
      return backend.files().orElseThrow().faults().isEmpty() ? 0 : Main.FAILED;
    } catch (IOException e) {
      streams.tell(FileMessage.CANNOT_WRITE.of(html, TextFiles.explain(e)));
      return Main.FAILED;
    }
  }

  /** A short report shows none, and a log gets a line for each tenth. */
  private Report withProgress(Backend backend, String name) {
    long began = System.nanoTime();
    int[] shown = {0};
    return AuditReport.of(
        backend,
        name,
        share -> {
          if ((int) (10 * share) > shown[0] && System.nanoTime() - began > 2_000_000_000L) {
            shown[0] = (int) (10 * share);
            streams.tell(AuditMessage.READING.of((int) (100 * share)));
          }
        });
  }

  private void print(Report report) {
    print("", report.basis());
    for (Report.Line line : report.lines()) {
      streams.out().println();
      print("", line.cells().getFirst().text());
      for (int i = 1; i < line.cells().size(); i++) {
        print("  ", CommonMessage.ABOUT.of(report.headings().get(i), line.cells().get(i).text()));
      }
    }
    streams.out().println();
    report.findings().forEach(entry -> print("- ", entry.withSubject().message()));
    if (report.findings().isEmpty()) {
      print("", report.ifSound());
    }
  }

  private void print(String margin, Message message) {
    streams.out().println(margin + VisibleText.line(streams.words().say(message)));
  }
}
