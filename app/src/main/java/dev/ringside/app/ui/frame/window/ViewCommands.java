package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.commands.SideWindows;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Gives a view more room: the whole window, or a window of its own. */
record ViewCommands(Frame frame, ObjectProperty<@Nullable Dock> filling, SideWindows windows) {
  void addTo(Commands commands) {
    commands
        .add(
            Section.VIEW,
            "view.fill",
            () ->
                toggle(
                    Parts.hasKeyboard(frame.right()).getValue() ? frame.right() : frame.bottom()))
        .on("F11")
        .checkedIf(() -> filling.get() != null);
    commands.addGroup(
        Section.VIEW,
        "view.fillWith",
        () ->
            forEachView((dock, page) -> {
              page.show();
              filling.set(dock);
            }));
    commands.addGroup(
        Section.VIEW, "view.apart", () -> forEachView((_, page) -> moveToWindow(page)));
  }

  /** For the tabs of the bottom dock. */
  List<Node> buttons(Dock dock) {
    Texts texts = frame.texts();
    return List.of(
        Parts.iconButton(
            Feather.EXTERNAL_LINK,
            texts.get("view.apart"),
            "view-apart",
            () -> dock.current().ifPresent(this::moveToWindow)),
        Parts.iconButton(
            Feather.MAXIMIZE_2,
            texts.get("view.fill") + " (F11)",
            "view-fill",
            () -> toggle(dock)));
  }

  private void toggle(Dock dock) {
    filling.set(filling.get() == null ? dock : null);
  }

  private void moveToWindow(Dock.Page page) {
    filling.set(null);
    page.moveToWindow(
        windows, frame.scope().cluster().target().map(target -> target.name(frame.texts())));
  }

  private List<Command> forEachView(BiConsumer<Dock, Dock.Page> action) {
    return Stream.of(frame.bottom(), frame.right())
        .flatMap(dock ->
            dock.pages().stream()
                .map(page -> new Command(page.title().get(), () -> action.accept(dock, page))))
        .toList();
  }
}
