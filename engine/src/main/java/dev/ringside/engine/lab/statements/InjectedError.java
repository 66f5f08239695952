package dev.ringside.engine.lab.statements;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cluster.RequiredReplicas;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.node.Call;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.node.Prepared;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The error of a FAIL NEXT, with the fields by which a driver decides whether to retry. They are
 * those of a request that one replica too few has answered.
 *
 * @param batch null unless a driver has put the statement into a batch
 */
record InjectedError(
    Cluster cluster, Prepared statement, Statement.@Nullable BatchKind batch, Call call) {
  CqlException of(LabStatement.FailNext fail) {
    Message message = LabMessage.INJECTED.of(Identifiers.quoteString(fail.text()));
    Table table = table();
    Consistency level = call.options().consistency();
    Node node = cluster.machines().coordinator(call.coordinator(), level);
    Replication replication =
        table == null
            ? new Replication.Local()
            : namespace().keyspace(table.keyspace()).replication();
    int required = RequiredReplicas.of(level, node.peers(), replication, List.of()).required();
    List<ErrorDetail.ReplicaFailure> failures =
        fail.error() == ErrorCode.READ_FAILURE || fail.error() == ErrorCode.WRITE_FAILURE
            ? List.of(
                new ErrorDetail.ReplicaFailure(
                    node.id().number(), ErrorDetail.ReplicaFailure.UNKNOWN, message))
            : List.of();
    String keyspace = table == null ? "" : table.keyspace();
    ErrorDetail detail =
        switch (fail.error()) {
          case UNAVAILABLE -> new ErrorDetail.Unavailable(level, required, required - 1);
          case READ_TIMEOUT, READ_FAILURE ->
              new ErrorDetail.Read(level, required - 1, required, false, failures);
          case WRITE_TIMEOUT, WRITE_FAILURE, CAS_WRITE_UNKNOWN ->
              new ErrorDetail.Write(level, required - 1, required, writeType(table), failures);
          case ALREADY_EXISTS ->
              new ErrorDetail.AlreadyExists(keyspace, table == null ? "" : table.name());
          case FUNCTION_FAILURE -> new ErrorDetail.Function(keyspace, "", List.of());
          default -> null;
        };
    return new CqlException(fail.error(), message, detail);
  }

  private Namespace namespace() {
    return new Namespace(cluster.surroundings().catalog().schema(), statement.keyspace());
  }

  private List<Modification> writes() {
    return switch (statement.statement()) {
      case Modification write -> List.of(write);
      case Statement.Batch written -> written.statements();
      default -> List.of();
    };
  }

  private @Nullable Table table() {
    return statement.statement() instanceof Statement.Select select
        ? namespace().table(select.table())
        : writes().isEmpty() ? null : namespace().table(writes().getFirst().table());
  }

  private ErrorDetail.WriteType writeType(@Nullable Table table) {
    if (writes().stream().anyMatch(write -> write.guard().kind() != Modification.Guard.Kind.NONE)) {
      return ErrorDetail.WriteType.CAS;
    } else if (table != null && table.isCounter()) {
      return ErrorDetail.WriteType.COUNTER;
    }
    Statement.BatchKind kind =
        statement.statement() instanceof Statement.Batch written ? written.kind() : batch;
    return kind == null
        ? ErrorDetail.WriteType.SIMPLE
        : kind == Statement.BatchKind.LOGGED
            ? ErrorDetail.WriteType.BATCH
            : ErrorDetail.WriteType.UNLOGGED_BATCH;
  }
}
