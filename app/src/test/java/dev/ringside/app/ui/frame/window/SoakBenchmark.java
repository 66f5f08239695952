package dev.ringside.app.ui.frame.window;

import static java.util.stream.Collectors.joining;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.ringside.engine.api.Lab;
import dev.ringside.engine.api.Session;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The load generator with the window open, for half an hour. {@code benchmarks/window soak} runs
 * it.
 */
class SoakBenchmark extends Journey {
  private static final int MINUTES = Integer.getInteger("minutes", 30);

  @Test
  void measure() throws IOException {
    click("Workload", "#load-toggle");
    explains("requests a second are answered");
    finish("SELECT * FROM ringside_load.events WHERE device = 7;");
    List<String> tabs = List.of("Replicas", "Storage", "Tombstones", "Trace", "Results");
    long began = System.nanoTime();
    for (int minute = 1; minute <= MINUTES; minute++) {
      click(tabs.get(minute % tabs.size()));
      robot.sleep(Math.max(0, minute * 60_000L - (System.nanoTime() - began) / 1_000_000));

      System.out.printf(
          "minute %2d: heap committed %4d MB, %s, %3d threads, %3d open files, %s%n",
          minute,
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted() >> 20,
          Files.readAllLines(Path.of("/proc/self/status")).stream()
              .filter(line -> line.startsWith("VmRSS"))
              .collect(joining())
              .replaceAll("\\s+", " "),
          ManagementFactory.getThreadMXBean().getThreadCount(),
          ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
              .getOpenFileDescriptorCount(),
          writes());
      // Seldom, because a full collection also shrinks the heap, and users get none.
      if (minute % 10 == 0) {
        System.gc();
        System.out.printf(
            "live heap %d MB%n",
            ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
      }
    }
  }

  private String writes() {
    Session session = onUiThread(() -> scope.cluster().backend().getValue().session());
    return new Lab(session)
        .nodetool("tablestats", "ringside_load").stream()
            .filter(line -> line.matches("\\s*(Local (read|write)|SSTable) count.*"))
            .map(String::strip)
            .collect(joining(", "));
  }
}
