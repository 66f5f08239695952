package dev.ringside.app.ui.cluster.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.chart.Plot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LoadModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private final LoadModel model = new LoadModel(app.scope);

  @Test
  void aLoadIsAnsweredUntilItsLevelCannotBeMet() {
    app.await(() -> assertThat(app.scope.snapshot()).isNotNull());
    model.rate().set(100);
    model.toggle();
    app.await(
        () -> assertThat(model.points().getValue()).anyMatch(point -> point.load().answered() > 0));
    app.run("NODETOOL ON node3 flush; CONSISTENCY ALL; STOP NODE node3");
    app.await(() -> assertThat(model.meaning().getValue().detail()).contains("ALL"));
    app.await(() ->
        assertThat(model.plot(LoadModel.Point::hints, false).marks())
            .map(Plot.Mark::text)
            .containsExactly("node3 stopped"));
    assertThat(model.plot(LoadModel.Point::sstables, true).marks())
        .anyMatch(mark -> mark.text().startsWith("node3 flushed"));
    model.toggle();
    assertThat(model.running().getValue()).isFalse();
  }
}
