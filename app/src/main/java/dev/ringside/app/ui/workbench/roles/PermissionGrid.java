package dev.ringside.app.ui.workbench.roles;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.access.Resource;
import dev.ringside.engine.cql.tree.Permission;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** What one role may do: a row for each resource, and a tick for each permission that applies. */
final class PermissionGrid extends TableView<Resource> {
  private static final PseudoClass INHERITED = PseudoClass.getPseudoClass("inherited");
  private static final double LETTER_WIDTH = 7;

  private final RolesModel model;
  private final Texts texts;

  PermissionGrid(RolesModel model, Texts texts) {
    this.model = model;
    this.texts = texts;
    Parts.styled(this, "file-preview", "permissions");
    setId("permissions");
    setAccessibleText(texts.get("roles.grid"));
    setFixedCellSize(26);
    setPlaceholder(new Label());
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    addColumn(
            texts.get("roles.resource"),
            on ->
                Parts.explained(
                    Parts.label(Parts.oneLine(on.cql()), "depth-" + depth(on)), on.cql()))
        .setMinWidth(180);
    for (Permission permission : Permission.values()) {
      TableColumn<Resource, Resource> column =
          addColumn(
              permission.name(),
              on ->
                  on.kind().permissions().contains(permission)
                      ? tick(new RoleDraft.Grant(on, permission))
                      : null);
      column.getStyleClass().add("permission");
      column.setMinWidth(16 + LETTER_WIDTH * permission.name().length());
      column.setMaxWidth(column.getMinWidth());
    }
    Runnable fill =
        () -> {
          getItems().setAll(model.resources());
          refresh();
        };
    model.draft.subscribe(_ -> fill.run());
    model.everyResource.subscribe((_, _) -> fill.run());
  }

  private static int depth(Resource on) {
    return Math.min(2, on.withParents().size() - 1);
  }

  private TableColumn<Resource, Resource> addColumn(
      String name, Function<Resource, @Nullable Node> drawing) {
    TableColumn<Resource, Resource> column = new TableColumn<>(name);
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(_ ->
        new TableCell<>() {
          @Override
          protected void updateItem(@Nullable Resource on, boolean empty) {
            super.updateItem(on, empty);
            setGraphic(on == null ? null : drawing.apply(on));
          }
        });
    getColumns().add(column);
    return column;
  }

  /** A hollow tick is a permission that comes from elsewhere. It can be granted here as well. */
  private @Nullable Node tick(RoleDraft.Grant grant) {
    RoleDraft role = model.draft.get();
    if (role == null) {
      return null;
    }
    CheckBox box = Parts.named(new CheckBox(), grant.permission() + " ON " + grant.on().cql());
    box.setId(
        (grant.permission()
                + "-"
                + grant.on().kind()
                + "-"
                + grant.on().keyspace()
                + grant.on().name())
            .toLowerCase(Locale.ROOT));
    box.setSelected(role.grants.contains(grant));
    box.setOnAction(_ -> {
      var _ = box.isSelected() ? role.grants.add(grant) : role.grants.remove(grant);
    });
    Supplier<Optional<String>> through =
        () -> role.superuser.get() ? Optional.of("SUPERUSER") : role.heldThrough(grant);
    BooleanBinding inherited =
        Bindings.createBooleanBinding(() -> through.get().isPresent(), role.grants, role.superuser);
    inherited.subscribe(held -> box.pseudoClassStateChanged(INHERITED, held));
    // The role holds the binding only weakly.
    box.setUserData(inherited);
    return Parts.explained(
        box,
        () ->
            through
                .get()
                .map(source -> texts.get("roles.through", source))
                .orElse(box.getAccessibleText()));
  }
}
