package dev.ringside.app.ui.cluster.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.OpenCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClustersModelTest {
  @RegisterExtension final Windowless app = new Windowless();

  private ClustersModel create(String name) {
    new ClustersModel(app.scope, app.clusters, app.stored)
        .create(name, ClusterShape.of(1, 3, 1, 4));
    ClustersModel model =
        new ClustersModel(app.scope.on(app.scope.cluster()), app.clusters, app.stored);
    app.await(() -> assertThat(model.current()).isEqualTo(name));
    return model;
  }

  @Test
  void aCheckpointBringsBackTheRowsOfItsMomentUnderANewName() {
    ClustersModel model = create("mine");
    app.run(
        "CREATE KEYSPACE a WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    model.saveCheckpoint("before");
    app.run("DROP KEYSPACE a");
    model.rename("ours");
    app.await(() -> assertThat(model.checkpoints().getValue()).containsExactly("before"));
    app.await(() -> assertThat(model.current()).isEqualTo("ours"));
    app.await(() -> assertThat(model.objectionTo("OURS", false)).isNotEmpty());
    model.restore("before");
    app.await(() -> assertThat(app.scope.cluster().schema().getValue().keyspace("a")).isNotNull());
    assertThat(model.objectionTo("mine", false)).isEmpty();
    assertThat(app.clusters.idOf(app.scope.cluster())).isEqualTo("lab:ours");
  }

  @Test
  void aDeletedLabIsNotMadeAgainByItsTabsAndTheOthersGoOn() {
    Console other = app.scope.console();
    create("mine").delete();
    OpenCluster deleted = app.scope.cluster();
    app.await(() -> assertThat(deleted.closed().getValue()).isTrue());
    assertThat(app.attempt(app.scope.console(), "SELECT * FROM system.local"))
        .isInstanceOf(Execution.Failed.class);
    app.clusters.show(deleted);
    app.await(
        () -> assertThat(deleted.failure().getValue().is(SessionMessage.CLUSTER_GONE)).isTrue());
    assertThat(app.stored.folderOf("mine")).doesNotExist();
    assertThat(app.attempt(other, "SELECT * FROM t")).isInstanceOf(Execution.Answered.class);
  }

  @Test
  void aCheckpointOfVersionOneIsTakenInAndOutlastsAReset() throws IOException {
    Path old = app.stored.home().root().resolve("checkpoints/mine/old one");
    Path sample = Path.of("../engine/src/test/stored/checkpoint-1/cluster");
    try (Stream<Path> files = Files.walk(sample)) {
      Files.createDirectories(old.getParent());
      for (Path file : files.toList()) {
        Files.copy(file, old.resolve(sample.relativize(file)));
      }
    }
    ClustersModel model = create("mine");
    app.await(() -> assertThat(model.checkpoints().getValue()).containsExactly("old one"));
    app.run(
        "CREATE KEYSPACE a WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    assertThat(old).doesNotExist();
    model.reset();
    app.await(() -> assertThat(model.checkpoints().getValue()).containsExactly("old one"));
    assertThat(app.scope.cluster().schema().getValue().keyspace("a")).isNull();
    model.restore("old one");
    assertThat(
            ((Execution.Answered) app.attempt(app.scope.console(), "SELECT * FROM stored.t"))
                .rows()
                .rows())
        .hasSize(2);
  }
}
