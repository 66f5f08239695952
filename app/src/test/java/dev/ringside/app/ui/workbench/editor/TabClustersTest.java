package dev.ringside.app.ui.workbench.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.workbench.results.ResultModel;
import dev.ringside.app.ui.workbench.results.ResultsModel;
import dev.ringside.app.userfiles.Drafts;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TabClustersTest {
  private static final List<String> LABS = List.of("a", "b", "c");

  @RegisterExtension final Windowless app = new Windowless();
  @TempDir Path folder;
  private Drafts drafts;
  private Documents documents;
  private final Map<Document, ScriptRun> runs = new HashMap<>();

  @BeforeEach
  void open() throws IOException {
    drafts = Drafts.claim(folder);
    documents = new Documents(app.clusters, Runnable::run, drafts);
  }

  @AfterEach
  void close() throws IOException {
    drafts.close();
  }

  private OpenCluster lab(String name) {
    return app.clusters.of(app.clusters.ids().lab(name));
  }

  private Document newLab(String name) {
    app.clusters.show(app.clusters.ids().lab(name, ClusterShape.of(1, 3, 1, 4)));
    app.run(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; CREATE TABLE k.t (n int PRIMARY KEY, meant text)");
    return documents.current().get();
  }

  private ScriptRun runOf(Document tab) {
    return runs.computeIfAbsent(
        tab,
        _ -> new ScriptRun(documents.sessionOf(tab).scope(), (_, _, _, cancel) -> cancel.run()));
  }

  private void start(Document tab, String script) {
    tab.edit(0, tab.length(), script);
    runOf(tab).runBetween(tab, 0, script.length(), true);
  }

  private void finish() {
    app.await(() -> assertThat(runs.values()).noneMatch(run -> run.running().getValue()));
  }

  /**
   * Tabs are opened, turned, moved and closed, and clusters closed, while scripts are under way.
   */
  @Test
  void noStatementReachesAnotherClusterThanItsTabs() {
    Map<Document, String> meant = new HashMap<>();
    LABS.forEach(name -> meant.put(newLab(name), name));
    Random random = new Random(22);
    int written = 0;
    for (int step = 0; step < 300; step++) {
      Document tab = documents.all().get(random.nextInt(documents.all().size()));
      String name = LABS.get(random.nextInt(LABS.size()));
      int action = random.nextInt(20);
      if (action < 10) {
        documents.current().set(tab);
        StringBuilder script = new StringBuilder();
        for (int i = random.nextBoolean() ? 250 : 1; i > 0; i--) {
          script.append(
              "INSERT INTO k.t (n, meant) VALUES (%d, '%s');".formatted(written++, meant.get(tab)));
        }
        start(tab, script.toString());
      } else if (action < 13) {
        documents.addEmpty(lab(name));
        meant.put(documents.current().get(), name);
      } else if (action < 16) {
        documents.move(tab, lab(name));
        meant.put(tab, name);
      } else if (action < 18 && documents.all().size() > 1) {
        runOf(tab).stop();
        documents.close(tab);
      } else if (action == 19) {
        lab(name).reopen(() -> {}, lab(name).target().getValue(), _ -> {});
      }
      app.await(() -> {});
    }
    finish();
    for (String name : LABS) {
      app.await(() -> assertThat(lab(name).backend().getValue()).isNotNull());
      assertThat(Bench.literals(lab(name).backend().getValue(), "SELECT meant FROM k.t"))
          .hasSizeGreaterThan(100)
          .containsOnly("'" + name + "'");
    }
  }

  @Test
  void aLabKeepsItsFaultsWhileAnotherIsInFront() {
    Document first = newLab("a");
    app.run("STOP NODE node3");
    newLab("b");
    documents.current().set(first);
    app.run("CONSISTENCY ALL");
    assertThat(app.attempt(app.scope.console(), "SELECT * FROM k.t"))
        .isInstanceOfSatisfying(
            Execution.Failed.class,
            failed -> assertThat(failed.error().code()).isEqualTo(ErrorCode.UNAVAILABLE));
  }

  @Test
  void aNewTabBeginsLikeTheOneBeforeAndThenGoesItsOwnWay() {
    newLab("a");
    app.run("USE k; CONSISTENCY QUORUM; COORDINATOR node2");
    Console before = app.scope.console();
    documents.addEmpty();
    app.run("SELECT * FROM t");
    assertThat(app.scope.settings().getValue()).isEqualTo(before.settings().getValue());
    app.run("USE system; CONSISTENCY ONE");
    assertThat(before.keyspace().getValue()).isEqualTo("k");
    assertThat(before.settings().getValue().consistency()).isEqualTo(Consistency.QUORUM);
  }

  @Test
  void settingsPassThroughATabThatHasNoSessionYet() {
    newLab("a");
    app.run("USE k; CONSISTENCY QUORUM");

    documents.addEmpty();
    documents.addEmpty();
    app.run("SELECT * FROM t");

    assertThat(app.scope.settings().getValue().consistency()).isEqualTo(Consistency.QUORUM);
  }

  @Test
  void eachTabHasItsSettingsWhenItsClusterOpensAgain() {
    Document first = newLab("a");
    app.run("USE k; CONSISTENCY QUORUM");
    documents.addEmpty();
    app.run("CONSISTENCY ALL");

    lab("a").leave(() -> {}, lab("a").target().getValue(), Message.NONE, _ -> {});
    app.await(() -> assertThat(lab("a").closed().getValue()).isTrue());
    app.clusters.show(lab("a"));

    app.run("SELECT * FROM t");
    assertThat(app.scope.settings().getValue().consistency()).isEqualTo(Consistency.ALL);
    documents.current().set(first);
    app.run("SELECT * FROM t");
    assertThat(app.scope.settings().getValue().consistency()).isEqualTo(Consistency.QUORUM);
  }

  @Test
  void allTabsOfAClusterCanBeGivenTheSameSettings() {
    Document first = newLab("a");
    documents.addEmpty();

    lab("a").consoles().adjustAll(List.of("USE k", "CONSISTENCY QUORUM"));

    documents.current().set(first);
    app.run("SELECT * FROM t");
    assertThat(app.scope.settings().getValue().consistency()).isEqualTo(Consistency.QUORUM);
  }

  @Test
  void aFailureInAnotherTabWaitsUntilThatIsShown() {
    Document behind = newLab("a");
    start(behind, "SELECT * FROM k.absent;");
    documents.addEmpty();
    finish();
    assertThat(app.scope.notice().get()).isEqualTo(Remark.NONE);
    assertThat(runOf(behind).hasUnseenFailure().getValue()).isTrue();
    documents.current().set(behind);
    runOf(behind).showUnseenFailure();
    assertThat(app.scope.notice().get().text()).contains("absent");
    documents.addEmpty();
    assertThat(app.scope.notice().get()).isEqualTo(Remark.NONE);
  }

  @Test
  void anOutcomeComesBackWithoutRunningUntilItIsLetGo() {
    Document tab = newLab("a");
    ResultsModel results = new ResultsModel(app.scope.on(app.scope.cluster()));
    start(
        tab,
        "SELECT n FROM k.t WHERE n = 1; SELECT oops FROM k.t; DROP TABLE k.t; SELECT * FROM system.local;");
    finish();
    List<Marks.Mark> marks = tab.marks().touching(0, tab.length());
    runOf(tab).recall(tab, marks.get(1));
    assertThat(app.scope.notice().get().text()).contains("oops");
    runOf(tab).recall(tab, marks.getFirst());
    assertThat(app.scope.notice().get()).isEqualTo(Remark.NONE);
    assertThat(results.results())
        .extracting(ResultModel::statement)
        .containsExactly("SELECT n FROM k.t WHERE n = 1;");

    app.run(
        "CREATE TABLE k.big (n int PRIMARY KEY, v text); INSERT INTO k.big (n, v) VALUES (1, '"
            + "x".repeat(3 << 20)
            + "')");
    app.run("SELECT * FROM k.big WHERE n = 1;".repeat(12));
    assertThat(app.scope.board().outcomes().newestFirst()).hasSize(10);
    runOf(tab).recall(tab, marks.getFirst());
    assertThat(app.scope.notice().get().text()).contains("no longer kept");
  }

  @Test
  void eachTabHasItsOwnLatestResult() {
    Document first = newLab("a");
    ResultsModel results = new ResultsModel(app.scope.on(app.scope.cluster()));
    app.run("SELECT n FROM k.t");
    ResultModel own = results.results().getFirst();
    documents.addEmpty();
    Document second = documents.current().get();
    assertThat(results.results()).isEmpty();
    start(second, "SELECT meant FROM k.t;");
    documents.current().set(first);
    finish();
    assertThat(results.results()).containsExactly(own);
    documents.current().set(second);
    assertThat(results.results())
        .extracting(ResultModel::statement)
        .containsExactly("SELECT meant FROM k.t;");
  }

  @Test
  void tabsComeBackOnTheirClustersAndOnlyALabInFrontIsOpened() throws IOException {
    Files.writeString(
        folder.resolve("1.properties"),
        """
        0.title=released.cql
        0.text=SELECT 0
        1.title=real.cql
        1.text=SELECT 1
        1.cluster=connection:prod
        2.title=gone.cql
        2.text=SELECT 2
        2.cluster=lab:gone
        active=1
        """);
    documents.reopen(Documents.restore(drafts, Locale.ENGLISH), false);
    assertThat(app.scope.clusterName()).isEqualTo("prod");
    assertThat(app.scope.cluster().isUntouched()).isTrue();
    assertThat(lab("gone").isUntouched()).isTrue();
    documents.current().set(documents.all().getLast());
    app.await(() ->
        assertThat(lab("gone").failure().getValue().is(SessionMessage.CLUSTER_GONE)).isTrue());
    documents.keep(() -> {}, _ -> {});
    assertThat(drafts.read())
        .extracting(draft -> draft.cluster() + " " + draft.text() + " " + draft.active())
        .containsExactly(
            "temporary SELECT 0 false", "connection:prod SELECT 1 false", "lab:gone SELECT 2 true");
  }
}
