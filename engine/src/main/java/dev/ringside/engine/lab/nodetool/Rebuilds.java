package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import dev.ringside.engine.topology.TokenRange;
import dev.ringside.engine.topology.Topology;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code nodetool rebuild}. */
final class Rebuilds {
  private static final Pattern RANGE =
      Pattern.compile("\\(\\s*(-?\\d{1,19})\\s*,\\s*(-?\\d{1,19})\\s*]");

  private Rebuilds() {}

  static Promise<Done> run(Invocation call) {
    Node node = call.node();
    String named = call.option("-ks");
    List<Keyspace> keyspaces = named == null ? call.allKeyspaces() : List.of(call.keyspace(named));
    String tokens = call.option("-ts");
    if (tokens != null && named == null) {
      throw call.misuse(NodetoolMessage.TOKENS_NEED_KEYSPACE.of());
    }
    List<TokenRange> ranges =
        tokens == null
            ? List.of(TokenRange.ALL)
            : owned(call, keyspaces.getFirst(), ranges(call, tokens));
    Predicate<NodeId> sources = sources(call);
    if (node.streaming() != null) {
      throw CqlException.invalid(NodetoolMessage.STILL_STREAMING.of(node.id()));
    }
    return node.stream(streaming -> streaming.rebuild(keyspaces, ranges, sources));
  }

  /** Null if any replica will do. */
  private static @Nullable Predicate<NodeId> sources(Invocation call) {
    Topology topology = call.topology();
    String own = call.node().member().datacenter();
    List<Predicate<NodeId>> tests = new ArrayList<>();
    for (String datacenter : call.arguments()) {
      if (!topology.datacenters().contains(datacenter)) {
        throw CqlException.invalid(
            NodetoolMessage.NO_SUCH_DATACENTER.of(datacenter, topology.datacenters()));
      } else if (datacenter.equals(own) && call.has("--exclude-local-dc")) {
        throw call.misuse(NodetoolMessage.OWN_DATACENTER_EXCLUDED.of(own));
      }
      tests.add(node -> topology.member(node).datacenter().equals(datacenter));
    }
    if (call.has("--exclude-local-dc")) {
      tests.add(node -> !topology.member(node).datacenter().equals(own));
    }
    String hosts = call.option("-s");
    if (hosts != null) {
      List<NodeId> nodes =
          Stream.of(hosts.split(",", -1)).map(host -> call.member(host.strip()).id()).toList();
      if (nodes.contains(call.node().id())) {
        throw call.misuse(NodetoolMessage.OWN_SOURCE.of(call.node().id()));
      }
      tests.add(nodes::contains);
    }
    return tests.stream().reduce(Predicate::and).orElse(null);
  }

  /** A range may wrap round the ring. */
  private static List<TokenRange> ranges(Invocation call, String text) {
    if (text.isBlank() || !RANGE.matcher(text).replaceAll("").matches("[,\\s]*")) {
      throw call.misuse(NodetoolMessage.BAD_RANGES.of(text));
    }
    List<TokenRange> ranges = new ArrayList<>();
    for (MatchResult range : RANGE.matcher(text).results().toList()) {
      long start = Bytes.getLong(NativeType.BIGINT.parse(range.group(1)), 0);
      long end = Bytes.getLong(NativeType.BIGINT.parse(range.group(2)), 0);
      if (start < Long.MAX_VALUE) {
        ranges.add(new TokenRange(start + 1, start < end ? end : Long.MAX_VALUE));
      }
      if (start >= end) {
        ranges.add(new TokenRange(Long.MIN_VALUE, end));
      }
    }
    return ranges;
  }

  private static List<TokenRange> owned(
      Invocation call, Keyspace keyspace, List<TokenRange> ranges) {
    Placement placement = call.topology().placement(keyspace.replication());
    NodeId self = call.node().id();
    if (!ranges.stream()
        .flatMap(range -> placement.ring().rangesWithin(range).stream())
        .allMatch(range -> placement.replicas(range.last()).contains(self))) {
      throw CqlException.invalid(NodetoolMessage.RANGES_NOT_OWNED.of(self, keyspace.name()));
    }
    return ranges;
  }
}
