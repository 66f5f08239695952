package dev.ringside.app.ui.cluster.tombstones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TombstonesModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private final TombstonesModel model = new TombstonesModel(app.scope);

  TombstonesModelTest() {
    model.showing().set(true);
  }

  private void says(String script, String headline) {
    app.run(script);
    app.await(() -> assertThat(model.meaning().getValue().headline()).startsWith(headline));
  }

  @Test
  void expiredCellsCountInMemtablesAndInSSTables() {
    says("INSERT INTO t (p, c, v) VALUES ('a', 1, 'x') USING TTL 100", "k.t has no tombstones");
    says("ADVANCE TIME BY 1h", "k.t has 6 expired cells,");
    says("NODETOOL flush; DELETE FROM t WHERE p = 'b'", "k.t has 6 expired cells and 3 tombstones");
    says("ADVANCE TIME BY 11d; NODETOOL flush; NODETOOL compact", "k.t has no tombstones");
  }

  @Test
  void aTtlThatWasRenewedHasNotRunOut() {
    says(
        """
        UPDATE t USING TTL 100 SET v = 'x' WHERE p = 'a' AND c IN (1, 2);
        UPDATE t USING TTL 9000 SET v = 'x' WHERE p = 'a' AND c = 1; ADVANCE TIME BY 1h
        """,
        "k.t has 3 expired cells,");
  }

  @Test
  void aReplicaThatMissedADeletionIsNamed() {
    says(
        """
        INSERT INTO t (p, c) VALUES ('a', 1); NODETOOL disablehandoff; STOP NODE node3;
        DELETE FROM t WHERE p = 'a'
        """,
        "A replica has missed a deletion in 1 partition");
    assertThat(model.lines().toString()).contains("node3 missed a deletion in p = 'a'");
  }

  @Test
  void aLabCopyDoesNotSpeakForItsOriginal() {
    says(
        """
        ALTER TABLE t WITH comment = 'Orders. [ringside:lab-copy]';
        INSERT INTO t (p, c) VALUES ('a', 1)
        """,
        "k.t was copied without its tombstones, and has none made in this lab.");
    assertThat(model.lines().toString()).contains("say nothing of the real table");
  }
}
