package dev.ringside.app.bench;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Uses each feature on a help desk's tables, and prints how long the first use takes. */
public final class HelpDesk {
  static final List<String> SETTINGS =
      List.of(
          "authenticator=PasswordAuthenticator",
          "authorizer=CassandraAuthorizer",
          "user_defined_functions_enabled=true");

  private static final Pattern ONLY = Pattern.compile(System.getProperty("only", ""));
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private final String name;
  private final Way way;
  private final boolean large;
  private final String keyspace;
  private final int rows;

  public HelpDesk(String name, Way way, boolean large) {
    this.name = name;
    this.way = way;
    this.large = large;
    keyspace = large ? "large" : "small";
    rows = large ? 500_000 : 1000;
  }

  public interface Work {
    void run() throws Exception;
  }

  public static boolean wanted(String feature) {
    return ONLY.matcher(feature).find();
  }

  public static String switchingOn() {
    return SETTINGS.stream()
        .map(setting -> setting.replace("=", " = '") + "'")
        .collect(joining(" AND ", "ALTER CLUSTER WITH ", ";"));
  }

  /** Only counts are ever looked at. */
  public static String lastRow(Result result) {
    return result instanceof Result.Rows rows && rows.columns().getFirst().name().equals("count")
        ? Long.toString(Bytes.getLong(rows.rows().getLast()[0], 0))
        : "";
  }

  /** What Cassandra can do too. */
  public void shared(int replicas) throws Exception {
    way.prepare(
        inKeyspace(
            """
            CREATE KEYSPACE KS WITH replication = {'class': 'SimpleStrategy', 'replication_factor': %d};
            CREATE TYPE KS.person (name text, city text);
            CREATE TABLE KS.tickets (desk int, opened timestamp, caller frozen<person>, title text,
              labels set<text>, minutes map<text, int>, cost double, PRIMARY KEY (desk, opened));
            CREATE TABLE KS.visits (desk int, at timeuuid, note text, PRIMARY KEY (desk, at));
            """
                .formatted(replicas)));
    way.prepare(
        inKeyspace(
            "FILL KS.tickets WITH "
                + rows
                + " ROWS AND desk = ${zipf 1.."
                + rows / 100
                + "} AND LANGUAGE 'ko' AND SEED 5;"));
    if (wanted("functions")) {
      functions();
    }
    if (wanted("roles")) {
      roles();
    }
    if (wanted("workloads") && way.hasCommands()) {
      workloads();
    }
  }

  private void functions() throws Exception {
    time(
        "functions: create",
        each(
            large ? 30 : 1,
            n ->
                """
                CREATE FUNCTION KS.effort%d (minutes map<text, int>, caller person)
                  RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS $$
                    int sum = %d + caller.getString("name").length();
                    for (int each : minutes.values()) sum += each;
                    return sum; $$;
                """
                    .formatted(n, n)));
    way.prepare(
        inKeyspace(
            """
            CREATE FUNCTION KS.tally (seen map<int, int>, title text) RETURNS NULL ON NULL INPUT
              RETURNS map<int, int> LANGUAGE java AS $$
                Integer before = seen.get(title.length() / 4);
                seen.put(title.length() / 4, before == null ? 1 : before + 1);
                return seen; $$;
            CREATE AGGREGATE KS.lengths (text) SFUNC tally STYPE map<int, int> INITCOND {};
            CREATE FUNCTION KS.loud (words text) RETURNS NULL ON NULL INPUT RETURNS text
              LANGUAGE java AS $$ return words.toUpperCase(); $$;
            """));
    time("functions: call for each row", "SELECT max(effort0(minutes, caller)) FROM KS.tickets;");
    time("functions: aggregate", "SELECT lengths(title) FROM KS.tickets;");
    time(
        "functions: call in inserts",
        each(
            large ? 2000 : 10,
            n ->
                "INSERT INTO KS.visits (desk, at, note) VALUES (-"
                    + n
                    + ", now(), loud('n"
                    + n
                    + "'));"));
  }

  private void roles() throws Exception {
    int count = large ? 200 : 3;
    time(
        "roles: create and grant",
        each(
            count,
            n ->
                "CREATE ROLE KS_%d; GRANT SELECT ON KS.tickets TO KS_%d; GRANT MODIFY ON KEYSPACE KS TO KS_%d;"
                    .formatted(n, n, n)));
    time(
        "roles: set passwords",
        each(
            large ? 10 : 1,
            n -> "CREATE ROLE KS_user" + n + " WITH LOGIN = true AND PASSWORD = 'sesame';"));
    time("roles: grant roles", each(count, n -> "GRANT KS_" + n + " TO KS_user0;"));
    time("roles: list", "LIST ALL PERMISSIONS OF KS_user0;");
    if (way.hasCommands() && !name.equals("wrapper")) {
      boolean remote = name.equals("driver") || name.equals("cassandra");
      time("roles: log in", "LOGIN KS_user0" + (remote ? " 'sesame';" : ";"));
      time(
          "roles: read as one",
          each(
              large ? 2000 : 10,
              n -> "SELECT cost FROM KS.tickets WHERE desk = " + n % 10 + " LIMIT 1;"));
      way.prepare(remote ? "LOGIN cassandra 'cassandra';" : "LOGOUT;");
    }
  }

  private void workloads() throws Exception {
    int statements = large ? 100 : 2;
    String day =
        "BEGIN WORKLOAD KS_day\n"
            + each(
                statements,
                n ->
                    n % 2 == 0
                        ? "1 PER SECOND INSERT INTO KS.visits (desk, at, note) VALUES (${zipf 1..900}, now(), '${sentence zh}') USING TTL "
                            + (86_400 + n)
                            + ";"
                        : "1 PER MINUTE SELECT * FROM KS.visits WHERE desk = ${recent KS.visits.desk} LIMIT "
                            + n
                            + ";")
            + "END WORKLOAD;";
    time("workloads: define", day);
    if (!name.equals("cassandra")) {
      // Each script of a wrapper has a new session, which knows no earlier workload.
      time(
          "workloads: simulate",
          day + "\nSIMULATE WORKLOAD KS_day FOR " + (large ? "90d;" : "1h;"));
    }
    way.prepare(
        inKeyspace(
            "CREATE TABLE KS.calls (line int, at timeuuid, note text, PRIMARY KEY (line, at));\n"
                + "BEGIN WORKLOAD KS_rush "
                + (large ? 500_000 : 1000)
                + " PER SECOND INSERT INTO KS.calls (line, at, note) VALUES (${1..50000}, now(), '${title}'); END WORKLOAD;\n"
                + "RUN WORKLOAD KS_rush FOR 4s;"));
    String written = way.run(inKeyspace("SELECT count(*) FROM KS.calls;"));
    print(
        "workloads: run",
        Long.parseLong(NUMBER.matcher(written).results().findFirst().orElseThrow().group()) / 4,
        "a second");
  }

  public void history() throws Exception {
    way.prepare(inKeyspace("FOLLOW KS.tickets WHERE desk = 1;"));
    time(
        "history: write",
        each(
            large ? 900 : 10,
            n ->
                "UPDATE KS.tickets SET labels = {'a%d', 'b'}, minutes['x'] = %d WHERE desk = 1 AND opened = %d;"
                    .formatted(n, n, n % 30)));
    time("history: inspect", "INSPECT HISTORY KS.tickets WHERE desk = 1;");
    time(
        "history: delete its rows, and write again",
        """
        DELETE FROM KS.tickets WHERE desk = 1 AND opened > 10;
        DELETE FROM KS.tickets WHERE desk = 1;
        UPDATE KS.tickets SET cost = 1 WHERE desk = 1 AND opened = 1;
        """);
    time("history: flush and compact", "NODETOOL flush KS; NODETOOL compact KS tickets;");
  }

  /** As the packages for test suites go back between tests. */
  public void reset() throws Exception {
    time("reset: checkpoint", "CHECKPOINT KS;");
    way.prepare(inKeyspace("TRUNCATE KS.visits; DELETE FROM KS.tickets WHERE desk = 2;"));
    time("reset: go back", "RESET TO KS;");
  }

  /** On the files that Cassandra has made of {@link #shared}'s table. */
  public void sstables(Path folder) throws Exception {
    time(
        "sstables: open, and read a partition",
        () -> {
          ((Way.Mounting) way).mount(folder.resolve(keyspace));
          way.run(inKeyspace("SELECT * FROM KS.tickets WHERE desk = 3 LIMIT 100;"));
        });
    time(
        "sstables: count",
        () ->
            assertThat(way.run(inKeyspace("SELECT count(*) FROM KS.tickets;")))
                .contains("" + rows));
    time("sstables: filter", "SELECT count(*) FROM KS.tickets WHERE cost < 0 ALLOW FILTERING;");
  }

  private void time(String what, String script) throws Exception {
    String text = inKeyspace(script);
    time(what, () -> way.run(text));
  }

  public void time(String what, Work work) throws Exception {
    long began = System.nanoTime();
    work.run();
    print(what, (System.nanoTime() - began) / 1_000_000, "ms");
  }

  private void print(String what, long figure, String unit) {
    System.out.printf("%n%s\t%s\t%s\t%d\t%s%n", name, keyspace, what, figure, unit);
  }

  public String inKeyspace(String script) {
    return script.replace("KS", keyspace);
  }

  private static String each(int count, IntFunction<String> statement) {
    return IntStream.range(0, count).mapToObj(statement).collect(joining("\n", "", "\n"));
  }

  /** Every feature, small and then large. The action adds what only this way has. */
  public static void all(String name, Way way, int replicas, Extra extra) throws Exception {
    for (boolean large : new boolean[] {false, true}) {
      HelpDesk features = new HelpDesk(name, way, large);
      if (wanted("functions roles workloads history reset")) {
        features.shared(replicas);
      }
      if (wanted("history")) {
        features.history();
      }
      extra.onLab(features);
      if (wanted("reset")) {
        features.reset();
      }
    }
    String files = System.getProperty("sstables", "");
    if (files.isEmpty() || !wanted("sstables") || !(way instanceof Way.Mounting)) {
      return;
    }
    for (boolean large : new boolean[] {false, true}) {
      HelpDesk features = new HelpDesk(name, way, large);
      features.sstables(Path.of(files));
      extra.onFiles(features);
    }
  }

  public interface Extra {
    Extra NONE = new Extra() {};

    default void onLab(HelpDesk features) throws Exception {}

    default void onFiles(HelpDesk features) throws Exception {}
  }
}
