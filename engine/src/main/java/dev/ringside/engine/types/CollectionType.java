package dev.ringside.engine.types;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.CqlException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A list, set or map. A value is a count, then each part with its length before it. The parts of a
 * map are its keys and values in turn.
 */
public sealed interface CollectionType extends CqlType permits ListType, SetType, MapType {
  boolean frozen();

  /** What CONTAINS looks for: an element, or a map's value. */
  CqlType valueType();

  @Override
  default boolean isMultiCell() {
    return !frozen();
  }

  /** The parts that make one element: two for a map, otherwise one. */
  default int stride() {
    return 1;
  }

  default CqlType partType(int index) {
    return valueType();
  }

  /** Throws an Invalid error if the value is malformed. */
  default List<byte[]> split(byte[] value) {
    if (value.length == 0) {
      return List.of();
    }
    PartReader in = new PartReader(this, value);
    long count = (long) in.readCount() * stride();
    List<byte[]> parts = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      byte[] part = in.readSized();
      if (part == null) {
        throw CqlException.invalid("A collection cannot hold null: leave the element out");
      }
      parts.add(part);
    }
    in.expectEnd();
    return parts;
  }

  /** Joins parts that are already in order. */
  default byte[] join(List<byte[]> parts) {
    int size = 4;
    for (byte[] part : parts) {
      size += 4 + part.length;
    }
    ByteWriter out = new ByteWriter(size).writeInt(parts.size() / stride());
    for (byte[] part : parts) {
      out.writeInt(part.length).writeRaw(part);
    }
    return out.array();
  }

  /** The parts as the collection keeps them: a set or map is sorted and repeats no key. */
  List<byte[]> arrange(List<byte[]> parts);

  @Override
  default int compare(byte[] a, byte[] b) {
    if (a.length == 0 || b.length == 0) {
      return Integer.compare(a.length, b.length);
    }
    List<byte[]> left = split(a);
    List<byte[]> right = split(b);
    for (int i = 0; i < left.size() && i < right.size(); i++) {
      int order = partType(i).compare(left.get(i), right.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.size(), right.size());
  }

  @Override
  default void validate(byte[] value) {
    if (value.length == 0) {
      throw PartReader.malformed(this);
    }
    List<byte[]> parts = split(value);
    for (int i = 0; i < parts.size(); i++) {
      partType(i).validate(parts.get(i));
    }
  }

  /** The word that names its kind: list, set or map. */
  String kind();

  @Override
  default String cql() {
    String name =
        subtypes().stream().map(CqlType::cql).collect(Collectors.joining(", ", kind() + "<", ">"));
    return frozen() ? "frozen<" + name + ">" : name;
  }
}
