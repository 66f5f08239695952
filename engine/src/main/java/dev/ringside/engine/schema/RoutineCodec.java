package dev.ringside.engine.schema;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.types.CqlType;
import java.util.List;

/** Functions and aggregates in the durable catalog. */
final class RoutineCodec {
  private RoutineCodec() {}

  static void write(Routine routine, ByteWriter out) {
    out.writeText(routine.name());
    out.writeList(routine.argumentTypes(), type -> TypeCodec.write(type, out));
    TypeCodec.write(routine.returnType(), out);
    switch (routine) {
      case UserFunction function -> {
        out.writeByte('F').writeList(function.argumentNames(), out::writeText);
        out.writeBoolean(function.calledOnNullInput());
        out.writeText(function.language()).writeText(function.body());
      }
      case UserAggregate aggregate -> {
        out.writeByte('A').writeText(aggregate.stateFunction());
        TypeCodec.write(aggregate.stateType(), out);
        out.writeBoolean(aggregate.finalFunction() != null);
        if (aggregate.finalFunction() != null) {
          out.writeText(aggregate.finalFunction());
        }
        out.writeBoolean(aggregate.initialState() != null);
        if (aggregate.initialState() != null) {
          out.writeBytes(aggregate.initialState());
        }
      }
    }
  }

  static Routine read(String keyspace, ByteReader in) {
    String name = in.readText();
    List<CqlType> arguments = in.readList(() -> TypeCodec.read(in));
    CqlType result = TypeCodec.read(in);
    return in.readByte() == 'F'
        ? new UserFunction(
            keyspace,
            name,
            in.readList(in::readText),
            arguments,
            result,
            in.readBoolean(),
            in.readText(),
            in.readText())
        : new UserAggregate(
            keyspace,
            name,
            arguments,
            result,
            in.readText(),
            TypeCodec.read(in),
            in.readBoolean() ? in.readText() : null,
            in.readBoolean() ? in.readBytes() : null);
  }
}
