package dev.ringside.engine.cluster.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.ReadMode;
import dev.ringside.engine.command.ReplicaData;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.TokenRange;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MerkleTreeTest {
  private static final TokenRange EIGHTY = new TokenRange(0, 79);
  private static final TokenRange RING = new TokenRange(Long.MIN_VALUE, Long.MAX_VALUE);

  private static List<TokenRange> differences(TokenRange range, long[]... replicas) {
    return MerkleTree.differences(
        Stream.of(replicas).map(leaves -> new MerkleTree(range, leaves)).toList());
  }

  private static long[] leaves(long... hashes) {
    return hashes;
  }

  @Test
  void equalTreesDifferNowhere() {
    assertThat(differences(EIGHTY, leaves(1, 0, 3, 4), leaves(1, 0, 3, 4))).isEmpty();
  }

  @Test
  void aLeafInWhichAnyReplicaDiffersIsFound() {
    assertThat(differences(EIGHTY, leaves(1, 2, 3, 4), leaves(1, 2, 3, 4), leaves(1, 2, 9, 4)))
        .containsExactly(new TokenRange(40, 59));
  }

  @Test
  void leavesThatChangedPlacesDoNotCancelOut() {
    assertThat(differences(EIGHTY, leaves(1, 2, 3, 4), leaves(2, 1, 3, 4)))
        .containsExactly(new TokenRange(0, 39));
  }

  @Test
  void differencesAreJoinedAcrossEmptyLeavesButNotAcrossData() {
    assertThat(differences(EIGHTY, leaves(1, 0, 0, 0, 5, 6, 7, 0), leaves(9, 0, 0, 0, 9, 6, 9, 0)))
        .containsExactly(new TokenRange(0, 49), new TokenRange(60, 69));
  }

  @Test
  void theLastLeafEndsWithTheRange() {
    assertThat(differences(new TokenRange(0, 9), leaves(1, 2, 3, 4), leaves(1, 2, 3, 0)))
        .containsExactly(new TokenRange(9, 9));
    assertThat(differences(RING, leaves(1, 2), leaves(1, 3)))
        .containsExactly(new TokenRange(0, Long.MAX_VALUE));
  }

  @Test
  void aPartitionThatOneReplicaLacksLiesInTheOneLeafThatDiffers() {
    SplittableRandom random = new SplittableRandom(1);
    Table table = Rows.table();
    for (int round = 0; round < 200; round++) {
      long[] ends = random.longs(2).sorted().toArray();
      TokenRange range = round == 0 ? RING : new TokenRange(ends[0], ends[1]);
      long[] tokens = {
        range.first(), random.nextLong(range.first() + 1, range.last()), range.last()
      };
      List<Partition> all =
          LongStream.of(tokens).mapToObj(token -> Rows.partition(token, 1, 1)).toList();
      List<Partition> fewer = new ArrayList<>(all);
      long lost = fewer.remove(round % 3).key().token();

      List<TokenRange> found =
          differences(
              range,
              hash(table, range, new ReplicaData(all, null)),
              hash(table, range, new ReplicaData(fewer, null)));

      assertThat(found).hasSize(1);
      TokenRange leaf = found.getFirst();
      assertThat(lost).isBetween(leaf.first(), leaf.last());
      assertThat((double) leaf.last() - leaf.first())
          .isLessThan(((double) range.last() - range.first()) / 15);
    }
  }

  @Test
  void aPartitionHashesTheSameWhereverItsReadWasCut() {
    Table table = Rows.table();
    Partition whole = underTombstone(Rows.partition(5, 2, 1, 2, 3));
    assertThat(
            hash(
                table,
                EIGHTY,
                new ReplicaData(List.of(underTombstone(Rows.partition(5, 2, 1))), Rows.after(5, 1)),
                new ReplicaData(List.of(underTombstone(Rows.partition(5, 2, 2, 3))), null)))
        .isEqualTo(hash(table, EIGHTY, new ReplicaData(List.of(whole), null)))
        .isNotEqualTo(
            hash(table, EIGHTY, new ReplicaData(List.of(Rows.partition(5, 2, 1, 2, 3)), null)));
  }

  private static Partition underTombstone(Partition rows) {
    return new Partition(rows.key(), new Deletion(1, 1), Row.EMPTY, rows.atoms());
  }

  private static long[] hash(Table table, TokenRange range, ReplicaData... chunks) {
    Iterator<ReplicaData> answers = List.of(chunks).iterator();
    return MerkleTree.hashLeaves(
            new Message.Validate(table, range, 4, 0, ReadMode.RAW), _ -> Promise.of(answers.next()))
        .get();
  }
}
