package dev.ringside.engine.cluster.figures;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.InFlight;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableMetrics.Samples;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The requests that a node coordinates: those under way, and how long the others took. */
public final class Coordinated {
  /** In the order of the columns of {@code nodetool proxyhistograms}. */
  public enum Work {
    READ,
    WRITE,
    SCAN,
    SERIAL_READ,
    CONDITIONAL_WRITE
  }

  private final InFlight<Request> underWay = new InFlight<>();

  /**
   * A request is recorded once, under its first table. The sums are made when they are asked for.
   */
  private final Map<UUID, Latencies> byTable = new HashMap<>();

  /** Batches, under each of their further tables. */
  private final Map<UUID, Latencies> byOtherTable = new HashMap<>();

  private final Latencies ofDroppedTables = new Latencies();
  private long completed;

  /** One that is under way. */
  public final class Request {
    private final Recorder recorder;
    private final InFlight<Request>.Place place = underWay.add(this);
    private @Nullable Work work;
    private @Nullable Table table;
    private List<Table> otherTables = List.of();

    private Request(Recorder recorder) {
      this.recorder = recorder;
    }

    public Recorder recorder() {
      return recorder;
    }

    /** It counts as what it did last, so a write that first reads a list is a write. */
    public void does(Work next, Table on) {
      work = next;
      if (table == null) {
        table = on;
      } else if (table != on && !otherTables.contains(on)) {
        otherTables = new ArrayList<>(otherTables);
        otherTables.add(on);
      }
    }

    public void end(long nanos) {
      place.leave();
      completed++;
      if (work != null && table != null) {
        record(byTable, work, table, nanos);
        for (int i = 0; i < otherTables.size(); i++) {
          record(byOtherTable, work, otherTables.get(i), nanos);
        }
      }
    }
  }

  public Request begin(Recorder recorder) {
    return new Request(recorder);
  }

  private static void record(Map<UUID, Latencies> into, Work work, Table table, long nanos) {
    Latencies latencies = into.get(table.id());
    if (latencies == null) {
      latencies = new Latencies();
      into.put(table.id(), latencies);
    }
    latencies.of(work).record(nanos);
  }

  private static final class Latencies {
    private final Map<Work, Samples> byWork = new EnumMap<>(Work.class);

    Samples of(Work work) {
      Samples samples = byWork.get(work);
      if (samples == null) {
        samples = new Samples();
        byWork.put(work, samples);
      }
      return samples;
    }
  }

  /** Forgets dropped tables. Their requests still count for the node. */
  public void useSchema(Schema schema) {
    for (UUID id : List.copyOf(byTable.keySet())) {
      if (schema.table(id) == null) {
        requireNonNull(byTable.remove(id))
            .byWork
            .forEach((work, samples) -> ofDroppedTables.of(work).add(samples));
      }
    }
    if (!byOtherTable.isEmpty()) {
      byOtherTable.keySet().removeIf(id -> schema.table(id) == null);
    }
  }

  public Samples nanos(Work work) {
    return sum(Stream.concat(byTable.values().stream(), Stream.of(ofDroppedTables)), List.of(work));
  }

  /** As in Cassandra, a table's serial reads are among its reads. */
  Samples nanos(Work work, Table table) {
    return sum(
        Stream.of(byTable, byOtherTable).flatMap(kept -> Stream.ofNullable(kept.get(table.id()))),
        work == Work.READ ? List.of(work, Work.SERIAL_READ) : List.of(work));
  }

  private static Samples sum(Stream<Latencies> parts, List<Work> kinds) {
    Samples sum = new Samples();
    parts.forEach(part -> kinds.forEach(work -> sum.add(part.of(work))));
    return sum;
  }

  /** Oldest first. */
  List<Request> underWay() {
    return underWay.list();
  }

  long completed() {
    return completed;
  }
}
