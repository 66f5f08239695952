package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.InternalErrors;
import dev.ringside.engine.sim.SimulatedCluster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** SSTables of the real disk that are large enough to be mapped. */
class MappedFileTest {
  private static final int ROWS = 300;
  private static final String COUNT = "SELECT count(*) FROM ks.t";

  @TempDir Path folder;
  private Ringside ringside;
  private Session session;

  @BeforeEach
  void fill() {
    ringside = Ringside.at(folder).nodes(1).start();
    session = ringside.newSession();
    session.execute(
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    session.execute("CREATE TABLE ks.t (k int PRIMARY KEY, v blob)");
    SplittableRandom random = new SplittableRandom(1);
    byte[] value = new byte[8000];
    for (int key = 0; key < ROWS; key++) {
      random.nextBytes(value);
      session.execute(
          "INSERT INTO ks.t (k, v) VALUES (%d, 0x%s)"
              .formatted(key, HexFormat.of().formatHex(value)));
    }
    ringside.lab().nodetool("flush");
    session.execute("SELECT k FROM ks.t LIMIT 1");
  }

  @AfterEach
  void close() {
    ringside.close();
  }

  @Test
  void aFileThatWasCompactedAwayIsNoLongerMapped() throws IOException {
    Path first = sstable();
    Path maps = Path.of("/proc/self/maps");
    assumeTrue(Files.exists(maps));
    assertThat(Files.readString(maps)).contains(first.toString());
    session.execute("DELETE FROM ks.t WHERE k = 1");
    ringside.lab().nodetool("flush");
    ringside.lab().nodetool("compact");
    ringside.lab().settle();
    assertThat(SimulatedCluster.rows(session.execute(COUNT))).containsExactly("" + (ROWS - 1));
    assertThat(Files.readString(maps)).doesNotContain(first.toString());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void damageWhileItIsOpenIsNamedAndHarmsNothingElse(boolean cutShort) throws IOException {
    try (FileChannel file = FileChannel.open(sstable(), StandardOpenOption.WRITE)) {
      if (cutShort) {
        file.truncate(file.size() / 2);
      } else {
        file.write(ByteBuffer.allocate(8), file.size() / 2);
      }
    }
    String name = sstable().getFileName().toString();
    for (int attempt = 0; attempt < Integer.getInteger("attempts", 20); attempt++) {
      assertThatThrownBy(() -> session.execute(COUNT)).hasMessageContaining(name);
    }
    session.execute("CREATE TABLE ks.other (k int PRIMARY KEY)");
    session.execute("INSERT INTO ks.other (k) VALUES (1)");
    assertThat(SimulatedCluster.rows(session.execute("SELECT k FROM ks.other")))
        .containsExactly("1");
  }

  /** The JVM meets an unreadable page in other ways once it has compiled the code that reads. */
  @Test
  void aPageThatIsGoneDoesNotKillCompiledCode() throws IOException {
    Path path = Files.write(folder.resolve("mapped"), new byte[2 << 20]);
    byte[] block = new byte[8000];
    try (MappedFile file = new MappedFile(path);
        FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE)) {
      for (int read = 0; read < 1_000_000; read++) {
        file.read(read, block, block.length);
      }
      channel.truncate(1 << 20);
      for (int skew = 0; skew < 32; skew++) {
        long position = (1L << 20) - 4000 + skew;
        assertThatThrownBy(
                () -> {
                  file.read(position, block, block.length);
                  // The error may come as late as the next call into the JVM.
                  Thread.sleep(1);
                })
            .isInstanceOf(InternalError.class)
            .satisfies(late ->
                assertThat(InternalErrors.asAnswer(late)).hasMessageContaining("was cut short"));
      }
    }
  }

  @Test
  void aReadMayCrossTheEndOfAGigabyte() throws IOException {
    Path path = folder.resolve("sparse");
    byte[] written = {1, 2, 3, 4, 5, 6, 7};
    long position = (1L << 30) - 3;
    try (FileChannel channel =
        FileChannel.open(
            path,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.WRITE,
            StandardOpenOption.SPARSE)) {
      channel.write(ByteBuffer.wrap(written), position);
    }
    try (MappedFile file = new MappedFile(path)) {
      file.expect(new long[] {0, position, position + 100}, written.length);
      assertThat(file.read(position, written.length)).isEqualTo(written);
      assertThat(file.read(position + 4, 3)).containsExactly(5, 6, 7);
    }
  }

  private Path sstable() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("ks.t-"))
          .findFirst()
          .orElseThrow();
    }
  }
}
