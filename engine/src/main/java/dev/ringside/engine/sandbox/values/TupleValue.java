package dev.ringside.engine.sandbox.values;

/** A value of a tuple type. */
public final class TupleValue extends Fields<TupleValue> {
  TupleValue(dev.ringside.engine.types.TupleType type, byte[] value) {
    super(type, value);
  }

  public TupleType getType() {
    return new TupleType((dev.ringside.engine.types.TupleType) type);
  }
}
