package dev.ringside.engine.assist;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.access.Caller;
import dev.ringside.engine.access.Roles;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.CasRequest;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.ReadChunk;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.cql.tree.WithOptions;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.language.Message;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Where a statement is rehearsed: it notes what is asked of it, and never answers a read or runs a
 * function.
 */
public final class RehearsalExecutor implements Executor {
  /** Some moment at which every TTL can still be stored. */
  private static final long SECONDS = 1_700_000_000;

  private static final Config WITH_MASKS =
      Config.USUAL.with("dynamic_data_masking_enabled", "true");
  private static final NodeId FIRST = new NodeId(1);

  private final Context context;
  private final Statement statement;
  private final List<Mutation> mutations = new ArrayList<>();
  private final List<Message> warnings = new ArrayList<>();
  private final NodeId coordinator;
  private final long wallMicros;
  private Caller caller;
  private Schema schema;
  private long drawn;

  public RehearsalExecutor(Context context, Statement statement) {
    this(context, statement, FIRST, SECONDS * 1_000_000);
  }

  RehearsalExecutor(Context context, Statement statement, NodeId coordinator, long wallMicros) {
    this.coordinator = coordinator;
    this.wallMicros = wallMicros;
    this.context = context;
    this.statement = statement;
    schema = context.schema();
    caller = Caller.unchecked(requireNonNullElse(context.config(), WITH_MASKS));
  }

  List<Mutation> mutations() {
    return mutations;
  }

  List<Message> warnings() {
    return warnings;
  }

  @Override
  public Caller caller() {
    return caller;
  }

  /** From now on it is a role that guardrails bind, and that has every permission. */
  void bindByGuardrails(Config config) {
    caller =
        new Caller(
            config
                .with("authenticator", "PasswordAuthenticator")
                .without(it -> it == Setting.AUTHORIZER || it == Setting.NETWORK_AUTHORIZER),
            Roles::initial,
            "",
            true,
            null);
  }

  @Override
  public Schema schema() {
    return schema;
  }

  /** Where the nodes are not known, there is one in every datacenter that anything names. */
  @Override
  public Topology topology() {
    if (context.topology() != null) {
      return context.topology();
    }
    WithOptions options =
        switch (statement) {
          case SchemaStatement.CreateKeyspace create -> create.options();
          case SchemaStatement.AlterKeyspace alter -> alter.options();
          default -> WithOptions.NONE;
        };
    Set<String> datacenters = new TreeSet<>(Set.of("datacenter1"));
    options.maps().values().forEach(map -> datacenters.addAll(map.keySet()));
    schema
        .keyspaces()
        .forEach(keyspace -> datacenters.addAll(keyspace.replication().options().keySet()));
    List<Member> members = new ArrayList<>();
    for (String datacenter : datacenters.stream().limit(Topology.MAX_NODES).toList()) {
      int number = members.size() + 1;
      members.add(
          new Member(
              new NodeId(number),
              new UUID(0, number),
              datacenter,
              "rack1",
              List.of((long) number),
              List.of(),
              Member.Standing.NORMAL));
    }
    return new Topology("", members);
  }

  @Override
  public NodeId coordinator() {
    return coordinator;
  }

  @Override
  public List<Member> peers() {
    return List.of();
  }

  @Override
  public InetSocketAddress nativeAddress(NodeId node) {
    return node.at(0);
  }

  @Override
  public int gossipGeneration() {
    return 0;
  }

  @Override
  public List<Trace> traces() {
    return List.of();
  }

  @Override
  public long wallMicros() {
    return wallMicros;
  }

  @Override
  public long now() {
    return wallMicros / 1_000_000;
  }

  @Override
  public long timestamp() {
    return wallMicros();
  }

  @Override
  public RandomGenerator random() {
    return () -> ++drawn;
  }

  @Override
  public long maxPageBytes() {
    return Long.MAX_VALUE;
  }

  /** Tables get their ids from here, so no two epochs may give the same. */
  @Override
  public byte[] newTimeUuid() {
    return Uuids.timeUuid(wallMicros() * 10 + schema.epoch(), ++drawn);
  }

  @Override
  public List<byte[]> newListPaths(int count, boolean prepend) {
    return Stream.generate(this::newTimeUuid).limit(count).toList();
  }

  @Override
  public Promise<ReadChunk> read(ReadCommand command, Consistency level) {
    return new Promise<>();
  }

  @Override
  public Promise<Done> write(List<Mutation> written, WriteKind kind, Consistency level) {
    mutations.addAll(written);
    return Promise.done();
  }

  @Override
  public Promise<CasRequest.Verdict> compareAndSet(
      CasRequest request, Consistency level, Consistency serialLevel) {
    return new Promise<>();
  }

  @Override
  public Promise<Done> changeSchema(Schema next) {
    schema = next;
    return Promise.done();
  }

  @Override
  public Promise<Done> compile(UserFunction function) {
    return Promise.done();
  }

  @Override
  public <T> Promise<T> runFunctions(Function<Run, T> work) {
    return new Promise<>();
  }

  @Override
  public Promise<Done> truncate(Table table) {
    return Promise.done();
  }

  @Override
  public void warn(Message message) {
    warnings.add(message);
  }
}
