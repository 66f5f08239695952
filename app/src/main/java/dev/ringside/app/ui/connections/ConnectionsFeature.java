package dev.ringside.app.ui.connections;

import dev.ringside.app.core.ClusterShelf;
import dev.ringside.app.core.Connection;
import dev.ringside.app.core.Messages;
import dev.ringside.app.core.Remote;
import dev.ringside.app.core.SystemKeyspaces;
import dev.ringside.app.core.connect.SavedConnections;
import dev.ringside.app.core.connect.SystemKeychain;
import dev.ringside.app.ui.clusters.ClustersMenu;
import dev.ringside.app.ui.clusters.ClustersModel;
import dev.ringside.app.ui.forms.Form;
import dev.ringside.app.ui.forms.JobWindow;
import dev.ringside.app.ui.forms.Keyspaces;
import dev.ringside.app.ui.frame.Command;
import dev.ringside.app.ui.frame.Frame;
import dev.ringside.app.ui.frame.SchemaObject;
import dev.ringside.app.ui.frame.Section;
import dev.ringside.app.ui.kit.Explanation;
import dev.ringside.app.ui.kit.Meaning;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Sheet;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.model.Changes;
import dev.ringside.app.ui.model.Present;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.engine.schema.Keyspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Joins real clusters to the window: the dialog, the badge, the server's tab, and the copies to and
 * from a lab.
 */
public final class ConnectionsFeature {
  private final Frame frame;
  private final Workspace workspace;
  private final Texts texts;
  private final ConnectionsModel model;
  private final ClustersModel clusters;
  private final ClusterShelf shelf;
  private final ClustersMenu menu;

  private ConnectionsFeature(Frame frame, ClusterShelf shelf, SavedConnections saved) {
    this.frame = frame;
    this.workspace = frame.workspace();
    this.texts = frame.texts();
    this.shelf = shelf;
    model =
        new ConnectionsModel(
            workspace, saved, new QuestionDialogs(frame.dialogs(), workspace.ui()), frame.disk());
    clusters = new ClustersModel(workspace, shelf);
    menu = new ClustersMenu(clusters, workspace, frame.dialogs(), this::menuItems);
  }

  /** With the menu of clusters, which lists the connections too. */
  public static void install(Frame frame, ClusterShelf shelf) {
    Messages.speak(frame.texts().locale());
    SavedConnections saved =
        new SavedConnections(shelf.home(), new SystemKeychain(), shelf.connector());
    new ConnectionsFeature(frame, shelf, saved).join();
  }

  private void join() {
    frame.clusterTools().addAll(menu, badge());
    frame.commands().separate(Section.DATA);
    frame.commands().add(Section.DATA, "connect.command", this::edit);
    frame
        .commands()
        .add(Section.DATA, "lab.copy.command", () -> copyToLab(Keyspaces.usual(workspace)))
        .enabledIf(() -> model.remote().isPresent() && !Keyspaces.usual(workspace).isEmpty());
    frame
        .commands()
        .add(Section.DATA, "lab.apply.command", () -> apply(Keyspaces.usual(workspace)))
        .enabledIf(() -> canApply() && !Keyspaces.usual(workspace).isEmpty());
    frame
        .schemaMenus()
        .add(object ->
            object instanceof SchemaObject.OfKeyspace(Keyspace keyspace)
                    && !SystemKeyspaces.include(keyspace)
                ? List.of(
                    model.remote().isPresent()
                        ? new Command(
                            texts.get("lab.copy.command"), () -> copyToLab(keyspace.name()))
                        : new Command(texts.get("lab.apply.command"), () -> apply(keyspace.name()))
                            .enabledIf(this::canApply))
                : List.of());
    ServerModel server = new ServerModel(workspace);
    ObservableValue<Boolean> isRemote =
        Present.map(workspace.console().backend(), backend -> backend.remote().isPresent())
            .orElse(false);
    server
        .showing()
        .bind(
            frame
                .bottom()
                .add("server.title", () -> serverView(server))
                .availableWhile(isRemote)
                .showing());
  }

  private boolean canApply() {
    return model.remote().isEmpty() && !model.all().getValue().isEmpty();
  }

  private List<MenuItem> menuItems() {
    List<MenuItem> items = new ArrayList<>();
    for (Connection connection : model.all().getValue()) {
      boolean isOpen =
          model.remote().filter(remote -> remote.title().equals(connection.title())).isPresent();
      MenuItem item =
          Parts.item(connection.title(), () -> menu.leaving(() -> model.open(connection)));
      item.setGraphic(
          Parts.styled(
              new FontIcon(isOpen ? Feather.CHECK : Feather.GLOBE),
              "connection-icon",
              "connection-" + connection.get(Connection.Setting.COLOUR)));
      items.add(item);
    }
    items.add(Parts.item(texts.get("connect.command"), this::edit));
    return items;
  }

  private void edit() {
    menu.leaving(() -> ConnectionView.show(workspace, frame.dialogs(), model));
  }

  /** The whole toolbar takes the connection's colour. */
  private Label badge() {
    Label badge = Parts.whole("", "pill");
    badge.setId("connection-state");
    model.state().subscribe(state -> state.showIn(badge));
    Parts.showWhile(badge, badge.textProperty().isNotEmpty());
    Changes.onEach(
        workspace.console().backend(),
        () -> {
          List<String> styles = badge.getScene().getRoot().getStyleClass();
          styles.removeIf(style -> style.startsWith("connection-") || style.equals("coloured"));
          model
              .remote()
              .map(Remote::colour)
              .filter(colour -> !colour.isEmpty())
              .ifPresent(colour -> styles.addAll(List.of("coloured", "connection-" + colour)));
        });
    return badge;
  }

  private Node serverView(ServerModel server) {
    Button again = new Button(texts.get("server.again"));
    again.setOnAction(_ -> server.refresh());
    Button copy = new Button(texts.get("lab.copy.command"));
    copy.setId("copy-to-lab");
    copy.setOnAction(_ -> copyToLab(Keyspaces.usual(workspace)));
    HBox bar =
        Parts.styled(
            new HBox(
                Parts.label("system_views", "mono", "muted"),
                Parts.spacer(),
                Parts.styled(new HBox(again, copy), "group")),
            "view-bar");
    return new VBox(
        bar,
        Parts.named(new Sheet(server.lines(), _ -> {}), texts.get("server.title")),
        new Explanation(
            new SimpleObjectProperty<>(
                new Meaning(texts.get("server.hidden"), texts.get("server.hidden.detail")))));
  }

  private void copyToLab(String keyspace) {
    LabCopyModel copy = new LabCopyModel(workspace, shelf, model, keyspace);
    Form form = new Form(texts);
    form.row(
        "lab.copy.keyspace", Form.choice(copy.keyspace, Keyspaces.of(workspace), name -> name));
    form.row("lab.copy.name", Form.text(copy.labName, ""));
    form.row("lab.copy.rows", Form.text(copy.rows, ""));
    form.row("lab.copy.condition", Form.text(copy.condition, texts.get("lab.copy.example")));
    form.under(Form.note(texts.get("lab.copy.about")));
    JobWindow window = new JobWindow(frame.dialogs(), texts.get("lab.copy.title"), form, copy.job);
    Button start = window.action("lab.copy.start", copy.keyspace.isNotEmpty(), copy::copyToLab);
    Button open =
        window.action(
            "lab.copy.open",
            copy.made.isNotEmpty(),
            () -> {
              window.close();
              clusters.open(copy.made.get());
            });
    Parts.showWhile(start, copy.made.isEmpty());
    Parts.showWhile(open, copy.made.isNotEmpty());
    Stream.of(start, open)
        .forEach(button -> button.defaultButtonProperty().bind(button.visibleProperty()));
    window.show(680, 440);
  }

  private void apply(String keyspace) {
    LabCopyModel copy = new LabCopyModel(workspace, shelf, model, keyspace);
    ObjectProperty<Connection> target =
        new SimpleObjectProperty<>(model.all().getValue().getFirst());
    Form form = new Form(texts);
    form.row(
        "lab.copy.keyspace", Form.choice(copy.keyspace, Keyspaces.of(workspace), name -> name));
    form.row("lab.apply.to", Form.choice(target, model.all().getValue(), Connection::title));
    form.under(form.tick("export.withRows", copy.withRows));
    form.under(Form.note(texts.get("lab.apply.about")));
    JobWindow window = new JobWindow(frame.dialogs(), texts.get("lab.apply.title"), form, copy.job);
    window
        .action(
            "lab.apply.start",
            copy.keyspace.isNotEmpty(),
            () ->
                window
                    .dialogs()
                    .confirm(
                        texts.get("lab.apply.question", copy.keyspace.get(), target.get().title()),
                        texts.get(
                            copy.withRows.get() ? "lab.apply.withRows" : "lab.apply.schemaOnly"),
                        texts.get("lab.apply.start"),
                        () -> copy.applyTo(target.get())))
        .setDefaultButton(true);
    window.show(680, 360);
  }
}
