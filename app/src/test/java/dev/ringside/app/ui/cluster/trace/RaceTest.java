package dev.ringside.app.ui.cluster.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.text.Cells;
import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.engine.observe.NetworkSnapshot;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RaceTest {
  @RegisterExtension final Windowless app = new Windowless();

  private final Console first = app.scope.console();
  private final Console second = app.scope.cluster().consoles().take();
  private final TraceModel model = new TraceModel(app.scope, new SimpleBooleanProperty());
  private final List<Execution> ada = new ArrayList<>();
  private final List<Execution> bo = new ArrayList<>();

  @AfterEach
  void closeSecond() {
    app.scope.cluster().consoles().giveBack(second);
  }

  @Test
  void twoSessionsRaceInOneTraceAndTheLowerBallotLoses() {
    model.showing().set(true);
    app.attempt(second, "COORDINATOR node2");
    app.run("PAUSE NETWORK");
    first.run("INSERT INTO k.t (p, c, v) VALUES ('a', 1, 'ada') IF NOT EXISTS", ada::add);
    app.await(() -> assertThat(waiting()).hasSize(2));
    second.run("INSERT INTO k.t (p, c, v) VALUES ('a', 1, 'bo') IF NOT EXISTS", bo::add);
    app.await(() -> assertThat(waiting()).hasSize(4));
    assertThat(model.diagram().getValue().requests())
        .hasEntrySatisfying("A", text -> assertThat(text).contains("'ada'"))
        .hasEntrySatisfying("B", text -> assertThat(text).contains("'bo'"));

    deliver("B node2 node3 Paxos: prepare");
    deliver("A node1 node3 Paxos: prepare");
    deliver("A node3 node1 refusal");
    app.await(() ->
        assertThat(model.meaning().getValue().detail())
            .isEqualTo("The ballot of A, through node1, lost to a higher one."));
    Diagram diagram = model.diagram().getValue();
    assertThat(diagram.items().stream().map(item -> diagram.spoken(item, app.scope.texts())))
        .containsSubsequence(
            "A · From client to node1: INSERT at ONE.",
            "B · From client to node2: INSERT at ONE.",
            "B · From node3 to node2: promise, on its way.",
            "A · node3: refused to promise: it has seen a higher ballot",
            "A · From node3 to node1: refusal.",
            "A · node1: another ballot got ahead; trying again");

    while (!waiting().isEmpty()) {
      deliver(waiting().getFirst());
    }
    app.await(() -> assertThat(bo).hasSize(1));
    assertThat(ada).isEmpty();
    model.resume();
    app.await(() -> assertThat(ada).hasSize(1));
    assertThat(Cells.texts(((Execution.Answered) bo.getFirst()).rows()))
        .containsExactly(List.of("True"));
    assertThat(Cells.texts(((Execution.Answered) ada.getFirst()).rows()))
        .containsExactly(List.of("False", "a", "1", "bo"));
    app.await(() -> assertThat(model.meaning().getValue().detail()).contains("began again"));
    assertThat(model.traces().getValue()).hasSize(2);

    app.run("SELECT * FROM t WHERE p = 'a'");
    app.await(() -> assertThat(model.traces().getValue()).hasSize(1));
  }

  @Test
  void steppingGoesOnWhileAnotherSessionStillWaits() {
    model.showing().set(true);
    app.attempt(second, "CONSISTENCY ALL");
    model.stepThrough(() -> {
      second.run("INSERT INTO k.t (p, c) VALUES ('a', 1)", bo::add);
      Eventually.holds(() -> assertThat(inTheNetwork()).hasSize(2));
    });
    app.await(() -> assertThat(waiting()).hasSize(2));
    model.lose(2);
    app.await(() -> assertThat(waiting()).hasSize(1));
    deliver(waiting().getFirst());
    deliver(waiting().getFirst());
    assertThat(model.meaning().getValue().headline()).isEqualTo("No message is on its way.");
    app.run("INSPECT NETWORK");
    assertThat(app.scope.cluster().consoles().lastAction().getValue())
        .isEqualTo("DELIVER MESSAGE 1");
    assertThat(model.paused().getValue()).isTrue();
  }

  private List<NetworkSnapshot.Waiting> inTheNetwork() {
    return app.scope
        .cluster()
        .backend()
        .getValue()
        .ring()
        .orElseThrow()
        .cluster()
        .join()
        .network()
        .waiting();
  }

  private List<String> waiting() {
    return model.waiting().getValue().stream()
        .map(held ->
            String.join(
                " ",
                held.tag(),
                held.message().from().name(),
                held.message().to().name(),
                held.label()))
        .toList();
  }

  /** It waits until the model shows what waits after that. */
  private void deliver(String message) {
    app.await(() -> assertThat(waiting()).contains(message));
    List<Execution> done = new ArrayList<>();
    app.scope.onExecution(done::add);
    model.deliver(waiting().indexOf(message) + 1);
    app.await(() ->
        assertThat(done)
            .anyMatch(step ->
                step.statement().startsWith("DELIVER") && step instanceof Execution.Answered));
    List<NetworkSnapshot.Waiting> now = inTheNetwork();
    app.await(
        () -> assertThat(model.waiting().getValue()).map(TraceModel.Held::message).isEqualTo(now));
  }
}
