package dev.ringside.app.ui.frame.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** Light, dark, or whichever the system uses. */
public enum Theme {
  SYSTEM,
  LIGHT,
  DARK;

  /** The system's, if the name is unknown. */
  public static Theme named(String name) {
    return Arrays.stream(values())
        .filter(theme -> theme.name().equals(name))
        .findFirst()
        .orElse(SYSTEM);
  }

  public static void loadFonts() {
    for (String font :
        List.of("Inter-Regular.otf", "Inter-SemiBold.otf", "JetBrainsMono-Regular.ttf")) {
      Font.loadFont(Resources.url("fonts/" + font).toExternalForm(), 13);
    }
  }

  public void applyTo(Scene scene) {
    boolean dark =
        this == DARK
            || (this == SYSTEM && Platform.getPreferences().getColorScheme() == ColorScheme.DARK);
    Application.setUserAgentStylesheet(
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
    scene
        .getStylesheets()
        .setAll(
            Stream.of(
                    dark ? "dark" : "light",
                    "controls",
                    "editor",
                    "results",
                    "schema",
                    "views",
                    "timeline",
                    "course")
                .map(name -> Resources.url("css/" + name + ".css").toExternalForm())
                .toList());
    // Or a cell that styles itself before the next frame finds none of the colours.
    if (scene.getWindow() != null) {
      scene.getRoot().applyCss();
    }
  }
}
