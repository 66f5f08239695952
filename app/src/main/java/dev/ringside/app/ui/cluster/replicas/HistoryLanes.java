package dev.ringside.app.ui.cluster.replicas;

import dev.ringside.app.text.VisibleText;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.EntryText;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.HistorySnapshot.Happening;
import dev.ringside.engine.observe.HistorySnapshot.Holding;
import dev.ringside.engine.observe.HistorySnapshot.Kind;
import dev.ringside.engine.observe.HistorySnapshot.Step;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;

/** Draws a history: a lane for each replica, with what it held of one row and what befell it. */
final class HistoryLanes extends Pane {
  private static final double PILL = 22;
  private static final double MARK = 12;

  /** Of what happens to a replica in one step, the first of these gives the mark its caption. */
  private static final List<Kind> TELLING =
      List.of(
          Kind.LOST_TO_OLDER_CLOCK,
          Kind.RESURRECTED,
          Kind.PURGED,
          Kind.HINT_DROPPED,
          Kind.HINT_STORED,
          Kind.MISSED,
          Kind.HINT_DELIVERED,
          Kind.READ_REPAIR,
          Kind.REPAIR,
          Kind.STREAM,
          Kind.EXPIRED,
          Kind.WRITE,
          Kind.COMPACTION,
          Kind.FLUSH);

  private final HistoryModel model;
  private final Texts texts;
  private final HistorySnapshot history;
  private final HistoryGrid grid;
  private final ObservableValue<Double> scrolled;
  private final SequencedMap<List<Happening>, Node> marks = new LinkedHashMap<>();

  /** The names and the values stay at the left edge, however far it is {@code scrolled}. */
  HistoryLanes(
      HistoryModel model,
      Texts texts,
      HistorySnapshot history,
      HistoryGrid grid,
      ObservableValue<Double> scrolled) {
    this.model = model;
    this.texts = texts;
    this.history = history;
    this.grid = grid;
    this.scrolled = scrolled;
    Parts.styled(this, "past-lanes");
    setMinSize(grid.width(), grid.height());
    setPrefSize(grid.width(), grid.height());
    put(this, new Region(), 0, 0, grid.width(), HistoryGrid.HEADER, "past-header");
    for (int step = grid.first(); step < history.steps().size(); step++) {
      drawStep(step);
    }
    history.outages().forEach(this::drawOutage);
    history.nodes().forEach(this::drawHoldings);
    List<Happening> drawn =
        history.happenings().stream().filter(event -> event.step() >= grid.first()).toList();
    drawn.stream().filter(this::isOfRow).forEach(this::drawArrows);
    drawMarks(drawn);
    drawNames().translateXProperty().bind(scrolled);
  }

  /** In order of step, then of node. */
  SequencedMap<List<Happening>, Node> marks() {
    return marks;
  }

  private void drawStep(int index) {
    Step step = history.steps().get(index);
    double left = grid.left(index);
    if (step.after() != null) {
      Label fold = Parts.label(texts.say(step.after()), "tiny", "muted");
      put(this, fold, left - HistoryGrid.FOLD, 0, HistoryGrid.FOLD - 4, grid.height(), "past-fold");
    }
    boolean newDay =
        index == grid.first() || !day(step).equals(day(history.steps().get(index - 1)));
    String when = (newDay ? day(step) + " " : "") + texts.format("format.minute", step.at());
    Label title = Parts.label(VisibleText.line(texts.say(step.title())), "mono", "past-title");
    title.setWrapText(true);
    VBox heading = new VBox(Parts.label(when, "past-time", "muted"), title);
    Parts.explained(
        heading,
        Texts.dotted(
            texts.dateAndTime(step.at()),
            texts.ifAny("past.line", step.line()),
            VisibleText.line(step.statement())));
    put(this, heading, left, 0, grid.column(), HistoryGrid.HEADER, "past-step");
  }

  private String day(Step step) {
    return texts.format("format.day", step.at());
  }

  private void drawOutage(HistorySnapshot.Outage outage) {
    if (outage.to() < grid.first()) {
      return;
    }
    double from = grid.x(outage.from());
    double y = grid.y(outage.node());
    put(this, new Region(), from, y - 16, grid.x(outage.to()) - from, 32, "past-outage");
    boolean taken =
        history.happenings().stream()
            .anyMatch(event -> event.node().equals(outage.node()) && event.step() == outage.from());
    if (!taken) {
      caption(texts.get("past.down"), from + 12, y, grid.column() - 12, "muted");
    }
  }

  private void drawHoldings(NodeId node) {
    double y = grid.y(node);
    put(
        this,
        new Region(),
        HistoryGrid.NAMES,
        y - 1,
        grid.width() - HistoryGrid.NAMES,
        2,
        "past-track");
    List<Holding> lane =
        history.lanes().holdings().stream().filter(held -> held.node().equals(node)).toList();
    for (int i = 0; i < lane.size(); i++) {
      Holding held = lane.get(i);
      Holding next = i + 1 < lane.size() ? lane.get(i + 1) : null;
      if (held.entries().isEmpty() || (next != null && next.step() < grid.first())) {
        continue;
      }
      double from = grid.x(held.step()) - PILL / 2;
      // It ends around the mark of its purge, or else where the next one begins.
      double to =
          next == null
              ? grid.width() - 6
              : grid.x(next.step()) + (next.entries().isEmpty() ? PILL / 2 : -PILL / 2);
      Label pill = Parts.label(model.spelled(held.entries(), false), "mono", Parts.colourOf(node));
      pill.paddingProperty()
          .bind(
              scrolled.map(hidden ->
                  new Insets(
                      0,
                      4,
                      0,
                      Math.max(
                          PILL - 2, Math.min(hidden + HistoryGrid.NAMES + 6, to - PILL) - from))));
      Parts.explained(pill, model.spelled(held.entries(), true));
      String look =
          held.revived()
              ? "revived"
              : EntryText.isDead(held.entries().getFirst()) ? "dead" : "live";
      put(this, Parts.styled(pill, look), from, y - PILL / 2, to - from, PILL, "past-holding");
    }
  }

  private boolean isOfRow(Happening event) {
    return event.entries().isEmpty()
        || history.lanes().row() == null
        || event.entries().stream()
            .anyMatch(entry ->
                entry.clustering() == null
                    || entry.kind() == Entry.Kind.RANGE_TOMBSTONE
                    || entry.clustering().equals(history.lanes().row()));
  }

  private void drawArrows(Happening event) {
    boolean revives =
        history.happenings().stream()
            .anyMatch(other -> other.kind() == Kind.RESURRECTED && other.step() == event.step());
    double tip = grid.x(event.step()) - PILL / 2;
    double y = grid.y(event.node());
    for (NodeId donor : event.from().stream().filter(history.nodes()::contains).toList()) {
      double start = grid.y(donor) + Math.copySign(PILL / 2, y - grid.y(donor));
      String tone = revives ? "tone-bad" : "tone-good";
      getChildren()
          .addAll(
              Parts.styled(
                  new CubicCurve(tip - 26, start, tip - 26, y, tip - 22, y, tip - 6, y),
                  "past-shaft",
                  tone),
              Parts.styled(new Polygon(tip, y, tip - 7, y - 4, tip - 7, y + 4), "past-tip", tone));
    }
  }

  private void drawMarks(List<Happening> events) {
    Map<Integer, Map<NodeId, List<Happening>>> byStep =
        events.stream()
            .collect(
                Collectors.groupingBy(
                    Happening::step,
                    TreeMap::new,
                    Collectors.groupingBy(Happening::node, TreeMap::new, Collectors.toList())));
    List<List<Happening>> all = new ArrayList<>();
    byStep.values().forEach(byNode -> all.addAll(byNode.values()));
    for (List<Happening> mark : all) {
      Happening first = mark.getFirst();
      int next =
          all.stream()
              .map(List::getFirst)
              .filter(other -> other.node().equals(first.node()) && other.step() > first.step())
              .mapToInt(Happening::step)
              .findFirst()
              .orElse(history.steps().size());
      drawMark(mark, grid.x(next) - grid.x(first.step()));
    }
  }

  private void drawMark(List<Happening> mark, double room) {
    Happening main =
        mark.stream()
            .min(Comparator.comparingInt(event -> TELLING.indexOf(event.kind())))
            .orElseThrow();
    Holding begun =
        history.lanes().holdings().stream()
            .filter(held -> held.node().equals(main.node()) && held.step() == main.step())
            .findFirst()
            .orElse(null);
    String tone =
        switch (main.kind()) {
          case MISSED, HINT_DROPPED, PURGED, LOST_TO_OLDER_CLOCK -> "tone-bad";
          case RESURRECTED, HINT_STORED, EXPIRED -> "tone-warning";
          case HINT_DELIVERED, READ_REPAIR, REPAIR, STREAM -> "tone-good";
          case WRITE, FLUSH, COMPACTION -> "tone-plain";
        };
    double x = grid.x(main.step());
    double y = grid.y(main.node());
    Region dot = Parts.styled(new Region(), tone, Parts.colourOf(main.node()));
    if (begun != null && !begun.entries().isEmpty()) {
      Parts.styled(dot, EntryText.isDead(begun.entries().getFirst()) ? "dead" : "filled");
    }
    String words = model.heading(mark) + "\n" + model.causes(mark);
    Parts.named(Parts.explained(dot, words), words)
        .setOnMouseClicked(click -> {
          model.chosen().set(mark.equals(model.chosen().get()) ? List.of() : mark);
          click.consume();
        });
    // A mark that changes nothing hangs on the edge, clear of the value's text.
    double middle = begun == null ? y + PILL / 2 + 2 : y;
    put(this, dot, x - MARK / 2, middle - MARK / 2, MARK, MARK, "past-mark");
    dot.setOpacity(isOfRow(main) ? 1 : 0.5);
    marks.put(mark, dot);
    if (main.kind() != Kind.WRITE || begun == null) {
      double indent = begun == null ? 9 : -PILL / 2;
      caption(
          texts.say(main.brief()),
          x + indent,
          y,
          room - indent - 2,
          isOfRow(main) ? tone : "muted");
    }
  }

  private void caption(String text, double x, double laneY, double room, String style) {
    Label label = Parts.label(text, style);
    label.setMouseTransparent(true);
    put(this, label, x, laneY + PILL / 2 + 1, room, 15, "past-caption");
  }

  private Pane drawNames() {
    Pane names = put(this, new Pane(), 0, 0, HistoryGrid.NAMES, grid.height(), "past-names");
    put(names, new Region(), 0, 0, HistoryGrid.NAMES, HistoryGrid.HEADER, "past-header");
    for (NodeId node : history.nodes()) {
      put(
          names,
          Parts.nodeName(node, "strong"),
          12,
          grid.y(node) - 10,
          HistoryGrid.NAMES - 12,
          20,
          "small");
    }
    return names;
  }

  private static <T extends Region> T put(
      Pane parent, T part, double x, double y, double width, double height, String style) {
    part.relocate(x, y);
    part.setMinSize(width, height);
    part.setMaxSize(width, height);
    parent.getChildren().add(Parts.styled(part, style));
    return part;
  }
}
