package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Choosers;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.observe.Moment;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.VBox;

/** Asks for a stretch of the timeline, a title and a file. */
final class StretchForm {
  /** The first moment is where it begins, and the others are its steps. */
  record Stretch(String title, List<Moment> line, int from, int to, Path file) {}

  private StretchForm() {}

  /** The key is that of the question; the form's note and verb are under it. */
  static void ask(
      Frame frame,
      TimelineModel model,
      String key,
      String fileName,
      int mostSteps,
      Consumer<Stretch> then) {
    Texts texts = frame.texts();
    List<Moment> line = model.line().getValue();
    int end = line.size() - 1;
    int shown = model.place().getValue().intValue();
    ObjectProperty<Integer> from =
        new SimpleObjectProperty<>(shown < end ? shown : Math.max(0, end - mostSteps));
    ObjectProperty<Integer> to = new SimpleObjectProperty<>(Math.min(end, from.get() + mostSteps));
    StringProperty title = new SimpleStringProperty(frame.scope().clusterName());
    StringProperty file = new SimpleStringProperty(Choosers.suggest(fileName));
    List<Integer> places = IntStream.rangeClosed(0, end).boxed().toList();
    Form form = new Form(texts);
    form.row("stretch.title", Form.text(title, ""));
    form.row("stretch.from", Form.choice(from, places, place -> model.caption(line.get(place))));
    form.row("stretch.to", Form.choice(to, places, place -> model.caption(line.get(place))));
    form.file("stretch.file", file, "", true);
    BooleanBinding fits =
        Bindings.createBooleanBinding(
            () -> from.get() < to.get() && to.get() - from.get() <= mostSteps, from, to);
    form.under(
        Form.sentence(
            fits.map(good ->
                good
                    ? new Remark(texts.get(key + ".note"), Tone.PLAIN)
                    : new Remark(texts.get("stretch.unfit", mostSteps), Tone.BAD))));
    form.setPrefWidth(560);
    frame
        .dialogs()
        .form(
            texts.get(key + ".question"),
            new VBox(form),
            texts.get("dialog.save"),
            fits.and(title.isNotEmpty()).and(file.isNotEmpty()),
            () ->
                TargetFile.confirm(
                    frame,
                    file.get(),
                    path ->
                        then.accept(
                            new Stretch(title.get().strip(), line, from.get(), to.get(), path))));
  }
}
