package dev.ringside.app.ui.cluster.files;

import dev.ringside.app.audit.AuditMessage;
import dev.ringside.app.backend.SSTableFolders;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.report.HtmlReport;
import dev.ringside.app.report.Report;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.report.ReportView;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.types.Identifiers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** Joins Cassandra's own SSTables to the window. */
public final class FilesFeature {
  private final Frame frame;
  private final Texts texts;
  private final FilesModel model;

  private FilesFeature(Frame frame) {
    this.frame = frame;
    texts = frame.texts();
    model = new FilesModel(frame.scope());
  }

  /** Gives what opens dropped folders. */
  public static Consumer<List<Path>> install(Frame window, OpenClusters clusters) {
    window.commands().add(Section.FILE, "files.open", () -> OpenFilesForm.show(window, clusters));
    return nodes -> clusters.show(clusters.ids().files(new SSTableFolders(nodes, null, "")));
  }

  public static void installOn(Frame cluster, OpenClusters clusters, StoredClusters stored) {
    if (cluster.scope().cluster().target().getValue().isFiles()) {
      FilesFeature feature = new FilesFeature(cluster);
      feature.offer("files.report", "sstable-report", feature::showReport);
      feature.offer(
          "files.load",
          "sstable-load",
          () -> feature.askToLoad(stored, name -> clusters.show(clusters.ids().lab(name))));
      cluster.commands().add(Section.DATA, "files.now", feature::askForNow);
    }
  }

  private void offer(String key, String id, Runnable action) {
    ObservableValue<Boolean> open =
        Present.map(frame.scope().cluster().backend(), _ -> true).orElse(false);
    Command command = frame.commands().add(Section.DATA, key, action).enabledIf(open::getValue);
    Button button = Parts.button(command.title(), id, command::run);
    button.setMinWidth(Region.USE_PREF_SIZE);
    Parts.showWhile(button, open);
    frame.runTools().add(button);
  }

  private void showReport() {
    ProgressBar bar = Parts.named(new ProgressBar(), texts.get("files.report"));
    bar.setPrefWidth(320);
    bar.progressProperty().bind(model.share());
    VBox busy =
        Parts.styled(
            new VBox(Parts.sentence(texts.get("files.reading"), "strong"), bar), "simulating");
    VBox.setVgrow(busy, Priority.ALWAYS);
    VBox body = new VBox(8);
    body.setPrefSize(1000, 470);
    model.read();
    Subscription shown =
        model
            .report()
            .subscribe(report ->
                body.getChildren().setAll(report.map(this::viewOf).orElse(List.of(busy))));
    frame
        .dialogs()
        .show(
            texts.say(AuditMessage.TITLE.of(frame.scope().clusterName())),
            body,
            () -> {
              shown.unsubscribe();
              model.stop();
            });
  }

  private List<Node> viewOf(Report report) {
    Button save =
        Parts.button(
            texts.get("files.save"),
            "report-save",
            () ->
                frame
                    .dialogs()
                    .chooseExport("sstables.html")
                    .ifPresent(file ->
                        frame
                            .scope()
                            .write(
                                frame.disk(),
                                file,
                                () ->
                                    TextFiles.write(
                                        file, HtmlReport.of(report, texts.translator())))));
    return List.of(
        new ReportView(report, new Times(texts), x -> x, (_, _) -> {}, frame.scope()), save);
  }

  private void askToLoad(StoredClusters stored, Consumer<String> then) {
    Focus focus = frame.scope().focused();
    TextArea keys =
        Parts.named(Parts.styled(new TextArea(), "mono"), texts.get("files.load.title"));
    keys.setId("load-keys");
    keys.setPrefRowCount(3);
    VBox body = Parts.styled(new VBox(Form.note(texts.get("files.load.help"))), "stack");
    if (focus != null) {
      body.getChildren().addAll(Form.note(texts.get("files.load.keys", focus.table().cql())), keys);
    }
    body.setPrefWidth(540);
    frame
        .dialogs()
        .form(
            texts.get("files.load.title"),
            body,
            texts.get("files.load.verb"),
            new SimpleBooleanProperty(true),
            () -> model.load(keys.getText(), stored, then));
  }

  private void askForNow() {
    ClusterSnapshot cluster = frame.scope().snapshot();
    StringProperty time =
        new SimpleStringProperty(
            cluster == null
                ? ""
                : Instant.ofEpochSecond(cluster.wallMicros() / 1_000_000).toString());
    VBox body =
        Parts.styled(
            new VBox(
                Form.note(texts.get("files.now.help")),
                Parts.field("now", texts.get("files.now.title"), time)),
            "stack");
    body.setPrefWidth(460);
    frame
        .dialogs()
        .form(
            texts.get("files.now.title"),
            body,
            texts.get("dialog.ok"),
            time.map(text -> !text.isBlank()),
            () ->
                frame
                    .scope()
                    .console()
                    .act("SET TIME TO " + Identifiers.quoteString(time.get().strip())));
  }
}
