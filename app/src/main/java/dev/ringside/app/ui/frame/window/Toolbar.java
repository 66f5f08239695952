package dev.ringside.app.ui.frame.window;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Remote;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Menus;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.workbench.editor.EditorView;
import dev.ringside.app.ui.workbench.roles.RolesView;
import dev.ringside.engine.topology.NodeId;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/**
 * The menu, the run buttons, the pickers and the clock. A picker runs a statement, and shows only
 * what came of it.
 */
final class Toolbar extends HBox {
  private static final double WIDTH_FOR_CAPTIONS = 1420;
  private static final double WIDTH_FOR_CLOCK = 1150;

  private final Frame frame;
  private final ViewScope scope;
  private final EditorView editor;

  private final Commands commands;

  @FXML private MenuButton menu;
  @FXML private HBox clusterTools;
  @FXML private HBox session;
  @FXML private MenuButton keyspace;
  @FXML private Button role;
  @FXML private Button runAll;
  @FXML private Button stop;
  @FXML private HBox runTools;
  @FXML private MenuButton consistency;
  @FXML private MenuButton coordinator;
  @FXML private ToggleButton tracing;
  @FXML private HBox clock;
  @FXML private Label time;
  @FXML private Label consistencyCaption;
  @FXML private Label coordinatorCaption;
  @FXML private Label clockCaption;

  Toolbar(Frame frame, EditorView editor) {
    this.frame = frame;
    scope = frame.scope();
    this.editor = editor;

    commands = frame.commands();
    Texts texts = scope.texts();
    Resources.inflate(this, "toolbar", texts);
    frame
        .views()
        .subscribe(views -> {
          clusterTools.getChildren().setAll(views.clusterTools());
          runTools.getChildren().setAll(views.runTools());
        });
    scope.backend().subscribe(this::takeColour);
    session.disableProperty().bind(Present.map(scope.backend(), _ -> false).orElse(true));
    clock.disableProperty().bind(session.disableProperty());
    ObservableValue<Boolean> isLab =
        scope.follow(OpenCluster::target).map(target -> !target.isConnection());
    // Its buttons are in the Run menu too.
    Parts.showWhile(
        clock,
        isLab.flatMap(
            lab -> widthProperty().map(width -> lab && width.doubleValue() >= WIDTH_FOR_CLOCK)));
    role.textProperty().bind(scope.session().flatMap(Console::role).map(Parts::oneLine));
    Parts.showWhile(role, role.textProperty().isNotEmpty());
    // A lab traces every statement.

    Parts.showWhile(tracing, isLab.map(lab -> !lab));
    scope.session().flatMap(Console::tracing).subscribe(tracing::setSelected);

    Parts.showWhile(stop, editor.stoppable());
    stop.minWidthProperty().bind(runAll.widthProperty());
    Parts.showWhile(runAll, stop.visibleProperty().not());
    List.of(consistencyCaption, coordinatorCaption, clockCaption)
        .forEach(
            caption -> Parts.showWhile(caption, widthProperty().greaterThan(WIDTH_FOR_CAPTIONS)));
    time.textProperty()
        .bind(
            Present.map(
                scope.follow(cluster -> cluster.watch().present()),
                snapshot -> texts.dateAndTime(snapshot.wallMicros())));
    addPickers();
    // When the control with the keyboard goes away, JavaFX picks the window's first, which is the
    // menu.
    sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .subscribe((before, now) -> {
          if (before == null && now == menu) {
            scope.ui().execute(this::leaveClosedMenu);
          }
        });
    List.of(keyspace, consistency, coordinator)
        .forEach(picker -> picker.setOnHidden(_ -> editor.focusText()));
  }

  /**
   * Fills the main menu, once every feature has added its commands. On macOS they are in the
   * system's bar too.
   */
  void offerMenus(Command... favourites) {
    Parts.fillOnShowing(
        menu,
        () ->
            Stream.of(
                    commands.menus().stream(),
                    Stream.of(new SeparatorMenuItem()),
                    Arrays.stream(favourites).map(Command::menuItem))
                .<MenuItem>flatMap(items -> items)
                .toList());
    menu.setOnHidden(_ -> leaveClosedMenu());
    if (System.getProperty("os.name").startsWith("Mac")) {
      MenuBar bar = new MenuBar(commands.menus().toArray(Menu[]::new));
      bar.setUseSystemMenuBar(true);
      bar.setManaged(false);
      getChildren().add(bar);
    }
  }

  /** The whole toolbar takes the colour that the user has given a connection. */
  private void takeColour(@Nullable Backend backend) {
    getStyleClass().removeIf(style -> style.startsWith("connection-") || style.equals("coloured"));
    Optional.ofNullable(backend)
        .flatMap(Backend::remote)
        .map(Remote::colour)
        .filter(colour -> !colour.isEmpty())
        .ifPresent(colour -> getStyleClass().addAll("coloured", "connection-" + colour));
  }

  private void leaveClosedMenu() {
    if (getScene().getFocusOwner() == menu && !menu.isShowing()) {
      editor.focusText();
    }
  }

  void openMenu() {
    menu.requestFocus();
    menu.show();
  }

  private void addPickers() {
    Texts texts = scope.texts();
    Pickers pickers = new Pickers(scope);
    keyspace.textProperty().bind(scope.keyspace().orElse(texts.get("toolbar.noKeyspace")));
    Parts.fillOnShowing(keyspace, () -> Menus.items(List.of(pickers.keyspaces())));
    consistency
        .textProperty()
        .bind(scope.settings().map(settings -> settings.consistency().name()));
    Parts.fillOnShowing(
        consistency,
        () -> {
          Menu serial =
              new Menu(
                  texts.get("run.serial") + ": " + scope.settings().getValue().serialConsistency());
          serial.setMnemonicParsing(false);
          serial.getItems().setAll(Menus.items(List.of(pickers.serialLevels())));
          return Stream.concat(
                  Menus.items(List.of(pickers.levels())).stream(),
                  Stream.of(new SeparatorMenuItem(), serial))
              .toList();
        });
    coordinator
        .textProperty()
        .bind(
            scope
                .settings()
                .map(RunSettings::coordinator)
                .map(NodeId::name)
                .orElse(texts.get("toolbar.automatic")));
    Parts.fillOnShowing(coordinator, () -> Menus.items(List.of(pickers.coordinators())));
  }

  @FXML
  void advance(ActionEvent event) {
    scope.console().act("ADVANCE TIME BY " + ((Node) event.getSource()).getUserData());
  }

  @FXML
  void switchTracing() {
    tracing.setSelected(scope.console().tracing().getValue());
    new Pickers(scope).switchTracing();
  }

  @FXML
  void showRoles() {
    RolesView.show(frame);
  }

  @FXML
  void runCurrent() {
    editor.runCurrent();
  }

  @FXML
  void runAll() {
    editor.runAll();
  }

  @FXML
  void stop() {
    editor.stop();
  }
}
