package dev.ringside.engine.lab.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.api.Session;
import dev.ringside.engine.assist.MaskedDefinition;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes keyspaces, types and tables in a cluster that is to hold Cassandra's files. A script may be
 * anyone's, so nothing else of it is run. Every node is a replica of everything.
 */
public final class Definitions {
  /** For what no name is known of. */
  static final String KEYSPACE = "files";

  private final Session session;
  private final int nodes;
  private final List<String> done = new ArrayList<>();

  public Definitions(Session session, int nodes) {
    this.session = session;
    this.nodes = nodes;
  }

  /** What has been run so far. */
  public List<String> statements() {
    return List.copyOf(done);
  }

  /** Returns the tables that it defines, new or not. Each refusal is passed to the listener. */
  List<Table> run(List<String> statements, @Nullable String usual, Consumer<Message> onRefusal) {
    String current = requireNonNullElse(usual, KEYSPACE);
    Set<UUID> known = new HashSet<>();
    List<UUID> tables = new ArrayList<>();
    for (String text : statements) {
      try {
        switch (CqlParser.parse(text)) {
          case Statement.Use use -> current = use.keyspace().text();
          case SchemaStatement.CreateType type -> define(text, type.name(), current, onRefusal);
          case SchemaStatement.CreateTable create -> {
            Table table = find(create.name(), current);
            if (table == null) {
              define(text, create.name(), current, onRefusal);
            } else {
              known.add(table.id());
            }
            tables.add(requireNonNull(find(create.name(), current)).id());
          }
          case SchemaStatement.AlterTable alter -> {
            Table table = find(alter.name(), current);
            if (table != null && !known.contains(table.id())) {
              define(text, alter.name(), current, onRefusal);
            }
          }
          default -> {}
        }
      } catch (CqlException e) {
        if (e.code() != ErrorCode.ALREADY_EXISTS
            && text.matches("(?is)(CREATE\\s+(TYPE|TABLE)|ALTER\\s+TABLE)\\b.*")) {
          onRefusal.accept(e.message());
        }
      }
    }
    return tables.stream().map(id -> requireNonNull(session.schema().table(id))).toList();
  }

  private @Nullable Table find(QualifiedName name, String current) {
    String keyspace = keyspaceOf(name, current);
    return SystemKeyspaces.isReserved(keyspace)
        ? null
        : session.schema().table(keyspace, name.name().text());
  }

  private static String keyspaceOf(QualifiedName name, String current) {
    return name.keyspace() == null ? current : name.keyspace().text();
  }

  private void define(
      String text, QualifiedName name, String current, Consumer<Message> onRefusal) {
    String keyspace = Identifiers.quoteIfNeeded(keyspaceOf(name, current));
    execute(
        "CREATE KEYSPACE IF NOT EXISTS %s WITH replication = {'class': 'SimpleStrategy', 'replication_factor': %d}"
            .formatted(keyspace, nodes));
    execute("USE " + keyspace);
    MaskedDefinition definition = MaskedDefinition.of(text);
    if (!definition.plain().isEmpty()) {
      execute(definition.plain());
    }
    for (String mask : definition.masks()) {
      if (!done.contains(MaskedDefinition.SWITCH_ON)) {
        execute(MaskedDefinition.SWITCH_ON);
      }
      try {
        execute(mask);
      } catch (CqlException e) {
        onRefusal.accept(CommonMessage.ABOUT.of(mask, e.message()));
      }
    }
  }

  private void execute(String statement) {
    session.execute(statement);
    done.add(statement);
  }
}
