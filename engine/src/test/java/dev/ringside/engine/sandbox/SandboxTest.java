package dev.ringside.engine.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.sim.SimulatedCluster;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a body may not do, and what stops one that runs away. */
class SandboxTest {
  private static final AtomicInteger NAMES = new AtomicInteger();
  private static Ringside ringside;
  private static Session session;

  @BeforeAll
  static void start() {
    ringside = Ringside.temporary().nodes(1).set("user_defined_functions_enabled", "true").start();
    session = ringside.newSession();
    session.execute(
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    session.execute("USE ks");
    session.execute("CREATE TABLE t (k int, c int, PRIMARY KEY (k, c))");
    session.execute("INSERT INTO t (k, c) VALUES (0, 0)");
  }

  @AfterAll
  static void stop() {
    ringside.close();
  }

  private static void allow(String time) {
    session.execute("ALTER CLUSTER WITH user_defined_functions_fail_timeout = '" + time + "'");
  }

  /** Gives the statement that calls it. */
  private static String create(String body) {
    String name = "f" + NAMES.incrementAndGet();
    session.execute(
        "CREATE FUNCTION "
            + name
            + " () CALLED ON NULL INPUT RETURNS text LANGUAGE java AS $$"
            + body
            + " $$");
    return "SELECT ks." + name + "() FROM ks.t WHERE k = 0";
  }

  private static void assertFails(Runnable action, ErrorCode code, SandboxMessage why) {
    CqlException failure = catchThrowableOfType(CqlException.class, action::run);
    assertThat(failure).isNotNull();
    assertThat(failure.message().involves(why::equals)).as(failure.getMessage()).isTrue();
    assertThat(failure.code()).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          System.getProperty("user.home"); ~ NOT_ALLOWED
          Integer.getInteger("a"); ~ NOT_ALLOWED
          Locale.setDefault(Locale.ROOT); ~ NOT_ALLOWED
          TimeZone.setDefault(null); ~ NOT_ALLOWED
          System.gc(); ~ NOT_ALLOWED
          new Thread(); ~ NOT_ALLOWED
          getClass().getClassLoader(); ~ NOT_ALLOWED
          try { new Date().wait(1); } catch (Exception e) {} ~ NOT_ALLOWED
          new Exception().printStackTrace(); ~ NOT_ALLOWED
          new HashMap<String, String>(1, 1e-30f); ~ NOT_ALLOWED
          step$(-1); ~ NOT_ALLOWED
          body$(); ~ NOT_ALLOWED
          udfContext = null; ~ NOT_ALLOWED
          dev.ringside.engine.sandbox.values.JavaValues.sizeOf(null); ~ NOT_ALLOWED
          dev.ringside.engine.runtime.Ringside.temporary(); ~ DOES_NOT_COMPILE
          new Object() {}; ~ DECLARES_MEMBER
          return null; } { int i = 1; } String other() { ~ DECLARES_MEMBER
          new ArrayList<>(); ~ NO_DIAMOND
          Arrays.asList(1).forEach(each -> {}); ~ NO_LAMBDA
          switch ("a") { default: } ~ NO_STRING_SWITCH
          """)
  void aBodyThatReachesTooFarIsRefused(String body, SandboxMessage why) {
    assertFails(() -> create(body + " return null;"), ErrorCode.INVALID, why);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) {}",
        "while (true) { try { while (true) {} } catch (Throwable e) { continue; } }",
        "try { while (true) {} } finally { return \"done\"; }",
        "return \"\" + \"a\".repeat(100).matches(\"(.*a){20}b\");",
        "return \"\" + \"\".matches(\"(|)\".repeat(60) + \"(?!)\");",
        "return \"\" + \"\".matches(\"^?\".repeat(60) + \"(?!)\");",
        "List<Object> l = List.of(); for (int i = 0; i < 99; i++) l = List.of(l, l); return \"\" + l.hashCode();",
      })
  void aBodyThatRunsOnIsStopped(String body) {
    allow("20ms");
    String call = create(body);
    assertFails(
        () -> session.execute(call), ErrorCode.FUNCTION_FAILURE, SandboxMessage.OUT_OF_TIME);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          new long[2000000000] ~ OUT_OF_MEMORY
          new byte[100000][100000] ~ OUT_OF_MEMORY
          new ArrayList<String>(2000000000) ~ OUT_OF_MEMORY
          ByteBuffer.allocate(2000000000) ~ OUT_OF_MEMORY
          "ab".repeat(1000000000) ~ OUT_OF_MEMORY
          "a".repeat(100000).replace("a", "b".repeat(100000)) ~ OUT_OF_MEMORY
          "a".repeat(100000).replaceAll("a", "b".repeat(100000)) ~ OUT_OF_MEMORY
          String.format("%2000000000d", 1) ~ OUT_OF_MEMORY
          Collections.nCopies(100000, "a".repeat(100000)) ~ OUT_OF_MEMORY
          java.math.BigInteger.TEN.pow(100000000) ~ TOO_COSTLY
          new java.math.BigDecimal("1e100000000").add(java.math.BigDecimal.ONE) ~ TOO_COSTLY
          java.math.BigDecimal.ONE.setScale(100000000) ~ TOO_COSTLY
          "a".repeat(2000000).indexOf("a".repeat(1000000) + "b") ~ TOO_COSTLY
          "a".matches("(?x) a") ~ PATTERN_FLAG
          """)
  void aCallThatWouldCostTooMuchIsNotMade(String value, SandboxMessage why) {
    allow("1m");
    String call = create("return \"\" + " + value + ";");
    assertFails(() -> session.execute(call), ErrorCode.FUNCTION_FAILURE, why);
  }

  @Test
  void memoryThatIsTakenLittleByLittleIsCountedToo() {
    allow("1m");
    String call =
        create(
            "while (true) { byte[] garbage = new byte[1000].clone(); new StringBuilder().append(garbage); }");
    assertFails(
        () -> session.execute(call), ErrorCode.FUNCTION_FAILURE, SandboxMessage.OUT_OF_MEMORY);
  }

  @Test
  void theStateOfAnAggregateHasABound() {
    allow("1m");
    IntStream.range(0, 150)
        .forEach(c -> session.execute("INSERT INTO t (k, c) VALUES (1, " + c + ")"));
    session.execute(
        "CREATE FUNCTION hoard (s list<blob>) CALLED ON NULL INPUT RETURNS list<blob> LANGUAGE java AS $$ s.add(ByteBuffer.allocate(1 << 20)); return s; $$");
    session.execute("CREATE AGGREGATE hoarded () SFUNC hoard STYPE list<blob> INITCOND []");

    assertFails(
        () -> session.execute("SELECT hoarded(), hoarded(), hoarded() FROM t WHERE k = 1"),
        ErrorCode.FUNCTION_FAILURE,
        SandboxMessage.STATE_TOO_LARGE);
  }

  @Test
  void otherStatementsGoOnBesideARunaway() {
    allow("1s");
    String quick = create("return \"quick\";");
    CompletableFuture<Response> runaway =
        ringside.newSession().submit(Request.of(create("while (true) {}")));
    assertThat(SimulatedCluster.rows(session.execute("SELECT c FROM t WHERE k = 0")))
        .containsExactly("0");
    assertThat(SimulatedCluster.rows(session.execute(quick))).containsExactly("quick");
    assertThat(runaway).isNotDone();
    assertThat(runaway.handle((_, failure) -> failure).join())
        .hasMessageContaining("more than 1000 ms");
  }

  @Test
  void theCompilerIsStoppedToo() {
    String doubling =
        IntStream.range(0, 60)
            .mapToObj(i -> "final String s%d = s%d + s%<d;".formatted(i + 1, i))
            .collect(Collectors.joining("", "final String s0 = \"a\";", "return s60;"));
    assertFails(() -> create(doubling), ErrorCode.INVALID, SandboxMessage.TOO_COMPLEX);
    assertFails(() -> create(" ".repeat(70_000)), ErrorCode.INVALID, SandboxMessage.BODY_TOO_LONG);
    assertThat(SimulatedCluster.rows(session.execute(create("return \"next\";"))))
        .containsExactly("next");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ",",
        "\\b",
        "[,)|]+",
        "(a|,)*?,",
        "[]a]|\\Q|\\E",
        "(?<=a{1,2})",
        "\\p{L}{2}+",
        "(?i:B)(?!,)",
        "[^a&&[^b]]?",
        "(,)\\1",
        "\\x{2c}",
        "\\c(|\\("
      })
  void aMeteredPatternMeansWhatItDid(String regex) {
    allow("1m");
    String text = ",aa,b,,(a|b)],,";
    String java = "\"" + regex.replace("\\", "\\\\") + "\"";
    String call =
        create(
            "String t = \"%s\", r = %s; return Arrays.toString(t.split(r)) + Arrays.toString(t.split(r, 3)) + Arrays.toString(\"\".split(r)) + t.replaceAll(r, \"<$0>\");"
                .formatted(text, java));
    assertThat(SimulatedCluster.rows(session.execute(call)))
        .containsExactly(
            Arrays.toString(text.split(regex, 0))
                + Arrays.toString(text.split(regex, 3))
                + Arrays.toString("".split(regex, 0))
                + text.replaceAll(regex, "<$0>"));
  }
}
