package dev.ringside.engine.cluster.figures;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.ReadChunk;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.query.system.SystemRows;
import dev.ringside.engine.storage.sstable.SSTable;

/** One read of a system table whose rows are the coordinator's own figures. */
public final class ReportedRows {
  private final NodeFigures node;
  private final String table;
  private final SystemRows rows;

  public ReportedRows(NodeFigures node, ReadCommand command, Executor executor) {
    this.node = node;
    table = command.table().name();
    rows = new SystemRows(command, executor);
  }

  public Promise<ReadChunk> read() {
    return Promise.attempt(this::collect).map(_ -> rows.read());
  }

  private Promise<Done> collect() {
    ClientRows clients = new ClientRows(node, rows);
    return switch (table) {
      case "clients" -> clients.connections();
      case "prepared_statements" -> clients.preparedStatements();
      case "cql_metrics" -> clients.preparedCount();
      case "size_estimates" -> new SizeEstimates(node, rows).add(false);
      case "table_estimates" -> new SizeEstimates(node, rows).add(true);
      default -> {
        collectAtOnce(clients, new NodeRows(node, rows), new TableRows(node, rows));
        yield Promise.done();
      }
    };
  }

  private void collectAtOnce(ClientRows clients, NodeRows own, TableRows tables) {
    switch (table) {
      case "queries" -> clients.queries();
      case "batch_metrics" -> clients.batches();
      case "settings" -> own.settings();
      case "caches" -> own.caches();
      case "thread_pools" -> own.pools();
      case "gossip_info" -> own.gossip();
      case "pending_hints" -> own.hints();
      case "coordinator_read_latency" -> tables.coordinated(Coordinated.Work.READ);
      case "coordinator_scan_latency" -> tables.coordinated(Coordinated.Work.SCAN);
      case "coordinator_write_latency" -> tables.coordinated(Coordinated.Work.WRITE);
      case "local_read_latency" ->
          tables.local(metrics -> metrics.readNanos.without(metrics.scanNanos));
      case "local_scan_latency" -> tables.local(metrics -> metrics.scanNanos);
      case "local_write_latency" -> tables.local(metrics -> metrics.writeNanos);
      case "rows_per_read" -> tables.perRead(metrics -> metrics.liveRowsPerRead);
      case "tombstones_per_read" -> tables.perRead(metrics -> metrics.tombstonesPerRead);
      case "disk_usage" -> tables.diskUsage();
      case "max_partition_size" ->
          tables.largest(file -> file.statistics().sizes().maxPartitionBytes());
      case "max_sstable_size" -> tables.largest(SSTable::bytes);
      case "max_sstable_duration" -> tables.longestSSTable();
      case "sai_column_indexes" -> tables.indexes();
      case "snapshots" -> tables.snapshots();
      case "sstable_tasks" -> tables.compactions();
      case "compaction_history" -> tables.compactionHistory();
      default -> throw new IllegalStateException(table);
    }
  }
}
