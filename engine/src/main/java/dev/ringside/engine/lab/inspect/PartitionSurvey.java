package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.data.census.CassandraLayout;
import dev.ringside.engine.data.census.Census;
import dev.ringside.engine.node.Machine;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.PartitionsSnapshot.Line;
import dev.ringside.engine.observe.PartitionsSnapshot.Measure;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.sstable.DataSource;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measures each partition of a table as the merge of its running replicas. It walks the ring in
 * steps, and holds no file between them.
 */
final class PartitionSurvey {
  private static final int STEP_ATOMS = 1000;
  private static final int STEP_BYTES = 1 << 20;

  /** The partition that is being measured. */
  private final class Open {
    final PartitionKey key;
    final Census census = new Census(_ -> false, this::dies);
    Clustering resumeAt = Clustering.BOTTOM;
    boolean liveStatics;
    long liveRows;
    long bytes;
    long dead;

    Open(PartitionKey key) {
      this.key = key;
    }

    private void dies(long graceStart, long deadFrom) {
      dead += deadFrom <= now ? 1 : 0;
    }
  }

  private final Surroundings surroundings;
  private final Machines machines;
  private final Table table;
  private final int limit;
  private final long mostRows;
  private final long since;

  /** Whether the replicas are known to agree, so that one node that has all can stand for them. */
  private final boolean inStep;

  private final long now;
  private final CassandraLayout layout;
  private final Map<PartitionKey, Long> reads = new HashMap<>();
  private final Map<PartitionKey, Long> writes = new HashMap<>();
  private final Map<Measure, PriorityQueue<Line>> greatest = new TreeMap<>();
  private final long[] sizes = new long[Long.SIZE];
  private final Set<NodeId> leftOut = new HashSet<>();
  private PartitionsSnapshot.Totals totals = new PartitionsSnapshot.Totals(0, 0, 0, 0, 0, 0);
  private @Nullable Open open;
  private PartitionKey from = PartitionKey.firstOf(Long.MIN_VALUE);
  private long walked;
  private boolean truncated;

  PartitionSurvey(
      Surroundings surroundings,
      Machines machines,
      Table table,
      int limit,
      long mostRows,
      long since,
      boolean inStep) {
    this.inStep = inStep;
    this.since = since;
    this.surroundings = surroundings;
    this.machines = machines;
    this.table = table;
    this.limit = limit;
    this.mostRows = mostRows;
    now = Math.floorDiv(surroundings.clock().micros(), 1_000_000);
    long minTimestamp = Long.MAX_VALUE;
    for (NodeStorage storage : Source.of(machines.all()).map(Machine::storage).toList()) {
      TableStore store = storage.store(table);
      store.metrics().reads.list().forEach(hot -> reads.merge(hot.key(), hot.certain(), Long::sum));
      store
          .metrics()
          .writes
          .list()
          .forEach(hot -> writes.merge(hot.key(), hot.certain(), Math::max));
      for (DataSource source : store.sources()) {
        minTimestamp = Math.min(minTimestamp, source.minTimestamp());
      }
    }
    layout = new CassandraLayout(table, minTimestamp);
    for (Measure measure : Measure.values()) {
      greatest.put(measure, new PriorityQueue<>(order(measure).reversed()));
    }
  }

  private static Comparator<Line> order(Measure measure) {
    return Comparator.<Line>comparingLong(line -> -line.of(measure))
        .thenComparingLong(line -> -line.bytes())
        .thenComparing(Line::key);
  }

  /** Returns whether there is more to do. */
  boolean step() {
    if (surroundings.catalog().schema().table(table.id()) != table) {
      throw CqlException.invalid(InspectMessage.TABLE_CHANGED.of(table.cql()));
    }
    Source<PartitionStream> scan = scan();
    long stop = Math.min(walked + STEP_ATOMS, mostRows);
    long bytes = 0;
    for (PartitionStream found = scan.next(); found != null; found = scan.next()) {
      Open current = open;
      if (current == null || !current.key.equals(found.key())) {
        close();
        from = found.key();
        if (walked >= stop || bytes >= STEP_BYTES) {
          return mayGoOn();
        }
        current = begin(found);
        bytes += current.bytes;
      }
      long before = walked;
      for (Atom atom = found.atoms().next(); atom != null; atom = found.atoms().next()) {
        // A range that is open where the last step ended is opened again by this one's slice.
        if (atom instanceof RangeBound
            && !current.resumeAt.equals(Clustering.BOTTOM)
            && atom.clustering().equals(current.resumeAt)
            && walked == before) {
          continue;
        }
        bytes += count(atom, current);
        walked++;
        if (atom instanceof Row row) {
          if ((walked >= stop || bytes >= STEP_BYTES) && !table.clustering().isEmpty()) {
            current.resumeAt = row.clustering().after();
            return mayGoOn();
          }
        }
      }
      walked = Math.max(walked, before + 1);
    }
    return false;
  }

  /** Returns the bytes that it adds. */
  private int count(Atom atom, Open partition) {
    if (atom instanceof Row row) {
      if (!isRecent(row)) {
        return 0;
      }
      partition.liveRows += row.live(now) == null ? 0 : 1;
    }
    int size = layout.atom(atom).size();
    partition.bytes += size;
    partition.census.add(atom);
    return size;
  }

  private boolean isRecent(Row row) {
    Cell marker = row.marker();
    return since == Long.MIN_VALUE
        || row.deletion().timestamp() >= since
        || (marker != null && marker.timestamp() >= since)
        || Arrays.stream(row.cells()).anyMatch(cell -> cell.timestamp() >= since);
  }

  private boolean mayGoOn() {
    truncated = walked >= mostRows;
    return !truncated;
  }

  /** What a node still holds of ranges that it gave up is passed over. */
  private Source<PartitionStream> scan() {
    Placement placement = surroundings.catalog().placement(table);
    PartitionKey first = from;
    Slice rest = open == null ? Slice.ALL : new Slice(open.resumeAt, Clustering.TOP);
    List<Source<PartitionStream>> scans = new ArrayList<>();
    for (Machine machine : holders(placement)) {
      NodeStorage storage = machine.storage();
      if (storage == null) {
        leftOut.add(machine.id());
        continue;
      }
      for (DataSource source : storage.store(table).sources()) {
        scans.add(
            source
                .scan(
                    table,
                    first,
                    Long.MAX_VALUE,
                    key -> List.of(key.equals(first) ? rest : Slice.ALL),
                    false,
                    ReadContext.PLAIN)
                .map(found ->
                    placement.replicas(found.key().token()).contains(machine.id())
                        ? found
                        : Partition.empty(found.key()).stream()));
      }
    }
    return Merge.scans(table, scans, false);
  }

  private List<Machine> holders(Placement placement) {
    return machines.all().stream()
        .filter(machine -> inStep && placement.ownership(machine.id()) > 1 - 1e-9)
        .findFirst()
        .map(List::of)
        .orElseGet(() -> List.copyOf(machines.all()));
  }

  private Open begin(PartitionStream found) {
    Open begun = new Open(found.key());
    Row statics = isRecent(found.staticRow()) ? found.staticRow() : Row.EMPTY;
    begun.bytes = layout.head(found.key(), found.deletion(), statics).size();
    begun.census.addHead(found.deletion(), statics);
    begun.liveStatics = statics.live(now) != null;
    open = begun;
    return begun;
  }

  private void close() {
    Open done = open;
    open = null;
    if (done == null || done.census.rows() + done.census.cells() + done.census.tombstones() == 0) {
      return;
    }
    // Static cells alone make one row of a result.
    long liveRows = Math.max(done.liveRows, done.liveStatics ? 1 : 0);
    long tombstones = Math.max(done.dead, done.census.tombstones());
    totals =
        new PartitionsSnapshot.Totals(
            totals.partitions() + 1,
            totals.livePartitions() + Long.signum(liveRows),
            totals.rows() + done.census.rows(),
            totals.liveRows() + liveRows,
            totals.bytes() + done.bytes,
            totals.tombstones() + tombstones);
    sizes[63 - Long.numberOfLeadingZeros(done.bytes)]++;
    offer(done.key, liveRows, done.bytes, tombstones);
  }

  private void offer(PartitionKey key, long liveRows, long bytes, long tombstones) {
    Line line =
        new Line(
            key,
            liveRows,
            bytes,
            tombstones,
            Objects.requireNonNullElse(reads.remove(key), 0L),
            Objects.requireNonNullElse(writes.remove(key), 0L));
    greatest.forEach((measure, kept) -> {
      if (kept.size() < limit || line.of(measure) >= kept.element().of(measure)) {
        kept.add(line);
        if (kept.size() > limit) {
          kept.remove();
        }
      }
    });
  }

  PartitionsSnapshot finish() {
    close();
    // A key that holds nothing may be hot all the same. Of one beyond the limit, nothing is known.
    Stream.concat(reads.keySet().stream(), writes.keySet().stream())
        .distinct()
        .filter(key -> !truncated || key.compareTo(from) < 0)
        .toList()
        .forEach(key -> offer(key, 0, 0, 0));
    Map<Measure, List<Line>> lists = new TreeMap<>();
    greatest.forEach((measure, kept) ->
        lists.put(
            measure,
            kept.stream()
                .filter(line -> line.bytes() > 0 || line.of(measure) > 0)
                .sorted(order(measure))
                .toList()));
    return new PartitionsSnapshot(
        table,
        totals,
        Map.copyOf(lists),
        Arrays.stream(sizes).boxed().toList(),
        leftOut.stream().sorted().toList(),
        truncated);
  }
}
