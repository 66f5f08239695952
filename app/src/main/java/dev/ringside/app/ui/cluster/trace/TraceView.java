package dev.ringside.app.ui.cluster.trace;

import dev.ringside.app.ui.frame.kit.Choices;
import dev.ringside.app.ui.frame.kit.Explanation;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.kit.Sheet;
import dev.ringside.app.ui.frame.kit.SheetLine;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.report.FindingCard;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Trace;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The statement, the stepping buttons, the diagram or another page, and the verdict. */
public final class TraceView extends VBox {
  private enum Page {
    DIAGRAM,
    FINDINGS,
    EVENTS
  }

  private final TraceModel model;
  private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.DIAGRAM);

  @FXML private HBox bar;
  @FXML private MenuButton statement;
  @FXML private HBox stepping;
  @FXML private Button deliver;
  @FXML private Button lose;
  @FXML private MenuButton crash;

  public TraceView(TraceModel model, ViewScope scope) {
    this.model = model;

    Texts texts = scope.texts();
    Resources.inflate(this, "trace", texts);

    statement.textProperty().bind(model.title());

    Parts.fillOnShowing(
        statement,
        () ->
            scope.focus().recent().stream()
                .map(ran ->
                    Parts.item(
                        Parts.shortened(Parts.flattened(ran.statement()), 90),
                        () -> scope.focus().pick(ran)))
                .toList());
    Parts.fillOnShowing(
        crash,
        () ->
            Stream.ofNullable(scope.present())
                .flatMap(cluster -> cluster.nodes().stream())
                .filter(ClusterSnapshot.NodeState::running)
                .map(node -> Parts.item(node.id().name(), () -> model.crash(node.id())))
                .toList());
    Parts.showWhile(stepping, model.paused());
    deliver.disableProperty().bind(model.waiting().map(List::isEmpty));
    lose.disableProperty().bind(deliver.disableProperty());
    addChoices(texts);
    addDiagram(scope);
    addEvents(texts);
    addFindings(scope);
  }

  /** While the network is paused, the stepping buttons need the room. */
  private void addChoices(Texts texts) {
    ObservableValue<List<Page>> pages =
        model
            .findings()
            .map(findings ->
                findings.size() > 1 ? List.of(Page.values()) : List.of(Page.DIAGRAM, Page.EVENTS));
    Choices<Page> choices = new Choices<>(pages, page, each -> texts.of("trace.page", each));
    Parts.showWhile(
        choices,
        model
            .paused()
            .flatMap(paused -> model.traces().map(traces -> !paused && !traces.isEmpty())));
    Runnable leaveLostPage =
        () ->
            page.set(
                choices.isVisible() && pages.getValue().contains(page.get())
                    ? page.get()
                    : Page.DIAGRAM);
    Changes.onEach(pages, leaveLostPage);
    Changes.onEach(choices.visibleProperty(), leaveLostPage);
    bar.getChildren().add(choices);
  }

  private void addDiagram(ViewScope scope) {
    Texts texts = scope.texts();
    DiagramPane diagram =
        new DiagramPane(
            model,
            Present.map(
                scope.cluster().backend(),
                backend -> texts.get(backend.remote().isEmpty() ? "trace.none" : "real.noTrace")),
            texts);
    HBox.setHgrow(diagram, Priority.ALWAYS);
    WaitingList waiting = new WaitingList(model, texts);
    Parts.showWhile(waiting, model.paused());
    add(Page.DIAGRAM, new HBox(diagram, waiting));
  }

  private void addEvents(Texts texts) {
    ObservableList<SheetLine> lines = FXCollections.observableArrayList();
    page.flatMap(
            shown -> model.traces().map(traces -> shown == Page.EVENTS ? traces : List.<Trace>of()))
        .subscribe(traces -> Lists.update(lines, new EventTable(texts).of(traces)));
    add(Page.EVENTS, Parts.named(new Sheet(lines, _ -> {}), texts.of("trace.page", Page.EVENTS)));
  }

  /** Under the other pages stands the dearest finding, or else the caption. */
  private void addFindings(ViewScope scope) {
    VBox all = Parts.styled(new VBox(), "finding-cards");
    ScrollPane scroll = new ScrollPane(all);
    scroll.setFitToWidth(true);
    add(Page.FINDINGS, scroll);
    VBox verdict = new VBox();
    verdict.setMinHeight(USE_PREF_SIZE);
    Explanation caption = new Explanation(model.meaning());
    Function<Finding, Node> card = finding -> new FindingCard(finding, model::propose, scope);
    model
        .findings()
        .subscribe(findings -> {
          all.getChildren().setAll(findings.stream().map(card).toList());
          verdict
              .getChildren()
              .setAll(
                  findings.isEmpty()
                      ? caption
                      : Parts.styled(new VBox(card.apply(findings.getFirst())), "finding-cards"));
        });
    Parts.showWhile(verdict, page.isNotEqualTo(Page.FINDINGS));
    getChildren().add(verdict);
  }

  private void add(Page shownOn, Region view) {
    view.setMinHeight(0);
    view.setPrefHeight(0);
    setVgrow(view, Priority.ALWAYS);
    Parts.showWhile(view, page.isEqualTo(shownOn));
    getChildren().add(view);
  }

  @FXML
  void deliver() {
    model.deliver(model.chosen().get());
  }

  @FXML
  void lose() {
    model.lose(model.chosen().get());
  }

  @FXML
  void resume() {
    model.resume();
  }
}
