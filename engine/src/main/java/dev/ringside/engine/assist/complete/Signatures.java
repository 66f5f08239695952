package dev.ringside.engine.assist.complete;

import dev.ringside.engine.assist.Mentions;
import dev.ringside.engine.query.function.Builtins;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Functions, as their users see them. */
final class Signatures {
  /** Those that take many types have no overloads to read this from. */
  private static final Map<String, String> GENERIC =
      Map.ofEntries(
          Map.entry("min|max|mask_null|mask_default", "(T) → T"),
          Map.entry("count", "(T or *) → bigint"),
          Map.entry("token", "(partition key) → bigint"),
          Map.entry("to_?json", "(T) → text"),
          Map.entry("from_?json", "(text) → T"),
          Map.entry("map_keys", "(map<K, V>) → set<K>"),
          Map.entry("map_values", "(map<K, V>) → list<V>"),
          Map.entry("collection_count", "(list, set or map) → int"),
          Map.entry("collection_(min|max|sum|avg)", "(list<T> or set<T>) → T"),
          Map.entry("mask_replace", "(T, T) → T"),
          Map.entry("mask_hash", "(T [, text]) → blob"),
          Map.entry("mask_(inner|outer)", "(text, int, int [, text]) → text"),
          Map.entry("similarity_.*", "(vector<float, n>, vector<float, n>) → float"),
          Map.entry("writetime|maxwritetime", "(column) → bigint"),
          Map.entry("ttl", "(column) → int"));

  private static final Pattern OF_SELECTIONS =
      Pattern.compile("min|max|sum|avg|count|writetime|maxwritetime|ttl|to_?json");
  private static final List<Completion> ALL = all();

  private Signatures() {}

  static List<Completion> completions(boolean inSelection) {
    return ALL.stream()
        .filter(function -> inSelection || !OF_SELECTIONS.matcher(function.label()).matches())
        .toList();
  }

  /** One for each name among the keyspace's own functions, and in a selection its aggregates. */
  static List<Completion> completions(Keyspace keyspace, boolean inSelection) {
    Set<String> names = new HashSet<>();
    return keyspace.routines().stream()
        .filter(routine ->
            (inSelection || routine instanceof UserFunction) && names.add(routine.name()))
        .map(routine -> {
          String name = Identifiers.quoteIfNeeded(routine.name());
          return Completion.ofTemplate(
              Completion.Kind.FUNCTION,
              name,
              of(routine),
              name + (routine.argumentTypes().isEmpty() ? "()" : "(«»)"));
        })
        .toList();
  }

  /** The keyspace in which a function that is named at this place is looked for, or null. */
  static @Nullable Keyspace home(Mentions mentions, int index) {
    Table table = mentions.table(index);
    Schema schema = mentions.context().schema();
    if (mentions.at(index - 1).is(".")) {
      return schema.keyspace(mentions.at(index - 2).name());
    }
    return table == null ? mentions.home() : schema.keyspace(table.keyspace());
  }

  static String of(Routine routine) {
    return routine.signature() + " → " + Routine.spell(routine.returnType());
  }

  /** None if there is no such function. */
  static List<String> of(String name) {
    return GENERIC.entrySet().stream()
        .filter(entry -> name.matches(entry.getKey()))
        .map(entry -> List.of(entry.getValue()))
        .findFirst()
        .orElseGet(() ->
            Builtins.overloads(name).stream()
                .map(overload ->
                    overload.parameters().stream()
                            .map(CqlType::cql)
                            .collect(Collectors.joining(", ", "(", ") → "))
                        + overload.result().cql())
                .toList());
  }

  /** Leaves out operators, casts, and the spellings from before Cassandra 5. */
  private static List<Completion> all() {
    Set<String> names = new TreeSet<>(Builtins.names());
    names.addAll(List.of("writetime", "maxwritetime", "ttl"));
    Builtins.names().stream()
        .filter(name -> name.contains("_"))
        .forEach(name -> names.remove(name.replace("_", "")));
    return names.stream()
        .filter(name -> !name.matches("_.*|cast_?as.*|count_?rows"))
        .sorted(Comparator.comparing(name -> name.contains("blob")))
        .map(name -> {
          String first = of(name).stream().findFirst().orElse("");
          return Completion.ofTemplate(
              Completion.Kind.FUNCTION,
              name,
              first,
              name + (first.startsWith("()") ? "()" : "(«»)"));
        })
        .toList();
  }
}
