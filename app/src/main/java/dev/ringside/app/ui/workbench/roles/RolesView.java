package dev.ringside.app.ui.workbench.roles;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.CqlPreview;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.assist.check.Assistant;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The page of roles. Changes gather as CQL, which is shown, until they are applied. */
public final class RolesView extends VBox {
  private final RolesModel model;
  private final Frame frame;
  private final Texts texts;

  private RolesView(RolesModel model, Frame frame) {
    this.model = model;
    this.frame = frame;
    texts = frame.texts();
    HBox fields = new HBox();
    model.draft.subscribe(
        role -> fields.getChildren().setAll(role == null ? List.of() : List.of(fieldsOf(role))));
    fields.setMinHeight(32);
    PermissionGrid grid = new PermissionGrid(model, texts);
    grid.setPrefSize(940, 250);
    grid.disableProperty().bind(model.switchedOff);
    VBox right = Parts.styled(new VBox(fields, grid, legend()), "stack");
    VBox.setVgrow(grid, Priority.ALWAYS);
    HBox.setHgrow(right, Priority.ALWAYS);
    HBox upper = new HBox(12, list(), right);
    VBox.setVgrow(upper, Priority.ALWAYS);
    Parts.styled(this, "stack", "design", "roles")
        .getChildren()
        .addAll(switchOn(), upper, pending());
  }

  public static void show(Frame frame) {
    ViewScope tab = frame.scope().on(frame.scope().console());
    frame
        .dialogs()
        .show(
            frame.texts().get("roles.title", tab.clusterName()),
            new RolesView(new RolesModel(tab), frame));
  }

  private Node switchOn() {
    HBox bar =
        Parts.styled(
            new HBox(
                Parts.sentence(texts.get("roles.off")),
                Parts.spacer(),
                Parts.styled(
                    Parts.button(texts.get("roles.switchOn"), "switch-on", model::switchOn),
                    "accent")),
            "group");
    Parts.showWhile(bar, model.switchedOff);
    return bar;
  }

  private Node list() {
    ListView<String> list = Parts.named(new ListView<>(model.names), texts.get("roles.list"));
    list.setId("roles");
    list.setPrefSize(170, 100);
    list.setPlaceholder(new Label());
    Parts.drawItems(list, name -> Parts.label(Parts.oneLine(name)));
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe((_, name) -> Optional.ofNullable(name).ifPresent(model.chosen::set));
    model.chosen.subscribe(name -> list.getSelectionModel().select(name));
    StringProperty typed = new SimpleStringProperty("");
    TextField name = Parts.field("new-role", texts.get("roles.new"), typed);
    Runnable add =
        () -> {
          if (!typed.get().isBlank()) {
            model.add(typed.get().strip());
            typed.set("");
          }
        };
    name.setOnAction(_ -> add.run());
    HBox adding =
        new HBox(4, name, Parts.iconButton(Feather.PLUS, texts.get("roles.add"), "add-role", add));
    adding.disableProperty().bind(Bindings.isEmpty(model.names));
    VBox.setVgrow(list, Priority.ALWAYS);
    VBox left = Parts.styled(new VBox(list, adding), "stack");
    left.setMinWidth(170);
    left.setMaxWidth(170);
    return left;
  }

  private Node fieldsOf(RoleDraft role) {
    Form form = new Form(texts);
    PasswordField password = Parts.named(new PasswordField(), texts.get("roles.password"));
    password.setId("role-password");
    password.setPromptText(texts.get("roles.password"));
    password.textProperty().bindBidirectional(role.password);
    MenuButton memberOf = new MenuButton();
    memberOf.setId("member-of");
    memberOf.setMnemonicParsing(false);
    memberOf.setMaxWidth(240);
    memberOf
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    role.memberOf.isEmpty()
                        ? texts.get("roles.memberOfNone")
                        : texts.get(
                            "roles.memberOf", Parts.oneLine(String.join(", ", role.memberOf))),
                role.memberOf));
    memberOf.setDisable(model.names.size() < 2);
    Parts.fillOnShowing(
        memberOf,
        () ->
            model.names.stream()
                .filter(other -> !other.equals(role.name))
                .map(other -> membership(role, other))
                .toList());
    Button runAs = Parts.button(texts.get("roles.runAs"), "run-as", () -> runAs(role.name));
    runAs.disableProperty().bind(role.login.not().or(model.statements.isNotEqualTo(List.of())));
    HBox row =
        Parts.styled(
            new HBox(
                form.tick("roles.login", role.login),
                form.tick("roles.superuser", role.superuser),
                password,
                memberOf,
                form.tick("roles.drop", role.dropped),
                Parts.spacer(),
                runAs),
            "group");
    row.setSpacing(14);
    HBox.setHgrow(row, Priority.ALWAYS);
    return row;
  }

  private static MenuItem membership(RoleDraft role, String other) {
    CheckMenuItem item = new CheckMenuItem(Parts.oneLine(other));
    item.setMnemonicParsing(false);
    item.setSelected(role.memberOf.contains(other));
    item.setOnAction(_ -> {
      var _ = item.isSelected() ? role.memberOf.add(other) : role.memberOf.remove(other);
    });
    return item;
  }

  private void runAs(String role) {
    if (!frame.scope().isRemote()) {
      model.runTabAs(role, "");
      return;
    }
    PasswordField password = Parts.named(new PasswordField(), texts.get("roles.passwordOf", role));
    password.setId("login-password");
    new Dialogs(getScene().getWindow(), texts)
        .form(
            texts.get("roles.passwordOf", role),
            new VBox(password),
            texts.get("dialog.ok"),
            password.textProperty().isNotEmpty(),
            () -> model.runTabAs(role, password.getText()));
  }

  private Node legend() {
    Button owner =
        Parts.button(texts.get("roles.runAsNone"), "run-as-none", () -> model.runTabAs(null, ""));
    Parts.showWhile(
        owner,
        frame.scope().console().role().map(role -> !role.isEmpty() && !frame.scope().isRemote()));
    HBox legend =
        Parts.styled(
            new HBox(
                new Form(texts).tick("roles.everything", model.everyResource),
                Parts.label(texts.get("roles.legend"), "small", "muted"),
                Parts.spacer(),
                owner),
            "group");
    legend.setMinHeight(30);
    return legend;
  }

  private Node pending() {
    CqlPreview preview =
        new CqlPreview(
            model.statements.map(all ->
                all.isEmpty()
                    ? "-- " + texts.get("design.nothing")
                    : Secrets.hide(String.join(";\n", all) + ";")),
            texts);
    preview.setPrefHeight(96);
    preview.setMinHeight(96);
    HBox.setHgrow(preview, Priority.ALWAYS);
    Button apply =
        Parts.styled(Parts.button(texts.get("roles.apply"), "apply-roles", this::apply), "accent");
    Button discard = Parts.button(texts.get("roles.discard"), "discard-roles", model::discard);
    HBox buttons = Parts.styled(new HBox(apply, discard), "group");
    buttons.disableProperty().bind(model.busy.or(model.statements.isEqualTo(List.of())));
    Label status = Form.sentence(model.status);
    status.setId("roles-status");
    VBox side = Parts.styled(new VBox(buttons, status), "stack");
    side.setMinWidth(380);
    side.setMaxWidth(380);
    return new HBox(12, preview, side);
  }

  private void apply() {
    List<String> drops = model.statements.get().stream().filter(Assistant::destroys).toList();
    if (drops.isEmpty()) {
      model.apply();
    } else {
      frame.confirmDestroying(drops, model::apply);
    }
  }
}
