package dev.ringside.app.backend.driver;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.driver.api.core.cql.ExecutionInfo;
import com.datastax.oss.driver.api.core.cql.QueryTrace;
import com.datastax.oss.driver.api.core.cql.TraceEvent;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.observe.ReadCost;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A server's traces as the engine's, of which the latest are kept. */
final class ServerTraces {
  private static final int KEPT = 50;
  private static final int MOST_STEPS = 5000;
  private static final int RETRIES = 3;
  private static final int RETRY_MILLIS = 100;

  private record Link(NodeId from, NodeId to, String verb) {}

  private static final Pattern SENT =
      Pattern.compile("Sending (\\w+) message to \\S*?/?\\[?([0-9a-fA-F.:]+?)\\]?:\\d+\\b.*");
  private static final Pattern RECEIVED =
      Pattern.compile("(\\w+) message received from \\S*?/?\\[?([0-9a-fA-F.:]+?)\\]?:\\d+\\b.*");

  /** What every request says, and the diagram's arrows say better. */
  private static final Pattern ROUTINE =
      Pattern.compile(
          "(Parsing|Preparing statement|Processing response|Enqueuing|Acquiring sstable|reading (data|digest) from|Determining replicas|Computing ranges|Submit|No applicable indexes).*",
          Pattern.DOTALL);

  private static final List<Map.Entry<String, Trace.Kind>> KINDS =
      List.of(
          Map.entry("commitlog", Trace.Kind.COMMIT_LOG),
          Map.entry("row cache", Trace.Kind.ROW_CACHE),
          Map.entry("key cache", Trace.Kind.KEY_CACHE),
          Map.entry("bloom filter", Trace.Kind.BLOOM_FILTER),
          Map.entry("skipped", Trace.Kind.SKIPPED),
          Map.entry("merged", Trace.Kind.MERGE),
          Map.entry("live rows", Trace.Kind.MERGE),
          Map.entry("executing", Trace.Kind.MERGE),
          Map.entry("memtable", Trace.Kind.MEMTABLE),
          Map.entry("partition index", Trace.Kind.INDEX));

  private final Nodes nodes;
  private final Deque<Trace> latest = new ArrayDeque<>();

  ServerTraces(Nodes nodes) {
    this.nodes = nodes;
  }

  CompletableFuture<Trace> fetch(
      ExecutionInfo info,
      Request request,
      NodeId coordinator,
      @Nullable Table table,
      int rowsReturned) {
    return untilWhole(
        () ->
            info.getQueryTraceAsync()
                .toCompletableFuture()
                .thenApply(trace ->
                    convert(
                        trace,
                        request,
                        coordinator,
                        table == null ? ReadCost.NONE : cost(trace, table, rowsReturned))),
        RETRIES);
  }

  /** A replica stores its events apart from its answer, so they may come a moment after it. */
  private static CompletableFuture<Trace> untilWhole(
      Supplier<CompletableFuture<Trace>> reading, int retries) {
    return reading
        .get()
        .thenCompose(trace ->
            retries == 0 || trace.steps().stream().noneMatch(ServerTraces::isAnswerThatNobodySent)
                ? CompletableFuture.completedFuture(trace)
                : CompletableFuture.supplyAsync(
                        () -> retries - 1,
                        CompletableFuture.delayedExecutor(RETRY_MILLIS, TimeUnit.MILLISECONDS))
                    .thenCompose(left -> untilWhole(reading, left)));
  }

  private static boolean isAnswerThatNobodySent(Trace.Step step) {
    return step.kind() == Trace.Kind.RECEIVED && step.leg() == 0 && step.text().endsWith("_RSP");
  }

  synchronized void keep(Trace trace) {
    latest.addFirst(trace);
    if (latest.size() > KEPT) {
      latest.removeLast();
    }
  }

  synchronized List<Trace> latest(int most) {
    return latest.stream().limit(most).toList();
  }

  /**
   * With the replicas that the trace shows at work: by the coordinator's requests, or by a node's
   * own reading and writing.
   */
  static Outcome told(Outcome outcome, Trace trace) {
    List<NodeId> reached =
        trace.steps().stream()
            .map(step ->
                step.kind() == Trace.Kind.SENT && step.text().endsWith("_REQ")
                    ? step.peer()
                    : step.peer() == null
                            && step.kind() != Trace.Kind.COORDINATOR
                            && step.kind() != Trace.Kind.ROUTINE
                        ? step.node()
                        : null)
            .filter(Objects::nonNull)
            .distinct()
            .sorted()
            .toList();
    boolean repaired =
        trace.steps().stream().anyMatch(step -> step.text().startsWith("READ_REPAIR"));
    return new Outcome(
        outcome.coordinator(),
        outcome.table(),
        outcome.key(),
        outcome.wrote(),
        List.of(),
        reached,
        List.of(),
        Math.clamp(
            trace
                .cost()
                .most(ReadCost.Share::tombstones)
                .map(ReadCost.Share::tombstones)
                .orElse(0L),
            0,
            Integer.MAX_VALUE),
        repaired,
        outcome.elapsedNanos());
  }

  private ReadCost cost(QueryTrace source, Table table, int rowsReturned) {
    ServerCost cost = new ServerCost(table);
    source.getEvents().stream()
        .sorted(Comparator.comparingInt(TraceEvent::getSourceElapsedMicros))
        .forEach(event ->
            node(event)
                .ifPresent(node ->
                    cost.count(
                        node,
                        requireNonNullElse(event.getThreadName(), ""),
                        requireNonNullElse(event.getActivity(), ""))));
    return cost.total(rowsReturned);
  }

  private Trace convert(QueryTrace source, Request request, NodeId coordinator, ReadCost cost) {
    List<Trace.Step> steps = new ArrayList<>();
    // Each node counts from when it first heard of the request, so its time is hung on the message
    // that told it.
    Map<NodeId, Long> offsets = new HashMap<>(Map.of(coordinator, 0L));
    for (TraceEvent event :
        source.getEvents().stream()
            .sorted(Comparator.comparing(each -> !node(each).equals(Optional.of(coordinator))))
            .toList()) {
      NodeId node = node(event).orElse(coordinator);
      Trace.Step step =
          step(event, node, offsets.getOrDefault(node, 0L) + event.getSourceElapsedMicros());
      if (step.kind() == Trace.Kind.SENT) {
        offsets.putIfAbsent(requireNonNull(step.peer()), step.elapsedMicros());
      }
      steps.add(step);
    }
    steps.sort(Comparator.comparingLong(Trace.Step::elapsedMicros));
    return new Trace(
        source.getTracingId(),
        coordinator,
        Secrets.hide(request.statement()),
        request.options().consistency(),
        1000 * source.getStartedAt(),
        numbered(steps.subList(0, Math.min(steps.size(), MOST_STEPS))),
        new Trace.Ending(
            1
                + 2
                    * steps.stream()
                        .filter(step -> step.elapsedMicros() <= source.getDurationMicros())
                        .count(),
            source.getDurationMicros(),
            null),
        false,
        cost);
  }

  /**
   * Gives the steps even places in the order, which leaves room for the answer. A server does not
   * number its messages, so those of one link are taken to arrive as they were sent.
   */
  private static List<Trace.Step> numbered(List<Trace.Step> steps) {
    Map<Link, Deque<Long>> legs = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      Trace.Step step = steps.get(i);
      if (step.kind() == Trace.Kind.SENT) {
        legs.computeIfAbsent(
                new Link(step.node(), requireNonNull(step.peer()), step.text()),
                _ -> new ArrayDeque<>())
            .add(2L * (i + 1));
      }
    }
    List<Trace.Step> numbered = new ArrayList<>();
    for (Trace.Step step : steps) {
      long order = 2L * (numbered.size() + 1);
      long leg =
          switch (step.kind()) {
            case SENT -> order;
            case RECEIVED ->
                requireNonNullElse(
                    legs.getOrDefault(
                            new Link(requireNonNull(step.peer()), step.node(), step.text()),
                            new ArrayDeque<>())
                        .poll(),
                    0L);
            default -> 0;
          };
      numbered.add(
          new Trace.Step(
              order,
              step.elapsedMicros(),
              step.node(),
              step.kind(),
              step.peer(),
              leg,
              step.message()));
    }
    return List.copyOf(numbered);
  }

  private Optional<NodeId> node(TraceEvent event) {
    return Optional.ofNullable(event.getSourceAddress())
        .flatMap(address -> nodes.at(address.getAddress().getHostAddress()));
  }

  private Trace.Step step(TraceEvent event, NodeId node, long micros) {
    String text = requireNonNullElse(event.getActivity(), "");
    for (Pattern pattern : List.of(SENT, RECEIVED)) {
      Matcher message = pattern.matcher(text);
      Optional<NodeId> peer = message.matches() ? nodes.at(message.group(2)) : Optional.empty();
      if (peer.isPresent() && peer.get().equals(node)) {
        return new Trace.Step(0, micros, node, Trace.Kind.ROUTINE, null, 0, Message.verbatim(text));
      } else if (peer.isPresent()) {
        return new Trace.Step(
            0,
            micros,
            node,
            pattern == SENT ? Trace.Kind.SENT : Trace.Kind.RECEIVED,
            peer.get(),
            0,
            Message.verbatim(message.group(1)));
      }
    }
    String lower = text.toLowerCase(Locale.ROOT);
    Trace.Kind kind =
        ROUTINE.matcher(text).matches()
            ? Trace.Kind.ROUTINE
            : KINDS.stream()
                .filter(each -> lower.contains(each.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Trace.Kind.COORDINATOR);
    return new Trace.Step(0, micros, node, kind, null, 0, Message.verbatim(Secrets.hide(text)));
  }
}
