package dev.ringside.app.ui.window;

import dev.ringside.app.core.VisibleText;
import dev.ringside.app.ui.drivers.DriversModel;
import dev.ringside.app.ui.drivers.DriversView;
import dev.ringside.app.ui.editor.EditorView;
import dev.ringside.app.ui.editor.ScriptRun;
import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Remark;
import dev.ringside.app.ui.kit.Resources;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.app.ui.messages.MessagesModel;
import dev.ringside.app.ui.messages.MessagesView;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.app.ui.replicas.ReplicasModel;
import dev.ringside.app.ui.replicas.ReplicasView;
import dev.ringside.app.ui.results.ResultsModel;
import dev.ringside.app.ui.results.ResultsView;
import dev.ringside.app.ui.ring.ActivityModel;
import dev.ringside.app.ui.ring.ClusterView;
import dev.ringside.app.ui.ring.RingModel;
import dev.ringside.app.ui.schema.SchemaModel;
import dev.ringside.app.ui.schema.SchemaView;
import dev.ringside.app.ui.storage.StorageModel;
import dev.ringside.app.ui.storage.StorageView;
import java.util.function.Supplier;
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

  Workbench(
      WindowSetup setup,
      Workspace workspace,
      Toolbar toolbar,
      EditorView editor,
      ScriptRun run,
      DriversModel drivers) {
    this.setup = setup;
    this.workspace = workspace;
    Texts texts = workspace.texts();
    Resources.inflate(this, "workbench", texts);
    header.getChildren().addFirst(toolbar);
    addStatusLine(run, drivers);
    centre.getItems().addFirst(editor);
    centre.setDividerPositions(0.37);
    addDetails();

    Node schema = new SchemaView(new SchemaModel(workspace), workspace);
    Node cluster = new ClusterView(new RingModel(workspace), new ActivityModel(workspace), texts);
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
            details.getTabs().removeAll(replicasTab, storageTab);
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

  private void addDetails() {
    ResultsModel results = new ResultsModel(workspace);
    results.onWorthShowing(() -> details.getSelectionModel().select(resultsTab));
    resultsTab.setContent(new ResultsView(results, workspace.texts()));
    ReplicasModel replicas = new ReplicasModel(workspace);
    replicas.showing().bind(replicasTab.selectedProperty());
    fillWhenFirstShown(replicasTab, () -> new ReplicasView(replicas, workspace));
    StorageModel storage = new StorageModel(workspace);
    storage.showing().bind(storageTab.selectedProperty());
    fillWhenFirstShown(storageTab, () -> new StorageView(storage, workspace));
    MessagesModel messages = new MessagesModel(workspace);
    fillWhenFirstShown(messagesTab, () -> new MessagesView(messages, workspace.texts()));
  }

  private static void fillWhenFirstShown(Tab tab, Supplier<Node> view) {
    tab.setOnSelectionChanged(_ -> {
      tab.setOnSelectionChanged(null);
      tab.setContent(view.get());
    });
  }

  @FXML
  void tryAgain() {
    workspace.console().open(setup.cluster());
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
