package dev.ringside.app.ui.workbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Bench;
import dev.ringside.app.edit.Changes;
import dev.ringside.app.edit.Conflict;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.base.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ConflictsTest {
  @RegisterExtension final Windowless app = new Windowless();
  private final ResultsModel results = new ResultsModel(app.scope);
  private EditsModel edits;

  @BeforeEach
  void readThreeRows() {
    app.run("CONSISTENCY ALL; ALTER TABLE t ADD s text STATIC; ALTER TABLE t ADD w text");
    for (int c = 0; c < 3; c++) {
      app.run("INSERT INTO t (p, c, v, s) VALUES ('a', " + c + ", 'old', 'old')");
    }
    app.run("SELECT p, c, v, w, s FROM t");
    edits = results.results().getLast().edits();
  }

  private List<Conflict> conflicts() {
    List<EditsModel.Plan> plans = new ArrayList<>();
    edits.plan(Changes.Lifetime.KEEP, plans::add);
    app.await(() -> assertThat(plans).isNotEmpty());
    return plans.getFirst().conflicts();
  }

  private void add(int c) {
    edits.add(
        List.of(Bytes.ofText("a"), Bytes.ofInt(c), Bytes.ofText("new"), Bytes.UNSET, Bytes.UNSET));
  }

  private List<String> values() {
    return Bench.literals(app.scope.cluster().backend().getValue(), "SELECT c, v FROM k.t");
  }

  @Test
  void eachKindOfChangeMeetsWhatOthersHaveDone() {
    edits.set(0, 2, Bytes.ofText("mine"));
    edits.set(0, 4, Bytes.ofText("mine"));
    edits.set(1, 2, Bytes.ofText("mine"));
    edits.setDeleted(List.of(2), true);
    add(9);
    assertThat(conflicts()).isEmpty();
    app.run(
        """
        UPDATE t SET v = 'theirs', s = null WHERE p = 'a' AND c = 0; DELETE FROM t WHERE p = 'a' AND c = 1;
        UPDATE t SET w = 'late' WHERE p = 'a' AND c = 2; INSERT INTO t (p, c) VALUES ('a', 9)\
        """);
    assertThat(conflicts())
        .map(each ->
            String.join(" ", each.kind().name(), each.row(), each.column(), each.seen(), each.now())
                .strip())
        .containsExactly(
            "CELL_CHANGED p = 'a' AND c = 2 w null 'late'",
            "CELL_CHANGED p = 'a' AND c = 0 v 'old' 'theirs'",
            "CELL_CHANGED p = 'a' s 'old' null",
            "ROW_DELETED p = 'a' AND c = 1",
            "ROW_EXISTS p = 'a' AND c = 9");
  }

  @Test
  void whatNoChangeWouldReplaceIsNoConflict() {
    edits.set(0, 2, Bytes.ofText("same"));
    edits.setDeleted(List.of(1, 2), true);
    add(2);
    app.run(
        "UPDATE t SET v = 'same', w = 'other' WHERE p = 'a' AND c = 0; DELETE FROM t WHERE p = 'a' AND c = 1");
    assertThat(conflicts()).isEmpty();
  }

  @Test
  void onlyWhatTheUserHasSeenIsOverwritten() {
    edits.set(0, 2, Bytes.ofText("mine"));
    edits.set(1, 2, Bytes.ofText("mine"));
    app.run("UPDATE t SET v = 'theirs' WHERE p = 'a' AND c = 1");
    List<Conflict> seen = conflicts();
    app.run("UPDATE t SET v = 'later' WHERE p = 'a' AND c = 1");
    AtomicInteger refusals = new AtomicInteger();
    edits.apply(Changes.Lifetime.KEEP, seen, refusals::incrementAndGet);
    app.await(() -> assertThat(refusals).hasValue(1));
    assertThat(values()).containsExactly("0 'old'", "1 'later'", "2 'old'");

    edits.apply(Changes.Lifetime.KEEP, conflicts(), refusals::incrementAndGet);
    app.await(() -> assertThat(edits.count().getValue()).isEqualTo(0));
    assertThat(values()).containsExactly("0 'mine'", "1 'mine'", "2 'old'");
  }

  @Test
  void givingWayKeepsTheOtherChanges() {
    edits.set(0, 2, Bytes.ofText("mine"));
    edits.set(1, 2, Bytes.ofText("mine"));
    app.run("UPDATE t SET v = 'theirs' WHERE p = 'a' AND c = 1");
    edits.giveWayTo(conflicts());
    edits.apply(Changes.Lifetime.KEEP);
    app.await(() -> assertThat(edits.count().getValue()).isEqualTo(0));
    assertThat(values()).containsExactly("0 'mine'", "1 'theirs'", "2 'old'");
  }
}
