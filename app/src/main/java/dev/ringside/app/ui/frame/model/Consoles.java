package dev.ringside.app.ui.frame.model;

import dev.ringside.app.backend.Execution;
import dev.ringside.engine.language.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The sessions on one cluster, one for each tab, and who hears what comes of their statements. */
public final class Consoles {
  private final OpenCluster cluster;
  private final Executor ui;
  private final Translator words;
  private final List<Console> all = new CopyOnWriteArrayList<>();
  private final List<BiConsumer<Console, Execution>> listeners = new ArrayList<>();
  private final List<Consumer<Execution>> recallListeners = new ArrayList<>();
  private final ObjectProperty<Console> front = new SimpleObjectProperty<>();
  private final StringProperty lastAction = new SimpleStringProperty("");
  private boolean firstIsTaken;

  Consoles(OpenCluster cluster, Executor ui, Translator words) {
    this.cluster = cluster;
    this.ui = ui;
    this.words = words;
    all.add(new Console(cluster, ui, words));
    front.set(first());
  }

  /** It lasts as long as the cluster, whose own session it uses. */
  Console first() {
    return all.getFirst();
  }

  List<Console> all() {
    return all;
  }

  /** A session for a new tab. It starts with the keyspace and the settings of the one in front. */
  public Console take() {
    // A further session costs a real cluster a login.
    if (!firstIsTaken && all.size() == 1) {
      firstIsTaken = true;
      return first();
    }
    Console console = new Console(cluster, ui, words);
    console.takeAfter(front.get());
    all.add(console);
    console.joinSoon();
    return console;
  }

  /** Call it before the cluster closes, for each tab to have its settings when it opens again. */
  public void keepSettings() {
    all.forEach(console -> console.takeAfter(console));
  }

  /** Gives every tab the settings that the commands make. */
  public void adjustAll(List<String> commands) {
    all.forEach(console -> console.adjust(commands));
  }

  /** Ends the statement that it runs, and the session. */
  public void giveBack(Console console) {
    console.cancel();
    if (console == first()) {
      firstIsTaken = false;
      if (!cluster.target().getValue().isConnection() && !console.role().getValue().isEmpty()) {
        console.adjust(List.of("LOGOUT"));
      }
    } else if (all.remove(console)) {
      cluster.inLaneOf(console, console::leave);
    }
    if (front.get() == console) {
      front.set(all.getLast());
    }
  }

  /** That of the cluster's tab that was last in front. The cluster's views act through it. */
  public ObjectProperty<Console> front() {
    return front;
  }

  public void onExecution(BiConsumer<Console, Execution> listener) {
    listeners.add(listener);
  }

  void publish(Console console, Execution execution) {
    listeners.forEach(listener -> listener.accept(console, execution));
  }

  public void onRecall(Consumer<Execution> listener) {
    recallListeners.add(listener);
  }

  /** Has the views show again what came of an earlier statement. Nothing is run. */
  public void recall(Execution execution) {
    recallListeners.forEach(listener -> listener.accept(execution));
  }

  /** The statement behind the last click on a button or a menu. */
  public StringProperty lastAction() {
    return lastAction;
  }
}
