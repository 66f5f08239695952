package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Joins the timeline to a cluster's frame. The strip is built when there is a first moment. */
public final class TimelineFeature {
  private static final int MOST_BRANCHES_LISTED = 20;

  private final Frame frame;
  private final Texts texts;
  private final TimelineModel model;

  private TimelineFeature(Frame frame) {
    this.frame = frame;
    texts = frame.texts();
    model = new TimelineModel(frame.scope());
  }

  public static void install(Frame frame) {
    new TimelineFeature(frame).join();
  }

  private void join() {
    BooleanProperty wanted = frame.remembered().flag("timeline", true);
    StackPane slot = new StackPane();
    slot.setMinHeight(Region.USE_PREF_SIZE);
    Parts.showWhile(slot, wanted.flatMap(on -> model.line().map(line -> on && !line.isEmpty())));
    slot.visibleProperty()
        .subscribe(visible -> {
          if (!visible) {
            model.backToNow();
          } else if (slot.getChildren().isEmpty()) {
            slot.getChildren().add(new TimelineView(model, frame, this::menu));
          }
        });
    frame.underViews().add(slot);
    model.showsPast().subscribe((_, shown) -> turnToPast(shown));
    Changes.onEach(
        frame.scope().watch().snapshot(),
        () -> frame.scope().ui().execute(model::focusOnLastWrite));
    frame
        .scope()
        .cluster()
        .timeline()
        .failure()
        .subscribe((_, reason) -> {
          if (!reason.isEmpty()) {
            frame.scope().complainOf("timeline.unreadable", reason);
          }
        });

    Commands commands = frame.commands();
    commands
        .add(Section.VIEW, "timeline.show", () -> wanted.set(!wanted.get()))
        .checkedIf(wanted::get);
    commands
        .add(
            Section.VIEW,
            "timeline.enter",
            () -> Optional.ofNullable(slot.lookup("#timeline")).ifPresent(Node::requestFocus))
        .enabledIf(slot::isVisible);
    BooleanSupplier hasStretch = () -> model.line().getValue().size() > 1;
    commands
        .add(Section.FILE, "timeline.export", () -> new PageExport(frame, model).ask())
        .enabledIf(hasStretch);
  }

  /** A view that knows nothing of the past gives way to one that does. */
  private void turnToPast(boolean past) {
    if (past
        && frame.bottom().current().isPresent()
        && !(frame.bottom().currentView() instanceof PastFrame)) {
      frame.bottom().show("tab.replicas");
    }
  }

  private List<MenuItem> menu() {
    Menu branches = new Menu(texts.get("timeline.branches"));
    model.branches().stream()
        .limit(MOST_BRANCHES_LISTED)
        .forEach(last ->
            branches.getItems().add(Parts.item(model.caption(last), () -> model.showBranch(last))));
    branches.setDisable(branches.getItems().isEmpty());
    List<MenuItem> items = new ArrayList<>(List.of(branches, new SeparatorMenuItem()));
    frame.commands().available().stream()
        .map(Commands.Listed::command)
        .filter(command ->
            Stream.of("labFile.save", "timeline.lesson", "timeline.export")
                .map(texts::get)
                .anyMatch(command.title()::equals))
        .forEach(command -> items.add(command.menuItem()));
    items.add(new SeparatorMenuItem());
    items.add(
        Parts.item(
            texts.get("timeline.forget"),
            () ->
                frame
                    .dialogs()
                    .confirm(
                        texts.get("timeline.forget.question"),
                        texts.get("timeline.forget.detail"),
                        texts.get("timeline.forget.verb"),
                        model::forget)));
    return items;
  }
}
