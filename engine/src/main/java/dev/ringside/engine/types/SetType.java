package dev.ringside.engine.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Distinct elements in their type's order. */
public record SetType(CqlType element, boolean frozen) implements CollectionType {
  @Override
  public String kind() {
    return "set";
  }

  @Override
  public CqlType valueType() {
    return element;
  }

  @Override
  public List<CqlType> subtypes() {
    return List.of(element);
  }

  @Override
  public SetType freeze() {
    return new SetType(element.freeze(), true);
  }

  @Override
  public List<byte[]> arrange(List<byte[]> parts) {
    Set<byte[]> sorted = new TreeSet<>(element::compare);
    sorted.addAll(parts);
    return new ArrayList<>(sorted);
  }
}
