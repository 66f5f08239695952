package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Session;
import dev.ringside.engine.observe.StorageSnapshot;
import org.junit.jupiter.api.Test;

class ProcessMemoryTest {
  private static final String SCHEMA =
      "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; CREATE TABLE k.t (p int PRIMARY KEY, v text)";

  private static StorageSnapshot.OnNode storageOf(Ringside cluster) {
    return cluster
        .inspector()
        .storage(cluster.newSession().schema().table("k", "t").id())
        .join()
        .nodes()
        .getFirst();
  }

  @Test
  void anIdleClusterFlushesToMakeRoomForAnotherAndGetsItsShareBack() {
    try (Ringside first = Ringside.temporary().nodes(1).start()) {
      first.runScript(SCHEMA);
      long alone = storageOf(first).memtable().capacity();
      Session session = first.newSession();
      String megabyte = "x".repeat(1 << 20);
      for (int p = 0; storageOf(first).memtable().bytes() < alone * 0.9; p++) {
        session.execute("INSERT INTO k.t (p, v) VALUES (" + p + ", '" + megabyte + "')");
      }
      assertThat(storageOf(first).sstables()).isEmpty();
      try (Ringside second = Ringside.temporary().nodes(1).start()) {
        second.runScript(SCHEMA);
        session.execute("SETTLE");
        assertThat(storageOf(first).memtable().capacity())
            .isLessThan(alone)
            .isEqualTo(storageOf(second).memtable().capacity());
        assertThat(storageOf(first).sstables()).isNotEmpty();
      }
      assertThat(storageOf(first).memtable().capacity()).isEqualTo(alone);
    }
  }
}
