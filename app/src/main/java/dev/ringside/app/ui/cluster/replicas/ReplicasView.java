package dev.ringside.app.ui.cluster.replicas;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.ui.frame.kit.Choices;
import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.kit.Sheet;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.HistoryInspector;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.ReplicasSnapshot.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A column for each replica, a line for each cell, and a sentence on what they show. */
public final class ReplicasView extends VBox {
  private static final double WIDTH_FOR_BADGE = 820;
  private static final int MOST_ROWS_OFFERED = 100;
  private static final double BESIDE_TILES = 240;
  private static final double WIDE_TILE = 180;

  private enum Mode {
    NOW,
    HISTORY
  }

  private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.NOW);
  private final ObservableValue<Boolean> inThePast = mode.map(Mode.HISTORY::equals);
  private final ReplicasModel model;
  private final Texts texts;

  @FXML private HBox bar;
  @FXML private Label table;
  @FXML private Label key;
  @FXML private Label badge;
  @FXML private ToggleButton onlyDifferences;
  @FXML private HBox headings;
  @FXML private ListView<ReplicaTable.Item> lines;
  @FXML private Label placeholder;
  @FXML private ToggleButton search;
  @FXML private Button repair;
  @FXML private Button again;
  @FXML private MenuButton row;
  @FXML private HBox tools;

  public ReplicasView(ReplicasModel model, ViewScope scope) {
    this.model = model;
    texts = scope.texts();
    Resources.inflate(this, "replicas", texts);
    ObservableValue<@Nullable Focus> focus = scope.focus().current();
    table.textProperty().bind(Present.map(focus, it -> it.table().cql()));
    key.textProperty().bind(Present.map(focus, Focus::keyCondition));
    onlyDifferences.selectedProperty().bindBidirectional(model.onlyDifferences());
    placeholder.textProperty().bind(model.placeholder());
    lines.setItems(model.items());
    Parts.drawItems(lines, this::draw);
    Changes.onEach(lines.widthProperty(), lines::refresh);
    Parts.showWhile(bar, Present.map(focus, _ -> true).orElse(false));
    Parts.showWhile(
        headings,
        model
            .headings()
            .flatMap(
                all -> search.selectedProperty().map(searching -> !searching && !all.isEmpty())));
    onlyDifferences.disableProperty().bind(headings.visibleProperty().not());
    repair
        .disableProperty()
        .bind(
            scope
                .cluster()
                .timeline()
                .showsPast()
                .flatMap(past -> headings.visibleProperty().map(shown -> past || !shown)));
    repair.setOnAction(_ -> model.repair());
    again.setOnAction(_ -> model.askAgain());
    ObservableValue<@Nullable Backend> open = scope.cluster().backend();
    ObservableValue<Boolean> searchable =
        Present.map(open, backend -> backend.shows(StorageInspector.class)).orElse(true);
    Parts.showWhile(repair, Present.map(open, Backend::takesLabStatements).orElse(true));
    Parts.showWhile(search, searchable);
    Parts.showWhile(
        again, Present.map(open, backend -> backend.remote().isPresent()).orElse(false));
    Changes.onEach(searchable, () -> search.setSelected(false));
    addSearch(new SearchModel(scope), model, scope);
    HistoryModel history = addHistory(scope);
    Parts.showWhile(
        badge,
        badge
            .textProperty()
            .isNotEmpty()
            .and(widthProperty().greaterThan(WIDTH_FOR_BADGE).or(mode.isEqualTo(Mode.HISTORY))));

    model.headings().subscribe(this::drawHeadings);
    ObservableValue<Remark> ofHistory = history.badge();
    inThePast
        .flatMap(past -> past ? ofHistory : model.diagnosis().map(Diagnosis::badge))
        .subscribe(remark -> remark.showIn(badge));
    model
        .diagnosis()
        .map(Diagnosis::badge)
        .subscribe(_ -> scope.ui().execute(this::revealFirstDifference));
  }

  /** All that is under the bar so far shows the present, and makes way for the history. */
  private HistoryModel addHistory(ViewScope scope) {
    HistoryModel history = new HistoryModel(scope);
    history.showing().bind(inThePast.flatMap(past -> model.showing().map(on -> on && past)));
    VBox present = new VBox();
    present.getChildren().addAll(List.copyOf(getChildren().subList(1, getChildren().size())));
    HistoryView past = new HistoryView(history, scope);
    setVgrow(present, Priority.ALWAYS);
    setVgrow(past, Priority.ALWAYS);
    getChildren().addAll(present, past);
    Parts.showWhile(present, inThePast.map(is -> !is));
    Parts.showWhile(tools, present.visibleProperty());
    Parts.showWhile(past, inThePast);

    Choices<Mode> modes =
        new Choices<>(
            new SimpleObjectProperty<>(List.of(Mode.values())),
            mode,
            each -> texts.of("past.mode", each));
    modes.setId("replicas-mode");
    bar.getChildren().add(modes);
    Parts.showWhile(
        modes,
        Present.map(scope.cluster().backend(), backend -> backend.shows(HistoryInspector.class))
            .orElse(false));
    Changes.onEach(modes.visibleProperty(), () -> mode.set(Mode.NOW));

    ObservableValue<HistorySnapshot.Lanes> lanes =
        Present.map(history.history(), HistorySnapshot::lanes)
            .orElse(new HistorySnapshot.Lanes(List.of(), null, List.of()));
    Parts.showWhile(row, inThePast.flatMap(is -> lanes.map(all -> is && all.row() != null)));
    row.textProperty()
        .bind(lanes.map(all -> texts.get("past.row", Parts.oneLine(String.valueOf(all.row())))));
    Parts.fillOnShowing(
        row,
        () ->
            lanes.getValue().rows().stream()
                .limit(MOST_ROWS_OFFERED)
                .map(name -> Parts.item(Parts.oneLine(name), () -> history.showRow(name)))
                .toList());
    return history;
  }

  private void addSearch(SearchModel found, ReplicasModel model, ViewScope scope) {
    search.selectedProperty().bindBidirectional(found.wanted());
    Sheet sheet =
        new Sheet(
            found.lines(),
            line -> {
              scope.focus().pick(line);
              found.wanted().set(false);
            });
    Parts.showWhile(Parts.named(sheet, texts.get("replicas.search")), found.wanted());
    Parts.showWhile(lines, found.wanted().not());
    getChildren()
        .addAll(
            sheet,
            new Explanation(
                found
                    .wanted()
                    .flatMap(searching ->
                        searching ? found.meaning() : model.diagnosis().map(Diagnosis::meaning))));
  }

  /** A difference below the fold is the thing that the user came to see. */
  private void revealFirstDifference() {
    List<ReplicaTable.Item> items = lines.getItems();
    OptionalInt first =
        IntStream.range(0, items.size())
            .filter(i ->
                items.get(i) instanceof ReplicaTable.Place place
                    && place.tiles().stream().anyMatch(tile -> tile.verdict() != Verdict.CURRENT))
            .findFirst();
    applyCss();
    layout();
    if (first.isPresent() && lines.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      IndexedCell<?> last = flow.getLastVisibleCell();
      if (last != null && last.getIndex() <= first.getAsInt() + 1) {
        flow.scrollToTop(Math.max(0, first.getAsInt() - 1));
      }
    }
  }

  private void drawHeadings(List<ReplicasModel.Heading> all) {
    headings
        .getChildren()
        .setAll(Parts.label(texts.get("replicas.cell"), "place", "muted", "small"));
    for (ReplicasModel.Heading heading : all) {
      headings
          .getChildren()
          .add(
              share(
                  new VBox(
                      Parts.nodeName(heading.node(), "strong"),
                      Parts.label(heading.note(), "tiny", "muted")),
                  "replica-heading"));
    }
    headings
        .getChildren()
        .add(Parts.label(texts.get("replicas.merged"), "merged", "muted", "small"));
  }

  private Node draw(ReplicaTable.Item item) {
    return switch (item) {
      case ReplicaTable.Heading heading ->
          Parts.styled(new HBox(Parts.label(heading.text(), "mono", "small")), "row-heading");
      case ReplicaTable.Place place -> {
        HBox line =
            new HBox(Parts.explained(Parts.label(place.name(), "place", "mono"), place.name()));
        boolean wide = lines.getWidth() - BESIDE_TILES >= WIDE_TILE * place.tiles().size();
        for (int i = 0; i < place.tiles().size(); i++) {
          line.getChildren()
              .add(Parts.named(draw(place.tiles().get(i), wide), spoken(i, place.tiles().get(i))));
        }
        line.getChildren()
            .add(
                Parts.named(
                    Parts.explained(Parts.label(place.merged(), "merged", "mono"), place.merged()),
                    texts.get("replicas.merged") + ": " + place.merged()));
        // Leaves room for the scroll bar, so that the columns stay under their headings.
        line.maxWidthProperty().bind(lines.widthProperty().subtract(8));
        yield Parts.styled(line, "replica-line");
      }
    };
  }

  /** A screen reader hears whose copy it is, and what only a colour or a tooltip shows. */
  private String spoken(int column, ReplicaTable.Tile tile) {
    List<ReplicasModel.Heading> replicas = model.headings().getValue();
    return Texts.dotted(
        column < replicas.size() ? replicas.get(column).node().name() : "",
        tile.value(),
        tile.verdict() == Verdict.CURRENT ? "" : texts.of("verdict", tile.verdict()),
        tile.writetime(),
        tile.note(),
        tile.why());
  }

  private Node draw(ReplicaTable.Tile tile, boolean wide) {
    Label corner =
        tile.verdict() == Verdict.CURRENT
            ? Parts.label(tile.note(), "note", "tiny", "muted")
            : Parts.whole(texts.of("verdict", tile.verdict()), "verdict");
    Label value = Parts.label(tile.value(), "value");
    Label written =
        Parts.label(
            wide ? tile.writetime() : tile.writetime().replaceFirst(" (?=\\d\\d:)", "\n"),
            "tiny",
            "muted");
    // What is missing has no writetime, so its verdict takes that line and leaves the value room.
    VBox parts =
        tile.verdict() == Verdict.MISSING
            ? new VBox(value, corner)
            : wide
                ? new VBox(Parts.styled(new HBox(value, corner), "top"), written)
                : Parts.styled(new VBox(value, written), "stacked");
    if (corner.getParent() == null && !corner.getText().isEmpty()) {
      parts.getChildren().add(corner);
    }
    HBox.setHgrow(corner, Priority.ALWAYS);
    VBox box =
        share(
            parts,
            "copy",
            tile.verdict().name().toLowerCase(Locale.ROOT),
            tile.shadowed() ? "shadowed" : tile.dead() ? "dead" : "live");
    return Parts.explained(
        box,
        tile.value()
            + "\n"
            + Texts.dotted(tile.writetime(), tile.note())
            + (tile.why().isEmpty() ? "" : "\n" + tile.why()));
  }

  /** Replicas share the width equally, whatever they hold. */
  private static VBox share(VBox box, String... styles) {
    box.setMinWidth(0);
    box.setPrefWidth(0);
    HBox.setHgrow(box, Priority.ALWAYS);
    return Parts.styled(box, styles);
  }
}
