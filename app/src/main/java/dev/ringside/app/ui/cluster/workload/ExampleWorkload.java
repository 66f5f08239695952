package dev.ringside.app.ui.cluster.workload;

import static java.util.stream.Collectors.groupingBy;

import dev.ringside.app.text.Samples;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.Topology;
import java.util.Collections;
import java.util.stream.Collectors;

/** The workload that a lab offers before the user has written one, with a table of its own. */
public final class ExampleWorkload {
  static final String NAME = "example";

  private ExampleWorkload() {}

  /**
   * It has three replicas in each datacenter, or as many as the smallest has nodes. Its definition
   * comes last.
   */
  public static String script(Topology topology) {
    long smallest =
        Collections.min(
            topology.ring().members().stream()
                .collect(groupingBy(Member::datacenter, Collectors.counting()))
                .values());
    return Samples.EXAMPLE_WORKLOAD
        .text()
        .replace("@REPLICAS@", Long.toString(Math.min(3, smallest)));
  }
}
