package dev.ringside.engine.storage.sstable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.sim.SimulatedDisk;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Blocks are read into buffers that the next read overwrites. Nothing may go on using those. */
class LentBlocksTest {
  private static final int PARTITIONS = 400;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'enabled': false}",
        "{'class': 'LZ4Compressor', 'chunk_length_in_kb': 1}",
        "{'class': 'LZ4Compressor', 'chunk_length_in_kb': 64}",
        "{'class': 'LZ4Compressor', 'chunk_length_in_kb': 128}"
      })
  void readsThatAreOpenTogetherEachKeepTheirRows(String compression) {
    SimulatedCluster cluster =
        SimulatedCluster.of(
            1,
            1,
            "CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c)) WITH min_index_interval = 16 AND compression = "
                + compression);
    for (int key = 0; key < PARTITIONS; key++) {
      for (int row = 0; row < rowsOf(key); row++) {
        cluster.run(
            "INSERT INTO t (k, c, v) VALUES (%d, %d, '%s')".formatted(key, row, text(key, row)));
      }
    }
    cluster.run("NODETOOL flush");
    Table table = cluster.table("t");
    SSTable sstable = cluster.store(1, "t").sstables().getFirst();
    KeyCache keys = new KeyCache(1 << 20);
    ReadContext cramped = new ReadContext(new BlockCache(() -> 70_000), keys, null);

    for (ReadContext context : List.of(ReadContext.PLAIN, cramped, cramped)) {
      List<PartitionStream> open = new ArrayList<>();
      Source<PartitionStream> scan = sstable.scanAll(table);
      for (int key = 0; key < PARTITIONS; key++) {
        open.add(
            sstable.partition(
                table, PartitionKey.of(Bytes.ofInt(key)), List.of(Slice.ALL), false, context));
        open.add(scan.next());
      }
      assertThat(scan.next()).isNull();
      assertThat(
              open.stream()
                  .collect(Collectors.groupingBy(PartitionStream::key, Collectors.counting())))
          .hasSize(PARTITIONS)
          .allSatisfy((_, times) -> assertThat(times).isEqualTo(2));
      for (PartitionStream partition : open) {
        int key = Bytes.getInt(partition.key().bytes(), 0);
        assertThat(partition.atoms().toList())
            .map(atom -> Bytes.toText(((Row) atom).cell(table.column("v").id()).value()))
            .isEqualTo(IntStream.range(0, rowsOf(key)).mapToObj(row -> text(key, row)).toList());
      }
    }
    assertThat(keys.hits()).isGreaterThan(PARTITIONS / 2);
  }

  private static int rowsOf(int key) {
    return key % 100 == 0 ? 40 : 1 + key % 3;
  }

  /** Some lone rows span several chunks. */
  private static String text(int key, int row) {
    return (key + "/" + row + " ").repeat(key % 99 == 3 ? 100 * key : 40);
  }

  @Test
  void aReadThatCopiedNothingDoesNotGiveThePreviousBlock() {
    ByteWriter block = new ByteWriter();
    Blocks.write(new byte[] {1, 2, 3}, 3, false, block);
    Blocks.Handle handle = new Blocks.Handle(0, block.size());
    Path path = Path.of("/blocks.db");
    SimulatedDisk disk = new SimulatedDisk();
    disk.createFolder(path.getParent());
    Disk.File file = disk.create(path);
    file.write(0, block.array(), 0, block.size());
    assertThat(Blocks.read(file, path, handle)).containsExactly(1, 2, 3);

    Disk.File idle =
        (Disk.File)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Disk.File.class}, (_, _, _) -> null);
    assertThatThrownBy(() -> Blocks.read(idle, path, handle))
        .hasMessageContainingAll("blocks.db", "checksum");
  }
}
