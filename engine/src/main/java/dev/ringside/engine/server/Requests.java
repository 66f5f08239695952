package dev.ringside.engine.server;

import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.request.Batch;
import com.datastax.oss.protocol.internal.request.Execute;
import com.datastax.oss.protocol.internal.request.Prepare;
import com.datastax.oss.protocol.internal.request.Query;
import com.datastax.oss.protocol.internal.response.AuthSuccess;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Lru;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.lab.StatementRunner;
import dev.ringside.engine.lab.queries.Observation;
import dev.ringside.engine.lab.queries.Sent;
import dev.ringside.engine.node.Call;
import dev.ringside.engine.node.Logins;
import dev.ringside.engine.node.Prepared;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.query.Plan;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns QUERY, PREPARE, EXECUTE and BATCH into work for the event loop. Parsing, and the caches of
 * statements, stay on the network thread.
 */
final class Requests {
  /** Statements are weighed by their text; their trees and plans take some tens of times that. */
  private static final long PREPARED_CHARS = 4 << 20;

  private static final long PARSED_CHARS = 256 << 10;
  private static final int CHARS_PER_ENTRY = 100;
  private static final List<Consistency> LEVELS =
      Arrays.stream(Consistency.values())
          .sorted(Comparator.comparingInt(Consistency::code))
          .toList();

  /**
   * Only {@code run} is for the event loop. A request that {@code reads} may have a large response.
   */
  record Work<T>(boolean reads, Supplier<Promise<T>> run, Function<T, Frame> answer) {
    static Work<Frame> of(Supplier<Promise<Frame>> run) {
      return new Work<>(false, run, frame -> frame);
    }
  }

  /** What a response says of its columns. The loop decides it, as the request begins. */
  private static final class Heading {
    boolean omitted;
    byte @Nullable [] newId;
    Responses.@Nullable Described described;
  }

  /** The client must prepare the statement again. */
  static final class Unknown extends RuntimeException {
    final byte[] id;

    Unknown(byte[] id) {
      super(null, null, false, false);
      this.id = id;
    }
  }

  private record Text(String statement, @Nullable String keyspace) {}

  private final StatementRunner runner;
  private final Catalog catalog;
  private final InetSocketAddress labPort;
  private final Lru<ByteBuffer, PreparedEntry> prepared =
      new Lru<>(() -> PREPARED_CHARS, entry -> CHARS_PER_ENTRY + entry.statement().text().length());
  private final Lru<Text, Sent> parsed =
      new Lru<>(() -> PARSED_CHARS, sent -> CHARS_PER_ENTRY + sent.statement().text().length());

  Requests(StatementRunner runner, Catalog catalog, InetSocketAddress labPort) {
    this.labPort = labPort;
    this.runner = runner;
    this.catalog = catalog;
  }

  Work<?> accept(Frame request, Client client) {
    return switch (request.message) {
      case Execute execute -> execute(request, client, execute);
      case Query query ->
          parsing(
              query.query,
              keyspace(query.options.keyspace, client),
              false,
              sent -> run(request, client, sent, query.options, _ -> {}));
      case Prepare prepare ->
          parsing(
              prepare.cqlQuery,
              keyspace(prepare.keyspace, client),
              true,
              sent -> prepare(request, client, sent));
      case Batch batch -> batch(request, client, batch);
      default ->
          throw CqlException.protocol(ServerMessage.NOT_A_REQUEST.of(request.message.opcode));
    };
  }

  List<PreparedEntry> prepared() {
    return prepared.values();
  }

  Work<?> logIn(Frame request, Function<Logins, Promise<Done>> how) {
    return Work.of(() ->
        runner
            .logIn(how)
            .map(_ ->
                Responses.frame(request.protocolVersion, request.streamId, new AuthSuccess(null))));
  }

  /** A text that does not parse is refused by way of the event loop, which records it. */
  private Work<?> parsing(
      String text, @Nullable String keyspace, boolean prepares, Function<Sent, Work<?>> work) {
    Sent statement;
    try {
      statement = parse(text, keyspace);
    } catch (CqlException refusal) {
      return Work.of(() -> {
        runner.queries().notParsed(text, keyspace, prepares, refusal);
        return Promise.failed(refusal);
      });
    }
    return work.apply(statement);
  }

  private Work<?> prepare(Frame request, Client client, Sent statement) {
    boolean asAsked = client.preparesAsAsked();
    PreparedEntry known = prepared.get(ByteBuffer.wrap(PreparedEntry.idOf(statement.statement())));
    PreparedEntry entry = known != null ? known : new PreparedEntry(statement);
    prepared.put(ByteBuffer.wrap(entry.id()), entry);
    return Work.of(() -> {
      try {
        entry.announce(catalog.schema(), client);
      } catch (CqlException refusal) {
        runner.queries().notPrepared(entry.sent(), refusal);
        throw refusal;
      }
      if (!asAsked) {
        runner.queries().prepared(entry.sent(), client.state());
      }
      return Promise.of(
          Responses.frame(
              request.protocolVersion,
              request.streamId,
              Responses.prepared(entry, request.protocolVersion)));
    });
  }

  private Work<?> execute(Frame request, Client client, Execute execute) {
    PreparedEntry entry = find(execute.queryId);
    boolean modern = request.protocolVersion >= ProtocolConstants.Version.V5;
    boolean skips = execute.options.skipMetadata;
    byte[] knownId = execute.resultMetadataId;
    return run(
        request,
        client,
        entry.sent(),
        execute.options,
        heading -> {
          requireKnown(entry, client, !modern && skips);
          heading.described = entry.described();
          if (!entry.columns().isEmpty()) {
            boolean clientKnows =
                modern ? Arrays.equals(knownId, entry.columnsId()) : entry.hasSteadyColumns();
            heading.omitted = skips && clientKnows;
            heading.newId = modern && !clientKnows ? entry.columnsId() : null;
          }
        });
  }

  private Work<Response> run(
      Frame request,
      Client client,
      Sent recorded,
      com.datastax.oss.protocol.internal.request.query.QueryOptions sent,
      Consumer<Heading> first) {
    Prepared statement = recorded.statement();
    QueryOptions options =
        new QueryOptions(
            level(sent.consistency),
            level(sent.serialConsistency),
            values(sent.positionalValues, request),
            Math.max(0, sent.pageSize),
            sent.pagingState == null ? null : sent.pagingState.array());
    Call call = call(request, client, options, sent.defaultTimestamp, sent.nowInSeconds);
    boolean byId = request.message instanceof Execute;
    boolean named = !sent.namedValues.isEmpty();
    Heading heading = new Heading();
    return new Work<>(
        mayGiveRows(statement),
        () -> {
          first.accept(heading);
          QueryOptions bound =
              named
                  ? options.withValues(values(byName(statement, sent.namedValues), request))
                  : options;
          if (client.node() == null) {
            return runner.executeAtLabPort(statement, call.with(bound, null), labPortOf(client));
          }
          Observation observation = runner.queries().begin(recorded, byId, bound);
          return observed(
              observation, () -> runner.execute(statement, call.with(bound, observation)));
        },
        response -> frame(request, response, heading));
  }

  private static Frame frame(Frame request, Response response, Heading heading) {
    return Responses.frame(
        request,
        response,
        Responses.result(
            response.result(),
            request.protocolVersion,
            heading.omitted,
            heading.newId,
            heading.described));
  }

  private InetSocketAddress labPortOf(Client client) {
    return new InetSocketAddress(
        requireNonNullElse(client.state().knowsClusterAs(), labPort.getAddress()),
        labPort.getPort());
  }

  private Promise<Response> observed(
      @Nullable Observation observation, Supplier<Promise<Response>> request) {
    if (observation == null) {
      return request.get();
    }
    if (!runner.injections().isEmpty()) {
      observation.mayBeDisturbed();
    }
    return observation.until(request.get());
  }

  private Work<?> batch(Frame request, Client client, Batch batch) {
    Statement.BatchKind kind =
        switch (batch.type) {
          case ProtocolConstants.BatchType.LOGGED -> Statement.BatchKind.LOGGED;
          case ProtocolConstants.BatchType.UNLOGGED -> Statement.BatchKind.UNLOGGED;
          case ProtocolConstants.BatchType.COUNTER -> Statement.BatchKind.COUNTER;
          default -> throw CqlException.protocol(ServerMessage.NO_SUCH_BATCH_TYPE.of(batch.type));
        };
    List<PreparedEntry> entries = new ArrayList<>();
    List<Sent> members = new ArrayList<>();
    List<Prepared> statements = new ArrayList<>();
    for (Object member : batch.queriesOrIds) {
      if (member instanceof byte[] id) {
        entries.add(find(id));
      }
      members.add(
          member instanceof String text
              ? parse(text, keyspace(batch.keyspace, client))
              : entries.getLast().sent());
      statements.add(members.getLast().statement());
      if (client.node() == null || statements.getLast().statement() instanceof LabStatement) {
        throw CqlException.invalid(ServerMessage.BAD_BATCH.of());
      }
    }
    QueryOptions options =
        QueryOptions.DEFAULT
            .withConsistency(level(batch.consistency))
            .withSerialConsistency(level(batch.serialConsistency));
    return new Work<>(
        false,
        () -> {
          entries.forEach(entry -> requireKnown(entry, client, false));
          List<List<byte @Nullable []>> values =
              batch.values.stream().map(sent -> values(sent, request)).toList();
          Observation observation =
              runner
                  .queries()
                  .begin(kind, members, values, entries.size() == members.size(), options);
          Call call =
              call(request, client, options, batch.defaultTimestamp, batch.nowInSeconds)
                  .with(options, observation);
          Function<Executor, Promise<Result>> execution =
              executor ->
                  Plan.executeBatch(
                      kind,
                      IntStream.range(0, statements.size())
                          .mapToObj(i ->
                              new Plan.Bound(
                                  statements.get(i).plan(executor.schema()), values.get(i)))
                          .toList(),
                      executor,
                      options);
          return observed(
              observation, () -> runner.executeBatch(kind, statements, call, execution));
        },
        response -> frame(request, response, new Heading()));
  }

  private static Call call(
      Frame request, Client client, QueryOptions options, long timestamp, int now) {
    return new Call(
        client.state(),
        options,
        client.node(),
        request.tracing,
        timestamp == Long.MIN_VALUE ? null : Long.valueOf(timestamp),
        now == Integer.MIN_VALUE ? null : Integer.valueOf(now),
        Origin.NOT_TYPED,
        null,
        null);
  }

  private void requireKnown(PreparedEntry entry, Client client, boolean fromMemory) {
    if (!entry.isKnownTo(client, fromMemory, catalog.schema())) {
      throw new Unknown(entry.id());
    }
  }

  private PreparedEntry find(byte[] id) {
    PreparedEntry entry = prepared.get(ByteBuffer.wrap(id));
    if (entry == null) {
      throw new Unknown(id);
    }
    return entry;
  }

  private Sent parse(String statement, @Nullable String keyspace) {
    Text text = new Text(statement, keyspace);
    Sent known = parsed.get(text);
    if (known == null) {
      known = new Sent(new Prepared(statement, keyspace));
      if (statement.length() < PARSED_CHARS / 16) {
        parsed.put(text, known);
      }
    }
    return known;
  }

  private static boolean mayGiveRows(Prepared statement) {
    return !(statement.statement() instanceof Modification
        || statement.statement() instanceof Statement.Batch);
  }

  private static @Nullable String keyspace(@Nullable String sent, Client client) {
    return sent != null ? sent : client.state().keyspace();
  }

  private static Consistency level(int code) {
    if (code >= LEVELS.size()) {
      throw CqlException.protocol(ServerMessage.NO_SUCH_LEVEL.of(code));
    }
    return LEVELS.get(code);
  }

  private List<@Nullable ByteBuffer> byName(Prepared statement, Map<String, ByteBuffer> named) {
    List<@Nullable ByteBuffer> ordered = new ArrayList<>();
    for (ColumnSpec variable :
        statement.statement() instanceof LabStatement
            ? List.<ColumnSpec>of()
            : statement.plan(catalog.schema()).variables()) {
      if (!named.containsKey(variable.name())) {
        throw CqlException.invalid(ServerMessage.NO_VALUE_FOR_MARKER.of(variable.name()));
      }
      ordered.add(named.get(variable.name()));
    }
    return ordered;
  }

  /** {@link WireBuffers} gives each value an array of its own. */
  @SuppressWarnings("ByteBufferBackingArray")
  private static List<byte @Nullable []> values(
      List<? extends @Nullable ByteBuffer> sent, Frame request) {
    // In version 3, every negative length is a null.
    byte[] unset = request.protocolVersion < ProtocolConstants.Version.V4 ? null : Bytes.UNSET;
    List<byte @Nullable []> values = new ArrayList<>(sent.size());
    for (int i = 0; i < sent.size(); i++) {
      ByteBuffer value = sent.get(i);
      values.add(
          value == null ? null : value == ProtocolConstants.UNSET_VALUE ? unset : value.array());
    }
    return values;
  }
}
