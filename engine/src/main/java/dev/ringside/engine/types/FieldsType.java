package dev.ringside.engine.types;

import dev.ringside.engine.base.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tuple or user type. A value is each field with its length before it, -1 for null. Fields may be
 * missing from the end, and then count as null.
 */
public sealed interface FieldsType extends CqlType permits TupleType, UserType {
  /** The fields that the value holds. Throws an Invalid error if it is malformed. */
  default List<byte @Nullable []> split(byte[] value) {
    PartReader in = new PartReader(this, value);
    List<byte @Nullable []> fields = new ArrayList<>();
    while (in.hasMore() && fields.size() < subtypes().size()) {
      fields.add(in.readSized());
    }
    in.expectEnd();
    return fields;
  }

  default byte @Nullable [] field(byte[] value, int index) {
    List<byte @Nullable []> fields = split(value);
    return index < fields.size() ? fields.get(index) : null;
  }

  default byte[] join(List<byte @Nullable []> fields) {
    return PartReader.write(fields, new ByteWriter());
  }

  @Override
  default int compare(byte[] a, byte[] b) {
    if (a.length == 0 || b.length == 0) {
      return Integer.compare(a.length, b.length);
    }
    PartReader left = new PartReader(this, a);
    PartReader right = new PartReader(this, b);
    for (CqlType type : subtypes()) {
      byte[] x = left.hasMore() ? left.readSized() : null;
      byte[] y = right.hasMore() ? right.readSized() : null;
      int order =
          x == null || y == null ? Boolean.compare(x != null, y != null) : type.compare(x, y);
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  @Override
  default void validate(byte[] value) {
    List<byte @Nullable []> fields = split(value);
    for (int i = 0; i < fields.size(); i++) {
      byte[] field = fields.get(i);
      if (field != null) {
        subtypes().get(i).validate(field);
      }
    }
  }
}
