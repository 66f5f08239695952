package dev.ringside.engine.schema;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.util.List;

/** Types in the durable catalog: a name, then whatever that kind of type is made of. */
final class TypeCodec {
  private TypeCodec() {}

  static void write(CqlType type, ByteWriter out) {
    switch (type) {
      case NativeType scalar -> out.writeText(scalar.name());
      case CollectionType collection -> out.writeText(collection.kind());
      case TupleType _ -> out.writeText("tuple");
      case VectorType _ -> out.writeText("vector");
      case UserType _ -> out.writeText("user");
    }
    out.writeBoolean(!type.isMultiCell()).writeList(type.subtypes(), part -> write(part, out));
    if (type instanceof VectorType vector) {
      out.writeVarint(vector.dimension());
    } else if (type instanceof UserType user) {
      out.writeText(user.keyspace()).writeText(user.name());
      out.writeList(user.fieldNames(), out::writeText);
    }
  }

  static CqlType read(ByteReader in) {
    String kind = in.readText();
    boolean frozen = in.readBoolean();
    List<CqlType> parts = in.readList(() -> read(in));
    return switch (kind) {
      case "list" -> new ListType(parts.getFirst(), frozen);
      case "set" -> new SetType(parts.getFirst(), frozen);
      case "map" -> new MapType(parts.getFirst(), parts.getLast(), frozen);
      case "tuple" -> new TupleType(parts);
      case "vector" -> new VectorType(parts.getFirst(), in.readCount());
      case "user" ->
          new UserType(in.readText(), in.readText(), in.readList(in::readText), parts, frozen);
      default -> NativeType.valueOf(kind);
    };
  }
}
