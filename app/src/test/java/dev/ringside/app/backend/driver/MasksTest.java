package dev.ringside.app.backend.driver;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.Served;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.keyspace.KeyspaceCopy;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MasksTest {
  @RegisterExtension static final Served SERVED = new Served();

  private static List<String> masked(Backend backend) {
    Table table = requireNonNull(backend.session().schema().table("far", "t"));
    return table.maskedColumns().stream().map(column -> Definitions.column(table, column)).toList();
  }

  private static Transfer on(Backend backend) {
    return new Transfer(backend, RunSettings.withPagesOf(0), new Cancellation(), _ -> {});
  }

  @Test
  void aRealClustersMasksAreKnownFollowedAndCopiedToALab() throws StartFailure {
    Stream.of(
            "ALTER CLUSTER WITH dynamic_data_masking_enabled = true AND user_defined_functions_enabled = true",
            "CREATE KEYSPACE far WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
            "CREATE FUNCTION far.own (t text) CALLED ON NULL INPUT RETURNS text LANGUAGE java AS 'return null;'",
            "CREATE TABLE far.t (p int PRIMARY KEY, a text MASKED WITH far.own(), b text)",
            "INSERT INTO far.t (p, a) VALUES (1, 'x')")
        .forEach(SERVED.backend.session()::execute);
    String inner = "b text MASKED WITH system.mask_inner(1, null)";
    try (Backend real = DriverBackend.connect(SERVED.connection(), _ -> "");
        Backend lab = Windowless.TEMPORARY.open()) {
      assertThat(masked(real)).containsExactly("a text MASKED WITH far.own()");
      real.session().execute("ALTER TABLE far.t ALTER b MASKED WITH mask_inner(1, null)");
      assertThat(masked(real)).containsExactly("a text MASKED WITH far.own()", inner);

      KeyspaceCopy.Report report =
          new KeyspaceCopy(
                  on(real), on(lab), requireNonNull(real.session().schema().keyspace("far")))
              .toLab(10, "");
      assertThat(report.rows()).isOne();
      assertThat(masked(lab)).containsExactly(inner);
      assertThat(report.leftOut().getLast().english()).contains("ALTER a MASKED WITH far.own()");

      real.session().execute("ALTER TABLE far.t ALTER a DROP MASKED");
      assertThat(masked(real)).containsExactly(inner);
    }
  }
}
