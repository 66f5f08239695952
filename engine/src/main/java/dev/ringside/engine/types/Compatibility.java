package dev.ringside.engine.types;

import java.util.List;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Whether the values of one type can stand for those of another, by Cassandra's rules. */
public final class Compatibility {
  private Compatibility() {}

  /** Whether every value of {@code source} is also one of {@code target}. */
  public static boolean readsAs(CqlType source, CqlType target) {
    if (target instanceof NativeType scalar) {
      return switch (scalar) {
        case BLOB -> true;
        case VARINT -> source == scalar || source == NativeType.INT || isLong(source);
        case BIGINT, TIMESTAMP -> isLong(source);
        case TIME -> source == scalar || source == NativeType.BIGINT;
        case DATE -> source == scalar || source == NativeType.INT;
        case UUID -> source == scalar || source == NativeType.TIMEUUID;
        default -> sortsAs(source, target);
      };
    }
    return partsMatch(source, target, Compatibility::readsAs);
  }

  /** Whether they also keep their order. */
  public static boolean sortsAs(CqlType source, CqlType target) {
    if (target instanceof NativeType) {
      return source == target
          || (source == NativeType.ASCII && target == NativeType.TEXT)
          || (target == NativeType.BLOB && source instanceof NativeType text && text.isText());
    }
    return partsMatch(source, target, Compatibility::sortsAs);
  }

  /** Whether a column of {@code source} could be read from disk as one of {@code target}. */
  public static boolean isStoredAs(CqlType source, CqlType target) {
    if (source instanceof CollectionType && target instanceof CollectionType) {
      return partsMatch(source, target, Compatibility::isStoredAs);
    }
    return readsAs(source, target)
        && !(source instanceof CollectionType)
        && source.fixedWidth() == target.fixedWidth()
        && source.isMultiCell() == target.isMultiCell();
  }

  private static boolean isLong(CqlType type) {
    return type == NativeType.BIGINT || type == NativeType.TIMESTAMP;
  }

  private static boolean partsMatch(
      CqlType source, CqlType target, BiPredicate<CqlType, CqlType> values) {
    boolean sameKind =
        target instanceof TupleType
            ? source instanceof FieldsType
            : source.getClass() == target.getClass();
    List<CqlType> from = source.subtypes();
    List<CqlType> to = target.subtypes();
    if (!sameKind
        || target instanceof VectorType
        || source.isMultiCell() != target.isMultiCell()
        || from.size() > to.size()) {
      return source.equals(target);
    }
    for (int i = 0; i < from.size(); i++) {
      boolean sorted =
          target instanceof SetType
              || target instanceof UserType
              || (target instanceof MapType && i == 0);
      if (!(sorted ? sortsAs(from.get(i), to.get(i)) : values.test(from.get(i), to.get(i)))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether a column can take a file's values. A user type may have gained fields since, and
   * Cassandra 2 let some types be widened.
   */
  public static boolean fits(CqlType stored, CqlType wanted) {
    if (stored instanceof NativeType || wanted instanceof NativeType) {
      return stored == wanted
          || wanted == NativeType.BLOB
          || (stored == NativeType.ASCII && wanted == NativeType.TEXT)
          || (stored == NativeType.TIMEUUID && wanted == NativeType.UUID);
    }
    List<CqlType> parts = stored.subtypes();
    return (stored.getClass() == wanted.getClass()
            || (stored instanceof FieldsType && wanted instanceof FieldsType))
        && parts.size() <= wanted.subtypes().size()
        && IntStream.range(0, parts.size())
            .allMatch(i -> fits(parts.get(i), wanted.subtypes().get(i)));
  }
}
