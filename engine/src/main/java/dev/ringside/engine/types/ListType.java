package dev.ringside.engine.types;

import java.util.List;

/** Elements in the order in which they were added. */
public record ListType(CqlType element, boolean frozen) implements CollectionType {
  @Override
  public String kind() {
    return "list";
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
  public ListType freeze() {
    return new ListType(element.freeze(), true);
  }

  @Override
  public List<byte[]> arrange(List<byte[]> parts) {
    return parts;
  }
}
