package dev.ringside.engine.data;

/** A partition whose atoms are read as they are needed, once. */
public record PartitionStream(
    PartitionKey key, Deletion deletion, Row staticRow, Source<Atom> atoms) {
  public Partition collect() {
    return new Partition(key, deletion, staticRow, atoms.toList());
  }
}
