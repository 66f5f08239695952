package dev.ringside.app.simulate;

import dev.ringside.app.generate.Workload;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times a year of 1,000 statements a second on three replicas. */
class SimulationBenchmark {
  @TempDir Path folder;

  @Test
  void aYearAtAThousandASecond() throws Exception {
    try (Simulator lab = new Simulator(folder).withDesigns()) {
      for (String name :
          List.of("chat", "sensors", "queue", "profiles", "carts", "expiring", "orders")) {
        Workload slow = lab.workloads.get(name);
        double factor = 1000 / slow.lines().stream().mapToDouble(Workload.Line::perSecond).sum();
        lab.run(
            Pattern.compile("(\\d+) PER HOUR")
                .matcher(slow.text())
                .replaceAll(
                    rate -> Math.round(Long.parseLong(rate.group(1)) * factor) + " PER HOUR"));
        long began = System.nanoTime();
        lab.simulate("SIMULATE WORKLOAD " + name + " FOR 365d");
        System.out.printf(
            "simulated a year of %s at %s a second in %.1f s%n",
            name, lab.workloads.get(name).rate(), (System.nanoTime() - began) / 1e9);
      }
    }
  }
}
