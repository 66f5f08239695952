package dev.ringside.engine.runtime;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntConsumer;

/** The clusters that share this process's heap. Each is told how many they are. */
final class ProcessMemory {
  static final ProcessMemory OF_PROCESS = new ProcessMemory();

  private final Set<IntConsumer> clusters = new HashSet<>();

  /** The listener must not wait. */
  synchronized void join(IntConsumer cluster) {
    clusters.add(cluster);
    tell();
  }

  synchronized void leave(IntConsumer cluster) {
    if (clusters.remove(cluster)) {
      tell();
    }
  }

  private void tell() {
    clusters.forEach(cluster -> cluster.accept(clusters.size()));
  }
}
