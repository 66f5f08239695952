package dev.ringside.app.ui.workbench.design;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.types.Identifiers;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import javafx.beans.Observable;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Changes to a lab's settings. An empty field stands for the default. */
final class SettingsModel extends DesignModel {
  final StringProperty search = new SimpleStringProperty("");
  private final SequencedMap<Setting<?>, StringProperty> fields = new LinkedHashMap<>();
  private final Map<String, String> before;

  SettingsModel(Context context) {
    super(context);
    before = requireNonNull(context.config()).texts();
    Setting.all().stream()
        .filter(setting -> setting.group() != Setting.Group.START)
        .sorted(
            Comparator.<Setting<?>, Setting.Group>comparing(Setting::group)
                .thenComparing(
                    setting -> setting.group() == Setting.Group.GUARDRAILS ? setting.key() : ""))
        .forEach(setting -> fields.put(setting, new SimpleStringProperty(textBefore(setting))));
    watch(fields.values().toArray(Observable[]::new));
  }

  private String textBefore(Setting<?> setting) {
    return before.getOrDefault(setting.key(), "");
  }

  StringProperty field(Setting<?> setting) {
    return requireNonNull(fields.get(setting));
  }

  /** Those whose key has every word of the search. */
  List<Setting<?>> found() {
    List<String> words = List.of(search.get().toLowerCase(Locale.ROOT).split("[\\s_]+", -1));
    return fields.keySet().stream()
        .filter(setting -> words.stream().allMatch(setting.key()::contains))
        .toList();
  }

  @Override
  List<String> statements() {
    String changes =
        fields.keySet().stream()
            .filter(setting -> !field(setting).get().strip().equals(textBefore(setting)))
            .map(setting -> setting.key() + " = " + literal(field(setting).get().strip()))
            .collect(joining("\n  AND "));
    return changes.isEmpty() ? List.of() : List.of("ALTER CLUSTER\n  WITH " + changes);
  }

  private static String literal(String text) {
    return text.isEmpty()
        ? "null"
        : text.matches("-?\\d{1,18}|true|false") ? text : Identifiers.quoteString(text);
  }
}
