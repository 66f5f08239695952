package dev.ringside.engine.schema;

/** What an index holds of its column. */
public enum IndexTarget {
  /** A whole simple or frozen value. */
  VALUE,
  KEYS,
  /** The elements of a list or set, or the values of a map. */
  VALUES,
  ENTRIES
}
