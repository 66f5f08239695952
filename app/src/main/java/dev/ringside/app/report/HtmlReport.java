package dev.ringside.app.report;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.Samples;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A report as one page, which has no script and loads nothing. All its words go in as text. */
public final class HtmlReport {
  private static final int COLOURS = 8;
  private static final int WIDTH = 420;
  private static final int HEIGHT = 190;
  private static final int LEFT = 62;
  private static final int MARGIN = 12;
  private static final int UNDER = 24;

  private final Translator words;
  private final XMLStreamWriter out;

  private HtmlReport(Translator words, XMLStreamWriter out) {
    this.words = words;
    this.out = out;
  }

  public static String of(Report report, Translator words) {
    StringWriter page = new StringWriter();
    try {
      XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(page);
      new HtmlReport(words, out).write(report);
      out.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return page + "\n";
  }

  private void write(Report report) throws XMLStreamException {
    out.writeDTD("<!DOCTYPE html>");
    open("html", "lang", words.language().toLanguageTag());
    open("head");
    empty("meta", "charset", "utf-8");
    empty("meta", "name", "viewport", "content", "width=device-width");
    text(words.say(report.title()), "title");
    text(Samples.read("report/style.css"), "style");
    out.writeEndElement();
    open("body");
    text(words.say(report.title()), "h1");
    text(words.say(report.basis()), "p", "class", "muted");
    for (Report.Entry entry : report.findings()) {
      write(entry);
    }
    if (report.findings().isEmpty()) {
      text(words.say(report.ifSound()), "strong");
    }
    writeTable(report);
    open("div", "class", "figures");
    for (Report.Figure figure : report.figures()) {
      write(figure, words.say(report.across()));
    }
    out.writeEndDocument();
  }

  private void write(Report.Entry entry) throws XMLStreamException {
    Finding finding = entry.withSubject();
    open("section", "class", finding.severity().name().toLowerCase(Locale.ROOT));
    text(words.say(finding.evidence()), "strong");
    text(words.say(finding.remedy()), "p");
    out.writeEndElement();
  }

  private void writeTable(Report report) throws XMLStreamException {
    open("table");
    open("tr");
    for (Message heading : report.headings()) {
      text(words.say(heading), "th");
    }
    out.writeEndElement();
    for (Report.Line line : report.lines()) {
      open("tr", "class", colour(line.colour()));
      for (Report.Cell cell : line.cells()) {
        text(words.say(cell.text()), "td", "class", cell.alarming() ? "alarming" : "");
      }
      out.writeEndElement();
    }
    out.writeEndElement();
  }

  private void write(Report.Figure figure, String across) throws XMLStreamException {
    List<Report.Point> all =
        figure.series().stream().flatMap(series -> known(series).stream()).toList();
    double farthest = all.stream().mapToDouble(Report.Point::x).max().orElse(1);
    Axis.Scale xs = new Axis.Scale(0, farthest, Amounts.ofAnything().over(0, farthest, 6).ticks());
    Axis.Scale ys =
        figure.axis(words).over(0, all.stream().mapToDouble(Report.Point::y).max().orElse(0), 4);
    open("figure");
    text(words.say(figure.title()), "figcaption");
    open("svg", "viewBox", "0 0 " + WIDTH + " " + (HEIGHT + UNDER), "role", "img");
    for (Axis.Tick tick : ys.ticks()) {
      rule(y(ys, tick.value()), "grid");
      text(tick.label(), "text", "class", "up", "x", LEFT - 6, "y", y(ys, tick.value()) + 4);
    }
    for (Axis.Tick tick : xs.ticks()) {
      if (tick.value() <= farthest) {
        text(tick.label(), "text", "x", x(xs, tick.value()), "y", HEIGHT + 4);
      }
    }
    text(across, "text", "x", (LEFT + WIDTH) / 2, "y", HEIGHT + UNDER - 4);
    if (figure.limit() <= ys.high()) {
      rule(y(ys, figure.limit()), "limit");
    }
    for (Report.Series series : figure.series()) {
      String points =
          known(series).stream()
              .map(point -> x(xs, point.x()) + "," + y(ys, point.y()))
              .collect(joining(" "));
      open("polyline", "class", colour(series.colour()), "points", points);
      text(series.name(), "title");
      out.writeEndElement();
    }
    out.writeEndElement();
    for (Report.Series series : figure.series()) {
      text(series.name(), "span", "class", colour(series.colour()));
    }
    out.writeEndElement();
  }

  private static List<Report.Point> known(Report.Series series) {
    return series.points().stream().filter(point -> Double.isFinite(point.y())).toList();
  }

  private static long x(Axis.Scale scale, double value) {
    return Math.round(LEFT + scale.share(value) * (WIDTH - LEFT - MARGIN));
  }

  private static long y(Axis.Scale scale, double value) {
    return Math.round(MARGIN + (1 - scale.share(value)) * (HEIGHT - 2 * MARGIN));
  }

  private static String colour(int index) {
    return "c" + index % COLOURS;
  }

  private void rule(long y, String style) throws XMLStreamException {
    empty("line", "class", style, "x1", LEFT, "x2", WIDTH - MARGIN, "y1", y, "y2", y);
  }

  private void open(String tag, Object... attributes) throws XMLStreamException {
    out.writeCharacters("\n");
    out.writeStartElement(tag);
    write(attributes);
  }

  private void empty(String tag, Object... attributes) throws XMLStreamException {
    out.writeEmptyElement(tag);
    write(attributes);
  }

  private void text(String text, String tag, Object... attributes) throws XMLStreamException {
    open(tag, attributes);
    out.writeCharacters(text);
    out.writeEndElement();
  }

  /** Each name is followed by its value. */
  private void write(Object[] attributes) throws XMLStreamException {
    for (int i = 0; i < attributes.length; i += 2) {
      out.writeAttribute(attributes[i].toString(), attributes[i + 1].toString());
    }
  }
}
