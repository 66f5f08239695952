package dev.ringside.app.ui.cluster.replicas;

import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.TimelineWatch;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.HistorySnapshot.Happening;
import dev.ringside.engine.observe.HistorySnapshot.Kind;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The History mode of Replicas: the lanes, and under them the story or the chosen mark's cause. */
final class HistoryView extends VBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final double SCROLL_BAR = 10;

  private final HistoryModel model;
  private final Texts texts;
  private final ScrollPane scroller = Parts.styled(new ScrollPane(), "past-scroller", "entrance");
  private final ObjectProperty<Double> scrolled = new SimpleObjectProperty<>(0.0);
  private final Label beginning = Parts.label("", "tiny", "muted");
  private @Nullable HistoryLanes lanes;

  /** Weak bindings would otherwise be collected. */
  private final ObservableValue<Meaning> meaning;

  HistoryView(HistoryModel model, ViewScope scope) {
    this.model = model;
    texts = scope.texts();
    meaning = model.meaning();
    Label why = Parts.sentence("", "placeholder-text");
    why.textProperty().bind(model.placeholder());
    Button follow = Parts.button(texts.get("past.follow"), "follow", model::follow);
    follow.disableProperty().bind(scope.cluster().timeline().showsPast());
    Parts.showWhile(follow, Present.map(model.history(), _ -> true).orElse(false));
    VBox empty = new VBox(why, follow);
    empty.setAlignment(Pos.CENTER);
    ObservableValue<Boolean> followed =
        Present.map(model.history(), HistorySnapshot::followed).orElse(false);
    Parts.showWhile(empty, followed.map(is -> !is));
    Parts.showWhile(Parts.named(scroller, texts.get("past.mode.history")), followed);
    scroller.setPrefHeight(0);
    scroller.setMinHeight(0);
    scroller.setFocusTraversable(true);
    scroller.addEventFilter(KeyEvent.KEY_PRESSED, this::walk);
    scroller.setOnMouseClicked(_ -> model.chosen().set(List.of()));
    setVgrow(scroller, Priority.ALWAYS);
    setVgrow(empty, Priority.ALWAYS);
    Parts.styled(this, "past").getChildren().addAll(empty, scroller, explanation(scope));

    Changes.onEach(model.history(), this::draw);
    Changes.onEach(scroller.layoutBoundsProperty(), this::draw);
    Changes.onEach(scroller.hvalueProperty(), this::keepNamesInSight);
    Changes.onEach(scroller.viewportBoundsProperty(), this::keepNamesInSight);
    Changes.onEach(model.chosen(), this::markChosen);
    scroller.setHvalue(1);
  }

  private Explanation explanation(ViewScope scope) {
    Explanation box = new Explanation(meaning);
    Hyperlink lesson = Parts.styled(new Hyperlink(), "small");
    lesson.setId("past-lesson");
    lesson.setMinWidth(USE_PREF_SIZE);
    lesson.setOnAction(_ ->
        model
            .story()
            .ifPresent(story ->
                scope
                    .teaching()
                    .open(story.kind() == Kind.RESURRECTED ? "ttl" : "last-write-wins")));
    Parts.showWhile(lesson, lesson.textProperty().isNotEmpty());
    Parts.explained(beginning, beginning::getText);
    TimelineWatch timeline = scope.cluster().timeline();
    Hyperlink goBack = Parts.styled(new Hyperlink(texts.get("timeline.beforePurge")), "small");
    goBack.setId("before-purge");
    goBack.setMinWidth(USE_PREF_SIZE);
    goBack.setOnAction(
        _ -> model.beforeThePurge().ifPresent(moment -> scope.goBackTo(moment, () -> {})));
    Parts.showWhile(
        goBack,
        Bindings.createBooleanBinding(
            () -> model.beforeThePurge().isPresent(), meaning, timeline.snapshot()));
    box.getChildren().add(Parts.styled(new HBox(goBack, lesson, beginning), "group"));
    meaning.subscribe(_ -> {
      lesson.setText(model.story().map(story -> texts.of("past.lesson", story.kind())).orElse(""));
      box.pseudoClassStateChanged(
          PseudoClass.getPseudoClass("alarming"), model.story().isPresent());
    });
    return box;
  }

  private void draw() {
    HistorySnapshot history = model.history().getValue();
    if (history == null || !history.followed()) {
      lanes = null;
      scroller.setContent(null);
      scroller.setHvalue(1);
      return;
    }
    HistoryGrid grid =
        new HistoryGrid(
            history, scroller.getWidth() - SCROLL_BAR, scroller.getHeight() - SCROLL_BAR);
    beginning.setText(
        Texts.dotted(
            texts.say(history.beginning()), texts.ifAny("past.earlierSteps", grid.first())));
    double position = scroller.getHvalue();
    lanes = new HistoryLanes(model, texts, history, grid, scrolled);
    scroller.setContent(lanes);
    scroller.layout();
    scroller.setHvalue(position);
    keepNamesInSight();
    markChosen();
  }

  private double hidden() {
    return lanes == null
        ? 0
        : Math.max(0, lanes.getMinWidth() - scroller.getViewportBounds().getWidth());
  }

  private void keepNamesInSight() {
    scrolled.set((double) Math.round(hidden() * scroller.getHvalue()));
  }

  private void markChosen() {
    if (lanes != null) {
      List<Happening> chosen = model.chosen().get();
      lanes
          .marks()
          .forEach((mark, dot) -> dot.pseudoClassStateChanged(CHOSEN, mark.equals(chosen)));
      scroller.setAccessibleText(
          chosen.isEmpty()
              ? texts.get("past.mode.history")
              : model.heading(chosen) + "\n" + model.causes(chosen));
    }
  }

  /** Left and Right go through the marks. */
  private void walk(KeyEvent key) {
    if (lanes == null || lanes.marks().isEmpty() || key.isShortcutDown() || key.isAltDown()) {
      return;
    }
    List<List<Happening>> marks = List.copyOf(lanes.marks().keySet());
    int at = marks.indexOf(model.chosen().get());
    int next =
        switch (key.getCode()) {
          case LEFT -> at < 0 ? marks.size() - 1 : Math.max(0, at - 1);
          case RIGHT -> Math.min(marks.size() - 1, at + 1);
          default -> -1;
        };
    if (next >= 0) {
      key.consume();
      model.chosen().set(marks.get(next));
      Node dot = lanes.marks().get(marks.get(next));
      if (dot != null) {
        reveal(dot.getBoundsInParent(), lanes);
      }
    }
  }

  private void reveal(Bounds mark, HistoryLanes within) {
    Bounds seen = scroller.getViewportBounds();
    if (hidden() > 0) {
      scroller.setHvalue(Math.clamp((mark.getCenterX() - seen.getWidth() / 2) / hidden(), 0, 1));
    }
    double below = within.getMinHeight() - seen.getHeight();
    if (below > 0) {
      scroller.setVvalue(Math.clamp((mark.getCenterY() - seen.getHeight() / 2) / below, 0, 1));
    }
  }
}
