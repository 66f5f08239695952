package dev.ringside.app.ui.workbench.schema;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Menus;
import dev.ringside.app.ui.frame.commands.SchemaMenus;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.kit.NextFrame;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.kit.RoleBadge;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterMark;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.workbench.schema.ClusterTreeModel.Line;
import dev.ringside.app.ui.workbench.schema.ClusterTreeModel.Place;
import dev.ringside.app.ui.workbench.schema.SchemaModel.Branch;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The tree. A click on a table has its cluster's views follow it, and a double click shows its
 * rows. Whatever is done from a line is done in a tab of that line's cluster.
 */
final class SchemaView extends VBox {
  /** What can be done in one cluster's schema. */
  record Actions(SchemaMenus menus, Consumer<Table> showRows, List<List<Command>> general) {}

  private final ClusterTreeModel model;
  private final OpenClusters clusters;
  private final ViewScope scope;
  private final Map<OpenCluster, Actions> actions;
  private final NextFrame rebuilding = new NextFrame(this::rebuild);
  private boolean restoringSelection;
  @FXML private TextField filter;
  @FXML private Button more;
  @FXML private TreeView<Line> tree;
  @FXML private Label empty;

  SchemaView(
      ClusterTreeModel model,
      OpenClusters clusters,
      Map<OpenCluster, Actions> actions,
      Function<OpenCluster, List<Command>> clusterCommands) {
    this.model = model;
    this.clusters = clusters;
    this.actions = actions;
    scope = clusters.scope();
    Resources.inflate(this, "schema", scope.texts());
    filter.textProperty().bindBidirectional(model.filter());
    filter.setOnKeyPressed(event -> {
      if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
        tree.requestFocus();
        tree.getSelectionModel().selectFirst();
      }
    });
    more.setOnAction(_ -> Menus.showUnder(more, commandsOf(scope.cluster(), null)));
    tree.setRoot(new TreeItem<>());
    tree.setCellFactory(_ -> new LineCell());
    tree.getSelectionModel()
        .selectedItemProperty()
        .subscribe(_ ->
            selected()
                .filter(_ -> !restoringSelection)
                .ifPresent(line -> tableOf(line).ifPresent(line.cluster().focus()::pick)));
    tree.setOnKeyPressed(event -> {
      if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
        selected().ifPresent(this::enter);
      }
    });
    Menus.onRequest(
        tree,
        () -> {
          Line line = selected().orElse(null);
          if (line == null) {
            return commandsOf(scope.cluster(), null);
          }
          List<List<Command>> groups =
              new ArrayList<>(commandsOf(line.cluster(), line.branch().object()));
          if (line.isCluster()) {
            groups.addFirst(clusterCommands.apply(line.cluster()));
          }
          return groups;
        });
    Changes.onEach(model.revision(), rebuilding::start);
    Present.map(scope.follow(cluster -> cluster.focus().current()), Focus::table)
        .subscribe(_ -> select(wanted()));
    rebuilding.start();
  }

  private List<List<Command>> commandsOf(OpenCluster cluster, @Nullable SchemaObject object) {
    Actions own = actions.get(cluster);
    List<List<Command>> groups =
        own == null ? List.of() : object == null ? own.general() : own.menus().groupsFor(object);
    return groups.stream()
        .map(group -> group.stream().map(command -> command.after(() -> turnTo(cluster))).toList())
        .toList();
  }

  private void turnTo(OpenCluster cluster) {
    if (scope.cluster() != cluster) {
      clusters.turnTo(cluster);
    }
  }

  private void enter(Line line) {
    if (line.isCluster()) {
      clusters.show(line.cluster());
    }
    tableOf(line)
        .ifPresent(table -> {
          turnTo(line.cluster());
          requireNonNull(actions.get(line.cluster())).showRows().accept(table);
        });
  }

  private void rebuild() {
    Optional<Place> wanted = wanted();
    List<Line> roots = model.roots();
    int depthOpened = model.depthOpened(roots);
    empty.setVisible(model.isFiltered() && roots.isEmpty());
    empty.setManaged(empty.isVisible());
    restoringSelection = true;
    tree.getSelectionModel().clearSelection();
    tree.getRoot()
        .getChildren()
        .setAll(roots.stream().map(root -> item(root, depthOpened)).toList());
    select(wanted);
  }

  /** The table that the views follow, unless the user is at another line, or at a column of it. */
  private Optional<Place> wanted() {
    Focus focus = scope.focused();
    boolean stays =
        focus == null
            || selected()
                .filter(line ->
                    tree.isFocused()
                        && (line.cluster() != scope.cluster() || tableOf(line).isEmpty()))
                .isPresent()
            || selected()
                .filter(line -> line.cluster() == scope.cluster())
                .flatMap(SchemaView::tableOf)
                .filter(table -> table.id().equals(focus.table().id()))
                .isPresent();
    return stays
        ? selected().map(Line::place)
        : Optional.of(new Place(scope.cluster(), requireNonNull(focus).table().id().toString()));
  }

  /** A line that is not in view is not opened up for it. */
  private void select(Optional<Place> wanted) {
    restoringSelection = true;
    visible(tree.getRoot())
        .filter(item -> wanted.equals(Optional.of(item.getValue().place())))
        .findFirst()
        .ifPresentOrElse(
            tree.getSelectionModel()::select, tree.getSelectionModel()::clearSelection);
    restoringSelection = false;
  }

  private static Stream<TreeItem<Line>> visible(TreeItem<Line> parent) {
    return parent.getChildren().stream()
        .flatMap(item ->
            Stream.concat(Stream.of(item), item.isExpanded() ? visible(item) : Stream.empty()));
  }

  private TreeItem<Line> item(Line line, int depthOpened) {
    TreeItem<Line> item = new TreeItem<>(line);
    item.getChildren()
        .setAll(line.children().stream().map(child -> item(child, depthOpened - 1)).toList());
    item.setExpanded(model.isExpanded(line) || depthOpened > 0);
    item.expandedProperty().subscribe((_, open) -> model.setExpanded(line, open));
    return item;
  }

  private Optional<Line> selected() {
    return Optional.ofNullable(tree.getSelectionModel().getSelectedItem()).map(TreeItem::getValue);
  }

  private static Optional<Table> tableOf(Line line) {
    return Optional.ofNullable(line.branch().table());
  }

  private final class LineCell extends TreeCell<Line> {
    LineCell() {
      setPrefWidth(0);
      addEventFilter(
          MouseEvent.MOUSE_PRESSED,
          event -> {
            if (isEmpty()) {
              tree.getSelectionModel().clearSelection();
            } else if (event.getClickCount() == 2
                && event.isPrimaryButtonDown()
                && (getItem().isCluster() || tableOf(getItem()).isPresent())) {
              enter(getItem());
              event.consume();
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Line line, boolean isEmpty) {
      super.updateItem(line, isEmpty);
      if (isEmpty || line == null) {
        setGraphic(null);
        setAccessibleText(null);
        return;
      }
      Branch branch = line.branch();
      boolean heads = line.isCluster() || branch.object() instanceof SchemaObject.OfKeyspace;
      Label name = Parts.whole(Parts.oneLine(branch.name()), heads ? "strong" : "name");
      HBox drawn =
          Parts.styled(
              new HBox(name, Parts.spacer(), Parts.label(branch.detail(), "small", "muted")),
              "branch");
      if (line.isCluster()) {
        name.setGraphic(ClusterMark.of(line.cluster()));
        name.setMinWidth(0);
        drawn.getStyleClass().add("cluster-line");
      } else if (branch.object() instanceof SchemaObject.OfColumn own) {
        drawn
            .getChildren()
            .addFirst(requireNonNullElse(RoleBadge.of(own.column()), Parts.label("", "role")));
        drawn.getStyleClass().add("column-line");
      }
      setAccessibleText(Texts.dotted(name.getText(), branch.detail()));
      setGraphic(Parts.explained(drawn, getAccessibleText()));
    }
  }
}
