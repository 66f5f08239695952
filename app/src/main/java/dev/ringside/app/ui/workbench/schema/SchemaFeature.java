package dev.ringside.app.ui.workbench.schema;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.workbench.design.Designers;
import dev.ringside.engine.schema.Keyspace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the schema tree, and all that can be done from it, to the window. */
public final class SchemaFeature {
  private final ClusterTreeModel tree;
  private final DiffModel diffs;
  private final Map<OpenCluster, SchemaView.Actions> actionsOf = new HashMap<>();

  /** Without commands for them, the tree has no lines for clusters, and shows only the first. */
  public SchemaFeature(
      Frame window,
      OpenClusters clusters,
      @Nullable Function<OpenCluster, List<Command>> clusterCommands) {
    diffs = new DiffModel(window.scope(), window.disk());
    tree = new ClusterTreeModel(clusters, clusterCommands != null);
    window
        .left()
        .add(
            "schema.title",
            () ->
                new SchemaView(
                    tree,
                    clusters,
                    actionsOf,
                    clusterCommands == null ? _ -> List.of() : clusterCommands));
  }

  public void addTo(Frame frame) {
    ViewScope scope = frame.scope();
    Designers designers = new Designers(frame);
    diffs.follow(scope, frame.scripts());
    SchemaActions actions = new SchemaActions(frame, designers, diffs);
    List.<Function<SchemaObject, List<Command>>>of(
            actions::looking, actions::generating, actions::designing, actions::destroying)
        .forEach(frame.schemaMenus()::add);

    Commands commands = frame.commands();
    BiFunction<String, Consumer<Keyspace>, Command> inKeyspace =
        (titleKey, action) ->
            commands
                .add(Section.SCHEMA, titleKey, () -> actions.likeliestKeyspace().ifPresent(action))
                .enabledIf(() -> actions.likeliestKeyspace().isPresent());
    List<Command> creating =
        List.of(
            commands
                .add(Section.SCHEMA, "design.newKeyspace", () -> designers.keyspace(null))
                .enabledIf(() -> scope.cluster().backend().getValue() != null),
            inKeyspace.apply("design.newTable", keyspace -> designers.table(keyspace, null)),
            inKeyspace.apply("design.newType", keyspace -> designers.type(keyspace, null)),
            commands
                .add(
                    Section.SCHEMA,
                    "design.newIndex",
                    () -> designers.index(requireNonNull(scope.focused()).table(), null, null))
                .enabledIf(() ->
                    Optional.ofNullable(scope.focused())
                        .filter(focus -> !focus.table().isView())
                        .isPresent()));
    commands.separate(Section.SCHEMA);
    List<Command> looking =
        List.of(
            inKeyspace.apply("diagram.open", keyspace -> DiagramView.open(keyspace, frame)),
            inKeyspace.apply(
                "diff.open", keyspace -> DiffView.open(diffs, keyspace.name(), frame)));
    commands.addToPalette(
        "schema.showRows",
        () ->
            scope.cluster().schema().getValue().keyspaces().stream()
                .sorted(Comparator.comparing(Keyspace::isSystem))
                .flatMap(keyspace -> keyspace.tables().stream())
                .map(table -> new Command(table.cql(), () -> actions.showRows(table)))
                .toList());
    actionsOf.put(
        scope.cluster(),
        new SchemaView.Actions(frame.schemaMenus(), actions::showRows, List.of(creating, looking)));
    tree.add(scope);
  }
}
