package dev.ringside.app.backend.driver;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The numbers are those that {@link SizesRun} measured on Cassandra 5.0.9. */
class SizesTest {
  @ParameterizedTest
  @CsvSource({
    "READINGS, 249450, 2495, 165904",
    "USERS, 938350, 102, 824890",
    "MESSAGES, 692085, 7051, 363352",
    "COLLECTIONS, 1412273, 15018, 680931",
    "COUNTERS, 499646, 4998, 185611",
    "UNCOMPRESSED, 431592, 4316, 438087"
  })
  void estimatesAreNearWhatCassandraStores(SizedTable table, long all, long largest, long disk)
      throws Exception {
    table.estimate().assertNear(new SizedTable.Sizes(all, largest, disk));
  }
}
