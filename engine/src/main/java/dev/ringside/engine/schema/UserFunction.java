package dev.ringside.engine.schema;

import dev.ringside.engine.types.CqlType;
import java.util.List;

/** What CREATE FUNCTION made. The schema holds its text alone, never compiled code. */
public record UserFunction(
    String keyspace,
    String name,
    List<String> argumentNames,
    List<CqlType> argumentTypes,
    CqlType returnType,
    boolean calledOnNullInput,
    String language,
    String body)
    implements Routine {
  public UserFunction {
    argumentNames = List.copyOf(argumentNames);
    argumentTypes = List.copyOf(argumentTypes);
  }

  public String nullInputClause() {
    return (calledOnNullInput ? "CALLED" : "RETURNS NULL") + " ON NULL INPUT";
  }
}
