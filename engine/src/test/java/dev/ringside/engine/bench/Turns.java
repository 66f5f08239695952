package dev.ringside.engine.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Runs {@link ScaleBenchmark} at each size in a JVM of its own, with this one's options, and only
 * one at a time. A shared machine's speed drifts by more than the sizes differ, so short turns
 * compare them best.
 */
public final class Turns {
  private static final String END_OF_TURN = "";

  private final Process process;
  private final Map<String, List<Double>> samples = new LinkedHashMap<>();

  private Turns(Path folder, String rows) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(ProcessHandle.current().info().command().orElseThrow());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            ScaleBenchmark.class.getName(),
            folder.toString(),
            rows));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  /** The arguments are an empty folder, and the numbers of rows. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<Turns> sizes = new ArrayList<>();
    try {
      for (int i = 1; i < arguments.length; i++) {
        sizes.add(new Turns(Path.of(arguments[0], "size" + i), arguments[i]));
      }
      for (boolean more = true; more; ) {
        for (Turns size : sizes) {
          more = size.take();
        }
      }
    } finally {
      sizes.forEach(size -> size.process.destroy());
    }
    System.out.printf("%-52s", "microseconds, and times the first size's, with rows:");
    Arrays.stream(arguments)
        .skip(1)
        .forEach(rows -> System.out.printf("%,18d", Long.parseLong(rows)));
    sizes
        .getFirst()
        .samples
        .forEach((what, first) -> {
          System.out.printf("%n%-52s", what);
          for (Turns size : sizes) {
            List<Double> own = size.samples.get(what);
            System.out.printf(
                "%,12.2f %5.2f",
                median(own.size(), own::get), median(own.size(), i -> own.get(i) / first.get(i)));
          }
        });
    System.out.println();
  }

  /** Says whether it wants another. */
  private boolean take() throws IOException, InterruptedException {
    BufferedWriter go = process.outputWriter(UTF_8);
    go.newLine();
    go.flush();
    BufferedReader reports = process.inputReader(UTF_8);
    for (String line = reports.readLine(); line != null; line = reports.readLine()) {
      if (line.equals(END_OF_TURN)) {
        return true;
      }
      String[] sample = line.split("\t", 2);
      samples.computeIfAbsent(sample[0], _ -> new ArrayList<>()).add(Double.valueOf(sample[1]));
    }
    assertThat(process.waitFor()).as("the benchmark's exit code").isZero();
    return false;
  }

  private static double median(int count, IntToDoubleFunction sample) {
    return IntStream.range(0, count).mapToDouble(sample).sorted().toArray()[count / 2];
  }

  static void report(String what, double micros) {
    System.out.println(what + "\t" + micros);
  }

  static void await() {
    requireNonNull(IO.readln(), "The benchmark was stopped");
  }

  /** Lets each of the other sizes have a turn. */
  static void pass() {
    System.out.println(END_OF_TURN);
    await();
  }
}
