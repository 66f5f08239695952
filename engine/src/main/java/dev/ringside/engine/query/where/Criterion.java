package dev.ringside.engine.query.where;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.cql.tree.Comparison;
import dev.ringside.engine.query.term.Receiver;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.VectorType;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One test of one column, as a filter or an index applies it.
 *
 * @param comparison EQ on a multi-cell map stands for an entry, with its key and value as operands
 */
record Criterion(Column column, Comparison comparison, Function<Scope, List<byte[]>> operands) {
  boolean isEntry() {
    return comparison == Comparison.EQ && column.type().isMultiCell();
  }

  boolean isServedBy(Index index) {
    return index.columnId() == column.id()
        && !(index.isSai() && column.type() instanceof VectorType)
        && switch (index.target()) {
          case KEYS -> comparison == Comparison.CONTAINS_KEY;
          case VALUES -> comparison == Comparison.CONTAINS;
          case ENTRIES -> comparison == Comparison.EQ;
          case VALUE ->
              comparison == Comparison.EQ || (comparison.isSlice() && index.isSai() && hasRanges());
        };
  }

  private boolean hasRanges() {
    return column.type() instanceof NativeType type
        && !type.isText()
        && type != NativeType.BOOLEAN
        && (column.descending() || type != NativeType.UUID);
  }

  /** A test of the column's value, which matches as the index does if one serves it. */
  Predicate<byte[]> test(List<byte[]> given, @Nullable Index index) {
    CqlType type = column.type();
    if (comparison == Comparison.IN) {
      Set<byte[]> wanted = new TreeSet<>(type::compare);
      wanted.addAll(given);
      return wanted::contains;
    } else if (isEntry()) {
      MapType map = (MapType) type;
      return value -> hasEntry(map, map.split(value), given);
    }
    CqlType termType = ValueTests.operandOf(Receiver.of(column), comparison).type();
    Predicate<byte[]> matches = termTest(termType, given.getFirst(), index);
    return value -> ValueTests.anyTerm(type, value, comparison, matches);
  }

  private Predicate<byte[]> termTest(CqlType type, byte[] operand, @Nullable Index index) {
    if (index == null) {
      return term -> ValueTests.holds(type.compare(term, operand), comparison);
    } else if (isAddressRange()) {
      return term ->
          term.length > 0
              && ValueTests.holds(
                  Arrays.compareUnsigned(asIpv6(term), asIpv6(operand)), comparison);
    } else if (index.isSai() && type instanceof NativeType scalar && !scalar.isText()) {
      return term -> term.length > 0 && ValueTests.holds(type.compare(term, operand), comparison);
    }
    // Looked up by its bytes, 1.0 does not find 1.00.
    byte[] wanted = index.normalize(operand);
    return term -> Arrays.equals(index.normalize(term), wanted);
  }

  /**
   * Cassandra's index has an IPv4 address as ::ffff:a.b.c.d, so ours cannot look such a range up.
   */
  boolean isAddressRange() {
    return comparison.isSlice() && column.type() == NativeType.INET;
  }

  private static byte[] asIpv6(byte[] address) {
    return address.length == 4
        ? new ByteWriter(16)
            .writeLong(0)
            .writeInt(0xFFFF)
            .writeInt(Bytes.getInt(address, 0))
            .toBytes()
        : address;
  }

  private static boolean hasEntry(MapType map, List<byte[]> parts, List<byte[]> entry) {
    return IntStream.range(0, parts.size() / 2)
        .anyMatch(i ->
            map.key().compare(parts.get(2 * i), entry.getFirst()) == 0
                && map.value().compare(parts.get(2 * i + 1), entry.getLast()) == 0);
  }
}
