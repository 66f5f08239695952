package dev.ringside.engine.server;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.request.Batch;
import com.datastax.oss.protocol.internal.request.Execute;
import com.datastax.oss.protocol.internal.response.error.Unprepared;
import com.datastax.oss.protocol.internal.response.result.DefaultRows;
import com.datastax.oss.protocol.internal.response.result.RawType;
import com.datastax.oss.protocol.internal.response.result.RowsMetadata;
import com.datastax.oss.protocol.internal.response.result.SchemaChange;
import com.datastax.oss.protocol.internal.response.result.SetKeyspace;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.node.Responder;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.MarshalNames;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's results as the protocol's messages. */
final class Responses {
  private static final Map<NativeType, Integer> TYPE_CODES = typeCodes();

  private Responses() {}

  /** Keeps the description of one statement's columns. It belongs to the network thread. */
  static final class Described {
    private @Nullable List<ColumnSpec> columns;
    private int version;
    private List<com.datastax.oss.protocol.internal.response.result.ColumnSpec> specs = List.of();

    private List<com.datastax.oss.protocol.internal.response.result.ColumnSpec> specs(
        List<ColumnSpec> current, int asked) {
      if (asked != version || !current.equals(columns)) {
        specs = Responses.specs(current, asked);
        columns = current;
        version = asked;
      }
      return specs;
    }
  }

  static Frame frame(int version, int stream, Message message) {
    return Frame.forResponse(version, stream, null, Frame.NO_PAYLOAD, List.of(), message);
  }

  static Frame frame(Frame request, Response response, Message message) {
    Trace trace = response.trace();
    List<String> warnings =
        response.warnings().isEmpty() || request.protocolVersion < ProtocolConstants.Version.V4
            ? List.of()
            : response.warnings().stream()
                .map(warning -> warning.english())
                .map(Errors::fitted)
                .toList();
    return Frame.forResponse(
        request.protocolVersion,
        request.streamId,
        trace == null ? null : trace.id(),
        Frame.NO_PAYLOAD,
        warnings,
        message);
  }

  /** A FAIL NEXT may have made Unprepared of the answer, and then the driver needs the id. */
  static Frame error(Frame request, RuntimeException failure) {
    if (!(failure instanceof CqlException injected && injected.code() == ErrorCode.UNPREPARED)) {
      return error(request.protocolVersion, request.streamId, failure);
    }
    Stream<?> named =
        switch (request.message) {
          case Execute execute -> Stream.of((Object) execute.queryId);
          case Batch batch -> batch.queriesOrIds.stream();
          default -> Stream.empty();
        };
    byte[] id =
        named
            .filter(byte[].class::isInstance)
            .map(byte[].class::cast)
            .findFirst()
            .orElse(Bytes.EMPTY);
    return error(request.protocolVersion, request.streamId, new Requests.Unknown(id));
  }

  static Frame error(int version, int stream, RuntimeException failure) {
    return frame(
        version,
        stream,
        failure instanceof Requests.Unknown unknown
            ? new Unprepared(ServerMessage.UNPREPARED.of().english(), unknown.id)
            : Errors.of(Responder.asAnswer(failure), version));
  }

  /**
   * With {@code newColumnsId}, the client is told that the columns differ from those that it knows.
   */
  static Message result(
      Result result,
      int version,
      boolean omitColumns,
      byte @Nullable [] newColumnsId,
      @Nullable Described described) {
    return switch (result) {
      case Result.Nothing _ -> com.datastax.oss.protocol.internal.response.result.Void.INSTANCE;
      case Result.KeyspaceSet use -> new SetKeyspace(use.keyspace());
      case Result.SchemaChanged change ->
          new SchemaChange(
              change.change().name(),
              change.target().name(),
              change.keyspace(),
              change.name(),
              change.argumentTypes());
      case Result.Rows rows -> {
        ByteBuffer pagingState =
            rows.pagingState() == null ? null : ByteBuffer.wrap(rows.pagingState());
        RowsMetadata metadata =
            omitColumns
                ? new RowsMetadata(rows.columns().size(), pagingState, null, null)
                : new RowsMetadata(
                    requireNonNullElseGet(described, Described::new).specs(rows.columns(), version),
                    pagingState,
                    null,
                    newColumnsId);
        yield new DefaultRows(metadata, buffers(rows.rows()));
      }
    };
  }

  static Message prepared(PreparedEntry entry, int version) {
    RowsMetadata variables =
        new RowsMetadata(
            specs(entry.variables(), version),
            null,
            entry.routingKey().stream().mapToInt(Integer::intValue).toArray(),
            null);
    RowsMetadata columns =
        entry.columns().isEmpty()
            ? new RowsMetadata(0, null, null, null)
            : new RowsMetadata(specs(entry.columns(), version), null, null, null);
    return new com.datastax.oss.protocol.internal.response.result.Prepared(
        entry.id(), entry.columnsId(), variables, columns);
  }

  private static Queue<List<@Nullable ByteBuffer>> buffers(List<byte[] @Nullable []> rows) {
    Queue<List<@Nullable ByteBuffer>> data = new ArrayDeque<>(rows.size());
    for (byte[] @Nullable [] row : rows) {
      List<@Nullable ByteBuffer> values = new ArrayList<>(row.length);
      for (byte[] value : row) {
        values.add(value == null ? null : ByteBuffer.wrap(value));
      }
      data.add(values);
    }
    return data;
  }

  private static List<com.datastax.oss.protocol.internal.response.result.ColumnSpec> specs(
      List<ColumnSpec> columns, int version) {
    List<com.datastax.oss.protocol.internal.response.result.ColumnSpec> specs =
        new ArrayList<>(columns.size());
    for (ColumnSpec column : columns) {
      specs.add(
          new com.datastax.oss.protocol.internal.response.result.ColumnSpec(
              column.keyspace(),
              column.table(),
              Errors.fitted(column.name()),
              specs.size(),
              column.customClass() == null
                  ? rawType(column.type(), version)
                  : new RawType.RawCustom(column.customClass())));
    }
    return specs;
  }

  private static RawType rawType(CqlType type, int version) {
    return switch (type) {
      case NativeType scalar when version >= firstVersionWith(scalar) ->
          requireNonNull(RawType.PRIMITIVES.get(TYPE_CODES.get(scalar)));
      case NativeType _, VectorType _ -> new RawType.RawCustom(MarshalNames.of(type));
      case ListType list -> new RawType.RawList(rawType(list.element(), version));
      case SetType set -> new RawType.RawSet(rawType(set.element(), version));
      case MapType map ->
          new RawType.RawMap(rawType(map.key(), version), rawType(map.value(), version));
      case TupleType tuple ->
          new RawType.RawTuple(
              tuple.fields().stream().map(field -> rawType(field, version)).toList());
      case UserType user -> {
        Map<String, RawType> fields = new LinkedHashMap<>();
        for (String name : user.fieldNames()) {
          fields.put(name, rawType(user.fieldTypes().get(fields.size()), version));
        }
        yield new RawType.RawUdt(user.keyspace(), user.name(), fields);
      }
    };
  }

  /** Before that, a type goes by the name of its class. */
  private static int firstVersionWith(NativeType type) {
    return switch (type) {
      case DURATION -> ProtocolConstants.Version.V5;
      case DATE, TIME, SMALLINT, TINYINT -> ProtocolConstants.Version.V4;
      default -> ProtocolConstants.Version.V3;
    };
  }

  private static Map<NativeType, Integer> typeCodes() {
    Map<NativeType, Integer> codes = new EnumMap<>(NativeType.class);
    for (NativeType type : NativeType.values()) {
      codes.put(
          type,
          switch (type) {
            case ASCII -> ProtocolConstants.DataType.ASCII;
            case BIGINT -> ProtocolConstants.DataType.BIGINT;
            case BLOB -> ProtocolConstants.DataType.BLOB;
            case BOOLEAN -> ProtocolConstants.DataType.BOOLEAN;
            case COUNTER -> ProtocolConstants.DataType.COUNTER;
            case DATE -> ProtocolConstants.DataType.DATE;
            case DECIMAL -> ProtocolConstants.DataType.DECIMAL;
            case DOUBLE -> ProtocolConstants.DataType.DOUBLE;
            case DURATION -> ProtocolConstants.DataType.DURATION;
            case FLOAT -> ProtocolConstants.DataType.FLOAT;
            case INET -> ProtocolConstants.DataType.INET;
            case INT -> ProtocolConstants.DataType.INT;
            case SMALLINT -> ProtocolConstants.DataType.SMALLINT;
            case TEXT -> ProtocolConstants.DataType.VARCHAR;
            case TIME -> ProtocolConstants.DataType.TIME;
            case TIMESTAMP -> ProtocolConstants.DataType.TIMESTAMP;
            case TIMEUUID -> ProtocolConstants.DataType.TIMEUUID;
            case TINYINT -> ProtocolConstants.DataType.TINYINT;
            case UUID -> ProtocolConstants.DataType.UUID;
            case VARINT -> ProtocolConstants.DataType.VARINT;
          });
    }
    return codes;
  }
}
