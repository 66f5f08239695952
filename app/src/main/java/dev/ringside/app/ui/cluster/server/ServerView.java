package dev.ringside.app.ui.cluster.server;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.chart.Chart;
import dev.ringside.app.ui.frame.chart.ChartGrid;
import dev.ringside.app.ui.frame.chart.Times;
import dev.ringside.app.ui.frame.kit.Choices;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Sheet;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A chart for each measure with a curve for each node, or one of the lists. */
public final class ServerView extends VBox {
  private static final int MOST_IN_LEGEND = 24;

  public ServerView(
      ServerModel model, Texts texts, ObservableValue<Boolean> isRemote, Runnable copyToLab) {
    Choices<ServerModel.Page> pages =
        new Choices<>(
            new SimpleObjectProperty<>(List.of(ServerModel.Page.values())),
            model.page(),
            page -> texts.of("server.page", page));
    pages.getChildren().getFirst().getStyleClass().add("entrance");
    Label problem = Parts.sentence("", "small", "server-problem");
    problem.textProperty().bind(model.problem());
    Parts.showWhile(problem, problem.textProperty().isNotEmpty());
    Sheet sheet = Parts.named(new Sheet(model.lines(), _ -> {}), texts.get("server.title"));
    Parts.showWhile(sheet, model.page().isNotEqualTo(ServerModel.Page.CHARTS));
    Node copy = Parts.button(texts.get("lab.copy.command"), "copy-to-lab", copyToLab);
    Parts.showWhile(copy, isRemote);
    HBox bar = new HBox(pages, tablePicker(model, texts), Parts.spacer(), copy);
    // In a narrow dock the bar is cut short, not the charts.
    bar.setMinWidth(0);
    getChildren().addAll(Parts.styled(bar, "view-bar"), problem, charts(model, texts), sheet);
  }

  private static Node tablePicker(ServerModel model, Texts texts) {
    Function<String, String> name =
        table -> table.isEmpty() ? texts.get("server.allTables") : table;
    MenuButton picker = new MenuButton();
    picker.setId("server-table");
    picker.setMnemonicParsing(false);
    picker.setMinWidth(80);
    picker.textProperty().bind(model.table().map(name));
    Parts.fillOnShowing(
        picker,
        () ->
            Stream.concat(Stream.of(""), model.tables().stream())
                .map(table -> Parts.item(name.apply(table), () -> model.table().set(table)))
                .toList());
    Parts.showWhile(
        picker,
        model
            .page()
            .map(page -> page == ServerModel.Page.CHARTS || page == ServerModel.Page.TABLES));
    return picker;
  }

  private static Node charts(ServerModel model, Texts texts) {
    Map<Measure, Chart> charts = new EnumMap<>(Measure.class);
    for (Measure measure : Measure.values()) {
      charts.put(
          measure,
          new Chart(texts.of("measure", measure), new Times(texts), measure.axis(texts), texts));
    }
    model
        .plots()
        .subscribe(plots ->
            plots.forEach((measure, plot) -> requireNonNull(charts.get(measure)).show(plot)));
    FlowPane legend = Parts.styled(new FlowPane(), "server-legend");
    legend.setMinHeight(USE_PREF_SIZE);
    model
        .nodes()
        .subscribe(nodes ->
            legend
                .getChildren()
                .setAll(
                    nodes.stream()
                        .limit(MOST_IN_LEGEND)
                        .map(node -> Parts.nodeName(node, "small"))
                        .toList()));
    VBox page =
        Parts.styled(
            new VBox(legend, new ChartGrid(List.copyOf(charts.values()))), "server-charts");
    setVgrow(page, Priority.ALWAYS);
    Parts.showWhile(page, model.page().isEqualTo(ServerModel.Page.CHARTS));
    return page;
  }
}
