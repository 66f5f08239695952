package dev.ringside.app.simulate;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.generate.BoundWorkload;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.keyspace.KeyspaceCopy;
import dev.ringside.engine.api.Scratch;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.topology.Topology;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a cluster's simulations, one at a time, and knows the latest. Any thread may use it.
 *
 * <p>If it keeps copies, those of the latest simulation stay on disk until the next, or until it is
 * closed.
 */
public final class Simulations implements AutoCloseable {
  /** {@code share} is from 0 to 1. */
  public record Progress(String design, double share, Cancellation cancellation) {}

  private final BiFunction<Path, ClusterShape, Backend.Opener> labs;
  private final boolean keepsCopies;
  private final AtomicBoolean busy = new AtomicBoolean();
  private volatile Runnable onChange = () -> {};
  private volatile @Nullable Progress progress;
  private volatile @Nullable Simulated latest;
  private volatile boolean anyFindings;
  private @Nullable Path copies;

  /** {@code labs} makes the lab that stands in for a real cluster. */
  public Simulations(BiFunction<Path, ClusterShape, Backend.Opener> labs, boolean keepsCopies) {
    this.labs = labs;
    this.keepsCopies = keepsCopies;
  }

  /** For a lab alone. */
  public Simulations() {
    this(
        (_, _) -> {
          throw new IllegalStateException("Nothing here opens a lab");
        },
        false);
  }

  /** It is called on the simulation's thread, when it moves on and when it ends. */
  public void onChange(Runnable listener) {
    onChange = listener;
  }

  public Optional<Progress> progress() {
    return Optional.ofNullable(progress);
  }

  public Optional<Simulated> latest() {
    return Optional.ofNullable(latest);
  }

  /** Whether any simulation so far has had one. */
  public boolean anyFindings() {
    return anyFindings;
  }

  /** It waits. The first design's copy is kept in {@code lab}, if that is given. */
  public Simulated run(Order order, Transfer user, @Nullable Path lab) {
    if (!busy.compareAndSet(false, true)) {
      throw CqlException.invalid(SimulateMessage.BUSY.of());
    }
    Path folder = null;
    try {
      long began = System.nanoTime();
      folder = Files.createTempDirectory("ringside-simulation-");
      List<Trial> trials = new ArrayList<>();
      for (Design design : order.designs()) {
        DoubleConsumer meter = meter(design, trials.size(), order, user);
        meter.accept(0);
        try (Scratch scratch = scratch(design, user, folder.resolve("schema" + trials.size()))) {
          Trial trial = new Simulation(order, design, scratch, user).run(meter);
          if (keepsCopies) {
            scratch.keep(folder.resolve(Integer.toString(trials.size())));
          }
          if (lab != null && trials.isEmpty()) {
            scratch.keep(lab);
          }
          trials.add(trial);
        }
      }
      Simulated done =
          new Simulated(List.copyOf(trials), order.seconds(), System.nanoTime() - began);
      anyFindings |= !done.findings().isEmpty();
      folder = keepsCopies ? swap(done, folder) : folder;
      return done;
    } catch (IOException | StartFailure e) {
      throw CqlException.invalid(SimulateMessage.NO_SCRATCH.of(e));
    } catch (CqlException e) {
      throw Cancellation.caused(e) ? new CqlException(e.code(), SimulateMessage.STOPPED.of()) : e;
    } finally {
      delete(folder);
      progress = null;
      busy.set(false);
      onChange.run();
    }
  }

  private DoubleConsumer meter(Design design, int done, Order order, Transfer user) {
    Consumer<Transfer.Progress> shown =
        new Transfer(
                user.backend(),
                user.settings(),
                user.cancellation(),
                now -> {
                  user.progress().accept(now);
                  onChange.run();
                })
            .meter();
    return share -> {
      double ofAll = (done + share) / order.designs().size();
      progress = new Progress(design.name(), ofAll, user.cancellation());
      shown.accept(new Transfer.Progress(false, 0, ofAll));
    };
  }

  /** Of a real cluster, only the ring and the schema are copied. */
  private Scratch scratch(Design design, Transfer user, Path folder) throws StartFailure {
    Backend backend = user.backend();
    if (backend.remote().isEmpty()) {
      return backend.scratch();
    }
    Schema real = backend.session().schema();
    Context defined = Assistant.after(design.definitions(), new Context(real, null));
    List<Keyspace> keyspaces =
        BoundWorkload.keyspacesOf(design.workload(), defined.schema()).stream()
            .map(keyspace -> requireNonNull(real.keyspace(keyspace.name())))
            .toList();
    Topology ring = user.cancellation().await(backend.ring().orElseThrow().cluster()).topology();
    try (Backend lab =
        labs.apply(folder, KeyspaceCopy.labShape(ring, keyspaces.getFirst())).open()) {
      Transfer toLab = new Transfer(lab, RunSettings.withPagesOf(0), user.cancellation(), _ -> {});
      keyspaces.forEach(keyspace -> new KeyspaceCopy(user, toLab, keyspace).toLab(0, ""));
      return lab.scratch();
    }
  }

  /** Gives the folder of the copies that are no longer wanted. */
  private synchronized @Nullable Path swap(@Nullable Simulated next, @Nullable Path folder) {
    Path old = copies;
    latest = next;
    copies = folder;
    return old;
  }

  /** The folder in which a trial of the latest simulation has left its cluster. */
  public synchronized Optional<Path> copyOf(Trial trial) {
    return latest()
        .map(simulated -> simulated.trials().indexOf(trial))
        .filter(index -> index >= 0)
        .map(index -> requireNonNull(copies).resolve(index.toString()));
  }

  @Override
  public void close() {
    progress().ifPresent(running -> running.cancellation().cancel());
    delete(swap(null, null));
  }

  private static void delete(@Nullable Path folder) {
    try {
      if (folder != null) {
        StoredClusters.deleteTree(folder);
      }
    } catch (IOException _) {
      // It is in the system's folder for temporary files, which the system clears.
    }
  }
}
