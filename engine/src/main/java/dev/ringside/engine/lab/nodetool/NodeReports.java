package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.Release;
import dev.ringside.engine.cluster.figures.Coordinated.Work;
import dev.ringside.engine.cluster.figures.NodeFigures;
import dev.ringside.engine.cluster.hints.HintFiles;
import dev.ringside.engine.cluster.streaming.Streaming;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.storage.TableMetrics.Samples;
import dev.ringside.engine.storage.cache.Caches;
import dev.ringside.engine.topology.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Reports on one node: its caches, its gossip, its hints and its streams. */
final class NodeReports {

  private NodeReports() {}

  static List<Command> commands() {
    return List.of(
        Command.report(
            "version",
            "",
            "The version of Cassandra that the node answers as",
            _ -> List.of("ReleaseVersion: " + Release.CASSANDRA)),
        Command.report(
            "info", "[-T|--tokens]", "The node's identity, load and caches", NodeReports::info),
        Command.report(
            "tpstats",
            "",
            "The node's work that is under way, waits or is done",
            NodeReports::pools),
        Command.report(
            "proxyhistograms",
            "",
            "Percentiles of the latency of the requests that the node has coordinated",
            NodeReports::latencies),
        Command.report("gossipinfo", "", "What gossip has told the node", NodeReports::gossipInfo),
        Command.report(
            "failuredetector",
            "",
            "How strongly the node suspects each peer",
            NodeReports::failureDetector),
        Command.report(
            "netstats",
            "",
            "The node's mode and the streams that it receives",
            NodeReports::netStats),
        Command.report(
            "listpendinghints",
            "",
            "The hints that the node holds for others",
            NodeReports::pendingHints),
        Command.report(
            "statushandoff",
            "",
            "Whether the node stores hints",
            call -> List.of("Hinted handoff is " + running(call.node().hints().isEnabled()))),
        Command.report(
            "statusbinary",
            "",
            "Whether the node's ports are open to drivers",
            call -> List.of(running(call.surroundings().listener().isServing(call.node().id())))),
        Command.report(
            "statusgossip",
            "",
            "Whether the node gossips",
            call -> List.of(running(call.node().gossiper().isEnabled()))));
  }

  static String running(boolean on) {
    return on ? "running" : "not running";
  }

  private static List<String> info(Invocation call) {
    Node node = call.node();
    Member member = node.member();
    Caches caches = node.storage().caches();
    List<String> lines = new ArrayList<>();
    BiConsumer<String, Object> line =
        (label, value) -> lines.add("%-23s: %s".formatted(label, value));
    line.accept("ID", member.hostId());
    line.accept("Gossip active", node.gossiper().isEnabled());
    line.accept("Native Transport active", call.surroundings().listener().isServing(node.id()));
    line.accept("Load", ReportFormat.size(call.machines().get(node.id()).load()));
    line.accept("Generation No", node.gossiper().own().generation());
    line.accept("Uptime (seconds)", node.uptimeNanos() / 1_000_000_000);
    line.accept("Data Center", member.datacenter());
    line.accept("Rack", member.rack());
    line.accept(
        "Key Cache",
        cache(caches.keys().entries(), caches.keys().hits(), caches.keys().requests()));
    line.accept(
        "Row Cache",
        cache(caches.rows().entries(), caches.rows().hits(), caches.rows().requests()));
    line.accept("Chunk Cache", "size " + ReportFormat.size(caches.blocks().bytes()));
    line.accept(
        "Percent Repaired",
        TableStats.percentRepaired(
                call.allKeyspaces().stream()
                    .flatMap(keyspace -> keyspace.tables().stream())
                    .flatMap(table -> node.storage().store(table).sstables().stream())
                    .toList())
            + "%");
    if (call.has("-T") || member.tokens().size() == 1) {
      member.tokens().forEach(token -> line.accept("Token", token));
    } else {
      line.accept(
          "Token", "(invoke with -T/--tokens to see all " + member.tokens().size() + " tokens)");
    }
    line.accept(
        "Bootstrap state",
        member.standing().ownsNow()
            ? "COMPLETED"
            : member.standing().ownsNext() ? "IN_PROGRESS" : "NEEDS_BOOTSTRAP");
    line.accept("Decommissioning", member.standing() == Member.Standing.LEAVING);
    return lines;
  }

  private static String cache(long entries, long hits, long requests) {
    return "entries "
        + entries
        + ", "
        + hits
        + " hits, "
        + requests
        + " requests, "
        + ReportFormat.decimal((double) hits / requests, 3)
        + " recent hit rate";
  }

  private static List<String> pools(Invocation call) {
    return ReportFormat.table(
        Stream.concat(
                Stream.of(
                    ReportFormat.row(
                        "Pool Name",
                        "Active",
                        "Pending",
                        "Completed",
                        "Blocked",
                        "All time blocked")),
                call.node().figures().pools().stream()
                    .map(pool ->
                        ReportFormat.row(
                            pool.name(), pool.active(), pool.pending(), pool.completed(), 0, 0)))
            .toList(),
        1);
  }

  private static List<String> latencies(Invocation call) {
    String layout = "%-10s" + "%19s".repeat(Work.values().length);
    List<String> lines =
        new ArrayList<>(
            List.of(
                "proxy histograms",
                layout.formatted(
                    "Percentile",
                    "Read Latency",
                    "Write Latency",
                    "Range Latency",
                    "CAS Read Latency",
                    "CAS Write Latency"),
                layout.formatted("", "(micros)", "(micros)", "(micros)", "(micros)", "(micros)")));
    List<Samples> columns = Stream.of(Work.values()).map(call.node().coordinated()::nanos).toList();
    for (int percent : ReportFormat.PERCENTILES) {
      lines.add(
          layout.formatted(
              Stream.concat(
                      Stream.of(ReportFormat.percentile(percent)),
                      columns.stream()
                          .map(nanos -> ReportFormat.decimal(nanos.percentile(percent) / 1e3, 2)))
                  .toArray()));
    }
    lines.add("");
    return lines;
  }

  private static List<String> gossipInfo(Invocation call) {
    return call.node().figures().heartbeats().stream()
        .flatMap(beat -> {
          Member member = call.topology().member(beat.node());
          return Stream.of(
              "/" + beat.node().address(),
              "  generation:" + beat.generation(),
              "  heartbeat:" + beat.version(),
              "  STATUS:" + NodeFigures.status(beat, member),
              "  SCHEMA:" + call.surroundings().catalog().schema().version(),
              "  DC:" + member.datacenter(),
              "  RACK:" + member.rack(),
              "  RELEASE_VERSION:" + Release.CASSANDRA,
              "  HOST_ID:" + member.hostId());
        })
        .toList();
  }

  private static List<String> failureDetector(Invocation call) {
    return Stream.concat(
            Stream.of("%10s,%16s".formatted("Endpoint", "Phi")),
            call.node().gossiper().beliefs().stream()
                .filter(belief -> belief.heartbeat() != null)
                .map(belief ->
                    "%10s,%16s"
                        .formatted(
                            "/" + belief.node().address(), ReportFormat.decimal(belief.phi(), 8))))
        .toList();
  }

  private static List<String> netStats(Invocation call) {
    List<String> lines =
        new ArrayList<>(
            List.of("Mode: " + RingReports.state(call.node().member()).toUpperCase(Locale.ROOT)));
    Streaming streaming = call.node().streaming();
    if (streaming == null) {
      lines.add("Not sending any streams.");
    } else {
      streaming
          .received()
          .forEach((source, partitions) ->
              lines.addAll(
                  List.of(
                      "    /" + source.address(),
                      "        Receiving. Already received " + partitions + " partitions")));
    }
    lines.addAll(
        List.of(
            "Read Repair Statistics:",
            "Mismatch (Blocking): "
                + call.node().storage().stores().stream()
                    .mapToLong(store -> store.metrics().digestMismatches)
                    .sum()));
    return lines;
  }

  private static List<String> pendingHints(Invocation call) {
    List<HintFiles> pending = call.node().figures().pendingHints();
    if (pending.isEmpty()) {
      return List.of("This node does not have any pending hints");
    }
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                ReportFormat.row(
                    "Host ID",
                    "Address",
                    "Rack",
                    "DC",
                    "Status",
                    "Total files",
                    "Newest",
                    "Oldest",
                    "Hints")));
    for (HintFiles files : pending) {
      Member target = call.topology().member(files.target());
      String pattern = "yyyy-MM-dd HH:mm:ss,SSS";
      rows.add(
          ReportFormat.row(
              target.hostId(),
              target.id().address() + ":7000",
              target.rack(),
              target.datacenter(),
              call.node().gossiper().isAlive(target.id()) ? "UP" : "DOWN",
              files.files(),
              ReportFormat.time(files.newest(), pattern),
              ReportFormat.time(files.oldest(), pattern),
              files.count()));
    }
    return ReportFormat.table(rows, 1);
  }
}
