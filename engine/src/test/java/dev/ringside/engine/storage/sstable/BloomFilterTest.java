package dev.ringside.engine.storage.sstable;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.observe.SSTableParts;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BloomFilterTest {
  private static final int SECTION = BloomFilter.MOST_KEYS_IN_SECTION;

  @ParameterizedTest
  @ValueSource(ints = {SECTION, SECTION + 1, 3 * SECTION - 7})
  void itHoldsEveryKeyAndErrsAsOftenAsAskedThoughTheRingHasGaps(int keys) {
    SplittableRandom random = new SplittableRandom(keys);
    // As on a node that owns a large range, a small one, and nothing else.
    LongSupplier owned =
        () ->
            random.nextInt(4) == 0
                ? random.nextLong(1L << 45)
                : random.nextLong(Long.MIN_VALUE, -1L << 62);
    long[] tokens = LongStream.generate(owned).limit(keys).sorted().toArray();
    BloomFilter filter = stored(tokens, 0.01);

    assertThat(Arrays.stream(tokens).filter(filter::mayContain).count()).isEqualTo(keys);
    assertThat(LongStream.generate(owned).limit(200_000).filter(filter::mayContain).count())
        .isBetween(1800L, 2200L);
    assertThat(filter.bytes() * 8.0 / keys).isBetween(9.58, 9.6);
    assertThat(filter.bitsOf(tokens[keys - 1])).hasSize(7).allMatch(SSTableParts.Bit::set);
  }

  @Test
  void keysWithOneTokenMayStraddleSections() {
    long[] tokens = LongStream.range(0, 3L * SECTION).map(key -> key / 1000).toArray();
    assertThat(Arrays.stream(tokens).allMatch(stored(tokens, 0.01)::mayContain)).isTrue();
  }

  @Test
  void aChanceOfOneRulesNothingOut() {
    BloomFilter filter = stored(LongStream.rangeClosed(0, SECTION).toArray(), 1);
    assertThat(LongStream.of(Long.MIN_VALUE, -1, Long.MAX_VALUE)).allMatch(filter::mayContain);
  }

  /** A stored cluster with several sections would be too large to commit. */
  @Test
  void theStoredFormStaysAsDocumented() {
    ByteWriter out = new ByteWriter().writeVarint(1).writeVarint(3);
    LongStream.of(-1, 0, -1, 10, 20).forEach(out::writeLong);
    BloomFilter filter = BloomFilter.read(new ByteReader(out.toBytes()));
    assertThat(LongStream.of(Long.MIN_VALUE, 10, 11, 20, 21).mapToObj(filter::mayContain))
        .containsExactly(true, true, false, false, true);
    assertThat(LongStream.of(10, 11, 21).map(token -> filter.bitsOf(token).getFirst().position()))
        .containsExactly(15L, 64L + 21, 128L + 10);
  }

  private static BloomFilter stored(long[] tokens, double chance) {
    ByteWriter out = new ByteWriter();
    BloomFilter.of(tokens.length, chance, action -> Arrays.stream(tokens).forEach(action))
        .write(out);
    return BloomFilter.read(new ByteReader(out.toBytes()));
  }
}
