package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.sun.management.ThreadMXBean;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.language.ExplainedException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.sim.SimulatedCluster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A spoilt SSTable of Cassandra's is read, or its fault is told with its name. {@code -Dseeds} says
 * how many are tried, and {@code -Dseed} which is the first.
 */
class SSTableFuzzTest {
  private static final int SEEDS = Integer.getInteger("seeds", 1000);
  private static final int FIRST = Integer.getInteger("seed", 0);
  private static final long MOST_ALLOCATED = 200 << 20;
  private static final List<Path> SOUND = StoredSSTables.dataFiles();
  private static final List<String> NONE = List.of();
  private static final List<String> COMPONENTS =
      List.of(
          "Data.db",
          "Data.db",
          "Data.db",
          "Data.db",
          "Statistics.db",
          "Statistics.db",
          "CompressionInfo.db",
          "CRC.db",
          "Index.db",
          "Summary.db",
          "Filter.db",
          "Partitions.db",
          "Rows.db");

  @TempDir Path work;

  /**
   * @param checked whether a checksum covers the damage
   */
  private record Spoilt(Path data, String table, boolean checked) {
    String name() {
      return data.getFileName().toString().replace("-Data.db", "");
    }
  }

  private interface Use {
    void of(Spoilt file) throws IOException;
  }

  @Test
  void throughDumpAndMetadata() throws IOException {
    fuzz(
        SEEDS,
        file -> {
          ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
          long before = threads.getCurrentThreadAllocatedBytes();
          List<String> key = List.of(file.table().equals("tombstones") ? "ranges:1" : "1");
          assertThat(dumpsWhole(file, NONE, false) && file.checked()).as("unnoticed").isFalse();
          dumpsWhole(file, NONE, true);
          dumpsWhole(file, key, false);
          try {
            assertThat(SSTableTools.metadata(file.data(), 0)).isNotEmpty();
          } catch (ExplainedException refusal) {
            assertThat(refusal).hasMessageContaining(file.name());
          }
          assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_ALLOCATED);
        });
  }

  @Test
  void throughSelect() throws IOException {
    fuzz(
        SEEDS / 20,
        file -> {
          try (MountedCluster cluster = MountedCluster.open(List.of(file.data().getParent()), "")) {
            Session session = cluster.newSession();
            for (String rest : readsOf(file.table())) {
              SimulatedCluster.rows(session.execute("SELECT * FROM stored." + file.table() + rest));
            }
            assertThat(cluster.faults().isEmpty() && file.checked()).as("unnoticed").isFalse();
            assertThat(cluster.faults()).allMatch(fault -> fault.english().contains(file.name()));
          } catch (StartException refusal) {
            assertThat(refusal).hasMessageContaining(file.data().getParent().toString());
          }
        });
  }

  private static List<String> readsOf(String table) {
    String ranges = " WHERE k = 'ranges' AND n = 1";
    return switch (table) {
      case "tombstones" -> List.of("", ranges + " AND a > 1", ranges + " ORDER BY a");
      case "wide", "counters" ->
          List.of("", " WHERE k = 1 AND c > 25", " WHERE k = 1 AND c < 45 ORDER BY c DESC");
      default -> List.of("", " WHERE k IN (1, 2)", " WHERE token(k) > 0");
    };
  }

  private static boolean dumpsWhole(Spoilt file, List<String> keys, boolean onlyKeys)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      Optional<Message> damage =
          SSTableTools.dump(file.data(), keys, NONE, onlyKeys, false, false, out);
      damage.ifPresent(cause -> assertThat(cause.english()).contains(file.name()));
      try (JsonParser json = new JsonFactory().createParser(out.toByteArray())) {
        json.nextToken();
        assertThat(json.skipChildren().nextToken()).isNull();
      }
      return damage.isEmpty();
    } catch (ExplainedException refusal) {
      assertThat(refusal.getMessage()).containsAnyOf(file.name(), "is no key of this SSTable");
      assertThat(out.size()).isZero();
      return false;
    }
  }

  /** Tells the first seed of each kind of failure. */
  private void fuzz(int seeds, Use use) throws IOException {
    Map<String, AssertionError> failures = new TreeMap<>();
    for (int seed = FIRST; seed < FIRST + seeds; seed++) {
      Path folder = Files.createDirectory(work.resolve("seed" + seed));
      Spoilt file = spoil(new Random(seed * 0x9E3779B97F4A7C15L), folder);
      try {
        Assertions.assertTimeoutPreemptively(Duration.ofMinutes(1), () -> use.of(file));
      } catch (Exception | AssertionError | OutOfMemoryError | StackOverflowError failure) {
        failures.putIfAbsent(
            failure.getClass()
                + Arrays.stream(failure.getStackTrace())
                    .map(Object::toString)
                    .filter(frame -> frame.contains("ringside"))
                    .findFirst()
                    .orElse(""),
            new AssertionError("seed " + seed + ", " + file, failure));
      }
      for (Path each : StoredSSTables.filesIn(folder)) {
        Files.delete(each);
      }
      Files.delete(folder);
    }
    Assertions.assertAll(
        failures.values().stream()
            .map(failure ->
                () -> {
                  throw failure;
                }));
  }

  private static Spoilt spoil(Random random, Path folder) throws IOException {
    Path sound = SOUND.get(random.nextInt(SOUND.size()));
    for (Path file : StoredSSTables.filesIn(sound.getParent())) {
      Files.copy(file, folder.resolve(file.getFileName()));
    }
    Path data = folder.resolve(sound.getFileName());
    SSTableDamage damage =
        Stream.generate(() ->
                new SSTableDamage(data, COMPONENTS.get(random.nextInt(COMPONENTS.size())), random))
            .filter(each -> Files.exists(each.part(each.component())))
            .findFirst()
            .orElseThrow();
    boolean hidden = random.nextInt(5) > 0;
    damage.apply(hidden);
    return new Spoilt(
        data,
        sound.getParent().getFileName().toString().substring("nb-".length()),
        !hidden && (!Files.exists(data) || Files.mismatch(sound, data) >= 0));
  }
}
