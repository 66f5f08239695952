package dev.ringside.app.ui.window;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.core.VisibleText;
import dev.ringside.app.ui.drivers.DriversModel;
import dev.ringside.app.ui.drivers.DriversView;
import dev.ringside.app.ui.editor.EditorView;
import dev.ringside.app.ui.editor.ScriptRun;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Pictures;
import dev.ringside.app.ui.kit.Remark;
import dev.ringside.app.ui.kit.Resources;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.app.ui.load.LoadModel;
import dev.ringside.app.ui.load.LoadView;
import dev.ringside.app.ui.messages.MessagesModel;
import dev.ringside.app.ui.messages.MessagesView;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.app.ui.replicas.ReplicasModel;
import dev.ringside.app.ui.replicas.ReplicasView;
import dev.ringside.app.ui.results.ResultsModel;
import dev.ringside.app.ui.results.ResultsView;
import dev.ringside.app.ui.ring.ClusterView;
import dev.ringside.app.ui.schema.SchemaModel;
import dev.ringside.app.ui.schema.SchemaView;
import dev.ringside.app.ui.storage.StorageModel;
import dev.ringside.app.ui.storage.StorageView;
import dev.ringside.app.ui.tombstones.TombstonesModel;
import dev.ringside.app.ui.tombstones.TombstonesView;
import dev.ringside.app.ui.trace.TraceModel;
import dev.ringside.app.ui.trace.TraceView;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Lays the views out, leaving out those that the back end cannot feed. */
final class Workbench extends BorderPane {
  private final WindowSetup setup;
  private final Workspace workspace;

  @FXML private VBox header;
  @FXML private HBox failure;
  @FXML private Label failureText;
  @FXML private StackPane layers;
  @FXML private SplitPane columns;
  @FXML private SplitPane centre;
  @FXML private HBox notice;
  @FXML private Label noticeText;
  @FXML private TabPane details;
  @FXML private Tab resultsTab;
  @FXML private Tab replicasTab;
  @FXML private Tab storageTab;
  @FXML private Tab messagesTab;
  @FXML private Tab traceTab;
  @FXML private Tab tombstonesTab;
  @FXML private Tab loadTab;
  @FXML private HBox detailTools;

  Workbench(
      WindowSetup setup,
      Workspace workspace,
      Toolbar toolbar,
      EditorView editor,
      ScriptRun run,
      DriversModel drivers,
      TraceModel trace,
      Pictures pictures) {
    this.setup = setup;
    this.workspace = workspace;
    Texts texts = workspace.texts();
    Resources.inflate(this, "workbench", texts);
    header.getChildren().addFirst(toolbar);
    addStatusLine(run, drivers);
    centre.getItems().addFirst(editor);
    centre.setDividerPositions(0.37);
    addDetails(trace);
    detailTools
        .getChildren()
        .add(
            pictures.button(
                "save-view", () -> details.getSelectionModel().getSelectedItem().getContent()));

    Node schema = new SchemaView(new SchemaModel(workspace), workspace);
    Node cluster = new ClusterView(workspace, pictures);
    columns.getItems().addFirst(schema);
    columns.getItems().add(cluster);

    columns.setDividerPositions(0.155, 0.75);
    SplitPane.setResizableWithParent(schema, false);
    SplitPane.setResizableWithParent(cluster, false);
    workspace
        .console()
        .backend()
        .subscribe(backend -> {
          if (backend != null && !backend.notices().isEmpty()) {
            workspace.notice().set(new Remark(String.join("\n", backend.notices()), Tone.WARNING));
          }
          if (backend != null && backend.inspector().isEmpty()) {
            columns.getItems().remove(cluster);
            details.getTabs().removeAll(replicasTab, traceTab, storageTab, tombstonesTab, loadTab);
          }
        });

    failureText.textProperty().bind(workspace.console().failure());
    Parts.showWhile(failure, failureText.textProperty().isNotEmpty());
    Parts.showWhile(notice, noticeText.textProperty().isNotEmpty());
    workspace
        .notice()
        .subscribe(remark -> {
          remark.tone().paint(notice);
          noticeText.setText(VisibleText.lines(remark.text()));
        });
  }

  /**
   * The drivers' panel lies inside the window: a pop-up's shadow turns opaque on a desktop with no
   * compositor.
   */
  private void addStatusLine(ScriptRun run, DriversModel drivers) {
    StatusLine status = new StatusLine(workspace, drivers, run);
    setBottom(status);
    status
        .driversShown()
        .subscribe(shown -> {
          layers.getChildren().retainAll(columns);
          if (shown) {
            layers
                .getChildren()
                .add(new DriversView(drivers, workspace, () -> status.driversShown().set(false)));
          }
        });
  }

  private void addDetails(TraceModel trace) {
    ResultsModel results = new ResultsModel(workspace);
    // Someone who is looking at a trace wants to see the next statement's too.
    results.onWorthShowing(
        () -> details.getSelectionModel().select(traceTab.isSelected() ? traceTab : resultsTab));
    resultsTab.setContent(new ResultsView(results, workspace.texts()));
    ReplicasModel replicas = new ReplicasModel(workspace);
    replicas.showing().bind(replicasTab.selectedProperty());
    Parts.fillWhenFirstShown(replicasTab, () -> new ReplicasView(replicas, workspace));
    StorageModel storage = new StorageModel(workspace);
    storage.showing().bind(storageTab.selectedProperty());
    Parts.fillWhenFirstShown(storageTab, () -> new StorageView(storage, workspace));
    trace.showing().bind(traceTab.selectedProperty());
    trace.onStepping(() -> details.getSelectionModel().select(traceTab));
    Parts.fillWhenFirstShown(traceTab, () -> new TraceView(trace, workspace));

    TombstonesModel tombstones = new TombstonesModel(workspace);
    tombstones.showing().bind(tombstonesTab.selectedProperty());
    Parts.fillWhenFirstShown(tombstonesTab, () -> new TombstonesView(tombstones, workspace));

    LoadModel load = new LoadModel(workspace);
    loadTab
        .textProperty()
        .bind(
            load.running()
                .map(running -> workspace.texts().get(running ? "tab.loadRunning" : "tab.load")));
    Parts.fillWhenFirstShown(loadTab, () -> new LoadView(load, workspace.texts()));

    MessagesModel messages = new MessagesModel(workspace);
    Parts.fillWhenFirstShown(messagesTab, () -> new MessagesView(messages, workspace.texts()));
  }

  @FXML
  void tryAgain() {
    workspace
        .console()
        .open(requireNonNullElse(workspace.console().target().getValue(), setup.cluster()));
  }

  @FXML
  void openFallback() {
    workspace.console().open(setup.fallback());
  }

  @FXML
  void dismissNotice() {
    workspace.notice().set(Remark.NONE);
  }
}
