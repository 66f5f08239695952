package dev.ringside.app.ui.window;

import dev.ringside.app.core.Backend;
import dev.ringside.app.core.RunSettings;
import dev.ringside.app.core.ScriptRunner;
import dev.ringside.app.core.SystemKeyspaces;
import dev.ringside.app.ui.editor.EditorView;
import dev.ringside.app.ui.editor.ScriptRun;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Resources;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Theme;
import dev.ringside.app.ui.model.Console;
import dev.ringside.app.ui.model.Present;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.app.ui.trace.TraceModel;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.topology.NodeId;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/**
 * The menu, the run buttons, the pickers and the clock. A picker runs a statement, and shows only
 * what came of it.
 */
final class Toolbar extends HBox {
  private static final double WIDTH_FOR_CAPTIONS = 1420;

  private final Console console;
  private final EditorView editor;
  private final ScriptRun run;
  private final Runnable quit;

  @FXML private MenuButton menu;
  @FXML private Menu themes;
  @FXML private HBox session;
  @FXML private MenuButton keyspace;
  @FXML private Button runAll;
  @FXML private Button stop;
  @FXML private Button step;
  @FXML private MenuButton consistency;
  @FXML private MenuButton coordinator;
  @FXML private HBox clock;
  @FXML private Label time;
  @FXML private Label consistencyCaption;
  @FXML private Label coordinatorCaption;
  @FXML private Label clockCaption;

  Toolbar(
      Workspace workspace,
      EditorView editor,
      ScriptRun run,
      TraceModel trace,
      ObjectProperty<Theme> theme,
      Runnable quit) {
    this.console = workspace.console();
    this.editor = editor;
    this.run = run;
    this.quit = quit;
    Texts texts = workspace.texts();
    Resources.inflate(this, "toolbar", texts);
    step.setOnAction(_ -> trace.stepThrough(editor::runCurrent));
    step.disableProperty().bind(run.running());
    session.disableProperty().bind(Present.map(console.backend(), _ -> false).orElse(true));
    clock.disableProperty().bind(session.disableProperty());
    Parts.showWhile(clock, Present.map(console.backend(), Backend::hasLab).orElse(true));
    Parts.showWhile(step, clock.visibleProperty());
    Parts.showWhile(stop, run.stoppable());
    Parts.showWhile(runAll, stop.visibleProperty().not());
    List.of(consistencyCaption, coordinatorCaption, clockCaption)
        .forEach(
            caption -> Parts.showWhile(caption, widthProperty().greaterThan(WIDTH_FOR_CAPTIONS)));
    time.textProperty()
        .bind(
            Present.map(
                workspace.watch().snapshot(), cluster -> texts.dateAndTime(cluster.wallMicros())));
    addPickers(workspace);
    List.of(menu, keyspace, consistency, coordinator)
        .forEach(picker -> picker.setOnHidden(_ -> editor.focusText()));
    ToggleGroup group = new ToggleGroup();
    for (Theme choice : Theme.values()) {
      RadioMenuItem item = new RadioMenuItem(texts.of("theme", choice));
      item.setToggleGroup(group);
      item.setSelected(choice == theme.get());
      item.setOnAction(_ -> theme.set(choice));
      themes.getItems().add(item);
    }
  }

  private void addPickers(Workspace workspace) {
    String automatic = workspace.texts().get("toolbar.automatic");
    keyspace
        .textProperty()
        .bind(console.keyspace().orElse(workspace.texts().get("toolbar.noKeyspace")));
    console
        .schema()
        .subscribe(schema ->
            offer(
                keyspace,
                schema.keyspaces().stream()
                    .sorted(Comparator.comparing(SystemKeyspaces::include))
                    .map(Keyspace::name)
                    .toList(),
                ScriptRunner::use));
    consistency
        .textProperty()
        .bind(console.settings().map(settings -> settings.consistency().name()));
    offer(
        consistency,
        Arrays.stream(Consistency.values()).map(Consistency::name).toList(),
        level -> "CONSISTENCY " + level);
    coordinator
        .textProperty()
        .bind(console.settings().map(RunSettings::coordinator).map(NodeId::name).orElse(automatic));
    Present.map(
            workspace.watch().snapshot(),
            cluster -> cluster.nodes().stream().map(node -> node.id().name()).toList())
        .orElse(List.of())
        .subscribe(names ->
            offer(
                coordinator,
                Stream.concat(Stream.of(automatic), names.stream()).toList(),
                name -> "COORDINATOR " + (name.equals(automatic) ? "AUTO" : name)));
  }

  private void offer(MenuButton picker, List<String> choices, Function<String, String> statement) {
    picker
        .getItems()
        .setAll(
            choices.stream()
                .map(choice -> Parts.item(choice, () -> console.perform(statement.apply(choice))))
                .toList());
  }

  @FXML
  void advance(ActionEvent event) {
    console.act("ADVANCE TIME BY " + ((Node) event.getSource()).getUserData());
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
    run.stop();
  }

  @FXML
  void addEmpty() {
    editor.addEmpty();
  }

  @FXML
  void addTour() {
    editor.addTour();
  }

  @FXML
  void open() {
    editor.open();
  }

  @FXML
  void save() {
    editor.save();
  }

  @FXML
  void saveAs() {
    editor.saveAs();
  }

  @FXML
  void closeTab() {
    editor.closeCurrent();
  }

  @FXML
  void quit() {
    quit.run();
  }
}
