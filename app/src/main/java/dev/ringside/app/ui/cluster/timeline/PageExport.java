package dev.ringside.app.ui.cluster.timeline;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Pictures;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.TimelineWatch;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.observe.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/**
 * Shows each moment of a stretch in the views, takes their pictures, and writes them as one page.
 */
final class PageExport extends AnimationTimer {
  private static final int MOST_STEPS = 60;

  /** A view may ask a further question once it has its answer, and is laid out after that. */
  private static final int QUIET_FRAMES = 4;

  /** A cluster under load is never quiet. */
  private static final int MOST_FRAMES = 120;

  private final Frame frame;
  private final TimelineModel model;
  private final TimelineWatch watch;
  private final List<CompletableFuture<StoryPage.Slide>> slides = new ArrayList<>();
  private StretchForm.@Nullable Stretch stretch;
  private int quietFrames;
  private int frames;

  PageExport(Frame frame, TimelineModel model) {
    this.frame = frame;
    this.model = model;
    watch = frame.scope().cluster().timeline();
  }

  void ask() {
    StretchForm.ask(
        frame,
        model,
        "timeline.export",
        "timeline.html",
        MOST_STEPS,
        chosen -> {
          stretch = chosen;
          model.moveTo(chosen.from());
          start();
        });
  }

  @Override
  public void handle(long now) {
    StretchForm.Stretch wanted = requireNonNull(stretch);
    int place = wanted.from() + slides.size();
    Moment shown = watch.shown().getValue();
    if ((shown == null ? Moment.NOW : shown.id()) != wanted.line().get(place).id()
        || model.place().getValue().intValue() != place) {
      stop();
      frame.scope().complainOf("timeline.export.interrupted");
      return;
    }
    quietFrames =
        watch.isDrawn() || (shown == null && ++frames > MOST_FRAMES) ? quietFrames + 1 : 0;
    if (quietFrames >= QUIET_FRAMES) {
      quietFrames = 0;
      slides.add(slide(wanted.line().get(place), place));
      if (place < wanted.to()) {
        model.moveTo(place + 1);
      } else {
        stop();
        model.backToNow();
        write(wanted);
      }
    }
  }

  private CompletableFuture<StoryPage.Slide> slide(Moment moment, int place) {
    List<Node> views =
        Stream.of(frame.bottom(), frame.right())
            .filter(dock -> dock.getScene() != null && dock.current().isPresent())
            .map(Dock::currentView)
            .flatMap(
                view -> view instanceof PastFrame past ? Stream.of(past.view()) : Stream.empty())
            .toList();
    List<Image> images = views.stream().<Image>map(Pictures::of).toList();
    List<String> meaning =
        views.stream()
            .flatMap(view -> view.lookupAll(".explanation").stream())
            .filter(box ->
                Stream.iterate(box, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
            .flatMap(box -> ((Parent) box).getChildrenUnmodifiable().stream())
            .flatMap(part ->
                part instanceof Label label && !label.getText().isEmpty()
                    ? Stream.of(label.getText())
                    : Stream.empty())
            .toList();
    String heading = Texts.dotted(frame.texts().dateAndTime(moment.wallMicros()), moment.name());
    List<String> story = model.story(place);
    return CompletableFuture.supplyAsync(
        () ->
            new StoryPage.Slide(
                heading, story, meaning, images.stream().map(Pictures::png).toList()),
        frame.disk());
  }

  private void write(StretchForm.Stretch wanted) {
    ViewScope scope = frame.scope();
    Texts texts = frame.texts();
    StoryPage page =
        new StoryPage(
            wanted.title(),
            texts.locale(),
            texts.get("timeline.export.previous"),
            texts.get("timeline.export.next"));
    scope.write(
        frame.disk(),
        wanted.file(),
        () -> {
          TextFiles.write(
              wanted.file(), page.html(slides.stream().map(CompletableFuture::join).toList()));
          scope
              .ui()
              .execute(() ->
                  scope
                      .notice()
                      .set(
                          new Remark(
                              texts.get("timeline.export.done", slides.size(), wanted.file()),
                              Tone.GOOD)));
        });
  }
}
