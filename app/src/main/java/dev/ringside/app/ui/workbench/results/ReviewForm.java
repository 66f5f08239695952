package dev.ringside.app.ui.workbench.results;

import dev.ringside.app.edit.Changes;
import dev.ringside.app.edit.Conflict;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Choices;
import dev.ringside.app.ui.frame.kit.CqlPreview;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * Shows the staged edits as the CQL that they will be, asks what lifetime the values get, and shows
 * what others have changed meanwhile.
 */
final class ReviewForm extends VBox {
  private final EditsModel edits;
  private final Frame frame;
  private final ObjectProperty<Changes.Lifetime.Kind> kind =
      new SimpleObjectProperty<>(Changes.Lifetime.Kind.KEEP);
  private final StringProperty seconds = new SimpleStringProperty("3600");
  private final StringProperty preview = new SimpleStringProperty("");
  private final ObjectProperty<Remark> failure = new SimpleObjectProperty<>(Remark.NONE);
  private final BooleanProperty planned = new SimpleBooleanProperty();
  private final ObservableList<Conflict> conflicts = FXCollections.observableArrayList();
  private final BooleanProperty overwrites = new SimpleBooleanProperty();

  ReviewForm(EditsModel edits, Frame frame) {
    this.edits = edits;
    this.frame = frame;
    Texts texts = frame.texts();
    TextField ttl = Parts.field("ttl", texts.get("lifetime.seconds"), seconds);
    ttl.setPrefColumnCount(6);
    ttl.visibleProperty().bind(kind.isEqualTo(Changes.Lifetime.Kind.SECONDS));
    CqlPreview cql = new CqlPreview(preview, texts);
    cql.setMinHeight(0);
    cql.setPrefHeight(0);
    VBox.setVgrow(cql, Priority.ALWAYS);
    // The dialog keeps its size when conflicts turn up.
    setPrefHeight(360);
    setMinHeight(USE_PREF_SIZE);
    HBox lifetime =
        Parts.styled(
            new HBox(
                Parts.whole("TTL", "strong"),
                new Choices<>(
                    new SimpleObjectProperty<>(List.of(Changes.Lifetime.Kind.values())),
                    kind,
                    each -> texts.of("lifetime", each)),
                ttl),
            "group");
    setPrefWidth(720);
    Parts.styled(this, "stack")
        .getChildren()
        .addAll(
            Form.sentence(failure),
            cql,
            conflicts(texts),
            lifetime,
            Parts.sentence(texts.get("results.review.note"), "small", "muted"));
    kind.subscribe(_ -> plan());
    seconds.subscribe((_, _) -> plan());
  }

  private VBox conflicts(Texts texts) {
    ListView<Conflict> list = Parts.styled(new ListView<>(conflicts), "dense", "conflicts");
    list.setId("conflicts");
    // A list keeps Escape to itself, and the dialog would stay open.
    list.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            getScene().getWindow().hide();
          }
        });
    Parts.drawItems(
        list,
        conflict -> {
          String what =
              texts.of(
                  "conflict",
                  conflict.kind(),
                  conflict.column(),
                  Parts.shortened(conflict.seen(), 60),
                  Parts.shortened(conflict.now(), 60));
          return Parts.explained(
              new VBox(
                  Parts.label(Parts.oneLine(conflict.row()), "mono", "tiny", "muted"),
                  Parts.label(what)),
              Parts.oneLine(conflict.row())
                  + "\n"
                  + texts.of(
                      "conflict",
                      conflict.kind(),
                      conflict.column(),
                      Parts.oneLine(conflict.seen()),
                      Parts.oneLine(conflict.now())));
        });
    Button giveWay =
        Parts.button(
            texts.get("conflict.giveWay"),
            "conflict-giveWay",
            () -> {
              edits.giveWayTo(List.copyOf(conflicts));
              getScene().getWindow().hide();
              if (edits.count().getValue().intValue() > 0) {
                reopen();
              }
            });
    VBox box =
        Parts.styled(
            new VBox(
                Tone.WARNING.paint(
                    Parts.sentence(texts.get("conflict.title"), "strong", "form-sentence")),
                Parts.named(list, texts.get("conflict.title")),
                Parts.styled(
                    new HBox(
                        new Form(texts).tick("conflict.overwrite", overwrites),
                        Parts.spacer(),
                        giveWay),
                    "group")),
            "stack");
    Parts.showWhile(box, Bindings.isNotEmpty(conflicts));
    return box;
  }

  /** If more has changed by the time that the user agrees, the review opens again. */
  void open() {
    frame
        .dialogs()
        .form(
            frame
                .texts()
                .get("results.review.title", edits.count().getValue(), frame.scope().clusterName()),
            this,
            frame.texts().get("results.apply"),
            planned.and(Bindings.isEmpty(conflicts).or(overwrites)),
            () ->
                lifetime()
                    .ifPresent(
                        chosen -> edits.apply(chosen, List.copyOf(conflicts), this::reopen)));
  }

  private void reopen() {
    ReviewForm again = new ReviewForm(edits, frame);
    again.seconds.set(seconds.get());
    again.kind.set(kind.get());
    again.open();
  }

  private Optional<Changes.Lifetime> lifetime() {
    boolean needsNumber = kind.get() == Changes.Lifetime.Kind.SECONDS;
    return needsNumber && !seconds.get().strip().matches("[1-9]\\d{0,8}")
        ? Optional.empty()
        : Optional.of(
            new Changes.Lifetime(
                kind.get(), needsNumber ? Integer.parseInt(seconds.get().strip()) : 0));
  }

  private void plan() {
    planned.set(false);
    Optional<Changes.Lifetime> wanted = lifetime();
    wanted.ifPresentOrElse(
        lifetime ->
            edits.plan(
                lifetime,
                plan -> {
                  if (wanted.equals(lifetime())) {
                    preview.set(plan.writes().isEmpty() ? "" : plan.text());
                    failure.set(plan.failure());
                    if (!conflicts.equals(plan.conflicts())) {
                      conflicts.setAll(plan.conflicts());
                      overwrites.set(false);
                    }
                    planned.set(!plan.writes().isEmpty());
                  }
                }),
        () -> preview.set("-- " + frame.texts().get("lifetime.invalid")));
  }
}
