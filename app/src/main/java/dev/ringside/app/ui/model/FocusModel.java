package dev.ringside.app.ui.model;

import dev.ringside.app.core.Execution;
import dev.ringside.app.core.SystemKeyspaces;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Moves the focus to what the last statement touched, or to what the user picks. */
public final class FocusModel {
  private static final int REST_MILLIS = 100;

  private final Console console;
  private final Executor afterRest;
  private boolean resting;
  private Execution.@Nullable Answered unfollowed;
  private final ObjectProperty<@Nullable Focus> focus = new SimpleObjectProperty<>();

  public FocusModel(Console console, Executor ui) {
    afterRest = CompletableFuture.delayedExecutor(REST_MILLIS, TimeUnit.MILLISECONDS, ui);
    this.console = console;
    console.onExecution(execution -> {
      if (execution instanceof Execution.Answered answered
          && (answered.response().outcome().table() != null
              || answered.response().result() instanceof Result.SchemaChanged)) {
        unfollowed = answered;
        followUnlessResting();
      }
    });
    console
        .schema()
        .subscribe(schema -> {
          Focus now = focus.get();
          if (now != null) {
            Table table = schema.table(now.table().id());
            focus.set(table == null ? null : new Focus(table, now.key(), now.outcome()));
          }
        });
  }

  public ObservableValue<@Nullable Focus> current() {
    return focus;
  }

  public void pick(Table table) {
    Focus now = focus.get();
    if (now == null || !now.table().id().equals(table.id())) {
      move(new Focus(table, null, null));
    }
  }

  public void pick(Table table, PartitionKey key) {
    move(new Focus(table, key, null));
  }

  /** A script runs thousands of statements a second, and the views need only the latest. */
  private void followUnlessResting() {
    Execution.Answered latest = unfollowed;
    if (!resting && latest != null) {
      unfollowed = null;
      resting = true;
      follow(latest);
      afterRest.execute(() -> {
        resting = false;
        followUnlessResting();
      });
    }
  }

  private void follow(Execution.Answered answered) {
    Outcome outcome = answered.response().outcome();
    Table table = outcome.table();
    Result.Rows rows = answered.rows();
    if (table != null && outcome.key() != null) {
      move(new Focus(table, outcome.key(), outcome));
    } else if (table != null) {
      pick(table);
      if (rows != null && !rows.rows().isEmpty()) {
        Focus.keyOf(table, rows.columns(), rows.rows().getFirst())
            .ifPresent(key -> pick(table, key));
      }
    } else if (answered.response().result() instanceof Result.SchemaChanged change) {
      Optional.ofNullable(console.schema().getValue().table(change.keyspace(), change.name()))
          .ifPresent(this::pick);
    }
  }

  /** System tables have no replicas and no files to show. */
  private void move(Focus next) {
    Keyspace keyspace = console.schema().getValue().keyspace(next.table().keyspace());
    if (keyspace != null && !SystemKeyspaces.include(keyspace)) {
      focus.set(next);
    }
  }
}
