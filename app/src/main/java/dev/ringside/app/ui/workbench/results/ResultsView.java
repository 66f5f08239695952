package dev.ringside.app.ui.workbench.results;

import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.kit.NextFrame;
import dev.ringside.app.ui.frame.kit.Parts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The pinned results and the latest, side by side. */
public final class ResultsView extends StackPane {
  private final ResultsModel model;
  private final Frame frame;
  private final SplitPane panes = new SplitPane();
  private final Map<ResultModel, ResultView> views = new HashMap<>();
  private final BooleanProperty detailed = new SimpleBooleanProperty();
  private @Nullable DetailPane detail;
  private final VBox report;
  private @Nullable ResultView used;

  public ResultsView(ResultsModel model, Frame frame) {
    this.model = model;
    this.frame = frame;
    Label statement = Parts.label("", "mono", "small", "muted");
    statement.textProperty().bind(model.reportStatement());
    TextArea text = Parts.styled(new TextArea(), "report", "entrance");
    text.setId("report");
    text.setEditable(false);
    text.setAccessibleText(frame.texts().get("tab.results"));
    text.textProperty().bind(model.report());
    VBox.setVgrow(text, Priority.ALWAYS);
    report = new VBox(Parts.styled(new HBox(statement), "view-bar", "slim"), text);
    report.setMinWidth(200);
    Label none = Parts.label(frame.texts().get("results.none"), "placeholder-text");
    Parts.showWhile(none, Bindings.isEmpty(panes.getItems()));
    SplitPane beside = new SplitPane(panes);
    getChildren().addAll(beside, none);
    detailed.subscribe((_, shown) -> {
      beside.getItems().removeIf(DetailPane.class::isInstance);
      detail = shown ? new DetailPane(frame.texts()) : null;
      if (shown) {
        beside.getItems().add(detail);
        beside.setDividerPositions(0.6);
        showDetail();
      }
    });
    // A script can give a thousand results between two frames, and only the last needs a grid.
    NextFrame arranging = new NextFrame(this::arrange);
    model.results().subscribe(arranging::start);
    model.report().subscribe(_ -> arranging.start());
    frame
        .commands()
        .addGroup(Section.DATA, "results.menu", () -> used == null ? List.of() : used.commands());
  }

  private void arrange() {
    views.keySet().retainAll(model.results());
    List<Node> wanted = new ArrayList<>();
    used = null;
    for (ResultModel result : model.results()) {
      used = views.computeIfAbsent(result, this::viewOf);
      wanted.add(used);
    }
    if (!model.report().getValue().isEmpty()) {
      wanted.add(report);
    }
    panes.getItems().setAll(wanted);
    panes.setDividerPositions(
        IntStream.range(1, wanted.size()).mapToDouble(i -> (double) i / wanted.size()).toArray());
    showDetail();
  }

  private void showDetail() {
    if (detail != null && used != null) {
      used.showValueIn(detail);
    } else if (detail != null) {
      detail.showNothing();
    }
  }

  private ResultView viewOf(ResultModel result) {
    ResultView view =
        new ResultView(result, frame, detailed, this::showDetail, () -> model.unpin(result));
    Parts.hasKeyboard(view)
        .subscribe(within -> {
          if (within) {
            used = view;
            showDetail();
          }
        });
    return view;
  }
}
