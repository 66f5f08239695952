package dev.ringside.app.backend.driver;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Connection.Setting;
import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.types.Vint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Compares the engine's estimates with the files of one real node. See conformance/real-cluster.
 */
class SizesRun {
  @RegisterExtension static final RealCassandra CASSANDRA = new RealCassandra(1, Map.of());

  @ParameterizedTest
  @EnumSource
  void theSameRowsTakeAboutTheSameBytes(SizedTable table) throws Exception {
    Connection connection =
        Connection.BLANK
            .with(Setting.HOST, RealCassandra.address(1))
            .with(Setting.REQUEST_TIMEOUT, 60);
    try (Backend real = DriverBackend.connect(connection, _ -> "")) {
      table.fill(real);
    }
    CASSANDRA.command("nodetool", "1", "flush", "sized", table.table());
    SizedTable.Sizes measured = measure(table);
    SizedTable.Sizes estimated = table.estimate();
    System.out.println(table + ": measured " + measured + ", estimated " + estimated);

    estimated.assertNear(measured);
  }

  /** The index gives each partition's place in the data before compression. */
  private static SizedTable.Sizes measure(SizedTable table) throws IOException {
    Map<String, Path> files = new HashMap<>();
    long disk = 0;
    try (Stream<Path> all = Files.walk(RealCassandra.folder())) {
      for (Path file :
          all.filter(path ->
                  path.toString().matches(".*/sized/" + table.table() + "-\\w+/[^/]+-big-[^/]+"))
              .toList()) {
        if (files.put(file.toString().replaceAll(".*-", ""), file) != null) {
          throw new AssertionError("more than one SSTable: " + file);
        }
        disk += Files.size(file);
      }
    }
    long length = Files.size(files.get("Data.db"));
    if (files.containsKey("CompressionInfo.db")) {
      ByteBuffer info = ByteBuffer.wrap(Files.readAllBytes(files.get("CompressionInfo.db")));
      // The compressor's name, a count of no options, and two sizes of a chunk come first.
      length = info.getLong(Short.BYTES + info.getShort(0) + 3 * Integer.BYTES);
    }
    long largest = 0;
    long previous = 0;
    for (ByteReader index = new ByteReader(Files.readAllBytes(files.get("Index.db")));
        index.remaining() > 0; ) {
      index.skip(index.readShort());
      long position = Vint.read(index);
      index.skip((int) Vint.read(index));
      largest = Math.max(largest, position - previous);
      previous = position;
    }
    return new SizedTable.Sizes(length, Math.max(largest, length - previous), disk);
  }
}
