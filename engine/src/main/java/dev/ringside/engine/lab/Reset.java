package dev.ringside.engine.lab;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.LocalTables;
import dev.ringside.engine.lab.statements.Settle;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.Machine;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.compaction.Throttle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Empties every table and undoes the lab's faults, for the next test. The schema, the ring and the
 * drivers' connections stay.
 */
public record Reset(Cluster cluster) {
  public Promise<Done> run() {
    return undoFaults()
        .then(_ -> {
          cluster.surroundings().clock().rewind();
          cluster.surroundings().histories().forgetAll();
          return Promise.all(cluster.machines().runningNodes().stream().map(Reset::empty).toList())
              .asDone();
        });
  }

  /** It also waits until no hint, batch or late message is left to land in a table. */
  public Promise<Done> undoFaults() {
    Surroundings surroundings = cluster.surroundings();
    Machines machines = cluster.machines();
    surroundings.network().hold(false);
    surroundings.network().heal();
    machines.all().forEach(machine -> machine.skew(Duration.ZERO));
    return Promise.all(machines.all().stream().map(Machine::start).toList())
        .then(_ -> {
          machines.runningNodes().forEach(Reset::switchBackOn);
          return Promise.each(
                  machines.runningNodes(), node -> surroundings.listener().nodeStarted(node.id()))
              .then(_ -> new Settle(cluster).run());
        });
  }

  private static void switchBackOn(Node node) {
    if (!node.gossiper().isEnabled()) {
      node.gossiper().enable();
    }
    node.hints().setEnabled(true);
    node.hints().setPaused(false);
    node.storage().throttle().limit(Throttle.DEFAULT_BYTES_PER_SECOND);
    node.storage().throttle().resume();
  }

  /** Paxos state goes too: a ballot from an advanced clock would outrank all later writes. */
  private static Promise<Done> empty(Node node) {
    List<Promise<Done>> emptied = new ArrayList<>();
    for (TableStore store : List.copyOf(node.storage().stores())) {
      if (store.table() != LocalTables.BUILT_VIEWS) {
        emptied.add(store.truncate());
        store.compactor().setAutomatic(null);
      }
    }
    return node.track(() -> Promise.all(emptied).asDone());
  }
}
