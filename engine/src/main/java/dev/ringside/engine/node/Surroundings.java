package dev.ringside.engine.node;

import dev.ringside.engine.access.RoleFiles;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.env.Env;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.messaging.Network;
import dev.ringside.engine.observe.EventLog;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.sandbox.Sandbox;
import dev.ringside.engine.storage.MemoryBudget;
import org.jspecify.annotations.Nullable;

/** The little that all nodes of a cluster share. None of it leads to another node's state. */
public final class Surroundings {
  private final Env env;
  private final ClusterSettings settings;
  private final Catalog catalog;
  private final RoleFiles roles;
  private final WallClock clock;
  private final Network network;
  private final MemoryBudget budget;
  private final EventLog events = new EventLog();
  private final Histories histories;
  private @Nullable Sandbox sandbox;
  private long cacheBytes;
  private volatile int clustersInProcess = 1;
  private ClusterListener listener = ClusterListener.NONE;
  private boolean hushed;

  Surroundings(Env env, ClusterSettings settings, Catalog catalog, RoleFiles roles) {
    this.roles = roles;
    this.env = env;
    this.settings = settings;
    this.catalog = catalog;
    clock = new WallClock(env.realMicros(), catalog);
    histories = new Histories(clock::micros);
    network = new Network(env.loop(), env.linkNanos());
    budget = new MemoryBudget(settings.current().memory().memtableBytes());
    cacheBytes = settings.current().memory().cacheBytes();
  }

  /**
   * Takes an equal part of what the process allows its clusters together. A size that was set
   * larger than that is divided in its place, and a smaller one is never passed.
   */
  public void shareMemory(Settings.Memory ofProcess, int clusters) {
    clustersInProcess = clusters;
    cacheBytes = part(settings.current().memory().cacheBytes(), ofProcess.cacheBytes());
    budget.resize(part(settings.current().memory().memtableBytes(), ofProcess.memtableBytes()));
  }

  private long part(long own, long ofProcess) {
    return Math.min(own, Math.max(own, ofProcess) / clustersInProcess);
  }

  /** Of all this cluster's nodes together. */
  long cacheBytes() {
    return cacheBytes;
  }

  /** Any thread may ask. */
  public int clustersInProcess() {
    return clustersInProcess;
  }

  public Env env() {
    return env;
  }

  public Settings settings() {
    return settings.current();
  }

  public ClusterSettings clusterSettings() {
    return settings;
  }

  public Catalog catalog() {
    return catalog;
  }

  public RoleFiles roles() {
    return roles;
  }

  public WallClock clock() {
    return clock;
  }

  public Network network() {
    return network;
  }

  public MemoryBudget budget() {
    return budget;
  }

  public EventLog events() {
    return events;
  }

  Sandbox sandbox() {
    if (sandbox == null) {
      sandbox = new Sandbox(env.workers());
    }
    return sandbox;
  }

  public Histories histories() {
    return histories;
  }

  public ClusterListener listener() {
    return hushed ? ClusterListener.NONE : listener;
  }

  /**
   * While nodes are stopped and started for a rewind, neither drivers nor the activity hear of it.
   */
  void hush(boolean on) {
    hushed = on;
    events.hush(on);
  }

  public void listen(ClusterListener next) {
    listener = next;
  }
}
