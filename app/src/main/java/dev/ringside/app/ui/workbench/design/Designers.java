package dev.ringside.app.ui.workbench.design;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.CqlPreview;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.engine.assist.check.AdviceMessage;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.UserType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Opens the forms. Each shows its CQL as it is filled in, and runs it or hands it to the editor.
 */
public record Designers(Frame frame) {
  public void keyspace(@Nullable Keyspace existing) {
    KeyspaceModel model = new KeyspaceModel(frame.scope().context(), existing);
    Form fields = named(model.name, model.isNew());
    fields.wide(
        text("design.strategy"),
        Form.picker(
            "strategy",
            "",
            model.byDatacenter,
            List.of(true, false),
            spread -> spread ? "NetworkTopologyStrategy" : "SimpleStrategy"));
    Form simple = new Form(frame.texts());
    simple.field("factor", text("design.factor"), model.factor);
    Form spread = new Form(frame.texts());
    model.factors.forEach((datacenter, factor) ->
        spread.field(
            "factor-" + spread.getRowCount(),
            frame.texts().get("design.factorIn", datacenter),
            factor));
    Parts.showWhile(simple, model.byDatacenter.not());
    Parts.showWhile(spread, model.byDatacenter);
    Form rest = new Form(frame.texts());
    rest.wideTick("durable_writes", model.durable);
    open(
        model.isNew() ? text("design.newKeyspace.title") : altering(model.name),
        model,
        400,
        List.of(fields, simple, spread, rest),
        List.of());
  }

  public void type(Keyspace keyspace, @Nullable UserType existing) {
    TypeModel model = new TypeModel(frame.scope().context(), keyspace, existing);
    open(
        model.isNew
            ? frame.texts().get("design.newType.title", keyspace.name())
            : altering(model.name),
        model,
        440,
        List.of(
            named(model.name, model.isNew),
            new PartsEditor(model.fields, PartsEditor.Owner.TYPE, keyspace, frame.texts())),
        List.of());
  }

  public void index(Table table, @Nullable Column column, @Nullable Index existing) {
    IndexModel model = new IndexModel(frame.scope().context(), table, column, existing);
    Form fields = new Form(frame.texts());
    fields.field("name", text("form.name"), model.name).setPromptText(text("design.optional"));
    fields.wide(
        text("design.column"),
        Form.picker("target", "", model.target, model.targets(), Parts::oneLine));
    fields.wide(
        text("design.kind"),
        Form.picker(
            "kind",
            "",
            model.sai,
            List.of(true, false),
            sai -> text(sai ? "design.sai" : "design.legacy")));
    fields.wideTick(text("design.anyCase"), model.anyCase).disableProperty().bind(model.sai.not());
    open(
        existing == null
            ? frame.texts().get("design.newIndex.title", table.cql())
            : altering(model.name),
        model,
        400,
        List.of(
            fields,
            Parts.sentence(frame.texts().say(AdviceMessage.NEW_INDEX.of()), "small", "muted")),
        List.of());
  }

  public void table(Keyspace keyspace, @Nullable Table existing) {
    TableModel model = new TableModel(frame.scope().context(), keyspace, existing);
    model.measure(frame.scope().watch());
    Form options = new Form(frame.texts());
    ToggleButton tuning = new ToggleButton(text("design.compactionOptions"));
    tuning.setId("compaction-options");
    tuning.setMinWidth(Region.USE_PREF_SIZE);
    MenuButton strategy =
        options.wide(
            "compaction",
            Form.picker(
                "compaction",
                "",
                model.compaction.strategy,
                model.compaction.strategies(),
                name -> name));
    ((HBox) strategy.getParent()).getChildren().add(tuning);
    // The options take the place of the columns, so that the dialog fits a small screen.
    PartsEditor columns =
        new PartsEditor(
            model.columns,
            model.isNew() ? PartsEditor.Owner.NEW_TABLE : PartsEditor.Owner.TABLE,
            keyspace,
            frame.texts());
    CompactionEditor compaction = new CompactionEditor(model.compaction, frame.texts());
    columns.visibleProperty().bind(tuning.selectedProperty().not());
    compaction.visibleProperty().bind(tuning.selectedProperty());
    KeyReport report = new KeyReport(model, frame.texts());
    Parts.showWhile(report, columns.visibleProperty());
    StackPane either = new StackPane(columns, compaction);
    VBox.setVgrow(either, Priority.ALWAYS);
    options.field("ttl", "default_time_to_live", model.timeToLive);
    options.field("gc-grace", "gc_grace_seconds", model.gcGrace);
    options.field("comment", "comment", model.comment);
    open(
        model.isNew()
            ? frame.texts().get("design.newTable.title", keyspace.name())
            : altering(model.name),
        model,
        540,
        List.of(named(model.name, model.isNew()), either, options),
        List.of(report));
  }

  /** For a lab. */
  public void settings() {
    SettingsModel model = new SettingsModel(frame.scope().context());
    open(
        frame.texts().get("settings.title", frame.scope().clusterName()),
        model,
        620,
        List.of(new SettingsEditor(model, frame.texts())),
        List.of());
  }

  private Form named(StringProperty name, boolean isNew) {
    Form fields = new Form(frame.texts());
    fields.field("name", text("form.name"), name).setDisable(!isNew);
    return fields;
  }

  /** A real server may know more than the rehearsal does, so there a refusal only advises. */
  private void open(
      String title, DesignModel model, int width, List<Node> fields, List<Node> report) {
    VBox left = Parts.styled(new VBox(fields.toArray(Node[]::new)), "stack");
    left.setPrefWidth(width);
    left.setMinWidth(width);
    CqlPreview preview =
        new CqlPreview(
            model
                .outcome()
                .map(outcome ->
                    outcome.statements().isEmpty()
                        ? "-- " + text("design.nothing")
                        : outcome.script()),
            frame.texts());
    preview.setPrefSize(440, report.isEmpty() ? 190 : 150);
    VBox.setVgrow(preview, Priority.ALWAYS);
    Label problem = Parts.label("", "problem");
    problem.setPrefWidth(440);
    model.outcome().subscribe(outcome -> outcome.remark(frame.texts()).showIn(problem));
    VBox right = Parts.styled(new VBox(preview, problem), "stack");
    right.getChildren().addAll(report);
    boolean advisory = frame.scope().isRemote();
    frame
        .dialogs()
        .formWithChoice(
            title,
            Parts.styled(new HBox(16, left, right), "design"),
            text("toolbar.run"),
            model
                .outcome()
                .map(outcome ->
                    !outcome.statements().isEmpty() && (advisory || outcome.after() != null)),
            () -> run(model.outcome().getValue()),
            text("history.insert"),
            () -> frame.scripts().insert(model.outcome().getValue().script()));
  }

  /** What fails goes to the editor, so that the form's work is not lost. */
  private void run(DesignModel.Outcome design) {
    Deque<String> left = new ArrayDeque<>(design.statements());
    Runnable run =
        () ->
            frame
                .scope()
                .console()
                .runInTurn(
                    List.copyOf(left),
                    new AtomicBoolean(),
                    execution -> {
                      if (!(execution instanceof Execution.Failed)) {
                        left.remove();
                      }
                    },
                    () -> {
                      if (!left.isEmpty()) {
                        frame.scripts().insert(String.join(";\n", left));
                      }
                    });
    List<String> destructive = left.stream().filter(Assistant::destroys).toList();
    if (destructive.isEmpty()) {
      run.run();
    } else {
      frame.confirmDestroying(destructive, run);
    }
  }

  private String altering(StringProperty name) {
    return frame.texts().get("design.alter.title", name.get());
  }

  private String text(String key) {
    return frame.texts().get(key);
  }
}
