package dev.ringside.engine.data;

import java.util.Objects;
import java.util.stream.Stream;

/** A partition whose atoms are read as they are needed, once. */
public record PartitionStream(
    PartitionKey key, Deletion deletion, Row staticRow, Source<Atom> atoms) {
  public Partition collect() {
    return new Partition(key, deletion, staticRow, atoms.toList());
  }

  /** Its first atoms, which may leave a range tombstone open. */
  public Partition first(int count) {
    return new Partition(
        key,
        deletion,
        staticRow,
        Stream.generate(atoms::next).limit(count).takeWhile(Objects::nonNull).toList());
  }
}
