package dev.ringside.app.script;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.generate.Consent;
import dev.ringside.app.generate.Fill;
import dev.ringside.app.generate.GenerateMessage;
import dev.ringside.app.generate.Workload;
import dev.ringside.app.generate.WorkloadRun;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.types.CqlDuration;
import java.time.Duration;
import java.util.List;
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
    Workload workload = Workload.read(statement, run.runner().backend().session());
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
        new Response(started.summary(runner.words()), List.of(), outcome, null));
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
