package dev.ringside.engine.runtime;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.api.MountedFiles;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.lab.files.Auditor;
import dev.ringside.engine.lab.files.Definitions;
import dev.ringside.engine.lab.files.FilesMessage;
import dev.ringside.engine.lab.files.Folders;
import dev.ringside.engine.lab.files.Mount;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.types.MapType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folders of Cassandra's own SSTables as a cluster that can only be read. Each folder is a node,
 * and its clock stands still.
 */
public final class MountedCluster implements MountedFiles, AutoCloseable {
  /** So much is counted when it is opened. The rest is when its tombstones are first asked for. */
  private static final long COUNTED_AT_ONCE = 32 << 20;

  private final Ringside owner;
  private final Mount mount;
  private final int nodes;
  private final List<String> definitions;
  private final Set<SSTable> counted = ConcurrentHashMap.newKeySet();
  private final Map<NodeId, List<TableStore>> stores = new TreeMap<>();

  /**
   * Throws a {@link StartException} if nothing can be read.
   *
   * @param schema a script that defines the tables, which may be empty
   */
  public static MountedCluster open(List<Path> folders, String schema) {
    long opened = 1000 * System.currentTimeMillis();
    Ringside owner =
        Ringside.temporary()
            .nodes(folders.size())
            .settings(ScratchCluster::settingsLike)
            .clock(() -> opened)
            .start();
    try {
      return new MountedCluster(owner, folders, schema);
    } catch (CqlException | DiskException e) {
      owner.close();
      throw new StartException(e.message(), e);
    }
  }

  private MountedCluster(Ringside owner, List<Path> folders, String schema) {
    this.owner = owner;
    nodes = folders.size();
    Session session = owner.newSession();
    Definitions defining = new Definitions(session, nodes);
    mount =
        new Mount(
            new Folders(
                new RealDisk(false),
                Files::isDirectory,
                path -> 1000 * path.toFile().lastModified()),
            folders,
            schema,
            defining);
    definitions = defining.statements();
    // Or a read of several nodes would write to those that are behind.
    tables(session)
        .forEach(
            table -> session.execute("ALTER TABLE " + table.cql() + " WITH read_repair = 'NONE'"));
    owner.onLoop(this::borrow);
    long bytes = 0;
    for (TableStore store : all()) {
      bytes +=
          store.sstables().stream().mapToLong(file -> file.statistics().sizes().dataBytes()).sum();
      if (bytes <= COUNTED_AT_ONCE) {
        count(store, _ -> {});
      }
    }
  }

  private List<Table> tables(Session session) {
    return mount.shares().stream()
        .map(Mount.Share::table)
        .distinct()
        .map(id -> requireNonNull(session.schema().table(id)))
        .toList();
  }

  private Promise<Done> borrow(Cluster cluster) {
    for (Node node : cluster.machines().runningNodes()) {
      for (UUID id : mount.shares().stream().map(Mount.Share::table).distinct().toList()) {
        TableStore store =
            node.storage().store(requireNonNull(cluster.surroundings().catalog().table(id)));
        store.borrow(
            mount.shares().stream()
                .filter(share -> share.node().equals(node.id()) && share.table().equals(id))
                .flatMap(share -> share.files().stream())
                .toList());
        stores.computeIfAbsent(node.id(), _ -> new ArrayList<>()).add(store);
      }
    }
    cluster.surroundings().clock().setTo(mount.takenMicros());
    return Promise.done();
  }

  private List<TableStore> all() {
    return stores.values().stream().flatMap(List::stream).toList();
  }

  private void count(TableStore store, LongConsumer onRows) {
    for (SSTable file : store.sstables()) {
      if (!counted.contains(file)) {
        file.recount(store.table(), onRows);
        counted.add(file);
      }
    }
  }

  /** It refuses what would change anything, and each answer says if it is partial. */
  public Session newSession() {
    Session inner = owner.newSession();
    return new Session() {
      @Override
      public CompletableFuture<Response> submit(Request request) {
        return CompletableFuture.completedFuture(request)
            .thenAccept(_ -> admit(CqlParser.parse(request.statement())))
            .thenCompose(_ -> inner.submit(request))
            .thenApply(MountedCluster.this::withFaults);
      }

      @Override
      public @Nullable String keyspace() {
        return inner.keyspace();
      }

      @Override
      public Schema schema() {
        return inner.schema();
      }
    };
  }

  private static void admit(Statement statement) {
    switch (statement) {
      case Statement.Select _,
          Statement.Use _,
          Statement.Describe _,
          Statement.Explain _,
          LabStatement.Inspect _,
          LabStatement.InspectPartitions _,
          LabStatement.AdvanceTime _,
          LabStatement.SetTime _ -> {}
      default -> throw new CqlException(ErrorCode.UNAUTHORIZED, FilesMessage.READ_ONLY.of());
    }
  }

  /** Done once the tombstones of the table are known by their kinds and partitions. */
  private CompletableFuture<?> counting(UUID table) {
    List<TableStore> left =
        all().stream()
            .filter(
                store -> store.table().id().equals(table) && !counted.containsAll(store.sstables()))
            .toList();
    return left.isEmpty()
        ? CompletableFuture.completedFuture(left)
        : CompletableFuture.runAsync(
            () -> left.forEach(store -> count(store, _ -> {})),
            task -> Thread.ofPlatform().name("ringside-count").daemon().start(task));
  }

  private Response withFaults(Response response) {
    return response.result() instanceof Result.Rows && !faults().isEmpty()
        ? new Response(
            response.result(),
            Stream.concat(response.warnings().stream(), Stream.of(partial())).toList(),
            response.outcome(),
            response.trace())
        : response;
  }

  private Message partial() {
    return FilesMessage.PARTIAL.of(faults().size(), faults().getFirst());
  }

  public Inspector inspector() {
    return owner.inspector(this::counting);
  }

  /** What was assumed, and what could not be read. */
  public List<Message> notices() {
    return Stream.concat(
            mount.notices().stream(), faults().stream().map(CommonMessage.SENTENCE::of))
        .toList();
  }

  @Override
  public List<Message> faults() {
    return mount.faults();
  }

  private long nowMicros() {
    return owner.onLoop(cluster -> Promise.of(cluster.surroundings().clock().micros()));
  }

  @Override
  public List<Audit> audit(DoubleConsumer progress) {
    double rows =
        all().stream()
            .flatMap(store -> store.sstables().stream())
            .mapToLong(file -> file.statistics().counts().rows() * (counted.contains(file) ? 1 : 2))
            .sum();
    long[] read = {0};
    LongConsumer onRows =
        more -> {
          if ((read[0] += more) % 10_000 == 0) {
            progress.accept(Math.min(1, read[0] / rows));
          }
        };
    long now = nowMicros() / 1_000_000;
    List<Audit> audits = new ArrayList<>();
    stores.forEach((node, ofNode) -> {
      for (TableStore store : ofNode) {
        if (!store.sstables().isEmpty()) {
          count(store, onRows);
          audits.add(new Auditor(store, now, onRows).run(node));
        }
      }
    });
    return audits;
  }

  @Override
  public void copyToLab(Path folder, Map<UUID, List<PartitionKey>> only) {
    long now = nowMicros();
    try (Ringside lab = Ringside.at(folder).nodes(nodes).start()) {
      lab.onLoop(cluster -> {
        cluster.surroundings().clock().setTo(now);
        return Promise.done();
      });
      Session session = lab.newSession();
      definitions.forEach(session::execute);
      for (Table table : tables(owner.newSession())) {
        Map<String, String> compaction = new TreeMap<>(table.options().compaction());
        compaction.put("enabled", "false");
        session.execute(
            "ALTER TABLE "
                + table.cql()
                + " WITH compaction = "
                + MapType.OF_TEXT.literal(MapType.ofTexts(compaction)));
      }
      stores.forEach((node, ofNode) -> {
        for (TableStore store : ofNode) {
          Table from = store.table();
          Table to = requireNonNull(session.schema().table(from.keyspace(), from.name()));
          for (SSTable file : store.sstables().reversed()) {
            Supplier<Source<PartitionStream>> rows = () -> chosen(file, from, only);
            lab.onLoop(cluster ->
                requireNonNull(cluster.machines().get(node).node())
                    .storage()
                    .store(to)
                    .adopt(rows, file.level()));
          }
        }
      });
    } catch (StartException e) {
      throw CqlException.invalid(e.message());
    }
  }

  /** The lab's tables were made by the same statements, so their columns have the same ids. */
  private static Source<PartitionStream> chosen(
      SSTable file, Table table, Map<UUID, List<PartitionKey>> only) {
    return only.isEmpty()
        ? file.scanAll(table)
        : Source.of(new TreeSet<>(only.getOrDefault(table.id(), List.of())))
            .map(key -> file.partition(table, key, List.of(Slice.ALL), false, ReadContext.PLAIN));
  }

  /** For a hook that closes it when the process ends. */
  public Ringside cluster() {
    return owner;
  }

  @Override
  public void close() {
    owner.close();
    mount.close();
  }
}
