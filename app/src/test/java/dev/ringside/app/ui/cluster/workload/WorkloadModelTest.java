package dev.ringside.app.ui.cluster.workload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.chart.Plot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkloadModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private final WorkloadModel model = new WorkloadModel(app.scope);

  @Test
  void aLoadIsAnsweredUntilItsLevelCannotBeMet() {
    app.await(() -> assertThat(app.scope.snapshot()).isNotNull());

    model.toggle();
    app.await(
        () -> assertThat(model.points().getValue()).anyMatch(point -> point.load().answered() > 0));
    app.run("NODETOOL ON node3 flush; CONSISTENCY ALL; STOP NODE node3");
    app.await(() -> assertThat(model.meaning().getValue().detail()).contains("ALL"));
    app.await(() ->
        assertThat(model.plot(WorkloadModel.Point::hints, false).marks())
            .map(Plot.Mark::text)
            .containsExactly("node3 stopped"));
    assertThat(model.plot(WorkloadModel.Point::sstables, true).marks())
        .anyMatch(mark -> mark.text().startsWith("node3 flushed"));
    model.toggle();
    assertThat(model.running().getValue()).isFalse();
  }

  @Test
  void aWorkloadThatATabRunsIsFollowedAndCanBeStopped() {
    app.run(
        "BEGIN WORKLOAD mine 50 PER SECOND INSERT INTO t (p, c) VALUES (${word}, ${i}); END WORKLOAD");
    assertThat(model.names().getValue()).containsExactly("example", "mine");
    assertThat(model.script()).startsWith("BEGIN WORKLOAD mine");
    List<Execution> ended = new ArrayList<>();
    app.scope.console().run("RUN WORKLOAD mine FOR 1h", ended::add);
    app.await(
        () -> assertThat(model.points().getValue()).anyMatch(point -> point.load().answered() > 0));
    model.toggle();
    app.await(() -> assertThat(ended).singleElement().isInstanceOf(Execution.Answered.class));
  }
}
