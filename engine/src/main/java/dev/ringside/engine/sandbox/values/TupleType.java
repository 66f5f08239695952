package dev.ringside.engine.sandbox.values;

import dev.ringside.engine.base.Bytes;
import org.jspecify.annotations.Nullable;

/** The type of a {@link TupleValue}, from which a body makes others. */
public final class TupleType {
  private final dev.ringside.engine.types.TupleType type;

  TupleType(dev.ringside.engine.types.TupleType type) {
    this.type = type;
  }

  public TupleValue newValue() {
    return new TupleValue(type, Bytes.EMPTY);
  }

  public TupleValue newValue(@Nullable Object... fields) {
    if (fields.length != type.fields().size()) {
      throw new BadValue(
          ValueMessage.WRONG_FIELD_COUNT.of(this.toString(), type.fields().size(), fields.length));
    }
    TupleValue value = newValue();
    for (int i = 0; i < fields.length; i++) {
      value.put(i, JavaValues.encode(type.fields().get(i), fields[i]));
    }
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TupleType that && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return type.hashCode();
  }

  @Override
  public String toString() {
    return type.cql();
  }
}
