package dev.ringside.app.ui.schema;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.core.SystemKeyspaces;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The schema as a tree, narrowed by the filter. */
public final class SchemaModel {
  /**
   * One line of the tree.
   *
   * @param id the same for the same thing in the next schema, so that it stays open
   * @param table what a click on the line follows, if anything
   */
  public record Branch(
      String id,
      String name,
      String detail,
      @Nullable Table table,
      @Nullable Column column,
      List<Branch> children) {
    Branch(String id, String name, String detail, List<Branch> children) {
      this(id, name, detail, null, null, children);
    }
  }

  private final Workspace workspace;
  private final Texts texts;
  private final StringProperty filter = new SimpleStringProperty("");
  private final ObjectProperty<List<Branch>> roots = new SimpleObjectProperty<>(List.of());

  public SchemaModel(Workspace workspace) {
    this.workspace = workspace;
    this.texts = workspace.texts();
    filter.subscribe(this::rebuild);
    workspace.console().schema().subscribe(_ -> rebuild());
  }

  public StringProperty filter() {
    return filter;
  }

  public ObservableValue<List<Branch>> roots() {
    return roots;
  }

  public void showRows(Table table) {
    workspace.console().perform("SELECT * FROM " + table.cql());
  }

  private void rebuild() {
    List<Branch> all = new ArrayList<>();
    List<Branch> system = new ArrayList<>();
    workspace
        .console()
        .schema()
        .getValue()
        .keyspaces()
        .forEach(
            keyspace -> (SystemKeyspaces.include(keyspace) ? system : all).add(branch(keyspace)));
    if (!system.isEmpty()) {
      all.add(new Branch("/system", texts.get("schema.system"), "", system));
    }
    roots.set(matching(all, filter.get().strip().toLowerCase(Locale.ROOT)));
  }

  /** A branch that matches stays whole; any other keeps only what matches below it. */
  private static List<Branch> matching(List<Branch> branches, String wanted) {
    List<Branch> kept = new ArrayList<>();
    for (Branch branch : branches) {
      boolean matches = branch.name().toLowerCase(Locale.ROOT).contains(wanted);
      List<Branch> children = matches ? branch.children() : matching(branch.children(), wanted);
      if (matches || !children.isEmpty()) {
        kept.add(
            new Branch(
                branch.id(),
                branch.name(),
                branch.detail(),
                branch.table(),
                branch.column(),
                children));
      }
    }
    return kept;
  }

  private Branch branch(Keyspace keyspace) {
    List<Branch> children = new ArrayList<>(keyspace.tables().stream().map(this::branch).toList());
    if (!keyspace.types().isEmpty()) {
      String id = keyspace.name() + "/types";
      children.add(
          new Branch(
              id,
              texts.get("schema.types"),
              Integer.toString(keyspace.types().size()),
              keyspace.types().stream().map(type -> branch(id, type)).toList()));
    }
    String factor =
        switch (keyspace.replication()) {
          case Replication.Simple simple -> texts.get("schema.factor", simple.factor());
          case Replication.NetworkTopology spread ->
              texts.get(
                  "schema.factor",
                  spread.factors().values().stream().map(String::valueOf).collect(joining(" + ")));
          case Replication.Local _ -> "";
        };
    return new Branch(keyspace.name(), keyspace.name(), factor, children);
  }

  private Branch branch(Table table) {
    Stream<Branch> columns =
        table.columns().stream()
            .map(column ->
                new Branch("", column.name(), column.type().cql(), table, column, List.of()));
    Stream<Branch> indexes =
        table.indexes().stream()
            .map(index ->
                new Branch(
                    "",
                    index.name(),
                    texts.get(index.isSai() ? "schema.sai" : "schema.index"),
                    table,
                    null,
                    List.of()));
    String detail =
        table.isView()
            ? texts.get("schema.view")
            : table.isCounter()
                ? texts.get("schema.counters")
                : texts.ifAny("count.indexes", table.indexes().size());
    return new Branch(
        table.id().toString(),
        table.name(),
        detail,
        table,
        null,
        Stream.concat(columns, indexes).toList());
  }

  private static Branch branch(String parent, UserType type) {
    return new Branch(
        parent + "/" + type.name(),
        type.name(),
        "",
        IntStream.range(0, type.fieldNames().size())
            .mapToObj(i ->
                new Branch("", type.fieldNames().get(i), type.fieldTypes().get(i).cql(), List.of()))
            .toList());
  }
}
