package dev.ringside.app.values;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.stream.IntStream;

/** A value as a file holds it, before it has a type. */
public sealed interface Literal {
  record Null() implements Literal {}

  /** The row does not mention the field at all. */
  record Absent() implements Literal {}

  record Scalar(String text, boolean quoted) implements Literal {}

  /** A number or a boolean in JSON or in a typed cell, which no local habit touches. */
  record Constant(String text) implements Literal {}

  /** What stands where a value should, such as an error in a cell. No type takes it. */
  record Fault(String text, Message why) implements Literal {}

  record Items(List<Literal> items) implements Literal {}

  record Pairs(List<Literal> keys, List<Literal> values) implements Literal {}

  /** A scalar's own text, nothing for a null, and JSON for the rest. */
  default String text() {
    return this instanceof Items || this instanceof Pairs ? json() : "";
  }

  default String json() {
    return switch (this) {
      case Null _, Absent _ -> "null";
      case Constant constant -> constant.text();
      case Fault fault -> Identifiers.quoteJson(fault.text());
      case Scalar scalar -> Identifiers.quoteJson(scalar.text());
      case Items items ->
          items.items().stream().map(Literal::json).collect(joining(", ", "[", "]"));
      case Pairs pairs ->
          IntStream.range(0, pairs.keys().size())
              .mapToObj(i -> pairs.keys().get(i).json() + ": " + pairs.values().get(i).json())
              .collect(joining(", ", "{", "}"));
    };
  }
}
