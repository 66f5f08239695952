package dev.ringside.engine.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Bytes;
import org.junit.jupiter.api.Test;

class TieRulesTest {
  private static Cell plain(String value, long timestamp) {
    return Cell.live(0, null, Bytes.ofText(value), timestamp, 0, 100);
  }

  private static Cell expiring(String value, int ttl, long writtenAt) {
    return Cell.live(0, null, Bytes.ofText(value), 5, ttl, writtenAt);
  }

  private static void assertBeats(Cell winner, Cell loser) {
    assertThat(Merge.cells(winner, loser)).isSameAs(winner);
    assertThat(Merge.cells(loser, winner)).isSameAs(winner);
  }

  @Test
  void theHigherTimestampWins() {
    assertBeats(plain("a", 6), Cell.tombstone(0, null, 5, 100));
  }

  @Test
  void aTombstoneBeatsATtlWhichBeatsAPlainCell() {
    assertBeats(Cell.tombstone(0, null, 5, 1), expiring("z", 1000, 100));
    assertBeats(expiring("a", 1, 100), plain("z", 5));
  }

  @Test
  void theLaterExpiryWinsAndThenTheSmallerTtl() {
    assertBeats(expiring("a", 20, 100), expiring("z", 10, 100));
    assertBeats(expiring("a", 10, 110), expiring("z", 20, 100));
  }

  @Test
  void valuesAreComparedAsUnsignedBytes() {
    assertBeats(plain("é", 5), plain("zz", 5));
  }

  @Test
  void aCounterTombstoneBeatsANewerCounter() {
    assertBeats(Cell.tombstone(0, null, 1, 1), Cell.counterDelta(0, 7, 99));
  }

  @Test
  void aDeletionHidesWhatHasItsOwnTimestamp() {
    assertThat(new Deletion(5, 1).hides(plain("a", 5))).isTrue();
    assertThat(new Deletion(5, 1).hides(plain("a", 6))).isFalse();
  }
}
