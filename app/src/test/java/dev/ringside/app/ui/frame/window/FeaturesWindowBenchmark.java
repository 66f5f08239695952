package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.bench.HelpDesk;
import dev.ringside.app.bench.Way;
import dev.ringside.app.ui.workbench.editor.EditorView;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** {@link HelpDesk} from the editor, and their views. {@code benchmarks/features} runs it. */
class FeaturesWindowBenchmark extends Journey implements Way.Mounting, HelpDesk.Extra {
  private final BlockingQueue<Execution> executions = new LinkedBlockingQueue<>();

  @Test
  void measure() throws Exception {
    robot.interact(() ->
        clusters.forEach(cluster ->
            cluster.consoles().onExecution((_, execution) -> executions.add(execution))));
    prepare(HelpDesk.switchingOn());
    HelpDesk.all("window", this, 3, this);
  }

  /** From the press of Run all until the last answer is laid out. */
  @Override
  public String run(String script) throws InterruptedException {
    executions.clear();
    Platform.runLater(() -> {
      ((CodeArea) window.stage().getScene().lookup(".code-area")).replaceText(script);
      ((ButtonBase) window.stage().getScene().lookup("#runAll")).fire();
    });
    Execution last = null;
    for (int left = ScriptSplitter.split(script).size(); left > 0; left--) {
      last = executions.poll(5, TimeUnit.MINUTES);
      assertThat(last).isNotNull().isNotInstanceOf(Execution.Failed.class);
    }
    await(".code-area", _ -> true);
    return last instanceof Execution.Answered answered
        ? HelpDesk.lastRow(answered.response().result())
        : "";
  }

  @Override
  public void mount(Path sstables) throws InterruptedException {
    Object before = onUiThread(() -> scope.backend().getValue());
    Platform.runLater(() -> {
      EditorView editor = robot.lookup((Node node) -> node instanceof EditorView).query();
      editor.documents().drop(List.of(sstables));
    });
    await(
        "#sstable-report",
        _ -> scope.backend().getValue() != null && !scope.backend().getValue().equals(before));
  }

  @Override
  public void onLab(HelpDesk features) throws Exception {
    if (HelpDesk.wanted("history")) {
      run(features.inKeyspace("SELECT * FROM KS.tickets WHERE desk = 1;"));
      click("Replicas");
      ButtonBase history = (ButtonBase) nodes("#replicas-mode .button").getLast();
      features.time("history: the view", () -> press(history, ".past-holding"));
      robot.clickOn(nodes("#replicas-mode .button").getFirst());
      click("Results");
    }
    if (HelpDesk.wanted("roles")) {
      robot.push(javafx.scene.input.KeyCode.F1);
      fill("#palette-query", "Roles and permissions");
      features.time(
          "roles: the dialog",
          () -> {
            Platform.runLater(
                () -> new javafx.scene.robot.Robot().keyType(javafx.scene.input.KeyCode.ENTER));
            await(features.inKeyspace("#select-table-KStickets"), _ -> true);
          });
      click("Close");
    }
  }

  @Override
  public void onFiles(HelpDesk features) throws Exception {
    ButtonBase report = (ButtonBase) nodes("#sstable-report").getFirst();
    features.time("sstables: report", () -> press(report, ".report-page"));
    click("Close");
  }

  private void press(ButtonBase button, String shown) throws InterruptedException {
    Platform.runLater(button::fire);
    await(shown, _ -> true);
  }

  /** The journeys' own waits are too coarse to be timed. */
  private void await(String query, Predicate<Node> test) throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
    while (!CompletableFuture.supplyAsync(() -> shown(query).anyMatch(test), Platform::runLater)
        .join()) {
      assertThat(System.nanoTime()).as(query).isLessThan(deadline);
      Thread.sleep(10);
    }
  }

  @Override
  public void close() {}
}
