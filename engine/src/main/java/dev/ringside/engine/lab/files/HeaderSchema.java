package dev.ringside.engine.lab.files;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.foreign.Header;
import dev.ringside.engine.foreign.StoredType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The statements that make a table for some SSTables, from their headers alone. */
final class HeaderSchema {
  private final String keyspace;
  private final Map<String, UserType> types = new LinkedHashMap<>();
  private final Map<String, String> columns = new LinkedHashMap<>();

  private HeaderSchema(String keyspace) {
    this.keyspace = keyspace;
  }

  /** The key is that of the first header, and so is the type of a column that several have. */
  static List<String> of(String keyspace, String table, List<Header> headers) {
    return new HeaderSchema(keyspace).statements(table, headers);
  }

  private List<String> statements(String table, List<Header> headers) {
    for (Header header : headers) {
      header.statics().forEach(field -> add(field, " STATIC"));
      header.regulars().forEach(field -> add(field, ""));
    }
    Header first = headers.getFirst();
    List<String> partition = key("key", first.keyParts());
    List<String> clustering = key("clustering", first.clustering());
    String order =
        IntStream.range(0, clustering.size())
            .mapToObj(i ->
                clustering.get(i) + (first.clustering().get(i).descending() ? " DESC" : " ASC"))
            .collect(joining(", "));
    String definition =
        "CREATE TABLE %s (%s, PRIMARY KEY ((%s)%s))%s"
            .formatted(
                Identifiers.qualified(keyspace, table),
                columns.entrySet().stream()
                    .map(column ->
                        Identifiers.quoteIfNeeded(column.getKey()) + " " + column.getValue())
                    .collect(joining(", ")),
                String.join(", ", partition),
                clustering.stream().map(name -> ", " + name).collect(joining()),
                order.isEmpty() ? "" : " WITH CLUSTERING ORDER BY (" + order + ")");
    return Stream.concat(types.values().stream().map(this::definition), Stream.of(definition))
        .toList();
  }

  private void add(Header.Field field, String suffix) {
    if (field.stored().width() != 0) {
      columns.putIfAbsent(field.name(), named(field.stored().type()) + suffix);
    }
  }

  private List<String> key(String stem, List<StoredType> parts) {
    List<String> names = new ArrayList<>();
    for (StoredType part : parts) {
      String name = stem + (names.size() + 1);
      while (columns.containsKey(name)) {
        name += "_";
      }
      columns.put(name, named(part.type()));
      names.add(name);
    }
    return names;
  }

  /**
   * Its user types are noted, the inner ones first, each with the most fields that it is seen with.
   */
  private String named(CqlType type) {
    type.subtypes().forEach(this::named);
    if (type instanceof UserType user) {
      types.merge(
          user.name(), user, (a, b) -> b.fieldNames().size() > a.fieldNames().size() ? b : a);
    }
    return type.cql();
  }

  private String definition(UserType type) {
    return IntStream.range(0, type.fieldNames().size())
        .mapToObj(i ->
            Identifiers.quoteIfNeeded(type.fieldNames().get(i))
                + " "
                + type.fieldTypes().get(i).cql())
        .collect(
            joining(
                ", ",
                "CREATE TYPE IF NOT EXISTS " + Identifiers.qualified(keyspace, type.name()) + " (",
                ")"));
  }
}
