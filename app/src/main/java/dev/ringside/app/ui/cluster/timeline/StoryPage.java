package dev.ringside.app.ui.cluster.timeline;

import static java.util.stream.Collectors.joining;

import java.util.Base64;
import java.util.List;
import java.util.Locale;

/**
 * One HTML page that steps through pictures and captions. It needs no other file, and no network.
 */
record StoryPage(String title, Locale language, String previous, String next) {
  private static final String STYLE =
      """
      :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
      body { max-width: 1280px; margin: 0 auto; padding: 8px 24px 32px; }
      nav { display: flex; gap: 12px; align-items: center; }
      nav input { flex: 1; }
      button { font: inherit; padding: 4px 14px; }
      h2 { font-size: 1.1em; margin-bottom: 4px; }
      pre { margin: 0 0 12px; padding: 8px 12px; background: #8882; border-radius: 6px; white-space: pre-wrap; overflow-wrap: anywhere; }
      figure { display: flex; flex-wrap: wrap; gap: 12px; align-items: flex-start; margin: 0; }
      img { max-width: 100%; border: 1px solid #8884; border-radius: 6px; zoom: 0.5; }
      @media print { nav { display: none; } section[hidden] { display: block; } section { break-inside: avoid; } }
      """;

  /** Without it, the steps stand one under another. */
  private static final String SCRIPT =
      """
      const steps = [...document.querySelectorAll('section')], slider = document.querySelector('input');
      const [back, on] = document.querySelectorAll('button');
      function show(wanted) {
        slider.value = wanted;
        const at = +slider.value;
        steps.forEach((step, i) => step.hidden = i !== at);
        back.disabled = at === 0;
        on.disabled = at === steps.length - 1;
        document.querySelector('output').value = (at + 1) + ' / ' + steps.length;
      }
      back.onclick = () => show(+slider.value - 1);
      on.onclick = () => show(+slider.value + 1);
      slider.oninput = () => show(slider.value);
      onkeydown = event => {
        const by = {ArrowLeft: -1, ArrowRight: 1}[event.key];
        if (by && event.target !== slider) show(+slider.value + by);
      };
      show(0);
      """;

  /**
   * One moment.
   *
   * @param story the statements and events that led to it
   * @param meaning what the views said of it
   * @param pictures PNGs, at twice their size
   */
  record Slide(String heading, List<String> story, List<String> meaning, List<byte[]> pictures) {}

  String html(List<Slide> slides) {
    return """
    <!DOCTYPE html>
    <html lang="%s">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width">
    <title>%s</title>
    <style>
    %s</style>
    <h1>%2$s</h1>
    <nav><button>%s</button><input type="range" min="0" max="%d" aria-label="%2$s"><output></output><button>%s</button></nav>
    %s
    <script>
    %s</script>
    </html>
    """
        .formatted(
            language.toLanguageTag(),
            escaped(title),
            STYLE,
            escaped(previous),
            slides.size() - 1,
            escaped(next),
            slides.stream().map(StoryPage::section).collect(joining("\n")),
            SCRIPT);
  }

  private static String section(Slide slide) {
    StringBuilder html = new StringBuilder("<section><h2>" + escaped(slide.heading()) + "</h2>");
    if (!slide.story().isEmpty()) {
      html.append("<pre>").append(escaped(String.join("\n", slide.story()))).append("</pre>");
    }
    html.append("<figure>");
    slide
        .pictures()
        .forEach(png ->
            html.append("<img alt=\"\" src=\"data:image/png;base64,")
                .append(Base64.getEncoder().encodeToString(png))
                .append("\">"));
    html.append("</figure>");
    slide
        .meaning()
        .forEach(sentence -> html.append("<p>").append(escaped(sentence)).append("</p>"));
    return html.append("</section>").toString();
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
