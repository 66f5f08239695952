package dev.ringside.engine.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.RandomValues;
import dev.ringside.engine.types.SetType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundValuesTest {
  private static final byte[] ONE = Bytes.ofInt(1);
  private static final byte[] TWO = Bytes.ofInt(2);

  private final SimulatedCluster cluster =
      SimulatedCluster.of(
          1,
          1,
          "CREATE TABLE t (p int, q int, a int, b int, v int, s set<int>, m map<text, int>, PRIMARY KEY ((p, q), a, b))");

  private Response execute(String statement, byte[]... values) {
    return cluster.execute(
        Request.of(statement).with(QueryOptions.DEFAULT.withValues(Arrays.asList(values))));
  }

  private Plan plan(String statement) {
    Table table = cluster.table("t");
    return Planner.plan(CqlParser.parse(statement), cluster.catalog().schema(), table.keyspace());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT * FROM t WHERE q = ? AND p = :first LIMIT ? | q int; first int; [limit] int | [1, 0]
          SELECT * FROM t WHERE p IN ? AND q = ? | in(p) frozen<list<int>>; q int | []
          SELECT * FROM t WHERE token(p, q) > ? AND m[?] = ? ALLOW FILTERING | partition key token bigint; key(m) text; value(m) int | []
          SELECT * FROM t WHERE p = 1 AND q = 1 AND (a, b) > ? | (a,b) frozen<tuple<int, int>> | []
          UPDATE t USING TTL ? SET s = s + ?, m = m - ? WHERE p = ? AND q = ? AND a = 1 AND b = 1 IF v = ? | [ttl] int; s set<int>; m frozen<set<text>>; p int; q int; v int | [3, 4]
          INSERT INTO t JSON ? USING TIMESTAMP ? | [json] text; [timestamp] bigint | []
          """)
  void markersHaveCassandrasNamesAndTypes(String statement, String markers, String routingKey) {
    Plan plan = plan(statement);
    assertThat(plan.variables().stream().map(marker -> marker.name() + " " + marker.type().cql()))
        .containsExactly(markers.split("; ", -1));
    assertThat(plan.routingKey()).hasToString(routingKey);
  }

  @Test
  void nullDeletesAndUnsetLeavesAlone() {
    String insert = "INSERT INTO t (p, q, a, b, v, s) VALUES (1, 1, 1, 1, ?, ?)";
    execute(insert, ONE, new SetType(NativeType.INT, true).join(List.of(TWO, ONE, TWO)));
    execute(insert, Bytes.UNSET, Bytes.UNSET);
    assertThat(cluster.rows("SELECT v, s FROM t")).containsExactly("1 | {1, 2}");
    execute(insert, null, null);
    assertThat(cluster.rows("SELECT v, s FROM t")).containsExactly("null | null");
  }

  @Test
  void badValuesAreRefusedByName() {
    String update = "UPDATE t SET v = ? WHERE p = 1 AND q = 1 AND a = 1 AND b = ?";
    assertThatThrownBy(() -> execute(update, new byte[3], ONE))
        .hasMessageContaining("bound for v")
        .hasMessageContaining("4 bytes");
    assertThatThrownBy(() -> execute(update, ONE, Bytes.UNSET))
        .hasMessageContaining("b in WHERE cannot be left unset");
    assertThatThrownBy(() -> execute(update, ONE))
        .hasMessageContaining("2 bind markers, but 1 values");
    String pastTheEnd =
        "SELECT * FROM t WHERE token(p, q) > 9223372036854775807 AND token(p, q) < ?";
    assertThatThrownBy(() -> execute(pastTheEnd, Bytes.UNSET)).hasMessageContaining("unset");
  }

  @Test
  void listsAfterInCannotMultiplyWithoutBound() {
    String many =
        IntStream.range(0, 1000)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", ", "(", ")"));
    assertThat(cluster.failure("SELECT * FROM t WHERE p IN " + many + " AND q IN " + many))
        .hasMessageContaining("more than 100000 keys");
    assertThat(cluster.failure("DELETE FROM t WHERE p IN " + many + " AND q = 1 AND a IN " + many))
        .hasMessageContaining("more than 100000 keys");
  }

  @Test
  void aValueOfAnyTypeComesBackThroughItsLiteral() {
    RandomValues random = new RandomValues(4);
    for (int i = 0; i < 300; i++) {
      CqlType type = random.type(2);
      cluster.run("CREATE TABLE r" + i + " (k int PRIMARY KEY, v " + type.cql() + ")");
      for (int again = 0; again < 5; again++) {
        byte[] value = random.value(type);
        cluster.run("INSERT INTO r" + i + " (k, v) VALUES (1, " + type.literal(value) + ")");
        Result.Rows rows = (Result.Rows) execute("SELECT v FROM r" + i).result();
        assertThat(rows.rows().getFirst()[0]).as(type.literal(value)).isEqualTo(value);
      }
    }
  }

  @Test
  void aCollectionIsBoundWholeAndATupleAlsoInParts() {
    assertThatThrownBy(() ->
            plan("SELECT * FROM t WHERE p = 1 AND q = 1 AND a = collection_count((set<int>){?})"))
        .hasMessageContaining("bind the whole collection");
    assertThat(plan("SELECT * FROM t WHERE p = 1 AND q = 1 AND (a, b) > (1, ?)").variables())
        .extracting(ColumnSpec::name)
        .containsExactly("b");
  }

  @Test
  void aShortStatementCannotComputeAHugeValue() {
    cluster.run("INSERT INTO t (p, q, a, b) VALUES (1, 1, 1, 1)");
    assertThat(
            cluster.failure("SELECT " + "to_json(".repeat(60) + "'a'" + ")".repeat(60) + " FROM t"))
        .hasMessageContaining("16 MiB");
    assertThat(cluster.failure("SELECT mask_default((vector<float, 2000000000>) null) FROM t"))
        .hasMessageContaining("16 MiB");
    assertThat(cluster.failure("SELECT CAST((decimal) 1e-2000000000 AS varint) FROM t"))
        .hasMessageContaining("at most 100000");
  }

  @Test
  void aSerialReadTakesOnePartition() {
    assertThat(
            cluster.failure("SELECT * FROM t WHERE p IN (1, 2) AND q = 1", Consistency.SERIAL, 1))
        .hasMessageContaining("one partition");
  }

  @Test
  void onlyALegacyIndexBoundsTheSizeOfAValue() {
    cluster.run(
        "CREATE TABLE big (k int PRIMARY KEY, a text, b text)",
        "CREATE INDEX ON big (a) USING 'sai'",
        "CREATE INDEX ON big (b)");
    byte[] large = Bytes.ofText("x".repeat(65_536));
    execute("INSERT INTO big (k, a) VALUES (1, ?)", large);
    assertThat(SimulatedCluster.rows(execute("SELECT k FROM big WHERE a = ?", large)))
        .containsExactly("1");
    assertThatThrownBy(() -> execute("INSERT INTO big (k, b) VALUES (1, ?)", large))
        .hasMessageContaining("at most 65534 bytes");
    assertThatThrownBy(() -> execute("SELECT k FROM big WHERE b = ?", large))
        .hasMessageContaining("65535 bytes");
  }
}
