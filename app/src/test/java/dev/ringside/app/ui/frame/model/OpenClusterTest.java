package dev.ringside.app.ui.frame.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.Served;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.api.ReplicaInspector;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.base.Consistency;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OpenClusterTest {
  @RegisterExtension static final Served SERVED = new Served();
  @RegisterExtension final Windowless app = new Windowless();

  private final Console first = app.scope.console();
  private final Console second = app.scope.cluster().consoles().take();

  @Test
  void eachConsoleHasItsOwnKeyspaceAndLevel() {
    app.attempt(second, "USE system");
    app.attempt(second, "CONSISTENCY ALL");
    assertThat(app.attempt(first, "SELECT * FROM t")).isInstanceOf(Execution.Answered.class);
    assertThat(app.attempt(second, "SELECT * FROM t")).isInstanceOf(Execution.Failed.class);
    assertThat(first.keyspace().getValue()).isEqualTo("k");
    assertThat(first.settings().getValue().consistency()).isEqualTo(Consistency.ONE);
    assertThat(second.settings().getValue().consistency()).isEqualTo(Consistency.ALL);
  }

  @Test
  void oneConsoleRunsWhileAnotherWaitsAndWorkOnTheClusterWaitsForBoth() {
    CompletableFuture<String> gate = new CompletableFuture<>();
    List<String> order = new CopyOnWriteArrayList<>();
    first.quietly(_ -> order.add(gate.join()), _ -> {});
    assertThat(app.attempt(second, "SELECT * FROM k.t")).isInstanceOf(Execution.Answered.class);
    app.scope.cluster().inTurn(() -> order.add("cluster"), _ -> {});
    second.quietly(_ -> order.add("second"), _ -> {});
    gate.complete("first");
    app.await(() -> assertThat(order).containsExactly("first", "cluster", "second"));
  }

  @Test
  void theClusterOutlastsAConsole() {
    app.scope.cluster().consoles().giveBack(second);
    app.run("INSERT INTO t (p, c) VALUES ('a', 1)");
    // A result that its tab had pinned still reads its pages.
    assertThat(app.attempt(second, "SELECT * FROM k.t")).isInstanceOf(Execution.Answered.class);
  }

  @Test
  void onARealClusterEveryConsoleIsASessionThatAsksBeforeDestroying() {
    OpenCluster cluster = app.scope.cluster();
    cluster.reopen(
        () -> {},
        new ClusterTarget(() -> DriverBackend.connect(SERVED.connection(), _ -> ""), null, false),
        _ -> {});
    app.await(() -> assertThat(app.scope.isRemote()).isTrue());
    app.scope
        .remote()
        .orElseThrow()
        .beforeDestroying(_ -> CompletableFuture.completedFuture(false));
    app.attempt(first, "USE system");
    app.attempt(second, "USE system_schema");
    assertThat(app.attempt(first, "SELECT * FROM local")).isInstanceOf(Execution.Answered.class);
    assertThat(second.keyspace().getValue()).isEqualTo("system_schema");
    assertThat(app.attempt(second, "DROP KEYSPACE IF EXISTS absent"))
        .isInstanceOfSatisfying(
            Execution.Failed.class,
            failed -> assertThat(failed.error().message().is(SessionMessage.NOT_SENT)).isTrue());

    Backend real = cluster.backend().getValue();
    assertThat(real.shows(ReplicaInspector.class)).isTrue();
    assertThat(real.shows(StorageInspector.class)).isFalse();
  }
}
