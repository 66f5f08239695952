package dev.ringside.app.core;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.types.Identifiers;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Runs statements for the shell and for the editor, and obeys the commands that set how they are
 * sent. Its methods wait, and one thread calls them.
 */
public final class ScriptRunner {
  private static final Pattern COMMAND =
      Pattern.compile(
          "(CONSISTENCY|SERIAL\\s+CONSISTENCY|COORDINATOR|PAGING)\\b\\s*(.*?)[\\s;]*",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private final Backend backend;
  private final int usualPageSize;
  private RunSettings settings;
  private boolean tracing;

  public ScriptRunner(Backend backend, int pageSize) {
    this.backend = backend;
    this.usualPageSize = pageSize;
    this.settings = RunSettings.withPagesOf(pageSize);
  }

  public static String use(String keyspace) {
    return "USE " + Identifiers.quoteIfNeeded(keyspace);
  }

  /** Whether every statement is traced. */
  public ScriptRunner tracing(boolean on) {
    tracing = on;
    return this;
  }

  public RunSettings settings() {
    return settings;
  }

  public @Nullable String keyspace() {
    return backend.session().keyspace();
  }

  public Execution run(String statement) {
    Matcher command = COMMAND.matcher(statement);
    if (!command.matches()) {
      Request request = settings.request(statement);
      return send(tracing ? request.traced() : request);
    }
    try {
      return new Execution.Noted(
          statement, obey(command.group(1).toUpperCase(Locale.ROOT), command.group(2)));
    } catch (CqlException refusal) {
      return new Execution.Failed(statement, refusal);
    }
  }

  /** The page after this one, which must not be the last. */
  public Execution nextPage(Execution.Answered page) {
    QueryOptions options = page.request().options();
    Request request =
        page.request()
            .with(options.withPage(options.pageSize(), requireNonNull(page.rows()).pagingState()));
    String current = keyspace();
    if (current == null || page.keyspace() == null || current.equals(page.keyspace())) {
      return send(request);
    }
    // After a USE, the statement's table name would mean another table.
    if (run(use(page.keyspace())) instanceof Execution.Failed failed) {
      return failed;
    }
    Execution next = send(request);
    return run(use(current)) instanceof Execution.Failed failed ? failed : next;
  }

  private Execution send(Request request) {
    try {
      return new Execution.Answered(request, keyspace(), backend.session().execute(request));
    } catch (CqlException refusal) {
      return new Execution.Failed(request.statement(), refusal);
    }
  }

  private String obey(String command, String argument) {
    boolean sets = !argument.isEmpty();
    return switch (command) {
      case "CONSISTENCY" -> {
        settings = sets ? settings.withConsistency(level(argument, _ -> true)) : settings;
        yield (sets ? "Consistency level set to " : "Current consistency level is ")
            + settings.consistency()
            + ".";
      }
      case "COORDINATOR" -> {
        settings = sets ? settings.withCoordinator(node(argument)) : settings;
        yield "The coordinator is "
            + Objects.toString(settings.coordinator(), "the first running node")
            + ".";
      }
      case "PAGING" -> {
        settings = sets ? settings.withPageSize(pageSize(argument)) : settings;
        yield settings.pageSize() == 0 ? "Paging is off." : "Page size: " + settings.pageSize();
      }
      default -> {
        settings =
            sets
                ? settings.withSerialConsistency(level(argument, Consistency::isSerial))
                : settings;
        yield "The serial consistency level is " + settings.serialConsistency() + ".";
      }
    };
  }

  private static Consistency level(String name, Predicate<Consistency> allowed) {
    List<String> names =
        Arrays.stream(Consistency.values()).filter(allowed).map(Consistency::name).toList();
    String wanted = name.toUpperCase(Locale.ROOT);
    if (!names.contains(wanted)) {
      throw CqlException.invalid(
          "'" + name + "' is not one of the levels " + String.join(", ", names) + ".");
    }
    return Consistency.valueOf(wanted);
  }

  private @Nullable NodeId node(String name) {
    if (name.equalsIgnoreCase("AUTO")) {
      return null;
    }
    NodeId node = NodeId.parse(name);
    return backend
        .inspector()
        .map(inspector -> inspector.cluster().join().topology().member(node).id())
        .orElse(node);
  }

  private int pageSize(String argument) {
    return switch (argument.toUpperCase(Locale.ROOT)) {
      case "ON" -> usualPageSize;
      case "OFF" -> 0;
      case String digits when digits.matches("[0-9]{1,9}") -> Integer.parseInt(digits);
      default ->
          throw CqlException.invalid(
              "PAGING takes ON, OFF or a number of rows, not '" + argument + "'.");
    };
  }
}
