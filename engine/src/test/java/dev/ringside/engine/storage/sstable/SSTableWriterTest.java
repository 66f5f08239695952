package dev.ringside.engine.storage.sstable;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.sim.SimulatedDisk;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SSTableWriterTest {
  private static final int MIB = 1 << 20;

  @Test
  void aLargeFileIsSyncedAsItGrows() {
    Table table =
        SimulatedCluster.of(1, 1, "CREATE TABLE t (k int PRIMARY KEY, v blob)").table("t");
    SplittableRandom random = new SplittableRandom(1);
    Path path = Path.of("/large.db");
    SimulatedDisk disk = new SimulatedDisk();
    disk.createFolder(path.getParent());
    SSTableWriter writer = new SSTableWriter(disk, path, SSTableWriter.Layout.of(table));
    disk.syncFolder(path.getParent());
    for (int key = 0; writer.fileBytes() < 18 * MIB; key++) {
      byte[] value = new byte[50_000];
      random.nextBytes(value);
      writer.startPartition(new PartitionKey(key, Bytes.ofInt(key)), Deletion.NONE, Row.EMPTY);
      writer.add(
          Row.of(
              table,
              Clustering.EMPTY,
              null,
              List.of(Cell.live(table.column("v").id(), null, value, 1, 0, 0))));
      writer.endPartition();
    }

    byte[] written = disk.files().get(path);
    for (int loss = 0; loss < 5; loss++) {
      byte[] left = disk.afterPowerLoss(random).files().get(path);
      assertThat(Arrays.equals(written, 0, 16 * MIB, Arrays.copyOf(left, 16 * MIB), 0, 16 * MIB))
          .isTrue();
    }
  }
}
