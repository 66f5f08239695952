package dev.ringside.engine.lab.restore;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.foreign.Description;
import dev.ringside.engine.foreign.FileSet;
import dev.ringside.engine.foreign.ForeignSource;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.NodeFolder;
import dev.ringside.engine.storage.Snapshot;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.topology.TokenRange;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An SSTable from outside, open to be read as the rows of a live table. Any thread may read it. */
sealed interface Incoming extends AutoCloseable permits Incoming.OfCassandra, OwnFile {
  Path path();

  /** Every file that belongs to it. */
  List<Path> files();

  /** It throws where it meets damage. */
  Source<PartitionStream> scan(TokenRange range);

  @Override
  void close();

  /** Opens those in the folder itself, and gives each to the caller, who must close it. */
  static void openAll(Disk disk, Path folder, Table table, Consumer<Incoming> opened) {
    List<String> names = disk.list(folder);
    if (disk.exists(Snapshot.descriptionIn(folder))) {
      Snapshot snapshot = Snapshot.read(disk, folder);
      ColumnMapping columns = new ColumnMapping(snapshot.table(), table, folder);
      snapshot
          .files()
          .keySet()
          .forEach(name -> opened.accept(new OwnFile(disk, folder.resolve(name), columns)));
      return;
    }
    for (String name : names) {
      Path file = folder.resolve(name);
      if (name.endsWith("-Data.db") && !name.startsWith(".")) {
        opened.accept(OfCassandra.open(FileSet.of(disk, file), table, names));
      } else if (name.matches(NodeFolder.SSTABLE_NAME) && !name.startsWith(".")) {
        if (!name.contains("-" + table.id().toString().replace("-", "") + "-")) {
          throw CqlException.invalid(RestoreMessage.OTHER_TABLE.of(file, table.cql()));
        }
        opened.accept(new OwnFile(disk, file, new ColumnMapping(table, table, folder)));
      }
    }
  }

  /** The reader passes over damage and tells of it. Here that is a failure. */
  record OfCassandra(
      ForeignSource source, Table table, List<Path> files, AtomicReference<@Nullable Message> fault)
      implements Incoming {
    private static OfCassandra open(FileSet set, Table table, List<String> beside) {
      AtomicReference<@Nullable Message> fault = new AtomicReference<>();
      return new OfCassandra(
          new ForeignSource(
              Description.read(set), table, (_, cause) -> fault.compareAndSet(null, cause)),
          table,
          beside.stream()
              .filter(name -> name.startsWith(set.prefix() + "-"))
              .map(set.folder()::resolve)
              .toList(),
          fault);
    }

    @Override
    public Path path() {
      return source.path();
    }

    @Override
    public Source<PartitionStream> scan(TokenRange range) {
      Source<PartitionStream> partitions =
          source.scan(
              table,
              PartitionKey.firstOf(range.first()),
              range.last(),
              _ -> List.of(Slice.ALL),
              false,
              ReadContext.PLAIN);
      return () -> {
        PartitionStream next = partitions.next();
        Message cause = fault.get();
        if (cause != null) {
          throw CqlException.invalid(cause);
        }
        return next;
      };
    }

    @Override
    public void close() {
      source.close();
    }
  }
}
