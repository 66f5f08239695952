package dev.ringside.app.ui.learning;

import dev.ringside.app.course.Course;
import dev.ringside.app.course.Lesson;
import dev.ringside.app.course.LessonReader;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Scripts;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.assist.TextEdit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panel beside the editor: a step's words, its prediction or its task, and the way on. */
public final class LessonView extends VBox {
  private final LessonModel model;
  private final CourseProgress course;
  private final Frame frame;
  private final Texts texts;
  private final Prose prose;
  private final VBox body = Parts.styled(new VBox(), "lesson-body");
  private final ScrollPane scroll = Parts.styled(new ScrollPane(body), "lesson-scroll");
  private final VBox head = Parts.styled(new VBox(), "lesson-head");
  private final HBox foot = Parts.styled(new HBox(), "lesson-foot");
  private final Consumer<String> showView;

  /** What was last put into the editor. */
  private String offered = "";

  /** It is remembered while a step is prepared, when no button can hold it. */
  private boolean hasKeyboard;

  public LessonView(
      LessonModel model, CourseProgress course, Frame frame, Consumer<String> showView) {
    this.model = model;
    this.course = course;
    this.frame = frame;
    this.showView = showView;
    texts = frame.texts();
    prose = new Prose(frame.dialogs());
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    Parts.styled(this, "lesson").getChildren().addAll(head, scroll, foot);
    draw(model.state().getValue());
    model.state().subscribe(this::redraw);
    model.onStep(step -> offer(step.statements().shown()));
  }

  private void redraw(LessonModel.State before, LessonModel.State now) {
    hasKeyboard = isFocusWithin() || (before.busy() && hasKeyboard);
    draw(now);
    scroll.applyCss();
    scroll.layout();
    if (before.step() != now.step()) {
      scroll.setVvalue(0);
    } else if (now.ran() != before.ran() || !now.met().equals(before.met())) {
      scroll.setVvalue(1);
    }
    if (now.ran() && !before.ran()) {
      // After the grid has taken the last result, which brings the grid up.
      frame.scope().ui().execute(() -> showView.accept(now.step().view()));
    }
    if (hasKeyboard && !now.busy()) {
      focusWhatComesNext(now);
    }
  }

  private void focusWhatComesNext(LessonModel.State now) {
    if (now.step().isTask() && now.met().isEmpty()) {
      frame.scripts().focusText();
      return;
    }
    String next =
        now.step().prediction() == null || now.ran()
            ? ".entrance"
            : "#choice-" + Math.max(0, now.choice());
    Optional.ofNullable(lookup(next)).ifPresent(Node::requestFocus);
  }

  /** What the student has written stays, in a tab of its own. */
  private void offer(String statements) {
    Scripts scripts = frame.scripts();
    String text = statements.isEmpty() ? "" : statements + "\n";
    if (scripts.text().isBlank() || scripts.text().equals(offered)) {
      scripts.apply(List.of(new TextEdit(0, scripts.text().length(), text)));
    } else {
      scripts.open(model.state().getValue().step().title(), text);
    }
    offered = text;
  }

  private void draw(LessonModel.State state) {
    Lesson.Step step = state.step();
    // A check would give the answer away.
    frame.scripts().setChecking(step.prediction() == null || state.ran());
    ProgressBar progress =
        Parts.styled(
            new ProgressBar((state.number() + 1.0) / state.lesson().steps().size()), "small");
    progress.setMaxWidth(Double.MAX_VALUE);
    head.getChildren()
        .setAll(
            wrapped(
                Texts.dotted(
                    CourseProgress.nameOf(state.lesson()),
                    texts.get("lesson.step", state.number() + 1, state.lesson().steps().size())),
                "small",
                "muted"),
            wrapped(step.title(), "strong", "lesson-title"),
            progress);
    body.getChildren().clear();
    if (state.number() == 0 && !state.lesson().summary().isEmpty()) {
      body.getChildren().add(Parts.styled(prose.of(state.lesson().summary()), "lesson-summary"));
    }
    if (!step.before().isEmpty()) {
      body.getChildren().add(prose.of(step.before()));
    }
    if (step.prediction() != null) {
      body.getChildren().add(prediction(step.prediction(), state));
    }
    if (step.isTask()) {
      addTask(state);
    }
    if (state.strayed()) {
      body.getChildren().add(note("lesson.strayed", Tone.WARNING));
    }
    if ((state.ran() || step.statements().entries().isEmpty()) && !step.after().isEmpty()) {
      body.getChildren().add(prose.of(step.after()));
    }
    drawButtons(state);
  }

  private Node prediction(Lesson.Prediction prediction, LessonModel.State state) {
    VBox box =
        Parts.styled(
            new VBox(
                Parts.label(texts.get("lesson.predict"), "tiny", "strong", "muted"),
                prose.of(prediction.question())),
            "lesson-card");
    ToggleGroup group = new ToggleGroup();
    for (int i = 0; i < prediction.choices().size(); i++) {
      int index = i;
      RadioButton radio = new RadioButton();
      radio.setId("choice-" + i);
      radio.setAccessibleText(LessonReader.plain(prediction.choices().get(i)));
      radio.setToggleGroup(group);
      radio.setSelected(i == state.choice());

      radio
          .selectedProperty()
          .subscribe((_, chosen) -> {
            if (chosen) {
              model.choose(index);
            }
          });
      Node mark =
          !state.ran()
              ? radio
              : icon(i == prediction.right() ? Tone.GOOD : i == state.choice() ? Tone.BAD : null);
      HBox line = Prose.marked(mark, prose.of(prediction.choices().get(i)));
      line.setOnMouseClicked(_ -> model.choose(index));
      box.getChildren().add(line);
    }
    if (state.ran() && state.choice() >= 0) {
      boolean right = state.choice() == prediction.right();
      box.getChildren()
          .add(note(right ? "lesson.right" : "lesson.wrong", right ? Tone.GOOD : Tone.WARNING));
    }
    return box;
  }

  private void addTask(LessonModel.State state) {
    VBox goals = Parts.styled(new VBox(), "lesson-card");
    for (int i = 0; i < state.step().goals().size(); i++) {
      Tone tone = state.met().isEmpty() ? null : state.met().get(i) ? Tone.GOOD : Tone.BAD;
      goals
          .getChildren()
          .add(Prose.marked(icon(tone), prose.of(state.step().goals().get(i).words())));
    }
    body.getChildren().add(goals);
    if (!state.met().isEmpty()) {
      body.getChildren()
          .add(
              note(
                  state.solved() ? "lesson.solved" : "lesson.notYet",
                  state.solved() ? Tone.GOOD : Tone.WARNING));
    }
    if (!state.solved() && !state.step().solution().shown().isEmpty()) {
      Hyperlink solution = new Hyperlink(texts.get("lesson.solution"));
      solution.setId("lesson-solution");
      solution.setOnAction(_ -> offer(state.step().solution().shown()));
      body.getChildren().add(solution);
    }
  }

  private void drawButtons(LessonModel.State state) {
    Button back = Parts.iconButton(Feather.CHEVRON_LEFT, texts.get("lesson.back"), "lesson-back");
    back.setOnAction(_ -> model.back());
    back.setDisable(state.number() == 0);
    Button again =
        Parts.iconButton(Feather.ROTATE_CCW, texts.get("lesson.restart"), "lesson-restart");
    again.setOnAction(_ -> model.restart());
    List.of(back, again).forEach(button -> button.setFocusTraversable(true));
    foot.getChildren().setAll(back, again, Parts.spacer());
    Lesson.Step step = state.step();
    boolean pending =
        step.isTask() ? !state.solved() : !state.ran() && !step.statements().entries().isEmpty();
    if (state.busy()) {
      foot.getChildren().add(Parts.label(texts.get("lesson.preparing"), "muted", "small"));
    } else if (step.isTask()) {
      foot.getChildren().add(button("lesson.check", pending, model::check));
    } else if (!step.statements().entries().isEmpty()) {
      Button run = button("lesson.run", pending, this::run);
      run.disableProperty()
          .bind(
              frame
                  .scripts()
                  .running()
                  .map(running ->
                      running
                          || (step.prediction() != null && state.choice() < 0 && !state.ran())));
      foot.getChildren().add(run);
    }
    int number = Course.numberOf(state.lesson().id());
    if (!state.isLast()) {
      foot.getChildren().add(button("lesson.next", !pending, model::next));
    } else if (number > 0 && number < Course.LESSONS.size()) {
      foot.getChildren()
          .add(
              button(
                  "lesson.nextLesson",
                  !pending,
                  () -> model.open(course.course().get(Course.LESSONS.get(number)))));
    }
    foot.setDisable(state.busy());
  }

  private void run() {
    Scripts scripts = frame.scripts();
    if (scripts.text().isBlank()) {
      offer(offered.strip());
    }
    scripts.runAll(true);
    frame
        .scope()
        .cluster()
        .inTurn(() -> frame.scope().ui().execute(model::hasRun), frame.scope()::complain);
  }

  private Button button(String key, boolean main, Runnable action) {
    Button button = Parts.button(texts.get(key), key.replace('.', '-'), action);
    return main ? Parts.styled(button, "accent", "entrance") : button;
  }

  private Label note(String key, Tone tone) {
    Label note = wrapped(texts.get(key), "lesson-note");
    tone.paint(note);
    return note;
  }

  private static Label wrapped(String text, String... styles) {
    Label label = Parts.sentence(text, styles);
    label.setMaxWidth(Double.MAX_VALUE);
    return label;
  }

  private static Node icon(@Nullable Tone tone) {
    Label icon = Parts.whole("", "lesson-mark");
    icon.setGraphic(
        new FontIcon(
            tone == null
                ? Feather.CIRCLE
                : tone == Tone.GOOD ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE));
    if (tone != null) {
      tone.paint(icon);
    }
    return icon;
  }
}
