package dev.ringside.engine.command;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import java.util.List;

/**
 * What a client may see of a partition: no tombstones and nothing expired. The static row may be
 * {@link Row#EMPTY}, or there may be no rows, but not both.
 */
public record LivePartition(PartitionKey key, Row staticRow, List<Row> rows) {}
