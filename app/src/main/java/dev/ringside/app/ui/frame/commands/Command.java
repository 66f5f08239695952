package dev.ringside.app.ui.frame.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Something that the user can do from a menu, from the palette, and perhaps by a shortcut. */
public final class Command {
  private final String title;
  private final Runnable action;
  private List<KeyCombination> shortcuts = List.of();
  private boolean shortcutIsOwn = true;
  private boolean repeats;
  private BooleanSupplier enabled = () -> true;
  private @Nullable BooleanSupplier checked;

  public Command(String title, Runnable action) {
    this.title = title;
    this.action = action;
  }

  /** Such as {@code Shortcut+Shift+S}, where Shortcut is Ctrl or Cmd. Menus show the first. */
  public Command on(String... keys) {
    shortcuts = Arrays.stream(keys).map(KeyCombination::valueOf).toList();
    return this;
  }

  /** For keys that the control with the focus handles itself, such as those of Copy. */
  public Command showing(String keys) {
    shortcutIsOwn = false;
    return on(keys);
  }

  /** Lets a held key run it again and again. */
  public Command repeating() {
    repeats = true;
    return this;
  }

  public Command enabledIf(BooleanSupplier condition) {
    enabled = condition;
    return this;
  }

  /** Gives it a tick while the condition holds. */
  public Command checkedIf(BooleanSupplier condition) {
    checked = condition;
    return this;
  }

  /** For a menu in which its keys would do something else. */
  public Command withoutShortcut() {
    return on();
  }

  /** The same, with something to do first. */
  public Command after(Runnable first) {
    Command both =
        new Command(
            title,
            () -> {
              first.run();
              action.run();
            });
    both.enabled = enabled;
    both.checked = checked;
    return both;
  }

  public String title() {
    return title;
  }

  public boolean isEnabled() {
    return enabled.getAsBoolean();
  }

  public boolean isChecked() {
    return checked != null && checked.getAsBoolean();
  }

  public Optional<KeyCombination> shortcut() {
    return shortcuts.stream().findFirst();
  }

  public void run() {
    if (isEnabled()) {
      action.run();
    }
  }

  boolean repeats() {
    return repeats;
  }

  boolean answersTo(KeyEvent event) {
    return shortcutIsOwn && shortcuts.stream().anyMatch(keys -> keys.match(event));
  }

  public MenuItem menuItem() {
    CheckMenuItem tickable = new CheckMenuItem();
    tickable.setSelected(isChecked());
    MenuItem item = checked == null ? new MenuItem() : tickable;
    item.setText(title);
    item.setMnemonicParsing(false);
    item.setDisable(!isEnabled());
    item.setOnAction(_ -> run());
    shortcut().ifPresent(item::setAccelerator);
    return item;
  }
}
