package dev.ringside.app.backend.driver;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.metadata.schema.AggregateMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.FunctionMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.FunctionSignature;
import com.datastax.oss.driver.api.core.metadata.schema.KeyspaceMetadata;
import dev.ringside.engine.assist.Literals;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.UserAggregate;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.types.CqlType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The driver's picture of a keyspace's functions and aggregates, in the engine's types. */
final class DriverRoutines {
  private DriverRoutines() {}

  static List<Routine> of(KeyspaceMetadata keyspace) {
    Map<String, Routine> routines = new LinkedHashMap<>();
    keyspace.getFunctions().values().stream()
        .map(DriverRoutines::function)
        .forEach(function -> routines.put(function.key(), function));
    for (AggregateMetadata source : keyspace.getAggregates().values()) {
      // The driver may hear of an aggregate first, and Cassandra may have let its function be
      // dropped.
      if (Stream.concat(
              Stream.of(source.getStateFuncSignature()), source.getFinalFuncSignature().stream())
          .allMatch(
              used -> routines.get(Routine.key(name(used), types(used))) instanceof UserFunction)) {
        Routine aggregate = aggregate(source);
        routines.putIfAbsent(aggregate.key(), aggregate);
      }
    }
    return List.copyOf(routines.values());
  }

  private static Routine function(FunctionMetadata source) {
    return new UserFunction(
        source.getKeyspace().asInternal(),
        name(source.getSignature()),
        source.getParameterNames().stream().map(CqlIdentifier::asInternal).toList(),
        types(source.getSignature()),
        DriverTypes.of(source.getReturnType()),
        source.isCalledOnNullInput(),
        source.getLanguage(),
        source.getBody());
  }

  private static Routine aggregate(AggregateMetadata source) {
    CqlType state = DriverTypes.of(source.getStateType());
    return new UserAggregate(
        source.getKeyspace().asInternal(),
        name(source.getSignature()),
        types(source.getSignature()),
        DriverTypes.of(source.getReturnType()),
        name(source.getStateFuncSignature()),
        state,
        source.getFinalFuncSignature().map(DriverRoutines::name).orElse(null),
        initialState(source, state));
  }

  private static byte @Nullable [] initialState(AggregateMetadata source, CqlType state) {
    try {
      return Literals.parse(source.formatInitCond().orElse("null"), state.freeze());
    } catch (CqlException ofATypeThatTheEngineLacks) {
      return null;
    }
  }

  private static String name(FunctionSignature signature) {
    return signature.getName().asInternal();
  }

  private static List<CqlType> types(FunctionSignature signature) {
    return signature.getParameterTypes().stream().map(DriverTypes::of).toList();
  }
}
