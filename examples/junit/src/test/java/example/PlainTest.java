package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.datastax.oss.driver.api.core.CqlSession;
import dev.ringside.engine.runtime.Ringside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** The library without the extension, as any test framework can use it. */
class PlainTest {
  @Test
  void theDriverSeesTheClustersClock() throws IOException {
    try (Ringside ringside = Ringside.temporary().nodes(3).start()) {
      ringside.runScript(Files.readString(Path.of("src/test/resources/schema.cql")));
      ringside.lab().stop("node1");
      ringside.lab().advanceTime(Duration.ofDays(11).plusHours(1));
      CqlSession session =
          CqlSession.builder()
              .addContactPoint(ringside.contactPoint())
              .withLocalDatacenter(ringside.datacenter())
              .build();
      Instant now = session.execute("SELECT currentTimestamp() FROM system.local").one().getInstant(0);
      session.close();
      assertEquals(11, Duration.between(Instant.now(), now).toDays());
    }
  }
}
