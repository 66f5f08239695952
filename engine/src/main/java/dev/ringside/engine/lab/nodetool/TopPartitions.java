package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.census.HotPartitions;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableMetrics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Watches one node for a while, and reports the partitions that it read and wrote most. */
final class TopPartitions {
  static final Command COMMAND =
      new Command(
          "toppartitions",
          "[-a SAMPLERS] [-k COUNT] [-s CAPACITY] [KEYSPACE] [TABLE] [MILLISECONDS]",
          "The partitions that are read and written most, over a while",
          Command.Scope.COORDINATOR,
          TopPartitions::sample);

  private static final List<String> SAMPLERS = List.of("reads", "writes");
  private static final int MOST_MILLIS = 600_000;
  private static final int MOST_COUNTERS = 1024;

  private record Watch(
      String sampler, Table table, TableMetrics.Traffic traffic, HotPartitions counts) {}

  private record Found(Table table, HotPartitions.Tally tally) {}

  private TopPartitions() {}

  private static Promise<List<String>> sample(Invocation call) {
    List<String> words = call.arguments();
    int millis =
        number(
            call,
            "MILLISECONDS",
            words.size() % 2 == 1 ? words.getLast() : null,
            10_000,
            MOST_MILLIS);
    int capacity =
        number(call, "-s", call.option("-s"), HotPartitions.USUAL_CAPACITY, MOST_COUNTERS);
    int top = number(call, "-k", call.option("-k"), 10, capacity);
    List<String> samplers = samplers(call);
    List<Table> tables =
        words.size() >= 2
            ? List.of(call.table(words.get(0), words.get(1)))
            : call.allKeyspaces().stream().flatMap(keyspace -> keyspace.tables().stream()).toList();
    List<Watch> watches = new ArrayList<>();
    for (Table table : tables) {
      TableMetrics metrics = call.node().storage().store(table).metrics();
      for (String sampler : samplers) {
        TableMetrics.Traffic traffic = sampler.equals("reads") ? metrics.reads : metrics.writes;
        watches.add(new Watch(sampler, table, traffic, new HotPartitions(capacity)));
      }
    }
    watches.forEach(watch -> watch.traffic().add(watch.counts()));
    return call.node()
        .life()
        .sleep(millis * 1_000_000L)
        .map(_ -> {
          watches.forEach(watch -> watch.traffic().remove(watch.counts()));
          return samplers.stream().flatMap(name -> report(name, watches, top).stream()).toList();
        });
  }

  private static List<String> samplers(Invocation call) {
    String given = call.option("-a");
    List<String> wanted =
        given == null ? SAMPLERS : List.of(given.toLowerCase(Locale.ROOT).split(",", -1));
    for (String name : wanted) {
      if (!SAMPLERS.contains(name)) {
        throw call.misuse(NodetoolMessage.NO_SUCH_SAMPLER.of(name));
      }
    }
    return SAMPLERS.stream().filter(wanted::contains).toList();
  }

  private static int number(
      Invocation call, String name, @Nullable String given, int usual, int most) {
    if (given == null) {
      return usual;
    }
    if (!given.matches("[1-9][0-9]{0,8}") || Integer.parseInt(given) > most) {
      throw call.misuse(NodetoolMessage.NOT_IN_RANGE.of(name, most, given));
    }
    return Integer.parseInt(given);
  }

  private static List<String> report(String sampler, List<Watch> watches, int top) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Table", "Partition", "Count", "+/-"));
    watches.stream()
        .filter(watch -> watch.sampler().equals(sampler))
        .flatMap(
            watch -> watch.counts().list().stream().map(tally -> new Found(watch.table(), tally)))
        .sorted(Comparator.comparingLong(found -> -found.tally().count()))
        .limit(top)
        .forEach(found ->
            rows.add(
                ReportFormat.row(
                    found.table().keyspace() + "." + found.table().name(),
                    spelled(found.table(), found.tally().key()),
                    found.tally().count(),
                    found.tally().error())));
    List<String> lines = new ArrayList<>(List.of("Frequency of " + sampler + " by partition:"));
    if (rows.size() == 1) {
      lines.add("   Nothing recorded during sampling period...");
    } else {
      ReportFormat.table(rows, 1).forEach(line -> lines.add("   " + line));
    }
    lines.add("");
    return lines;
  }

  /** As {@link Invocation#key} reads it. */
  private static String spelled(Table table, PartitionKey key) {
    byte[][] parts = key.parts(table);
    return table.partitionKey().stream()
        .map(column -> column.type().literal(parts[column.position()]))
        .map(text ->
            text.startsWith("'") ? text.substring(1, text.length() - 1).replace("''", "'") : text)
        .map(text -> parts.length == 1 ? text : text.replace(":", "\\:"))
        .collect(Collectors.joining(":"));
  }
}
