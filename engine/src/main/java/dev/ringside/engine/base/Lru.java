package dev.ringside.engine.base;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A cache that drops what was used longest ago once its values weigh more than a limit. It takes no
 * lock and draws no random number, so runs replay exactly.
 */
public final class Lru<K, V> {
  private final LinkedHashMap<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final ToLongFunction<V> weigher;
  private final LongSupplier limit;
  private long weight;

  public Lru(LongSupplier limit, ToLongFunction<V> weigher) {
    this.limit = limit;
    this.weigher = weigher;
  }

  public @Nullable V get(K key) {
    return entries.get(key);
  }

  public void put(K key, V value) {
    remove(key);
    entries.put(key, value);
    weight += weigher.applyAsLong(value);
    fit();
  }

  /** For when the limit has fallen. */
  public void fit() {
    while (weight > limit.getAsLong() && entries.size() > 1) {
      weight -= weigher.applyAsLong(requireNonNull(entries.pollFirstEntry()).getValue());
    }
  }

  public void remove(K key) {
    V old = entries.remove(key);
    if (old != null) {
      weight -= weigher.applyAsLong(old);
    }
  }

  public void removeIf(Predicate<K> test) {
    entries.keySet().stream().filter(test).toList().forEach(this::remove);
  }

  public void clear() {
    entries.clear();
    weight = 0;
  }

  /** Looking at them uses none. */
  public List<V> values() {
    return List.copyOf(entries.values());
  }

  public int size() {
    return entries.size();
  }

  public long weight() {
    return weight;
  }
}
