package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.datastax.oss.driver.api.core.ConsistencyLevel;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import dev.ringside.engine.junit.RingsideExtension;
import dev.ringside.engine.runtime.Ringside;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CartsTest {
  @RegisterExtension
  static RingsideExtension cluster =
      new RingsideExtension().schema("/schema.cql").rows("/carts.cql");

  static CqlSession session;

  @BeforeAll
  static void connect(Ringside ringside) {
    session =
        CqlSession.builder()
            .addContactPoint(ringside.contactPoint())
            .withLocalDatacenter(ringside.datacenter())
            .build();
  }

  @AfterAll
  static void disconnect() {
    session.close();
  }

  @Test
  void anItemLeavesTheCartAfterAWeek(Ringside ringside) {
    session.execute("INSERT INTO shop.carts (customer, item) VALUES ('ada', 'tea') USING TTL 604800");
    assertEquals(2, items(ConsistencyLevel.QUORUM));
    ringside.lab().advanceTime(Duration.ofDays(8));
    assertEquals(1, items(ConsistencyLevel.QUORUM));
  }

  @Test
  void aCartCanBeReadWithOneNodeDown(Ringside ringside) {
    ringside.lab().stop("node3");
    assertEquals(1, items(ConsistencyLevel.QUORUM));
    assertThrows(DriverException.class, () -> items(ConsistencyLevel.ALL));
  }

  private static int items(ConsistencyLevel level) {
    SimpleStatement cart =
        SimpleStatement.newInstance("SELECT item FROM shop.carts WHERE customer = 'ada'")
            .setConsistencyLevel(level)
            .setIdempotent(true);
    return session.execute(cart).all().size();
  }
}
