package dev.ringside.engine.assist.complete;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Mentions;
import dev.ringside.engine.assist.Templates;
import dev.ringside.engine.assist.complete.Completion.Kind;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOption;
import dev.ringside.engine.schema.TableOptions;
import dev.ringside.engine.types.Identifiers;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Completions of more than a word: statements, lists of columns, and options with their values. */
final class Snippets {
  static final Set<String> GENERIC_TYPES =
      Set.of("LIST", "SET", "MAP", "TUPLE", "VECTOR", "FROZEN");

  static final List<Completion> STATEMENTS =
      Stream.of(
              "SELECT * FROM «table» WHERE «key» = «value»;",
              "INSERT INTO «table» («columns») VALUES («values»);",
              "UPDATE «table» SET «column» = «value» WHERE «key» = «value»;",
              "DELETE FROM «table» WHERE «key» = «value»;",
              "CREATE KEYSPACE «name»\n  WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': «3»};",
              "CREATE TABLE «name» (\n  «id» «uuid»,\n  «at» «timestamp»,\n  «value» «text»,\n  PRIMARY KEY («id», «at»)\n);",
              "CREATE TYPE «name» («field» «text»);",
              "CREATE INDEX ON «table» («column») USING 'sai';",
              "BEGIN BATCH\n  «»\nAPPLY BATCH;")
          .map(Completion::snippet)
          .toList();

  private Snippets() {}

  static List<Completion> after(Mentions mentions, int index, Table table) {
    Lexeme previous = mentions.at(index - 1);
    boolean afterInto =
        mentions.at(index - (mentions.at(index - 2).is(".") ? 4 : 2)).is("INTO")
            && !previous.is(".");
    if (afterInto) {
      return List.of(
          Completion.snippet(
              "("
                  + Namespace.list(table.columns())
                  + ") VALUES ("
                  + String.join(", ", Collections.nCopies(table.columns().size(), "«?»"))
                  + ")"));
    } else if (previous.is("WHERE")) {
      return Stream.of(table.partitionKey(), table.primaryKey())
          .map(key -> Completion.snippet(Templates.conditions(key).replace("= ?", "= «?»")))
          .toList();
    }
    return previous.is("SELECT")
        ? List.of(Completion.of(Kind.SNIPPET, Namespace.list(table.columns()), ""))
        : List.of();
  }

  static List<Completion> optionsOf(List<Lexeme> statement) {
    Lexeme subject = Lexeme.at(statement, 1);
    Stream<String> names;
    if (subject.is("KEYSPACE")) {
      names = Stream.of("replication", "durable_writes");
    } else if (subject.is("NODE")) {
      names =
          statement.getFirst().is("ADD")
              ? Stream.of("dc", "rack", "tokens", "seeds", "replace")
              : Stream.of("seeds");
    } else if (subject.is("INDEX", "CUSTOM")) {
      names = Stream.of("options");
    } else {
      return Arrays.stream(TableOption.values())
          .map(option -> option(option.cql(), option.type().cql()))
          .toList();
    }
    return names.map(name -> option(name, "")).toList();
  }

  static List<Completion> valuesOf(String option, Context context) {
    List<String> datacenters =
        context.topology() == null ? List.of("«datacenter1»") : context.topology().datacenters();
    Stream<String> values =
        switch (option) {
          case "replication" ->
              Stream.of(
                  datacenters.stream()
                      .map(name -> Identifiers.quoteString(name) + ": «3»")
                      .collect(
                          Collectors.joining(", ", "{'class': 'NetworkTopologyStrategy', ", "}")),
                  "{'class': 'SimpleStrategy', 'replication_factor': «3»}");
          case "compaction" ->
              Stream.of(
                  "{'class': 'SizeTieredCompactionStrategy'}",
                  "{'class': 'LeveledCompactionStrategy'}",
                  "{'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': '«DAYS»', 'compaction_window_size': «1»}",
                  "{'class': 'UnifiedCompactionStrategy', 'scaling_parameters': '«T4»'}");
          case "compression" ->
              Stream.of(
                  "{'class': '«LZ4Compressor»', 'chunk_length_in_kb': «16»}", "{'enabled': false}");
          case "caching" -> Stream.of("{'keys': '«ALL»', 'rows_per_partition': '«NONE»'}");
          case "read_repair" -> Stream.of("'BLOCKING'", "'NONE'");
          case "options" ->
              Stream.of(
                  "{'case_sensitive': «false», 'normalize': «true», 'ascii': «true»}",
                  "{'similarity_function': '«COSINE»'}");
          default ->
              Arrays.stream(TableOption.values())
                  .filter(each -> each.cql().equals(option))
                  .map(each -> "«" + each.type().literal(TableOptions.DEFAULT.get(each)) + "»");
        };
    return values.map(Completion::snippet).toList();
  }

  private static Completion option(String name, String type) {
    return new Completion(Kind.OPTION, name, type, name + " = ", List.of());
  }
}
