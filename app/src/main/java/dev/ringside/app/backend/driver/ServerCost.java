package dev.ringside.app.backend.driver;

import dev.ringside.engine.observe.ReadCost;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Counts what the replicas read, from the sentences of Cassandra's trace. A node also traces what
 * it reads for itself, such as roles and peers, so each thread's events go to the read it began
 * last.
 */
final class ServerCost {
  private static final Pattern PARTITION =
      Pattern.compile("Executing single-partition query on ([^.]+).*");
  private static final Pattern RANGE = Pattern.compile("Executing seq scan across .*");
  private static final Pattern INDEXED = Pattern.compile("Executing read on \\S+ using index .*");
  private static final Pattern IN_SSTABLE =
      Pattern.compile(
          "(?:Key cache hit|Partition index (?:with \\d+ entries )?found) for sstable .*");
  private static final Pattern MERGED =
      Pattern.compile("Merged data from memtables and (\\d{1,9}) sstables");
  private static final Pattern READ =
      Pattern.compile("Read (\\d{1,18}) live rows and (\\d{1,18}) tombstone cells.*");
  private static final Pattern POST_FILTERED =
      Pattern.compile(
          "Index query accessed .* post-filtered (\\d{1,18}) rows? in (\\d{1,18}) partitions?.*");

  /** What one thread of one node is at. */
  private static final class Reader {
    boolean foreign;
    boolean inIndex;
    int sstables;
    long lastRows;
  }

  private final Table table;
  private final Map<List<Object>, Reader> readers = new HashMap<>();
  private final Map<NodeId, ReadCost.Share> shares = new TreeMap<>();

  ServerCost(Table table) {
    this.table = table;
  }

  /** Each node's events must come in their order. */
  void count(NodeId node, String thread, String activity) {
    Reader reader = readers.computeIfAbsent(List.of(node, thread), _ -> new Reader());
    Matcher partition = PARTITION.matcher(activity);
    if (partition.matches()) {
      reader.foreign = !partition.group(1).equals(table.name());
      reader.sstables = 0;
      if (!reader.foreign && !reader.inIndex) {
        add(new ReadCost.Share(node, 0, 0, 0, 1, 0));
      }
    } else if (RANGE.matcher(activity).matches() || INDEXED.matcher(activity).matches()) {
      reader.foreign = false;
      reader.inIndex = INDEXED.matcher(activity).matches();
      add(new ReadCost.Share(node, 0, 0, 0, 0, 1));
    } else if (!reader.foreign) {
      countOwn(node, reader, activity);
    }
  }

  private void countOwn(NodeId node, Reader reader, String activity) {
    Matcher merged = MERGED.matcher(activity);
    Matcher read = READ.matcher(activity);
    Matcher filtered = POST_FILTERED.matcher(activity);
    if (IN_SSTABLE.matcher(activity).matches()) {
      // A read of named rows never says how many it merged.
      add(new ReadCost.Share(node, 0, 0, ++reader.sstables, 0, 0));
    } else if (merged.matches()) {
      add(new ReadCost.Share(node, 0, 0, Integer.parseInt(merged.group(1)), 0, 0));
    } else if (read.matches()) {
      reader.inIndex = false;
      reader.lastRows = Long.parseLong(read.group(1));
      add(new ReadCost.Share(node, reader.lastRows, Long.parseLong(read.group(2)), 0, 0, 0));
    } else if (filtered.matches()) {
      // These are the rows before the index's own filter, and a static row for each partition.
      long rows = Long.parseLong(filtered.group(1)) - Long.parseLong(filtered.group(2));
      add(new ReadCost.Share(node, Math.max(0, rows - reader.lastRows), 0, 0, 0, 0));
    }
  }

  private void add(ReadCost.Share share) {
    shares.merge(share.node(), share, ReadCost.Share::plus);
  }

  ReadCost total(int rowsReturned) {
    return shares.isEmpty()
        ? ReadCost.NONE
        : new ReadCost(table, List.copyOf(shares.values()), rowsReturned);
  }
}
