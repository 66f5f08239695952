package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.lab.restore.RestoreMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Node;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.Topology;
import dev.ringside.engine.types.NativeType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One command's arguments, and the node that it runs on. */
final class Invocation {
  private static final Pattern OPTION = Pattern.compile("\\[(-[-\\w|.]+)( [A-Z]+)?]");

  /** Where warnings go, whether the statement has ON, and the folders that it may name. */
  record Asker(Recorder recorder, boolean namesNode, Function<String, Path> paths) {}

  private final Surroundings surroundings;
  private final Machines machines;
  private final Node node;
  private final Command command;
  private final Asker asker;
  private final Map<String, String> options = new HashMap<>();
  private final List<String> arguments = new ArrayList<>();

  Invocation(
      Surroundings surroundings,
      Machines machines,
      Node node,
      Command command,
      List<String> words,
      Asker asker) {
    this.surroundings = surroundings;
    this.machines = machines;
    this.node = node;
    this.command = command;
    this.asker = asker;
    boolean optionsEnded = false;
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (optionsEnded || !word.matches("--|--?[a-zA-Z].*")) {
        arguments.add(word);
      } else if (word.equals("--")) {
        optionsEnded = true;
      } else {
        takeOption(word, rest);
      }
    }
    String positional = OPTION.matcher(command.usage()).replaceAll("").strip();
    List<String> wanted = positional.isEmpty() ? List.of() : List.of(positional.split(" +"));
    if (arguments.size() < wanted.stream().filter(word -> !word.startsWith("[")).count()
        || (arguments.size() > wanted.size() && !positional.contains("..."))) {
      throw misuse(NodetoolMessage.WRONG_ARGUMENT_COUNT.of());
    }
  }

  private void takeOption(String word, Iterator<String> rest) {
    MatchResult known =
        OPTION
            .matcher(command.usage())
            .results()
            .filter(option -> List.of(option.group(1).split("\\|")).contains(word))
            .findFirst()
            .orElseThrow(() -> misuse(NodetoolMessage.NO_SUCH_OPTION.of(word)));
    if (known.group(2) != null && !rest.hasNext()) {
      throw misuse(NodetoolMessage.OPTION_NEEDS_VALUE.of(word));
    }
    String value = known.group(2) == null ? "" : rest.next();
    List.of(known.group(1).split("\\|")).forEach(spelling -> options.put(spelling, value));
  }

  CqlException misuse(Message problem) {
    return CqlException.invalid(NodetoolMessage.USAGE.of(problem, command.synopsis()));
  }

  Surroundings surroundings() {
    return surroundings;
  }

  Machines machines() {
    return machines;
  }

  Node node() {
    return node;
  }

  boolean namesNode() {
    return asker.namesNode();
  }

  /** The node that is named, or else all that run. */
  List<Node> targets() {
    return namesNode() ? List.of(node) : machines.runningNodes();
  }

  Promise<Done> onTargets(Function<Node, Promise<Done>> work) {
    return Promise.all(
            targets().stream().map(target -> target.track(() -> work.apply(target))).toList())
        .asDone();
  }

  void warnOfNodesLeftOut() {
    machines.all().stream()
        .filter(machine -> !namesNode() && machine.node() == null)
        .forEach(machine -> warn(RestoreMessage.NODE_LEFT_OUT.of(machine.id())));
  }

  void warn(Message warning) {
    asker.recorder().warn(warning);
  }

  Path path(String name) {
    return asker.paths().apply(name);
  }

  Topology topology() {
    return surroundings.catalog().topology();
  }

  boolean has(String option) {
    return options.containsKey(option);
  }

  @Nullable String option(String option) {
    return options.get(option);
  }

  List<String> arguments() {
    return arguments;
  }

  List<Keyspace> allKeyspaces() {
    return surroundings.catalog().schema().keyspaces();
  }

  /** A name is taken as it is written and, failing that, as CQL would fold it. */
  Keyspace keyspace(String name) {
    return named(
        name,
        allKeyspaces(),
        Keyspace::name,
        SchemaElement.KEYSPACE,
        NodetoolMessage.THE_CLUSTER.of());
  }

  Table table(String keyspace, String name) {
    Table table =
        named(
            name,
            keyspace(keyspace).tables(),
            Table::name,
            SchemaElement.TABLE,
            NodetoolMessage.KEYSPACE.of(keyspace));
    asker.recorder().subject(table, null, List.of());
    return table;
  }

  static <T> T named(
      String name, List<T> all, Function<T, String> nameOf, SchemaElement kind, Message owner) {
    return Stream.of(name, name.toLowerCase(Locale.ROOT))
        .flatMap(spelling -> all.stream().filter(each -> nameOf.apply(each).equals(spelling)))
        .findFirst()
        .orElseThrow(() ->
            CqlException.invalid(
                NodetoolMessage.NOT_FOUND.of(
                    kind.of(),
                    name,
                    owner,
                    all.isEmpty()
                        ? NodetoolMessage.NONE.of()
                        : all.stream().limit(20).map(nameOf).collect(Collectors.joining(", ")))));
  }

  /**
   * For {@code [KEYSPACE [TABLE...]]}, or {@code KEYSPACE.TABLE}: all tables where none is named.
   */
  List<Table> tables() {
    if (arguments.isEmpty()) {
      return allKeyspaces().stream().flatMap(keyspace -> keyspace.tables().stream()).toList();
    }
    if (arguments.size() == 1) {
      return tablesAt(arguments.getFirst());
    }
    return arguments.stream().skip(1).map(name -> table(arguments.getFirst(), name)).toList();
  }

  /** A keyspace's tables, or the one of {@code KEYSPACE.TABLE}. */
  List<Table> tablesAt(String path) {
    int dot = path.indexOf('.');
    return dot < 0
        ? keyspace(path).tables()
        : List.of(table(path.substring(0, dot), path.substring(dot + 1)));
  }

  List<TableStore> stores() {
    return tables().stream().map(node.storage()::store).toList();
  }

  /** A key as nodetool spells it: values without quotes, with colons between them. */
  PartitionKey key(Table table, String text) {
    List<Column> columns = table.partitionKey();
    List<String> parts =
        columns.size() == 1
            ? List.of(text)
            : Stream.of(text.split("(?<!\\\\):", -1))
                .map(part -> part.replace("\\:", ":"))
                .toList();
    if (parts.size() != columns.size()) {
      throw misuse(NodetoolMessage.WRONG_KEY_PARTS.of(table.cql(), columns.size()));
    }
    return PartitionKey.ofParts(
        columns.stream()
            .map(column ->
                column.type() instanceof NativeType scalar
                    ? scalar.parse(parts.get(column.position()))
                    : NativeType.BLOB.parse(parts.get(column.position())))
            .toArray(byte[][]::new));
  }

  /** A node by its name, its address or its host id. */
  Member member(String word) {
    return topology().members().stream()
        .filter(member ->
            Stream.of(member.id().name(), member.id().address(), member.hostId().toString())
                .anyMatch(word::equalsIgnoreCase))
        .findFirst()
        .orElseThrow(() -> misuse(NodetoolMessage.NO_SUCH_NODE.of(word)));
  }

  /** The nodes that this one has heard of, itself included. */
  List<Member> knownMembers() {
    return topology().members().stream()
        .filter(member -> node.gossiper().knows(member.id()))
        .toList();
  }
}
