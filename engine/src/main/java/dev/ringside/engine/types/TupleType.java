package dev.ringside.engine.types;

import java.util.List;
import java.util.stream.Collectors;

/** Fields without names. A tuple is always frozen, and so is everything in it. */
public record TupleType(List<CqlType> fields) implements FieldsType {
  public TupleType {
    fields = fields.stream().map(CqlType::freeze).toList();
  }

  @Override
  public List<CqlType> subtypes() {
    return fields;
  }

  @Override
  public String cql() {
    return fields.stream()
        .map(CqlType::cql)
        .collect(Collectors.joining(", ", "frozen<tuple<", ">>"));
  }
}
