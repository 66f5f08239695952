package dev.ringside.app.ui.frame.model;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * A session on an {@link OpenCluster}, with its own keyspace and settings. It runs statements in
 * order, off the UI thread.
 */
public final class Console {
  private static final int PAGE_SIZE = 200;

  private final OpenCluster cluster;
  private final Executor ui;
  private final Translator words;
  private final ObjectProperty<@Nullable String> keyspace = new SimpleObjectProperty<>();
  private final ObjectProperty<RunSettings> settings =
      new SimpleObjectProperty<>(RunSettings.withPagesOf(PAGE_SIZE));
  private final BooleanProperty tracing = new SimpleBooleanProperty();

  private final StringProperty role = new SimpleStringProperty("");

  /** Whether those three are more than a guess. */
  private boolean settled;

  /** What it runs when it next joins the cluster. */
  private volatile List<String> opening = List.of();

  private volatile @Nullable Joined joined;

  private record Joined(Backend backend, boolean closesBackend, ScriptRunner runner) {}

  /** A statement, the values of its bind markers, and its line in a script. */
  public record Bound(String text, List<byte @Nullable []> values, int line) {
    public Bound(String text, List<byte @Nullable []> values) {
      this(text, values, Request.NO_LINE);
    }
  }

  /** What the timeline makes of statements that are run together. */
  public enum Part {
    /** Each is a step, unless there are very many. */
    WHOLE,
    /** They begin a long script, which is one step. */
    START_OF_LONG,
    REST_OF_LONG;

    public static Part of(int statementsInScript, boolean first) {
      return statementsInScript <= Steps.SHORT_SCRIPT
          ? WHOLE
          : first ? START_OF_LONG : REST_OF_LONG;
    }
  }

  Console(OpenCluster cluster, Executor ui, Translator words) {
    this.cluster = cluster;
    this.ui = ui;
    this.words = words;
  }

  public OpenCluster cluster() {
    return cluster;
  }

  void join(Backend backend, boolean closesBackend, ScriptFiles files, boolean demo) {
    ScriptRunner runner =
        new ScriptRunner(backend, PAGE_SIZE, files)
            .tracing(backend.remote().isEmpty())
            .speaking(words)
            .asking(cluster::agrees)
            .saving(cluster::scripts)
            .sharing(cluster.workloads())
            .simulating(cluster.simulations());
    leave();
    joined = new Joined(backend, closesBackend, runner);
    if (demo) {
      // This fails, harmlessly, if the user has dropped the keyspace.
      runner.run(ScriptRunner.use("shop"));
    }
    opening.forEach(runner::run);
    opening = List.of();
    publishSettings();
  }

  /** If the cluster refuses a session now, the next statement asks again, and shows the cause. */
  void joinSoon() {
    quietly(_ -> this, _ -> {});
  }

  /**
   * What a closed tab has left, such as a pinned result, goes on through the cluster's own session.
   */
  private Console serving() {
    return cluster.consoles().all().contains(this) ? this : cluster.consoles().first();
  }

  private Joined session() {
    if (joined == null) {
      cluster.giveSession(this);
    }
    return Optional.ofNullable(joined).orElseThrow(OpenCluster::noCluster);
  }

  /** It will have the other's keyspace and settings when it next joins the cluster. */
  void takeAfter(Console other) {
    opening = other.settingCommands();
    settled = other.settled;
    keyspace.set(other.keyspace.get());
    settings.set(other.settings.get());
    tracing.set(other.tracing.get());
  }

  /** It uses the keyspace as soon as it has joined the cluster, unless that has been dropped. */
  public void startIn(String name) {
    keyspace.set(name);
    String use = ScriptRunner.use(name);
    cluster.inLaneOf(
        this,
        () -> {
          if (joined == null) {
            opening = Stream.concat(opening.stream(), Stream.of(use)).toList();
          } else {
            attempt(use, runner -> runner.run(use));
          }
        });
  }

  /** Runs commands that change its settings. No one hears of them. */
  void adjust(List<String> commands) {
    cluster.inLaneOf(
        this, () -> commands.forEach(command -> attempt(command, runner -> runner.run(command))));
  }

  private List<String> settingCommands() {
    RunSettings now = settings.get();
    return !settled
        ? List.of()
        : Stream.of(
                Stream.ofNullable(keyspace.get()).map(ScriptRunner::use),
                Stream.ofNullable(now.coordinator()).map(node -> "COORDINATOR " + node.name()),
                Stream.of(
                    "CONSISTENCY " + now.consistency(),
                    "SERIAL CONSISTENCY " + now.serialConsistency(),
                    "PAGING " + now.pageSize(),
                    tracing.get() ? "TRACING ON" : "TRACING OFF"))
            .flatMap(commands -> commands)
            .toList();
  }

  void leave() {
    cancel();
    Joined current = joined;
    joined = null;
    if (current != null && current.closesBackend()) {
      current.backend().close();
    }
  }

  /**
   * Runs a lab statement and shows it. It does not wait its turn: it may be what the statement
   * under way is waiting for.
   */
  public void act(String statement, Runnable then) {
    Backend shown = cluster.backend().getValue();
    // A new tab may have no session yet, and a lab statement needs none of its own.
    Joined current = joined == null ? cluster.consoles().first().joined : joined;
    if (shown == null || current == null) {
      return;
    }
    cluster.consoles().lastAction().set(statement);
    Request request = Request.of(statement).typedAt(Request.NO_LINE);
    CompletableFuture<?> kept =
        Steps.mayChange(statement)
            ? Steps.before(current.backend(), statement, true, keyspace.get(), settings.get())
            : CompletableFuture.completedFuture(Done.DONE);
    var _ =
        kept.thenCompose(_ -> current.backend().session().submit(request))
            .whenComplete((response, failure) ->
                ui.execute(() -> {
                  Execution execution =
                      failure != null && failure.getCause() instanceof CqlException refusal
                          ? new Execution.Failed(statement, refusal)
                          : new Execution.Answered(request, keyspace.get(), response);
                  if (cluster.backend().getValue() == shown) {
                    cluster.consoles().publish(this, execution);
                    then.run();
                  }
                }));
  }

  public void act(String statement) {
    act(statement, () -> {});
  }

  /** Tells the listeners what came of it, and then the caller. */
  public void run(String statement, Consumer<Execution> then) {
    runInTurn(List.of(statement), new AtomicBoolean(), then, () -> {});
  }

  /** Runs statements without bind markers, up to the first failure. */
  public void runInTurn(
      List<String> statements, AtomicBoolean halted, Consumer<Execution> each, Runnable atEnd) {
    runInTurn(
        statements.stream().map(text -> new Bound(text, List.of())).toList(),
        Execution.Failed.class::isInstance,
        halted,
        each,
        atEnd);
  }

  /**
   * Runs the statements until one's outcome is a reason to stop, or until halted, without waiting
   * for the UI thread between them.
   */
  public void runInTurn(
      List<Bound> statements,
      Predicate<Execution> stops,
      AtomicBoolean halted,
      Consumer<Execution> each,
      Runnable atEnd) {
    runInTurn(statements, Part.of(statements.size(), true), stops, halted, each, atEnd);
  }

  /** The same, for a script that is sent a part at a time. */
  public void runInTurn(
      List<Bound> statements,
      Part part,
      Predicate<Execution> stops,
      AtomicBoolean halted,
      Consumer<Execution> each,
      Runnable atEnd) {
    if (serving() != this) {
      serving().runInTurn(statements, part, stops, halted, each, atEnd);
      return;
    }
    cluster.inLaneOf(
        this,
        () -> {
          try {
            for (int i = 0; i < statements.size() && !halted.get(); i++) {
              Bound statement = statements.get(i);
              if (part == Part.WHOLE
                  ? Steps.mayChange(statement.text())
                  : part == Part.START_OF_LONG && i == 0) {
                keepBefore(
                    part == Part.WHOLE ? statement.text() : statement.text() + " …",
                    part == Part.WHOLE && statement.values().isEmpty());
              }
              Execution execution =
                  attempt(
                      statement.text(),
                      runner -> runner.run(statement.text(), statement.values(), statement.line()));
              if (stops.test(execution)) {
                halted.set(true);
              }
              ui.execute(() -> {
                cluster.consoles().publish(this, execution);
                each.accept(execution);
              });
            }
          } finally {
            ui.execute(atEnd);
          }
        });
  }

  /** It waits. */
  private void keepBefore(String statement, boolean whole) {
    Joined current = serving().joined;
    if (current != null) {
      Steps.before(
              current.backend(),
              statement,
              whole,
              current.runner().keyspace(),
              current.runner().settings())
          .join();
    }
  }

  /**
   * For work on the cluster that no statement stands for, such as an import. It is not for the UI
   * thread.
   */
  public Done keepBefore(String description) {
    keepBefore(description, false);
    return Done.DONE;
  }

  /** Runs the statement that a button or a menu stands for, and shows it. */
  public void perform(String statement) {
    cluster.consoles().lastAction().set(statement);
    run(
        statement,
        execution -> {
          if (execution instanceof Execution.Failed
              && cluster.consoles().lastAction().get().equals(statement)) {
            cluster.consoles().lastAction().set("");
          }
        });
  }

  public void nextPage(Execution.Answered page, Consumer<Execution> then) {
    Console serving = serving();
    cluster.inLaneOf(
        serving,
        () -> {
          Execution next = serving.attempt(page.statement(), runner -> runner.nextPage(page));
          ui.execute(() -> then.accept(next));
        });
  }

  /** Says where the files of the statements to come are, and who hears how a COPY is getting on. */
  public void workIn(Path folder, Consumer<Message> onProgress) {
    quietly(
        runner -> {
          runner.workIn(folder);
          runner.onProgress(progress -> ui.execute(() -> onProgress.accept(progress)));
          return folder;
        },
        _ -> {});
  }

  /** Gives up waiting for the statement that is running. */
  public void cancel() {
    Joined current = joined;
    if (current != null) {
      current.runner().cancel();
    }
  }

  /** Runs something for a view's own sake: no one else hears of it. */
  public <T> void quietly(Function<ScriptRunner, T> work, Consumer<T> then) {
    Console serving = serving();
    cluster.inLaneOf(
        serving,
        () -> {
          ScriptRunner runner;
          try {
            runner = serving.session().runner();
          } catch (CqlException _) {
            return;
          }
          T result = work.apply(runner);
          ui.execute(() -> then.accept(result));
        });
  }

  private Execution attempt(String statement, Function<ScriptRunner, Execution> work) {
    ScriptRunner runner;
    try {
      runner = session().runner();
    } catch (CqlException refusal) {
      return new Execution.Failed(statement, refusal);
    }
    Execution execution = work.apply(runner);
    publishSettings();
    return execution;
  }

  private void publishSettings() {
    Joined current = joined;
    if (current != null) {
      String name = current.runner().keyspace();
      RunSettings now = current.runner().settings();
      boolean traced = current.runner().isTracing();
      String runsAs = current.backend().role();
      ui.execute(() -> {
        cluster.takeSchemaOf(current.backend());
        settled = true;
        keyspace.set(name);
        settings.set(now);
        tracing.set(traced);
        role.set(runsAs);
      });
    }
  }

  /** The role that it runs as; empty for none. */
  public ObservableValue<String> role() {
    return role;
  }

  /** Whether TRACING is on. */
  public ObservableValue<Boolean> tracing() {
    return tracing;
  }

  public ObservableValue<@Nullable String> keyspace() {
    return keyspace;
  }

  public ObservableValue<RunSettings> settings() {
    return settings;
  }
}
