package dev.ringside.app.backend.driver;

import static java.util.Objects.requireNonNullElseGet;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import com.datastax.oss.driver.api.core.config.DriverExecutionProfile;
import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.BoundStatementBuilder;
import com.datastax.oss.driver.api.core.cql.ExecutionInfo;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.cql.Statement;
import com.datastax.oss.driver.api.core.metadata.Node;
import com.datastax.oss.driver.internal.core.context.InternalDriverContext;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A session through the driver. Values pass in their wire bytes, both ways. */
final class DriverSession implements Session {
  private static final int PREPARED_KEPT = 256;

  private record Text(String statement, @Nullable String keyspace) {}

  private final Guard guard;
  private final DriverSchema schema = new DriverSchema();
  private final DriverMasks masks = new DriverMasks();
  private final Nodes nodes = new Nodes(this::driver);
  private final ServerTraces traces = new ServerTraces(nodes);
  private final Map<Text, CompletableFuture<PreparedStatement>> prepared =
      new ConcurrentHashMap<>();
  private final AtomicLong statements = new AtomicLong();
  private Consumer<Response> onAnswer = this::record;
  private volatile CqlSession driver;
  private volatile boolean findsSubjects = true;
  private volatile Function<String, CompletableFuture<Boolean>> mayDestroy =
      _ -> CompletableFuture.completedFuture(true);

  DriverSession(CqlSession driver, Guard guard) {
    this.driver = driver;
    this.guard = guard;
    masks.refresh(driver).join();
  }

  boolean isRingside() {
    return guard.isRingside();
  }

  /** Another on the same cluster. It has this one's guards, and this one's views follow it too. */
  DriverSession sibling(CqlSession own) {
    DriverSession sibling = new DriverSession(own, guard);
    sibling.mayDestroy = statement -> mayDestroy.apply(statement);
    sibling.onAnswer = onAnswer;
    return sibling;
  }

  CqlSession driver() {
    return driver;
  }

  Nodes nodes() {
    return nodes;
  }

  ServerTraces traces() {
    return traces;
  }

  void replace(CqlSession next) {
    CqlSession old = driver;
    driver = next;
    prepared.clear();
    old.close();
  }

  void beforeDestroying(Function<String, CompletableFuture<Boolean>> question) {
    mayDestroy = question;
  }

  void leaveOutSubjects() {
    findsSubjects = false;
  }

  /** How many of the user's have ended. */
  long statements() {
    return statements.get();
  }

  @Override
  public CompletableFuture<Response> submit(Request request) {
    return guard.mustExplain(request.statement()) ? explain(request) : send(request, onAnswer);
  }

  /** Nothing is sent. */
  private CompletableFuture<Response> explain(Request request) {
    try {
      Result rows =
          Rehearsal.explain(
              request.statement(),
              request.options(),
              new Context(schema(), keyspace(), nodes.topology()),
              requireNonNullElseGet(request.coordinator(), this::usualCoordinator),
              1000 * System.currentTimeMillis());
      return CompletableFuture.completedFuture(
          new Response(rows, List.of(), Recorder.unread().outcome(null), null));
    } catch (CqlException refusal) {
      return CompletableFuture.failedFuture(refusal);
    }
  }

  private NodeId usualCoordinator() {
    Node first =
        ((InternalDriverContext) driver.getContext())
            .getLoadBalancingPolicyWrapper()
            .newQueryPlan(null, DriverExecutionProfile.DEFAULT_NAME, driver)
            .peek();
    return requireNonNullElseGet(nodes.nameOf(first), () -> nodes.all().firstKey());
  }

  private void record(Response response) {
    Optional.ofNullable(response.trace()).ifPresent(traces::keep);
    statements.incrementAndGet();
  }

  /** For the inspector's own questions, which leave no mark on the views. It waits. */
  Response ask(Request request) {
    return new Cancellation().await(send(request, _ -> {}));
  }

  private CompletableFuture<Response> send(Request request, Consumer<Response> first) {
    AtomicLong began = new AtomicLong();
    // Writes that wait for one preparation go out in any order, so their order is fixed here.
    long timestamp = driver.getContext().getTimestampGenerator().next();
    String keyspace = keyspace();
    CompletableFuture<Response> response = new CompletableFuture<>();
    var _ =
        CompletableFuture.completedFuture(request)
            .thenCompose(this::statement)
            .thenCompose(statement ->
                request.coordinator() == null
                    ? CompletableFuture.<Statement<?>>completedFuture(statement)
                    : nodes
                        .connected(request.coordinator())
                        .<Statement<?>>thenApply(statement::setNode))
            .thenCompose(statement -> {
              began.set(System.nanoTime());
              return driver.executeAsync(
                  configured(statement, request).setQueryTimestamp(timestamp));
            })
            .thenCompose(
                answer -> respond(request, keyspace, answer, System.nanoTime() - began.get()))
            .thenCompose(answer -> masks.refresh(driver).thenApply(_ -> answer))
            .whenComplete((answer, failure) -> {
              Optional.ofNullable(answer).ifPresent(first);
              var _ =
                  failure == null
                      ? response.complete(answer)
                      : response.completeExceptionally(DriverErrors.of(failure));
            });
    return response;
  }

  private CompletableFuture<Statement<?>> statement(Request request) {
    List<byte @Nullable []> values = request.options().values();
    if (values.isEmpty()) {
      SimpleStatement statement = SimpleStatement.newInstance(request.statement());
      return switch (guard.admit(request.statement())) {
        case ORDINARY -> CompletableFuture.completedFuture(statement);
        // A repair or a SETTLE takes as long as it takes.
        case LAB -> CompletableFuture.completedFuture(statement.setTimeout(Duration.ZERO));
        case DESTRUCTIVE ->
            mayDestroy
                .apply(request.statement())
                .thenApply(agreed -> {
                  if (!agreed) {
                    throw CqlException.invalid(SessionMessage.NOT_SENT.of());
                  }
                  return statement;
                });
      };
    }
    CompletableFuture<PreparedStatement> ready = prepare(new Text(request.statement(), keyspace()));
    return ready.thenApply(statement -> bound(statement, values));
  }

  private CompletableFuture<PreparedStatement> prepare(Text text) {
    CompletableFuture<PreparedStatement> known = prepared.get(text);
    if (known != null && !known.isCompletedExceptionally()) {
      return known;
    }
    guard.admit(text.statement());
    if (prepared.size() >= PREPARED_KEPT) {
      prepared.clear();
    }
    // The driver keeps statements by their text alone, which after a USE would mean another table.
    CompletableFuture<PreparedStatement> fresh =
        driver
            .prepareAsync(text.statement() + "\n-- " + text.keyspace() + "\n")
            .toCompletableFuture();
    prepared.put(text, fresh);
    return fresh;
  }

  private static Statement<?> bound(PreparedStatement statement, List<byte @Nullable []> values) {
    if (values.size() != statement.getVariableDefinitions().size()) {
      throw CqlException.invalid(
          SessionMessage.MARKERS.of(statement.getVariableDefinitions().size(), values.size()));
    }
    BoundStatementBuilder bound = statement.boundStatementBuilder();
    for (int i = 0; i < values.size(); i++) {
      byte[] value = values.get(i);
      bound =
          value == Bytes.UNSET
              ? bound
              : bound.setBytesUnsafe(i, value == null ? null : ByteBuffer.wrap(value));
    }
    return bound.build();
  }

  private static Statement<?> configured(Statement<?> statement, Request request) {
    QueryOptions options = request.options();
    return statement
        .setConsistencyLevel(DefaultConsistencyLevel.valueOf(options.consistency().name()))
        .setSerialConsistencyLevel(
            DefaultConsistencyLevel.valueOf(options.serialConsistency().name()))
        .setPageSize(options.pageSize() == 0 ? Integer.MAX_VALUE : options.pageSize())
        .setPagingState(
            options.pagingState() == null ? null : ByteBuffer.wrap(options.pagingState()))
        .setTracing(request.tracing());
  }

  private CompletableFuture<Response> respond(
      Request request, @Nullable String keyspace, AsyncResultSet answer, long nanos) {
    ExecutionInfo info = answer.getExecutionInfo();
    NodeId coordinator = nodes.nameOf(info.getCoordinator());
    Subject subject =
        findsSubjects && request.options().values().isEmpty()
            ? Subject.of(request.statement(), keyspace, schema())
            : Subject.NONE;
    Result result = answer.getColumnDefinitions().size() > 0 ? rows(answer) : subject.result();
    Outcome outcome =
        new Outcome(
            coordinator,
            subject.table(),
            subject.key(),
            subject.writes(),
            List.of(),
            List.of(),
            List.of(),
            0,
            false,
            nanos);
    List<Message> warnings = new ArrayList<>();
    info.getWarnings().forEach(warning -> warnings.add(Message.verbatim(warning)));
    if (!info.isSchemaInAgreement()) {
      warnings.add(SessionMessage.SCHEMA_SPREADING.of());
    }
    if (info.getTracingId() == null || coordinator == null) {
      return CompletableFuture.completedFuture(new Response(result, warnings, outcome, null));
    }
    return traces
        .fetch(
            info,
            request,
            coordinator,
            tableOf(result, subject),
            result instanceof Result.Rows rows ? rows.rows().size() : 0)
        .handle((trace, failure) ->
            new Response(
                result,
                failure == null
                    ? warnings
                    : Stream.concat(
                            warnings.stream(),
                            Stream.of(SessionMessage.TRACE_UNREAD.of(info.getTracingId())))
                        .toList(),
                failure == null ? ServerTraces.told(outcome, trace) : outcome,
                trace));
  }

  private @Nullable Table tableOf(Result result, Subject subject) {
    return result instanceof Result.Rows rows
        ? schema().table(rows.columns().getFirst().keyspace(), rows.columns().getFirst().table())
        : subject.table();
  }

  private static Result.Rows rows(AsyncResultSet answer) {
    List<ColumnSpec> columns = new ArrayList<>();
    answer
        .getColumnDefinitions()
        .forEach(column ->
            columns.add(
                new ColumnSpec(
                    column.getKeyspace().asInternal(),
                    column.getTable().asInternal(),
                    column.getName().asInternal(),
                    DriverTypes.of(column.getType()))));
    List<byte[] @Nullable []> rows = new ArrayList<>();
    answer
        .currentPage()
        .forEach(row -> {
          byte[] @Nullable [] values = new byte[columns.size()][];
          for (int i = 0; i < values.length; i++) {
            values[i] = bytes(row.getBytesUnsafe(i));
          }
          rows.add(values);
        });
    return new Result.Rows(columns, rows, bytes(answer.getExecutionInfo().getPagingState()));
  }

  private static byte @Nullable [] bytes(@Nullable ByteBuffer buffer) {
    if (buffer == null) {
      return null;
    }
    byte[] bytes = new byte[buffer.remaining()];
    buffer.duplicate().get(bytes);
    return bytes;
  }

  @Override
  public @Nullable String keyspace() {
    return driver.getKeyspace().map(CqlIdentifier::asInternal).orElse(null);
  }

  @Override
  public Schema schema() {
    var _ = masks.refresh(driver);
    return schema.of(driver.getMetadata().getKeyspaces(), masks.known());
  }
}
