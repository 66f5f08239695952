package dev.ringside.app.ui.frame.kit;

import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import javafx.scene.control.Control;
import org.jspecify.annotations.Nullable;

/** The window's bundles of texts, seen as one. */
final class AllBundles extends ResourceBundle {
  static final List<String> NAMES =
      List.of("window", "editor", "files", "course", "about", "timeline");

  private final Map<String, String> texts = new HashMap<>();

  AllBundles(Locale language) {
    // Without this, English would fall back to the system's language before the base file.
    Control exact = Control.getNoFallbackControl(Control.FORMAT_PROPERTIES);
    String shortcut = System.getProperty("os.name").startsWith("Mac") ? "Cmd+" : "Ctrl+";
    for (String name : NAMES) {
      ResourceBundle bundle = getBundle("dev.ringside.ui.texts." + name, language, exact);
      bundle
          .keySet()
          .forEach(key -> texts.put(key, bundle.getString(key).replace("Ctrl+", shortcut)));
    }
  }

  @Override
  protected @Nullable Object handleGetObject(String key) {
    return texts.get(key);
  }

  @Override
  public Enumeration<String> getKeys() {
    return Collections.enumeration(texts.keySet());
  }
}
