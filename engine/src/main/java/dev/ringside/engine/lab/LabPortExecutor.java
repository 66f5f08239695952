package dev.ringside.engine.lab;

import dev.ringside.engine.access.Caller;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.CasRequest;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.ReadChunk;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.RoleStore;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.lab.statements.LabMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.node.Traces;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.sandbox.Run;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import dev.ringside.engine.types.Uuids;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Answers what a driver asks on connecting to the lab port, with no node running. The system tables
 * show a cluster of one node at that port, so that the driver sends nothing elsewhere. Whatever
 * needs a replica, or changes the schema, is refused.
 */
record LabPortExecutor(
    Surroundings surroundings, Traces requestTraces, InetSocketAddress address, Caller caller)
    implements Executor {
  private static CqlException refusal() {
    return CqlException.invalid(LabMessage.ONLY_LAB_STATEMENTS.of());
  }

  @Override
  public Schema schema() {
    return surroundings.catalog().schema();
  }

  @Override
  public RoleStore roleStore() {
    throw refusal();
  }

  @Override
  public Topology topology() {
    return surroundings.catalog().topology();
  }

  @Override
  public NodeId coordinator() {
    return topology().ring().members().getFirst().id();
  }

  @Override
  public List<Member> peers() {
    return List.of();
  }

  @Override
  public InetSocketAddress nativeAddress(NodeId node) {
    return address;
  }

  @Override
  public int gossipGeneration() {
    return 0;
  }

  @Override
  public List<Trace> traces() {
    return requestTraces.finished();
  }

  @Override
  public long wallMicros() {
    return surroundings.clock().micros();
  }

  @Override
  public long now() {
    return Math.floorDiv(wallMicros(), 1_000_000);
  }

  @Override
  public long timestamp() {
    return wallMicros();
  }

  @Override
  public RandomGenerator random() {
    return surroundings.env().random();
  }

  @Override
  public long maxPageBytes() {
    return surroundings.settings().memory().maxPageBytes();
  }

  @Override
  public byte[] newTimeUuid() {
    return Uuids.timeUuid(wallMicros() * 10, random().nextLong());
  }

  @Override
  public List<byte[]> newListPaths(int count, boolean prepend) {
    throw refusal();
  }

  @Override
  public Promise<ReadChunk> read(ReadCommand command, Consistency level) {
    return Promise.failed(refusal());
  }

  @Override
  public Promise<Done> write(List<Mutation> mutations, WriteKind kind, Consistency level) {
    return Promise.failed(refusal());
  }

  @Override
  public Promise<CasRequest.Verdict> compareAndSet(
      CasRequest request, Consistency level, Consistency serialLevel) {
    return Promise.failed(refusal());
  }

  @Override
  public Promise<Done> changeSchema(Schema next) {
    return Promise.failed(refusal());
  }

  @Override
  public Promise<Done> compile(UserFunction function) {
    return Promise.failed(refusal());
  }

  @Override
  public <T> Promise<T> runFunctions(Function<Run, T> work) {
    return Promise.failed(refusal());
  }

  @Override
  public Promise<Done> truncate(Table table) {
    return Promise.failed(refusal());
  }

  /** What is let through here reads no user's data, so no warning about it is of use. */
  @Override
  public void warn(Message message) {}
}
