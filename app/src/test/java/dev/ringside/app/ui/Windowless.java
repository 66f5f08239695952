package dev.ringside.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterIds;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.frame.sessions.TabSession;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * View models on a real temporary cluster, with the test's thread standing in for the UI thread.
 */
public final class Windowless implements AfterEachCallback {
  public static final ClusterChoice TEMPORARY =
      new ClusterChoice(null, false, new LinkedHashMap<>(Map.of("datacenter1", 3)), 1, 16, false);

  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final Path home = org.assertj.core.util.Files.newTemporaryFolder().toPath();
  public final StoredClusters stored;
  public final OpenClusters clusters;

  /** It follows the tab in front, of which there is one at first. */
  public final ViewScope scope;

  public Windowless() {
    this(Locale.ENGLISH);
  }

  public Windowless(Locale language) {
    ClusterTarget temporary = new ClusterTarget(TEMPORARY, null, false);
    stored = TEMPORARY.stored(new UserFolder(home));
    clusters =
        new OpenClusters(
            new Texts(language, ZoneOffset.UTC),
            tasks::add,
            new ClusterIds(stored, temporary),
            temporary);
    scope = clusters.scope();
    new TabSession(clusters, clusters.first()).comeToFront();
    run(
        """
        CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; USE k;
        CREATE TABLE t (p text, c int, v text, PRIMARY KEY (p, c))
        """);
  }

  /** Runs statements that must succeed. */
  public void run(String script) {
    for (ScriptSplitter.Piece piece : ScriptSplitter.split(script)) {
      assertThat(attempt(scope.console(), piece.text())).isNotInstanceOf(Execution.Failed.class);
    }
  }

  /** Runs one statement, which may fail. */
  public Execution attempt(Console console, String statement) {
    List<Execution> done = new ArrayList<>();
    console.run(statement, done::add);
    await(() -> assertThat(done).isNotEmpty());
    return done.getFirst();
  }

  /** Does the UI thread's work until the assertion holds. */
  public void await(Runnable assertion) {
    Eventually.holds(() -> {
      for (Runnable task; (task = tasks.poll()) != null; ) {
        task.run();
      }
      assertion.run();
    });
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    clusters.close();
    StoredClusters.deleteTree(home);
  }
}
