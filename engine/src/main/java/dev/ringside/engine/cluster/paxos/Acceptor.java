package dev.ringside.engine.cluster.paxos;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.cluster.catalog.LocalTables;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.StepMessage;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.read.ReadBeforeWrite;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A replica's part in Paxos. Each of a key's three facts is a cell stamped with its ballot, so the
 * ordinary merge keeps the latest, also when state streams to a new replica.
 */
public final class Acceptor {
  private static final int PROMISED = LocalTables.column(LocalTables.PAXOS, "promised");
  private static final int ACCEPTED = LocalTables.column(LocalTables.PAXOS, "accepted");
  private static final int COMMITTED = LocalTables.column(LocalTables.PAXOS, "committed");
  private static final int MIN_KEPT_SECONDS = 3 * 3600;

  private final NodeContext node;
  private final Catalog catalog;
  private final NodeStorage storage;

  public Acceptor(NodeContext node, Catalog catalog, NodeStorage storage) {
    this.node = node;
    this.catalog = catalog;
    this.storage = storage;
  }

  /**
   * A ballot is promised only if it is above all before it, so two coordinators that pick the same
   * one cannot both win.
   */
  public Promise<Message.PaxosState> prepare(Message.Prepare request, Recorder recorder) {
    Row row = read(request.table(), request.key());
    Message.PaxosState before =
        new Message.PaxosState(
            highestBallot(row), proposal(row.cell(ACCEPTED)), proposal(row.cell(COMMITTED)));
    if (request.ballot() <= before.promised()) {
      refuse(StepMessage.PREPARE_REFUSED, recorder);
      return Promise.of(before);
    }
    return write(request.table(), request.key(), PROMISED, request.ballot(), Bytes.EMPTY)
        .map(_ -> before);
  }

  public Promise<Boolean> propose(Message.Proposal proposal, Recorder recorder) {
    Mutation update = proposal.update();
    if (proposal.ballot() < highestBallot(read(update.table(), update.key()))) {
      refuse(StepMessage.PROPOSAL_REFUSED, recorder);
      return Promise.of(false);
    }
    return write(update.table(), update.key(), ACCEPTED, proposal.ballot(), update.encoded())
        .map(_ -> true);
  }

  public Promise<Done> commit(Message.Proposal proposal) {
    return write(
        proposal.update().table(),
        proposal.update().key(),
        COMMITTED,
        proposal.ballot(),
        proposal.update().encoded());
  }

  private void refuse(StepMessage why, Recorder recorder) {
    if (recorder.isTracing()) {
      recorder.step(node.id(), Trace.Kind.REFUSED, why.of());
    }
  }

  private static long highestBallot(Row row) {
    return Arrays.stream(row.cells()).mapToLong(Cell::timestamp).max().orElse(Long.MIN_VALUE);
  }

  private Message.@Nullable Proposal proposal(@Nullable Cell cell) {
    Mutation update = cell == null ? null : Mutation.decode(cell.cqlValue(), catalog::table);
    return cell == null || update == null ? null : new Message.Proposal(cell.timestamp(), update);
  }

  private Row read(Table table, PartitionKey key) {
    PartitionStream state =
        ReadBeforeWrite.slices(
            storage.store(LocalTables.PAXOS), key, List.of(Slice.of(rowOf(table))));
    return state.atoms().next() instanceof Row row
        ? Objects.requireNonNullElse(row.live(node.now()), Row.EMPTY)
        : Row.EMPTY;
  }

  private Promise<Done> write(
      Table table, PartitionKey key, int column, long ballot, byte[] value) {
    Cell cell =
        Cell.live(
            column,
            null,
            value,
            ballot,
            Math.max(MIN_KEPT_SECONDS, table.options().gcGraceSeconds()),
            Math.floorDiv(ballot, 1_000_000));
    return storage.apply(
        List.of(
            new Mutation(
                LocalTables.PAXOS,
                Partition.ofRow(
                    key, Row.of(LocalTables.PAXOS, rowOf(table), null, List.of(cell))))),
        true);
  }

  private static Clustering rowOf(Table table) {
    return Clustering.row(new byte[][] {Bytes.ofUuid(table.id())});
  }
}
