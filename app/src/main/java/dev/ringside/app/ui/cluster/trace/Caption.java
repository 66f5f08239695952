package dev.ringside.app.ui.cluster.trace;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.assist.check.CostMessage;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.observe.ReadCost;
import dev.ringside.engine.observe.StepMessage;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a trace shows, in a sentence. */
record Caption(Texts texts) {
  /** Empty unless one of several requests was outbid in Paxos. */
  Optional<Meaning> ofLostBallot(List<Trace> traces, Diagram drawn) {
    List<String> tags = List.copyOf(drawn.requests().keySet());
    return IntStream.range(0, tags.size())
        .filter(i ->
            traces.get(i).steps().stream().anyMatch(step -> step.message().is(StepMessage.OUTBID)))
        .mapToObj(i ->
            new Meaning(
                texts.get("trace.outbid", tags.get(i), traces.get(i).coordinator()),
                texts.get(traces.get(i).finished() ? "trace.outbid.over" : "trace.outbid.waits")))
        .findFirst();
  }

  Meaning of(Trace trace, @Nullable Outcome outcome) {
    Predicate<String> sent =
        verb -> trace.steps().stream().anyMatch(step -> step.text().startsWith(verb));
    String time = texts.elapsed(trace.durationMicros() * 1000);
    if (!trace.finished()) {
      return new Meaning(texts.get("trace.underWay", trace.coordinator()), "");
    }
    if (trace.error() != null) {
      return new Meaning(
          texts.get("trace.failed", trace.error(), time),
          texts.get(
              trace.error().endsWith("Timeout")
                  ? "trace.timeout.detail"
                  : trace.error().equals("Unavailable")
                      ? "trace.unavailable.detail"
                      : "trace.failed.detail"));
    }
    if (outcome == null || outcome.reached().isEmpty()) {
      return new Meaning(texts.get("trace.alone", trace.coordinator(), time), "");
    }
    String reached = outcome.reached().stream().map(NodeId::name).collect(joining(", "));
    boolean paxos = sent.test("PAXOS");
    boolean refused = paxos && !outcome.wrote() && !trace.consistency().isSerial();
    String detail =
        paxos
            ? outcome.wrote() ? "trace.paxos" : refused ? "trace.paxosRefused" : "trace.paxosRead"
            : outcome.readRepaired()
                ? "trace.repaired"
                : !outcome.hinted().isEmpty()
                    ? "trace.hinted"
                    : outcome.wrote()
                        ? "trace.wrote"
                        : outcome.reached().size() == 1 ? "trace.one" : "trace.agreed";
    return new Meaning(
        texts.get(
            outcome.wrote() ? "trace.write" : refused ? "trace.notApplied" : "trace.read",
            trace.consistency(),
            trace.coordinator(),
            reached,
            time),
        paxos ? texts.get(detail) : (rowsRead(trace.cost()) + " " + texts.get(detail)).strip());
  }

  private String rowsRead(ReadCost cost) {
    return cost.replicas().isEmpty()
        ? ""
        : texts.say(
            CostMessage.ROWS.of(
                cost.total(ReadCost.Share::rows), cost.rowsReturned(), cost.replicas().size()));
  }
}
