import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.LongStream;
import org.apache.cassandra.io.sstable.CQLSSTableWriter;
import org.apache.cassandra.dht.Murmur3Partitioner;
import org.apache.cassandra.utils.ByteBufferUtil;

/** Has Cassandra's own writer put one SSTable of orders, of about so many megabytes, into a folder. */
class WriteSSTable {
  private static final int ROWS_IN_PARTITION = 20;
  private static final int BYTES_IN_ROW = 112;

  public static void main(String[] args) throws Exception {
    long partitions = Long.parseLong(args[1]) * 1_000_000 / BYTES_IN_ROW / ROWS_IN_PARTITION;
    Long[] customers = LongStream.range(0, partitions).boxed().toArray(Long[]::new);
    Arrays.sort(
        customers,
        Comparator.comparing(key -> Murmur3Partitioner.instance.getToken(ByteBufferUtil.bytes((long) key))));
    Random random = new Random(1);
    try (CQLSSTableWriter writer =
        CQLSSTableWriter.builder()
            .inDirectory(args[0])
            .sorted()
            .forTable(
                """
                CREATE TABLE shop.orders (customer bigint, placed timestamp, id uuid, items int, total decimal,
                  note text, tags set<text>, PRIMARY KEY (customer, placed))""")
            .using(
                """
                INSERT INTO shop.orders (customer, placed, id, items, total, note, tags)
                VALUES (?, ?, ?, ?, ?, ?, ?) USING TIMESTAMP ?""")
            .build()) {
      for (long customer : customers) {
        long millis = 1_700_000_000_000L + random.nextInt(1_000_000_000);
        for (int row = 0; row < ROWS_IN_PARTITION; row++) {
          millis += 1 + random.nextInt(1_000_000);
          writer.addRow(
              customer,
              new Date(millis),
              new UUID(random.nextLong(), random.nextLong()),
              random.nextInt(10),
              BigDecimal.valueOf(random.nextInt(100_000), 2),
              random.ints(60, 'a', 'z' + 1).collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append).toString(),
              Set.of("tag" + random.nextInt(100)),
              1000 * millis + random.nextInt(1000));
        }
      }
    }
    System.exit(0);
  }
}
