package dev.ringside.app.ui.frame.model;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.labfile.Script;
import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.simulate.Simulations;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import dev.ringside.engine.schema.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * A cluster as the window holds it: which one is wanted, whether it is open, and its schema.
 * Statements run on it through its {@link Consoles}. It never becomes another cluster.
 */
public final class OpenCluster implements AutoCloseable {
  private final Executor ui;
  private final Turns turns = new Turns();
  private final Consoles consoles;
  private final FocusModel focus;
  private final BooleanProperty closed = new SimpleBooleanProperty(true);
  private final StringProperty colour = new SimpleStringProperty("");
  private final ObjectProperty<ClusterTarget> target = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Backend> backend = new SimpleObjectProperty<>();
  private final ObjectProperty<Message> failure = new SimpleObjectProperty<>(Message.NONE);
  private final ObjectProperty<Schema> schema = new SimpleObjectProperty<>(Schema.EMPTY);
  private final ClusterWatch watch;
  private final TimelineWatch timeline;
  private final Workloads workloads = new Workloads();
  private final Simulations simulations;
  private Supplier<List<Script>> tabs = List::of;
  private int reopenings;
  private volatile Predicate<Message> consent = _ -> false;
  private volatile ScriptFiles files = ScriptFiles.anywhere();

  /** Written in turn, ahead of {@link #backend}. */
  private volatile @Nullable Opened opened;

  private record Opened(Backend backend, boolean demo) {}

  /** Work on files, which the UI thread must not wait for. */
  public interface FileWork {
    void run() throws IOException;
  }

  public interface BackendWork {
    void run(Backend backend) throws IOException;
  }

  /** It is closed at first. */
  public OpenCluster(ClusterTarget first, Executor ui, Translator words, StoredClusters stored) {
    simulations = new Simulations(stored.opener(), true);
    this.ui = ui;
    target.set(first);
    consoles = new Consoles(this, ui, words);
    focus = new FocusModel(consoles, backend, schema, ui);
    watch = new ClusterWatch(backend, ui);
    watch.present().addListener((_, _, _) -> refreshSchema());
    timeline = new TimelineWatch(backend, watch, consoles, ui);
    watch
        .snapshot()
        .addListener((_, _, shown) ->
            focus.showPast(shown != null && watch.showsPast() ? shown.schema() : null));
  }

  /** Statements on the clusters that are opened from now on can name no file outside the folder. */
  public void confineTo(Path folder) {
    // A refusal is shown as the statement's failure.
    files = ScriptFiles.confinedTo(folder, _ -> {});
  }

  /** The question is put off the UI thread, before generated rows are written to a real cluster. */
  public void askBeforeGenerating(Predicate<Message> user) {
    consent = user;
  }

  public Simulations simulations() {
    return simulations;
  }

  /** The supplier is asked on the UI thread, when the cluster is saved as a lab. */
  public void hasTabs(Supplier<List<Script>> texts) {
    tabs = texts;
  }

  CompletableFuture<List<Script>> scripts() {
    return CompletableFuture.supplyAsync(() -> tabs.get(), ui);
  }

  public boolean agrees(Message question) {
    return consent.test(question);
  }

  /** Statements that are run meanwhile wait for it. Call it again only after a failure. */
  public void open(ClusterTarget wanted) {
    target.set(wanted);
    failure.set(Message.NONE);
    closed.set(false);
    consoles.lastAction().set("");
    turns.alone(() -> {
      try {
        Backend started = wanted.opener().open();
        opened = new Opened(started, wanted.demo());
        consoles.first().join(started, false, files, wanted.demo());
        ui.execute(() -> {
          takeSchemaOf(started);
          backend.set(started);
        });
      } catch (StartFailure e) {
        ui.execute(() -> failure.set(e.message()));
      } catch (RuntimeException fault) {
        ui.execute(() -> failure.set(Message.verbatim(fault.toString())));
        throw fault;
      }
    });
    consoles.all().forEach(Console::joinSoon);
  }

  /**
   * Closes the cluster, does the work, and opens the next. If the work fails, the one from before
   * is opened again.
   */
  public void reopen(FileWork between, ClusterTarget next, Consumer<Message> onFailure) {
    closed.set(false);
    closeFor(between, () -> open(next), onFailure);
  }

  /**
   * Closes the cluster until the user opens it again, and does the work. Its tabs then show the
   * reason, if there is one.
   */
  public void leave(
      FileWork after, ClusterTarget next, Message reason, Consumer<Message> onFailure) {
    consoles.keepSettings();
    closeFor(
        after,
        () -> {
          target.set(next);
          failure.set(reason);
          closed.set(true);
        },
        onFailure);
  }

  private void closeFor(FileWork work, Runnable then, Consumer<Message> onFailure) {
    ClusterTarget previous = target.get();
    int mine = ++reopenings;
    // Of several that wait, as after a double click, only the last opens anything.
    Consumer<Runnable> ifLast =
        next -> {
          if (mine == reopenings) {
            forgetBackend();
            next.run();
          }
        };
    forgetBackend();
    // Closing the cluster ends a statement that the worker is waiting for.
    CompletableFuture<Void> closing = CompletableFuture.runAsync(this::closeBackend);
    inTurn(
        () -> {
          closing.join();
          closeBackend();
          work.run();
          ui.execute(() -> ifLast.accept(then));
        },
        reason -> {
          ifLast.accept(() -> open(previous));
          onFailure.accept(reason);
        });
  }

  private void forgetBackend() {
    backend.set(null);
    schema.set(Schema.EMPTY);
  }

  /** Whether it has not been opened since the window was. */
  public boolean isUntouched() {
    return closed.get() && reopenings == 0;
  }

  /** After the statements that wait. */
  public void withBackend(BackendWork work, Runnable then, Consumer<Message> onFailure) {
    inTurn(
        () -> {
          Opened current = opened;
          if (current == null) {
            throw noCluster();
          }
          work.run(current.backend());
          ui.execute(then);
        },
        onFailure);
  }

  /** After the statements that wait. */
  public void inTurn(FileWork work, Consumer<Message> onFailure) {
    turns.alone(() -> {
      try {
        work.run();
      } catch (IOException e) {
        ui.execute(() -> onFailure.accept(TextFiles.explain(e)));
      } catch (CqlException | CompletionException e) {
        ui.execute(() -> onFailure.accept(Message.of(e)));
      } catch (RuntimeException fault) {
        ui.execute(() -> onFailure.accept(Message.verbatim(fault.toString())));
        throw fault;
      }
    });
  }

  /** Takes in what statements and drivers have done to the schema. */
  public void refreshSchema() {
    Backend current = backend.get();
    if (current != null) {
      schema.set(current.session().schema());
    }
  }

  /** On a real cluster, the session that changed the schema is the first to know of it. */
  void takeSchemaOf(Backend latest) {
    if (opened != null) {
      schema.set(latest.session().schema());
    }
  }

  static CqlException noCluster() {
    return new CqlException(ErrorCode.SERVER, SessionMessage.NO_CLUSTER.of());
  }

  /** It waits. While the cluster is closed, it gives none. */
  void giveSession(Console console) {
    Opened current = opened;
    try {
      if (current != null && consoles.all().contains(console)) {
        if (current.backend().remote().filter(remote -> !remote.isConnected()).isPresent()) {
          throw new CqlException(ErrorCode.SERVER, SessionMessage.NO_NODE.of());
        }
        console.join(current.backend().withNewSession(), true, files, current.demo());
      }
    } catch (StartFailure e) {
      throw new CqlException(ErrorCode.SERVER, e.message());
    }
  }

  void inLaneOf(Console console, Runnable work) {
    turns.inLane(console, work);
  }

  /** For good. It waits until the cluster has shut down, so it is not for the UI thread. */
  @Override
  public void close() {
    watch.close();
    simulations.close();
    // Closing the cluster first ends a statement that is being waited for.
    closeBackend();
    turns.close();
    closeBackend();
  }

  private void closeBackend() {
    Opened current = opened;
    opened = null;
    consoles.all().forEach(Console::leave);
    if (current != null) {
      current.backend().close();
    }
  }

  public ClusterWatch watch() {
    return watch;
  }

  public TimelineWatch timeline() {
    return timeline;
  }

  public ObservableValue<ClusterTarget> target() {
    return target;
  }

  /** Null until the cluster is open. */
  public ObservableValue<@Nullable Backend> backend() {
    return backend;
  }

  /** Why the cluster did not open, or empty. */
  public ObservableValue<Message> failure() {
    return failure;
  }

  public ObservableValue<Schema> schema() {
    return schema;
  }

  public Consoles consoles() {
    return consoles;
  }

  public Workloads workloads() {
    return workloads;
  }

  public FocusModel focus() {
    return focus;
  }

  /** True until it is asked to open, and after it has been left. */
  public ObservableValue<Boolean> closed() {
    return closed;
  }

  /** The name of the colour that its tabs have. */
  public StringProperty colour() {
    return colour;
  }
}
