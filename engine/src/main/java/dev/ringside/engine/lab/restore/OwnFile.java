package dev.ringside.engine.lab.restore;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.storage.sstable.SSTableFile;
import dev.ringside.engine.storage.sstable.SSTableReader;
import dev.ringside.engine.topology.TokenRange;
import java.nio.file.Path;
import java.util.List;

/** An SSTable that Ringside wrote, perhaps for another table or on another computer. */
final class OwnFile implements Incoming {
  private final SSTableFile file;
  private final ColumnMapping columns;

  OwnFile(Disk disk, Path path, ColumnMapping columns) {
    file = new SSTableFile(disk, path);
    this.columns = columns;
  }

  @Override
  public Path path() {
    return file.path();
  }

  @Override
  public List<Path> files() {
    return List.of(path());
  }

  @Override
  public Source<PartitionStream> scan(TokenRange range) {
    Table written = columns.from();
    Source<PartitionStream> partitions =
        new SSTableReader(file, "", new ClusteringOrder(written), ReadContext.PLAIN)
            .scan(
                PartitionKey.firstOf(range.first()), range.last(), _ -> List.of(Slice.ALL), false);
    return guarded(
        Merge.scans(written, List.of(partitions), false)
            .map(partition ->
                new PartitionStream(
                    partition.key(),
                    partition.deletion(),
                    columns.row(partition.staticRow()),
                    guarded(partition.atoms().map(columns::atom)))));
  }

  /** Its checksums may hold although it does not fit its description. */
  private <T> Source<T> guarded(Source<T> source) {
    return () -> {
      try {
        return source.next();
      } catch (CqlException | IndexOutOfBoundsException | IllegalArgumentException _) {
        throw DiskException.damaged(path(), DiskMessage.BAD_CONTENT.of());
      }
    };
  }

  @Override
  public void close() {
    file.close();
  }
}
