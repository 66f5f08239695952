package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.about.About;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.Theme;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;

/** The commands of the window itself, and the menus that hold everyone's. */
final class WindowCommands {
  private WindowCommands() {}

  static void install(
      Frame frame,
      StringProperty theme,
      WindowLayout layout,
      Toolbar toolbar,
      ViewCommands views,
      String quitKey,
      Runnable quit) {
    Commands commands = frame.commands();
    commands.separate(Section.VIEW);
    Command palette =
        commands
            .add(Section.VIEW, "palette.open", () -> new PaletteView(frame, layout.layers()).open())
            .on("Shortcut+Shift+P", "Shortcut+K", "F1");
    commands.add(Section.VIEW, "view.menu", toolbar::openMenu).on("F10");
    commands.separate(Section.VIEW);
    commands
        .add(
            Section.VIEW,
            "view.toSchema",
            () -> {
              layout.filling().set(null);
              frame.left().commands().getFirst().run();
            })
        .on("Shortcut+1");
    commands
        .add(
            Section.VIEW,
            "view.toEditor",
            () -> {
              layout.filling().set(null);
              frame.scripts().focusText();
            })
        .on("Shortcut+2");
    commands
        .add(Section.VIEW, "view.toResults", () -> frame.bottom().commands().getFirst().run())
        .on("Shortcut+3");
    commands.addGroup(
        Section.VIEW,
        "view.show",
        () ->
            Stream.of(frame.left(), frame.bottom(), frame.right())
                .flatMap(dock -> dock.commands().stream())
                .toList());
    // After the group above, so that a view's name in the palette first offers to show it.
    views.addTo(commands);
    addSwitch(commands, "view.left", frame::left).on("Shortcut+B");
    addSwitch(commands, "view.right", frame::right).on("Shortcut+Shift+B");
    commands.addGroup(
        Section.VIEW,
        "menu.theme",
        () ->
            Arrays.stream(Theme.values())
                .map(choice ->
                    new Command(frame.texts().of("theme", choice), () -> theme.set(choice.name()))
                        .checkedIf(() -> Theme.named(theme.get()) == choice))
                .toList());
    commands.separate(Section.HELP);
    commands.add(Section.HELP, "about.open", () -> About.show(frame));
    commands.separate(Section.FILE);
    toolbar.offerMenus(palette, commands.add(Section.FILE, quitKey, quit).on("Shortcut+Q"));
  }

  private static Command addSwitch(Commands commands, String titleKey, Supplier<Dock> side) {
    return commands
        .add(Section.VIEW, titleKey, () -> side.get().wanted().set(!side.get().wanted().get()))
        .checkedIf(() -> side.get().wanted().get());
  }
}
