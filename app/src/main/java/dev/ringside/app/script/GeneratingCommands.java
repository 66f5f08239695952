package dev.ringside.app.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.generate.Consent;
import dev.ringside.app.generate.Fill;
import dev.ringside.app.generate.GenerateMessage;
import dev.ringside.app.generate.Workload;
import dev.ringside.app.generate.WorkloadRun;
import dev.ringside.app.report.HtmlReport;
import dev.ringside.app.simulate.Order;
import dev.ringside.app.simulate.SimulateMessage;
import dev.ringside.app.simulate.Simulated;
import dev.ringside.app.simulate.SimulationReport;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.userfiles.AtomicFile;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.types.CqlDuration;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Runs the commands that send generated statements, and the one that defines a workload. */
record GeneratingCommands(Run run, String statement) {
  Execution fill() {
    Fill fill =
        new Fill(
            statement,
            run.transfer(now -> showProgress(GenerateMessage.FILLING.of(now.rows()), now)));
    consent()
        .require(cluster -> GenerateMessage.MAY_FILL.of(fill.rows(), fill.table().cql(), cluster));
    return new Execution.Noted(statement, fill.write());
  }

  Execution define() {
    Session session = run.runner().backend().session();
    Workload workload = Workload.read(statement, session.schema(), session.keyspace());
    run.runner().workloads().define(workload);
    return new Execution.Noted(
        statement, GenerateMessage.DEFINED.of(workload.name(), workload.rate()));
  }

  Execution runWorkload(Words words) {
    ScriptRunner runner = run.runner();
    words.expect("WORKLOAD");
    Workload workload = runner.workloads().get(words.name(GenerateMessage.A_NAME.of()));
    words.expect("FOR");
    Duration length = lengthOf(words);
    AtomicReference<WorkloadRun> going = new AtomicReference<>();
    WorkloadRun started =
        new WorkloadRun(
            workload,
            run.transfer(now -> showProgress(requireNonNull(going.get()).progress(), now)),
            consent());
    going.set(started);
    long began = System.nanoTime();
    runner.workloads().run(started, length);
    return answer(started.summary(runner.words()), began);
  }

  Execution simulate() {
    ScriptRunner runner = run.runner();
    Order order = Order.read(statement, runner.workloads());
    Optional<Path> report = order.report().map(runner.files()::resolve);
    Path lab = order.lab().map(runner.files()::resolve).orElse(null);
    if (lab != null && Files.exists(lab)) {
      throw CqlException.invalid(SimulateMessage.LAB_EXISTS.of(lab));
    }
    long began = System.nanoTime();
    // Opened first, so that a name that cannot be written fails before the long part.
    try (AtomicFile page = report.isPresent() ? new AtomicFile(report.get()).goneOnExit() : null) {
      Simulated simulated =
          runner
              .simulations()
              .run(
                  order, run.transfer(now -> showProgress(SimulateMessage.RUNNING.of(), now)), lab);
      if (page != null) {
        try (Writer out = page.writer(UTF_8)) {
          out.write(HtmlReport.of(SimulationReport.of(simulated), runner.words()));
        }
        page.commit();
      }
      return answer(simulated.rows(runner.words()), began);
    } catch (IOException e) {
      throw CqlException.invalid(
          FileMessage.CANNOT_WRITE.of(report.orElseThrow(), TextFiles.explain(e)));
    }
  }

  private Execution answer(Result.Rows rows, long began) {
    ScriptRunner runner = run.runner();
    Outcome outcome =
        new Outcome(
            null,
            null,
            null,
            false,
            List.of(),
            List.of(),
            List.of(),
            0,
            false,
            System.nanoTime() - began);
    return new Execution.Answered(
        runner.request(statement, List.of()),
        runner.keyspace(),
        new Response(rows, List.of(), outcome, null));
  }

  private static Duration lengthOf(Words words) {
    String given = words.any(GenerateMessage.A_DURATION.of());
    words.end();
    try {
      CqlDuration time = CqlDuration.parse(given);
      Duration length = Duration.ofDays(time.days()).plusNanos(time.nanos());
      if (time.months() == 0
          && length.toMillis() > 0
          && length.compareTo(WorkloadRun.LONGEST) <= 0) {
        return length;
      }
    } catch (CqlException _) {
      // The message below says what is wanted.
    }
    throw CqlException.syntax(
        ScriptMessage.EXPECTS_NOT.of(words.command(), GenerateMessage.A_DURATION.of(), given));
  }

  private Consent consent() {
    return new Consent(run.runner().backend(), run.face()::agrees);
  }

  private void showProgress(Message done, Transfer.Progress now) {
    run.face().progress(ScriptMessage.WITH_SHARE.of(done, (int) (100 * now.share())));
  }
}
