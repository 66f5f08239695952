package dev.ringside.app.ui.cluster.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Served;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ServerModelTest {
  @RegisterExtension static final Served SERVED = new Served();
  @RegisterExtension final Windowless app = new Windowless();

  @Test
  void nodesAreAskedOnlyWhileItShows() {
    ServerModel model = new ServerModel(app.scope);
    app.scope
        .cluster()
        .reopen(
            () -> {},
            new ClusterTarget(
                () -> DriverBackend.connect(SERVED.connection(), _ -> ""), null, false),
            _ -> {});
    app.await(() -> assertThat(app.scope.isRemote() && app.scope.snapshot() != null).isTrue());
    assertThat(model.nodes().getValue()).isEmpty();

    model.showing().set(true);
    app.await(() -> assertThat(samples(model)).hasSize(3).allMatch(count -> count >= 2));
    assertThat(model.problem().getValue()).isEmpty();

    model.showing().set(false);
    passPictures(2);
    List<Integer> before = samples(model);
    passPictures(4);
    assertThat(samples(model)).isEqualTo(before);
  }

  private static List<Integer> samples(ServerModel model) {
    return Stream.ofNullable(model.plots().getValue().get(Measure.CLIENTS))
        .flatMap(plot -> plot.curves().stream())
        .map(curve -> curve.points().size())
        .toList();
  }

  private void passPictures(int count) {
    for (int i = 0; i < count; i++) {
      ClusterSnapshot last = app.scope.snapshot();
      app.await(() -> assertThat(app.scope.snapshot()).isNotSameAs(last));
    }
  }
}
