package dev.ringside.app.ui.trace;

import dev.ringside.app.ui.kit.Texts;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Says a trace's steps in the window's language. The engine keeps them in English, as system_traces
 * shows them to drivers, so each is recognised by its English text.
 */
record StepWords(Texts texts) {
  private static final Map<String, Pattern> FORMS = forms();

  /** A step of a real Cassandra stays as it is. */
  String of(String english) {
    if (texts.locale().getLanguage().equals("en")) {
      return english;
    }
    for (Map.Entry<String, Pattern> form : FORMS.entrySet()) {
      Matcher said = form.getValue().matcher(english);
      if (said.matches()) {
        return texts.get(
            form.getKey(),
            IntStream.rangeClosed(1, said.groupCount()).mapToObj(said::group).toArray());
      }
    }
    return english;
  }

  private static Map<String, Pattern> forms() {
    ResourceBundle english = new Texts(Locale.ENGLISH, ZoneOffset.UTC).bundle();
    return english.keySet().stream()
        .filter(key -> key.startsWith("traced."))
        .collect(
            Collectors.toMap(
                key -> key,
                key ->
                    Pattern.compile(
                        english
                            .getString(key)
                            .replace("(s)", "s?")
                            .replaceAll("\\{\\d}", "(.+)"))));
  }
}
