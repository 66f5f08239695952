package dev.ringside.engine.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.storage.sstable.SSTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompactionTest {
  private static SimulatedCluster withStrategy(String compaction) {
    return SimulatedCluster.of(
        1,
        1,
        "CREATE TABLE t (k int PRIMARY KEY, v blob) WITH gc_grace_seconds = 60 AND compaction = {'class': "
            + compaction
            + "}");
  }

  /** Values that do not compress. */
  private static void write(
      SimulatedCluster cluster, int firstKey, int keys, int bytes, String using) {
    for (int key = firstKey; key < firstKey + keys; key++) {
      byte[] value = new byte[bytes];
      cluster.simulation().random().nextBytes(value);
      cluster.execute(
          Request.of("INSERT INTO t (k, v) VALUES (?, ?)" + using)
              .with(QueryOptions.DEFAULT.withValues(List.of(Bytes.ofInt(key), value))));
    }
    cluster.run("NODETOOL flush");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "SizeTiered; 1, 2, 3, 1",
        "TimeWindow; 1, 2, 3, 1",
        "Unified; 1, 2, 3, 1",
        "Leveled; 1, 1, 1, 1"
      })
  void fourTinyFlushesLeaveAsManyFilesAsOnCassandra(String strategy, String expected) {
    SimulatedCluster cluster = withStrategy("'" + strategy + "CompactionStrategy'");
    List<Integer> counts = new ArrayList<>();
    for (int flush = 0; flush < 4; flush++) {
      write(cluster, 0, 20, 10, "");
      cluster.run("SETTLE");
      counts.add(cluster.rows("INSPECT SSTABLES t").size());
    }
    assertThat(counts).hasToString("[" + expected + "]");
    assertThat(cluster.columns("INSPECT SSTABLES t", "level", "partitions"))
        .containsExactly("0 | 20");
  }

  @Test
  void sizeTieredLeavesALargeFileOutOfASmallBucket() {
    SimulatedCluster cluster =
        withStrategy("'SizeTieredCompactionStrategy', 'min_sstable_size': 1");
    write(cluster, 0, 100, 1000, "");
    IntStream.range(1, 5).forEach(i -> write(cluster, 100 * i, 10, 1000, ""));
    cluster.run("SETTLE");
    assertThat(cluster.columns("INSPECT SSTABLES t", "source", "partitions"))
        .containsExactly("sstable-1 | 100", "sstable-6 | 40");
    assertThat(cluster.reopened().rows("NODETOOL compactionhistory"))
        .hasSize(3)
        .last()
        .asString()
        .contains(" ks ", "{1:40}", "inputs:[2, 3, 4, 5], outputs:[6]");
  }

  @Test
  void levelsAreDisjointAndWithinTheirSizes() {
    SimulatedCluster cluster =
        withStrategy("'LeveledCompactionStrategy', 'sstable_size_in_mb': 1, 'fanout_size': 2");
    IntStream.range(0, 12).forEach(i -> write(cluster, 70 * i, 70, 10_000, ""));
    cluster.run("SETTLE");
    Map<Integer, List<SSTable>> levels =
        cluster.store(1, "t").sstables().stream()
            .filter(file -> file.level() > 0)
            .collect(Collectors.groupingBy(SSTable::level));
    assertThat(levels.keySet()).contains(2, 3);
    levels.forEach((level, files) -> {
      assertThat(files.stream().mapToLong(SSTable::bytes).sum())
          .isLessThan((long) (1.002 * (1 << (20 + level))));
      files.forEach(file ->
          assertThat(files)
              .filteredOn(other -> other.statistics().overlaps(file.statistics()))
              .containsExactly(file));
    });
    assertThat(cluster.rows("SELECT count(*) FROM t")).containsExactly("840");
  }

  @Test
  void timeWindowsStayApartAndExpireUnread() {
    SimulatedCluster cluster =
        withStrategy(
            "'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS', 'compaction_window_size': 1");
    for (int hour = 0; hour < 3; hour++) {
      write(cluster, 20 * hour, 10, 10, " USING TTL 10000");
      write(cluster, 20 * hour + 10, 10, 10, " USING TTL 10000");
      cluster.run("SETTLE", "ADVANCE TIME BY 1h");
    }
    assertThat(cluster.columns("INSPECT SSTABLES t", "partitions"))
        .containsExactlyInAnyOrder("20", "20", "10", "10");
    long read = cluster.disk().bytesRead();
    cluster.simulation().runFor(Duration.ofSeconds(70));
    assertThat(cluster.columns("INSPECT SSTABLES t", "partitions"))
        .containsExactlyInAnyOrder("20", "10", "10");
    assertThat(cluster.disk().bytesRead()).isEqualTo(read);
  }

  @Test
  void unifiedSplitsItsOutputAtShards() {
    SimulatedCluster cluster =
        withStrategy(
            "'UnifiedCompactionStrategy', 'min_sstable_size': '1MiB', 'target_sstable_size': '2MiB', 'scaling_parameters': 'T2'");
    IntStream.range(0, 2).forEach(i -> write(cluster, 300 * i, 300, 10_000, ""));
    cluster.run("SETTLE");
    assertThat(cluster.store(1, "t").sstables())
        .hasSize(4)
        .allMatch(file ->
            file.statistics().bounds().firstKey().token() >> 62
                == file.statistics().bounds().lastKey().token() >> 62);
  }

  @Test
  void aSlowCompactionCanBeWatchedAndPausedWhileFlushesGoOn() {
    SimulatedCluster cluster = withStrategy("'SizeTieredCompactionStrategy'");
    cluster.run("NODETOOL setcompactionthroughput 0.01");
    IntStream.range(0, 4).forEach(i -> write(cluster, 25 * i, 25, 1000, ""));
    cluster.simulation().runFor(Duration.ofSeconds(5));
    cluster.run("NODETOOL pausecompaction");
    cluster.simulation().runFor(Duration.ofSeconds(1));
    double progress = cluster.store(1, "t").compactor().running().state().progress();
    assertThat(progress).isBetween(0.3, 0.7);
    write(cluster, 100, 25, 1000, "");
    cluster.simulation().runFor(Duration.ofSeconds(30));
    assertThat(cluster.rows("NODETOOL compactionstats"))
        .last()
        .asString()
        .contains("Compaction", String.format(Locale.ROOT, "%.2f%%", 100 * progress));
    assertThat(cluster.rows("INSPECT SSTABLES t")).hasSize(5);
    cluster.run("NODETOOL resumecompaction", "SETTLE");
    assertThat(cluster.columns("INSPECT SSTABLES t", "partitions"))
        .containsExactlyInAnyOrder("100", "25");
  }

  @Test
  void truncateCancelsACompaction() {
    SimulatedCluster cluster = withStrategy("'SizeTieredCompactionStrategy'");
    cluster.run("NODETOOL setcompactionthroughput 0.01");
    IntStream.range(0, 4).forEach(i -> write(cluster, 25 * i, 25, 1000, ""));
    cluster.run("TRUNCATE t", "SETTLE", "NODETOOL clearsnapshot --all");
    assertThat(cluster.rows("SELECT k FROM t")).isEmpty();
    assertThat(cluster.disk().files().keySet()).noneMatch(path -> path.toString().endsWith(".db"));
  }

  @Test
  void unifiedTakesEverySpellingThatTheSchemaDoes() {
    SimulatedCluster cluster =
        SimulatedCluster.of(
            1,
            1,
            "CREATE TABLE t (k int PRIMARY KEY) WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': '100%', 'min_sstable_size': '0MB', 'base_shard_count': 1}");
    for (int k = 0; k < 4; k++) {
      cluster.run("INSERT INTO t (k) VALUES (" + k + ")", "NODETOOL flush");
    }
    cluster.run("NODETOOL compact");
    assertThat(cluster.columns("INSPECT SSTABLES t", "partitions")).containsExactly("4");
  }

  @Test
  void settlingRunsWhatAJumpInTimeMadeDue() {
    SimulatedCluster cluster =
        SimulatedCluster.of(
            1,
            1,
            "CREATE TABLE t (k int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy'} AND default_time_to_live = 60 AND gc_grace_seconds = 10");
    cluster.run(
        "INSERT INTO t (k) VALUES (1)", "NODETOOL flush", "SETTLE", "ADVANCE TIME BY 2d", "SETTLE");
    assertThat(cluster.rows("INSPECT SSTABLES t")).isEmpty();
  }

  @Test
  void nodetoolOverridesATableThatDoesNotCompact() {
    SimulatedCluster cluster =
        SimulatedCluster.of(
            1,
            1,
            "CREATE TABLE t (k int PRIMARY KEY) WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': 'false'}");
    for (int k = 0; k < 4; k++) {
      cluster.run("INSERT INTO t (k) VALUES (" + k + ")", "NODETOOL flush", "SETTLE");
    }
    assertThat(cluster.rows("INSPECT SSTABLES t")).hasSize(4);
    cluster.run("NODETOOL enableautocompaction", "SETTLE");
    assertThat(cluster.rows("INSPECT SSTABLES t")).hasSize(1);
  }
}
