package dev.ringside.engine.assist.complete;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Mentions;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.complete.Completion.Kind;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.cql.text.Expectation;
import dev.ringside.engine.cql.text.Expectation.Slot;
import dev.ringside.engine.cql.text.Highlighter;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills what the grammar expects at a place with what the schema has. */
public final class Completer {
  /** The walk through the grammar takes some microseconds a token. */
  private static final int LONGEST_BEGINNING = 50_000;

  private final Context context;
  private final Mentions mentions;
  private final int index;
  private final Lexeme previous;
  private final List<Completion> options = new ArrayList<>();

  private Completer(String statement, Stretch word, Context context) {
    this.context = context;
    mentions = new Mentions(Lexeme.of(statement), context);
    index = (int) mentions.tokens().stream().filter(token -> token.end() <= word.start()).count();
    previous = mentions.at(index - 1);
  }

  public static Completions complete(String statement, int caret, Context context) {
    Lexeme last =
        Lexeme.withComments(statement.substring(0, caret)).stream()
            .filter(token -> token.end() == caret)
            .findFirst()
            .orElse(Lexeme.NONE);
    if (last != Lexeme.NONE && !last.isName() && last.style() != Highlighter.Style.SYMBOL) {
      return new Completions(new Stretch(caret, caret), List.of());
    }
    boolean closesQuote = last.text().startsWith("\"") && statement.startsWith("\"", caret);
    Stretch word =
        new Stretch(last.isName() ? last.start() : caret, closesQuote ? caret + 1 : caret);
    String typed = last.isName() ? last.name().toLowerCase(Locale.ROOT) : "";
    return new Completions(
        word,
        candidates(statement, word, context).stream()
            .filter(option -> rank(option, typed) >= 0)
            .sorted(Comparator.comparingInt(option -> rank(option, typed)))
            .toList());
  }

  /** All that could stand in the place of a word. */
  public static List<Completion> candidates(String statement, Stretch word, Context context) {
    Completer completer = new Completer(statement, word, context);
    if (completer.index > 0 && ScriptSplitter.isCommand(statement)) {
      completer.addArguments();
    } else if (word.start() <= LONGEST_BEGINNING) {
      completer.add(Expectation.after(statement.substring(0, word.start())));
    }
    return completer.options.stream().distinct().toList();
  }

  /** The word itself comes first, then what begins with it, then names that hold it. */
  private static int rank(Completion option, String typed) {
    String label = option.label().replace("\"", "").toLowerCase(Locale.ROOT);
    boolean isName = option.kind().compareTo(Kind.KEYWORD) < 0;
    return label.equals(typed)
        ? 0
        : label.startsWith(typed)
            ? 1
            : isName && typed.length() > 1 && label.contains(typed) ? 2 : -1;
  }

  private void add(Expectation expected) {
    expected.slots().forEach(this::fill);
    if (mentions.at(0).is("NODETOOL") && previous.is("ON")) {
      addNodes();
    }
    Keyspace home = mentions.home();
    if (previous.is("SFUNC", "FINALFUNC") && home != null) {
      addRoutines(home, SchemaElement.FUNCTION);
    } else if (previous.is("LANGUAGE")
        && mentions.at(0).is("CREATE")
        && expected.keywords().isEmpty()) {
      options.add(Completion.of(Kind.KEYWORD, "java", ""));
    }
    addKeywords(expected.keywords());
    if (index == 0 && !expected.keywords().isEmpty()) {
      addKeywords(Expectation.shellCommands());
      options.addAll(Snippets.STATEMENTS);
    }
    if (!Collections.disjoint(expected.slots(), Set.of(Slot.SELECTION, Slot.TERM, Slot.FIELD))) {
      addFunctions(expected.slots());
    }
    Table table = mentions.table(index);
    if (table != null) {
      options.addAll(Snippets.after(mentions, index, table));
    }
  }

  private void addFunctions(Set<Slot> slots) {
    boolean begins =
        !previous.is(".") && !Collections.disjoint(slots, Set.of(Slot.SELECTION, Slot.TERM));
    Keyspace home = Signatures.home(mentions, index);
    if (home != null && (begins || previous.is("."))) {
      options.addAll(Signatures.completions(home, slots.contains(Slot.SELECTION)));
    }
    if (begins) {
      options.addAll(Signatures.completions(slots.contains(Slot.SELECTION)));
    }
  }

  private void addRoutines(Keyspace keyspace, SchemaElement kind) {
    keyspace.routines().stream()
        .filter(routine -> routine.kind() == kind)
        .forEach(
            routine -> options.add(named(Kind.FUNCTION, routine.name(), Signatures.of(routine))));
  }

  private void fill(Slot slot) {
    switch (slot) {
      case COLUMN, SELECTION, FIELD -> {
        if (previous.is(".")) {
          addFields(mentions.typeOfPath(index - 2));
        } else if (previous.is("AS")) {
          addTypes();
        } else {
          addColumns();
        }
      }
      case TERM -> {
        int opener = mentions.opener(index);
        if (previous.is("{", ",") && mentions.at(opener).is("{")) {
          addFields(mentions.typeOfValue(opener));
        }
      }
      case ELEMENT -> addElements();
      case WHOLE -> {
        if (previous.is("NODE")) {
          addNodes();
        } else {
          addKeyspaces();
        }
      }
      case TYPE -> addTypes();
      case NODE -> addNodes();
      case OPTION ->
          options.addAll(
              previous.is("=")
                  ? Snippets.valuesOf(mentions.at(index - 2).name(), context)
                  : Snippets.optionsOf(mentions.tokens()));
    }
  }

  private void addColumns() {
    Table table = mentions.table(index);
    if (mentions.at(0).is("CREATE") && mentions.at(1).is("TABLE", "COLUMNFAMILY")) {
      // The table is not there yet, so its columns are the words that begin its parts.
      int body =
          IntStream.range(0, index).filter(i -> mentions.at(i).is("(")).findFirst().orElse(index);
      IntStream.range(body + 1, index)
          .filter(i ->
              mentions.at(i - 1).is("(", ",")
                  && mentions.at(i + 1).isName()
                  && !mentions.at(i).is("PRIMARY")
                  && mentions.opener(i) == body)
          .forEach(i ->
              options.add(
                  Completion.of(Kind.REGULAR, mentions.at(i).text(), mentions.at(i + 1).text())));
    } else if (table != null) {
      boolean assigns =
          mentions.tokens().subList(0, index).reversed().stream()
              .filter(token -> token.is("SET", "WHERE", "INSERT", "DELETE"))
              .findFirst()
              .orElse(Lexeme.NONE)
              .is("SET");
      table.columns().stream()
          .filter(column -> !assigns || !column.isPrimaryKey())
          .map(Completion::of)
          .forEach(options::add);
    }
  }

  private void addFields(@Nullable CqlType type) {
    if (type instanceof UserType user) {
      for (int i = 0; i < user.fieldNames().size(); i++) {
        options.add(named(Kind.FIELD, user.fieldNames().get(i), user.fieldTypes().get(i).cql()));
      }
    }
  }

  private void addElements() {
    Keyspace keyspace = mentions.keyspaceOf(index);
    Lexeme kind =
        mentions.tokens().subList(0, index).reversed().stream()
            .filter(token ->
                token.is("TABLE", "VIEW", "TYPE", "INDEX", "FUNCTION", "AGGREGATE", "ON", "FROM"))
            .findFirst()
            .orElse(Lexeme.NONE);
    boolean isNew = mentions.at(0).is("CREATE") && !kind.is("ON", "FROM");
    if (keyspace != null && !isNew) {
      if (kind.is("TYPE")) {
        addUserTypes(keyspace);
      } else if (kind.is("FUNCTION", "AGGREGATE")) {
        addRoutines(
            keyspace, kind.is("FUNCTION") ? SchemaElement.FUNCTION : SchemaElement.AGGREGATE);
      } else if (kind.is("INDEX")) {
        keyspace
            .tables()
            .forEach(table ->
                table
                    .indexes()
                    .forEach(each -> options.add(named(Kind.INDEX, each.name(), table.name()))));
      } else {
        keyspace.tables().stream()
            .filter(table -> !kind.is("TABLE", "VIEW") || table.isView() == kind.is("VIEW"))
            .forEach(table -> options.add(named(Kind.TABLE, table.name(), keyspace.name())));
      }
    }
    if (!previous.is(".")) {
      addKeyspaces();
    }
    if (keyspace == null
        && !previous.is(".")
        && !isNew
        && !kind.is("TYPE", "INDEX", "FUNCTION", "AGGREGATE")) {
      context.schema().keyspaces().stream()
          .filter(each -> !SystemKeyspaces.isReserved(each.name()))
          .forEach(each ->
              each.tables()
                  .forEach(table -> options.add(Completion.of(Kind.TABLE, table.cql(), ""))));
    }
  }

  private void addKeyspaces() {
    context.schema().keyspaces().stream()
        .map(Keyspace::name)
        .sorted(Comparator.comparing(SystemKeyspaces::isReserved))
        .forEach(name -> options.add(named(Kind.KEYSPACE, name, "")));
  }

  private void addTypes() {
    Arrays.stream(NativeType.values())
        .forEach(type -> options.add(Completion.of(Kind.TYPE, type.cql(), "")));
    Keyspace home = mentions.home();
    if (home != null) {
      addUserTypes(home);
    }
  }

  private void addUserTypes(Keyspace keyspace) {
    keyspace.types().forEach(type -> options.add(named(Kind.TYPE, type.name(), keyspace.name())));
  }

  private void addNodes() {
    if (context.topology() != null) {
      context
          .topology()
          .members()
          .forEach(member ->
              options.add(
                  Completion.of(
                      Kind.NODE, member.id().name(), member.datacenter() + " " + member.rack())));
    }
  }

  private void addArguments() {
    if (previous.is("CONSISTENCY")) {
      addKeywords(
          Arrays.stream(Consistency.values())
              .filter(level -> level.isSerial() || !mentions.at(0).is("SERIAL"))
              .map(Consistency::name)
              .toList());
    } else if (previous.is("SERIAL") && index == 1) {
      addKeywords(List.of("CONSISTENCY"));
    } else if (previous.is("COORDINATOR")) {
      addNodes();
      addKeywords(List.of("AUTO"));
    } else if (previous.is("PAGING", "TRACING", "EXPAND")) {
      addKeywords(List.of("ON", "OFF"));
    } else if (previous.is("SHOW")) {
      addKeywords(List.of("VERSION", "HOST", "SESSION"));
    } else if (mentions.at(0).is("COPY") && previous.is("COPY", ".")) {
      addElements();
    } else if (mentions.at(0).is("COPY") && previous.is("(", ",")) {
      addColumns();
    }
  }

  /** In lower case for someone who writes so. */
  private void addKeywords(List<String> keywords) {
    String first = mentions.at(0).text();
    boolean lower = index > 0 && first.equals(first.toLowerCase(Locale.ROOT));
    for (String keyword : keywords) {
      boolean isType = Snippets.GENERIC_TYPES.contains(keyword) && index > 0;
      String text = lower || isType ? keyword.toLowerCase(Locale.ROOT) : keyword;
      if (!isType) {
        options.add(Completion.of(Kind.KEYWORD, text, ""));
      } else if (options.stream().anyMatch(option -> option.kind() == Kind.TYPE)) {
        options.add(Completion.ofTemplate(Kind.TYPE, text, "", text + "<«»>"));
      } else if (!previous.is("(")) {
        options.add(Completion.of(Kind.KEYWORD, lower ? text : keyword, ""));
      }
    }
  }

  private static Completion named(Kind kind, String name, String detail) {
    return Completion.of(kind, Identifiers.quoteIfNeeded(name), detail);
  }
}
