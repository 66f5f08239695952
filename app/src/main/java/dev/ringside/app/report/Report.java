package dev.ringside.app.report;

import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * Findings, a table of figures, and charts, in no language yet.
 *
 * @param basis what the figures rest on
 * @param ifSound stands in the place of findings, if there is none
 * @param across what the charts' lower axes count
 */
public record Report(
    Message title,
    Message basis,
    List<Entry> findings,
    Message ifSound,
    List<Message> headings,
    List<Line> lines,
    Message across,
    List<Figure> figures) {
  /** The subject says what it is a finding on. */
  public record Entry(Message subject, Finding finding) {
    /** The finding, with its subject before its evidence. */
    public Finding withSubject() {
      return new Finding(
          finding.span(),
          finding.severity(),
          CommonMessage.ABOUT.of(subject, finding.evidence()),
          finding.remedy(),
          finding.fixes(),
          finding.lesson());
    }
  }

  /** A row of the table. Its colour, counted from 0, is that of its series in the charts. */
  public record Line(int colour, List<Cell> cells) {}

  public record Cell(Message text, boolean alarming) {
    public Cell(Message text) {
      this(text, false);
    }
  }

  /**
   * A chart.
   *
   * @param finestStep such as 1 for what is counted
   * @param limit the value above which there is trouble; not a number if there is none
   */
  public record Figure(
      Message title,
      DoubleFunction<Message> spelling,
      double finestStep,
      double limit,
      List<Series> series) {
    public Axis axis(Translator words) {
      return new Amounts(value -> words.say(spelling.apply(value)), finestStep, true);
    }
  }

  public record Series(String name, int colour, List<Point> points) {}

  /** A {@code y} that is not a number is not known. */
  public record Point(double x, double y) {}
}
