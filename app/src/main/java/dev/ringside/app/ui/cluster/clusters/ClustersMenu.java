package dev.ringside.app.ui.cluster.clusters;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Menus;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterMark;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu of clusters. Picking one goes to a tab of it. Whatever destroys data asks first. */
public final class ClustersMenu extends MenuButton {
  /** What other features add to it. */
  public record Additions(
      Supplier<List<Command>> moves, Command connect, Supplier<Command> close) {}

  private final ClustersModel model;
  private final OpenClusters clusters;
  private final ViewScope scope;
  private final Dialogs dialogs;
  private final Texts texts;
  private final Additions additions;

  public ClustersMenu(
      ClustersModel model, OpenClusters clusters, Frame frame, Additions additions) {
    this.model = model;
    this.clusters = clusters;
    this.additions = additions;
    scope = frame.scope();
    dialogs = frame.dialogs();
    texts = scope.texts();
    setId("clusters");
    setMnemonicParsing(false);
    setMaxWidth(180);
    var _ = ClusterMark.showIn(this, scope);
    Parts.fillOnShowing(this, this::items);
  }

  private MenuItem itemOf(OpenCluster cluster) {
    MenuItem item =
        Parts.item(cluster.target().getValue().name(texts), () -> clusters.show(cluster));
    item.setGraphic(
        cluster == scope.cluster() ? new FontIcon(Feather.CHECK) : ClusterMark.of(cluster));
    return item;
  }

  private List<MenuItem> items() {
    String current = model.current();
    Backend backend = scope.cluster().backend().getValue();
    boolean isOpen = backend != null && backend.takesLabStatements();
    List<MenuItem> items =
        new ArrayList<>(clusters.listed().getValue().stream().map(this::itemOf).toList());
    Menu moves = new Menu(texts.get("tab.move.menu"));
    moves.getItems().setAll(Menus.items(List.of(additions.moves().get())));
    moves.setDisable(moves.getItems().isEmpty());
    items.addAll(
        List.of(
            new SeparatorMenuItem(),
            moves,
            additions.close().get().menuItem(),
            new SeparatorMenuItem(),
            additions.connect().menuItem()));
    items.add(
        Parts.item(
            texts.get("clusters.new"),
            () ->
                new NewClusterDialog(dialogs, name -> model.objectionTo(name, false), model::create)
                    .show()));
    items.add(
        when(
            isOpen,
            "clusters.duplicate",
            () -> askForName("clusters.duplicate.question", false, model::duplicate)));
    items.add(
        when(
            current != null && !current.equals(model.demoName()),
            "clusters.rename",
            () -> askForName("clusters.rename.question", false, model::rename)));
    items.add(new SeparatorMenuItem());
    items.add(
        when(
            backend != null && backend.timeline().isPresent(),
            "clusters.checkpoint",
            () -> askForName("clusters.checkpoint.question", true, model::saveCheckpoint)));
    items.add(checkpoints("clusters.restore", model::restore));
    items.add(checkpoints("clusters.forget", model::deleteCheckpoint));
    items.add(new SeparatorMenuItem());
    items.add(
        when(
            current != null,
            "clusters.reset",
            () -> confirm("clusters.reset", getText(), model::reset)));
    items.add(
        when(
            current != null && !current.equals(model.demoName()),
            "clusters.delete",
            () -> confirm("clusters.delete", getText(), model::delete)));
    return items;
  }

  private Menu checkpoints(String key, Consumer<String> action) {
    Menu menu = new Menu(texts.get(key));
    model
        .checkpoints()
        .getValue()
        .forEach(name ->
            menu.getItems()
                .add(Parts.item(name, () -> confirm(key, name, () -> action.accept(name)))));
    menu.setDisable(menu.getItems().isEmpty());
    return menu;
  }

  private MenuItem when(boolean possible, String key, Runnable action) {
    MenuItem item = Parts.item(texts.get(key), action);
    item.setDisable(!possible);
    return item;
  }

  private void confirm(String key, String name, Runnable action) {
    dialogs.confirm(
        texts.get(key + ".question", name),
        texts.get(key + ".detail"),
        texts.get(key + ".verb"),
        action);
  }

  private void askForName(String question, boolean ofCheckpoint, Consumer<String> action) {
    NameField name = new NameField(typed -> model.objectionTo(typed, ofCheckpoint), texts);
    dialogs.form(
        texts.get(question),
        name,
        texts.get("dialog.ok"),
        name.isGood(),
        () -> action.accept(name.value()));
  }
}
