package dev.ringside.app.script;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.print.Layout;
import dev.ringside.app.print.OutputFormat;
import dev.ringside.app.print.RowPrinter;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.check.Tutor;
import dev.ringside.engine.assist.check.Verdict;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.Topology;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Prints a statement's answer, with its warnings and traces, on the face or into the capture file.
 */
record Printout(Run run) {
  Layout layout() {
    Face face = run.face();
    PrintWriter capture = run.runner().capture().out();
    boolean coloured = capture == null && face.hasColour();
    return new Layout(
        requireNonNullElse(capture, face.out()),
        face.format(),
        capture == null && face.format() != OutputFormat.TABLE && face.outIsTerminal(),
        run.runner().switches().expand(),
        coloured ? Optional.of(run.runner().backend().session().schema()) : Optional.empty());
  }

  /** Returns the last page, or the failure to fetch or write one. */
  Execution print(Execution.Answered first) {
    Layout layout = layout();
    boolean captured = layout.out() != run.face().out();
    RowPrinter printer = layout.printer(first);
    List<Trace> traces = new ArrayList<>();
    Execution current = first;
    while (current instanceof Execution.Answered page) {
      page.response()
          .warnings()
          .forEach(warning -> run.face().tell(ScriptMessage.WARNING.of(warning)));
      Trace trace = page.response().trace();
      if (trace != null && run.runner().switches().tracing()) {
        traces.add(trace);
      }
      Result.Rows rows = page.rows();
      if (rows == null || (rows.rows().isEmpty() && page.verb().equals("NODETOOL"))) {
        break;
      }
      printer.page(rows);
      // This flushes too. An error means that the reader has gone, as head does, or a full disk.
      if (layout.out().checkError()
          || rows.pagingState() == null
          || !(captured || run.face().wantsMore())) {
        printer.end();
        break;
      }
      current = run.nextPage(page);
    }
    try {
      for (Trace trace : traces) {
        new Show(run).session(trace.id());
        tellVerdict(trace);
      }
      run.runner().capture().flush();
      return current;
    } catch (CqlException e) {
      return new Execution.Failed(first.statement(), e);
    }
  }

  private void tellVerdict(Trace trace) {
    Backend backend = run.runner().backend();
    // Without a ring that can be drawn, only the datacenters are unknown.
    Topology topology =
        backend
            .ring()
            .map(ring ->
                ring.cluster().thenApply(ClusterSnapshot::topology).exceptionally(_ -> null).join())
            .orElse(null);
    Verdict.on(
            trace,
            new Context(backend.session().schema(), run.runner().keyspace(), topology),
            Tutor.SILENT)
        .forEach(finding -> run.face().tell(finding.message()));
  }
}
