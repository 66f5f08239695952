package dev.ringside.app.ui.workbench.connections;

import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.ui.cluster.clusters.ClustersModel;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.forms.JobWindow;
import dev.ringside.app.ui.frame.forms.Keyspaces;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ViewScope;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;

/** The dialogs that copy a keyspace from a real cluster to a lab, and back. */
record LabCopyDialogs(
    ViewScope scope,
    Dialogs dialogs,
    StoredClusters stored,
    ConnectionsModel connections,
    ClustersModel clusters) {
  void toLab(String keyspace) {
    Texts texts = scope.texts();
    LabCopyModel copy = new LabCopyModel(scope, stored, connections, keyspace);
    Form form = new Form(texts);
    form.row("lab.copy.keyspace", Form.choice(copy.keyspace, Keyspaces.of(scope), name -> name));
    form.row("lab.copy.name", Form.text(copy.labName, ""));
    form.row("lab.copy.rows", Form.text(copy.rows, ""));
    form.row("lab.copy.condition", Form.text(copy.condition, texts.get("lab.copy.example")));
    form.under(Form.note(texts.get("lab.copy.about")));
    JobWindow window = new JobWindow(dialogs, texts.get("lab.copy.title"), form, copy.job);
    Button start = window.action("lab.copy.start", copy.keyspace.isNotEmpty(), copy::copyToLab);
    Button open =
        window.action(
            "lab.copy.open",
            copy.made.isNotEmpty(),
            () -> {
              window.close();
              clusters.open(copy.made.get());
            });
    copy.made.subscribe((_, _) -> clusters.list());
    Parts.showWhile(start, copy.made.isEmpty());
    Parts.showWhile(open, copy.made.isNotEmpty());
    Stream.of(start, open)
        .forEach(button -> button.defaultButtonProperty().bind(button.visibleProperty()));
    window.show(680, 440);
  }

  void toRealCluster(String keyspace) {
    Texts texts = scope.texts();
    LabCopyModel copy = new LabCopyModel(scope, stored, connections, keyspace);
    ObjectProperty<Connection> target =
        new SimpleObjectProperty<>(connections.all().getValue().getFirst());
    Form form = new Form(texts);
    form.row("lab.copy.keyspace", Form.choice(copy.keyspace, Keyspaces.of(scope), name -> name));
    form.row("lab.apply.to", Form.choice(target, connections.all().getValue(), Connection::title));
    form.under(form.tick("export.withRows", copy.withRows));
    form.under(Form.note(texts.get("lab.apply.about")));
    JobWindow window = new JobWindow(dialogs, texts.get("lab.apply.title"), form, copy.job);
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
