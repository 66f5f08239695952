package dev.ringside.app.ui.frame.report;

import dev.ringside.app.report.Axis;
import dev.ringside.app.report.Report;
import dev.ringside.app.text.VisibleText;
import dev.ringside.app.ui.frame.chart.Chart;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.assist.check.Fix;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** A report: its first charts, its findings and its table, and then its other charts. */
public final class ReportView extends ScrollPane {
  private static final int COLUMNS = 3;

  /** A longer cell may wrap. */
  private static final int LONGEST_WHOLE = 16;

  private static final double NARROWEST_WRAPPED = 112;

  private final Texts texts;
  private final Axis across;
  private final DoubleUnaryOperator place;

  /** {@code place} gives where a point's {@code x} lies on the lower axis. */
  public ReportView(
      Report report,
      Axis across,
      DoubleUnaryOperator place,
      BiConsumer<Finding, Fix> apply,
      ViewScope scope) {
    this.across = across;
    this.place = place;
    texts = scope.texts();
    VBox findings = Parts.styled(new VBox(), "finding-cards");
    for (Report.Entry entry : report.findings()) {
      findings
          .getChildren()
          .add(
              new FindingCard(
                  entry.withSubject(), fix -> apply.accept(entry.finding(), fix), scope));
    }
    if (report.findings().isEmpty()) {
      findings
          .getChildren()
          .add(Parts.sentence(texts.say(report.ifSound()), "strong", "report-sound"));
    }
    List<Report.Figure> figures = report.figures();
    int first = Math.min(COLUMNS, figures.size());
    setContent(
        Parts.styled(
            new VBox(
                Parts.sentence(texts.say(report.basis()), "small", "muted", "report-basis"),
                charts(figures.subList(0, first)),
                findings,
                sideways(table(report)),
                charts(figures.subList(first, figures.size()))),
            "report-page"));
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinHeight(0);
    setPrefHeight(0);
    VBox.setVgrow(this, Priority.ALWAYS);
  }

  /** In a narrow view the table scrolls, rather than break its words. */
  private static ScrollPane sideways(GridPane table) {
    ScrollPane pane = new ScrollPane(table);
    pane.setFitToWidth(true);
    pane.setVbarPolicy(ScrollBarPolicy.NEVER);
    pane.prefViewportHeightProperty().bind(table.heightProperty());
    pane.setMinHeight(USE_PREF_SIZE);
    VBox.setMargin(pane, new Insets(0, 0, 6, 0));
    return pane;
  }

  private GridPane charts(List<Report.Figure> figures) {
    GridPane grid = Parts.styled(new GridPane(), "chart-cards");
    ColumnConstraints equal = new ColumnConstraints();
    equal.setPercentWidth(100.0 / COLUMNS);
    grid.getColumnConstraints().addAll(Collections.nCopies(COLUMNS, equal));
    for (int i = 0; i < figures.size(); i++) {
      Report.Figure figure = figures.get(i);
      Chart chart =
          new Chart(texts.say(figure.title()), across, figure.axis(texts.translator()), texts);
      chart.show(plot(figure));
      grid.add(chart, i % COLUMNS, i / COLUMNS);
    }
    return grid;
  }

  private Plot plot(Report.Figure figure) {
    List<Plot.Curve> curves =
        figure.series().stream()
            .map(series ->
                new Plot.Curve(
                    series.name(),
                    Parts.colour(series.colour()),
                    series.points().stream()
                        .map(point -> new Plot.Point(place.applyAsDouble(point.x()), point.y()))
                        .toList()))
            .toList();
    double end =
        curves.stream()
            .flatMap(curve -> curve.points().stream())
            .mapToDouble(Plot.Point::x)
            .max()
            .orElse(0);
    return new Plot(place.applyAsDouble(0), end, curves, List.of(), figure.limit());
  }

  /** A measure with room to spare, as the label has no font yet. */
  private static double widestWord(String text) {
    return Stream.of(text.split(" ", -1))
        .mapToDouble(word -> new Text(word).getLayoutBounds().getWidth())
        .max()
        .orElse(0);
  }

  /** As the label's graphic, the dot would take room that the label forgets when it wraps. */
  private static HBox withDot(Report.Line line, Label name) {
    return Parts.styled(new HBox(Parts.dot(Parts.colour(line.colour())), name), "report-subject");
  }

  private GridPane table(Report report) {
    GridPane grid = Parts.styled(new GridPane(), "report-table");
    for (int column = 0; column < report.headings().size(); column++) {
      Label heading = Parts.sentence(texts.say(report.headings().get(column)), "small", "muted");
      heading.setMinWidth(widestWord(heading.getText()));
      grid.add(heading, column, 0);
      GridPane.setHgrow(heading, Priority.ALWAYS);
      GridPane.setValignment(heading, VPos.BOTTOM);
      for (int row = 0; row < report.lines().size(); row++) {
        Report.Line line = report.lines().get(row);
        Report.Cell cell = line.cells().get(column);
        String text = VisibleText.line(texts.say(cell.text()));
        Label label =
            Parts.explained(
                column == 0 || text.length() > LONGEST_WHOLE
                    ? Parts.sentence(text)
                    : Parts.whole(text),
                text);
        label.setMnemonicParsing(false);
        if (label.isWrapText()) {
          label.setMinWidth(NARROWEST_WRAPPED);
        }
        if (cell.alarming()) {
          Parts.styled(label, "alarming");
        }
        grid.add(column == 0 ? withDot(line, label) : label, column, row + 1);
      }
    }
    return grid;
  }
}
