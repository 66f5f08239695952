package dev.ringside.engine.lab.statements;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.command.ResultColumns;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.messaging.Network;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.node.Traces;
import dev.ringside.engine.observe.NetworkSnapshot;
import dev.ringside.engine.observe.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The statements for a paused network. Each lets the nodes first do all that they can without a
 * message, so a script finds the same messages under the same numbers on every run.
 */
final class Stepping {
  /** Under a load, the nodes are never idle. */
  private static final int MOST_TURNS = 1000;

  private final Surroundings surroundings;
  private final Machines machines;
  private final Network network;
  private final EventLoop loop;
  private final Traces traces;

  Stepping(Cluster cluster) {
    surroundings = cluster.surroundings();
    machines = cluster.machines();
    network = surroundings.network();
    loop = surroundings.env().loop();
    traces = cluster.statements().traces();
  }

  /** When it is done, whatever answers the message is waiting in its turn. */
  Promise<Done> step(LabStatement.StepMessage step) {
    return untilIdle()
        .then(_ -> {
          network.step(step.number(), step.deliver());
          return untilIdle();
        })
        .map(done -> {
          surroundings.events().changed();
          return done;
        });
  }

  Promise<Result> list() {
    return untilIdle().map(_ -> rows(network.waiting()));
  }

  private Result rows(List<NetworkSnapshot.Waiting> waiting) {
    Map<Long, String> statements = new HashMap<>();
    for (Trace trace : traces.latest(Integer.MAX_VALUE)) {
      trace.steps().stream()
          .filter(step -> step.kind() == Trace.Kind.SENT)
          .forEach(step -> statements.put(step.leg(), trace.statement()));
    }
    return new ResultColumns<Integer>("system", "network")
        .integer("number", index -> index + 1)
        .text("sender", index -> waiting.get(index).from().name())
        .text("receiver", index -> waiting.get(index).to().name())
        .text("verb", index -> waiting.get(index).verb())
        .text("statement", index -> statements.get(waiting.get(index).leg()))
        .of(IntStream.range(0, waiting.size()).boxed().toList());
  }

  private Promise<Done> untilIdle() {
    int[] turns = {0};
    return Promise.repeat(
        () -> nextTurn().then(_ -> ++turns[0] < MOST_TURNS ? isBusy() : Promise.of(false)));
  }

  /** If a sync is under way, it answers after that. */
  private Promise<Boolean> isBusy() {
    for (Node node : machines.runningNodes()) {
      Promise<?> sync = node.life().lastSync();
      if (!sync.isDone()) {
        Promise<Boolean> again = new Promise<>();
        sync.whenDone(() -> again.complete(true));
        return again;
      }
    }
    return Promise.of(loop.hasTasks());
  }

  private Promise<Done> nextTurn() {
    Promise<Done> turn = new Promise<>();
    loop.execute(() -> turn.complete(Done.DONE));
    return turn;
  }
}
