package dev.ringside.app.ui.workbench.results;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Menus;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One result: its tools, the grid or a chart of it, and a line that says how things stand. */
final class ResultView extends VBox {
  /** Narrower than this, the table's name says more than the start of the statement. */
  private static final double WIDTH_FOR_STATEMENT = 520;

  private final ResultModel model;
  private final Frame frame;
  private final Texts texts;
  private final Grid grid;
  private final GridActions actions;
  private final StackPane body = new StackPane();
  private final StringProperty said = new SimpleStringProperty("");
  private final BooleanProperty detailed;
  private final BooleanProperty charted = new SimpleBooleanProperty();
  private final BooleanProperty byKey = new SimpleBooleanProperty();
  private final TextField filter;
  private final List<Command> switches = new ArrayList<>();

  private @Nullable QuickChart chart;

  /** {@code onValue} is told when the value under the keyboard may have changed. */
  ResultView(
      ResultModel model, Frame frame, BooleanProperty detailed, Runnable onValue, Runnable unpin) {
    this.model = model;
    this.frame = frame;
    texts = frame.texts();
    this.detailed = detailed;
    grid = new Grid(model, texts, this::edit, said::set);
    actions = new GridActions(model, grid, frame, said::set);
    filter = Parts.field("row-filter", texts.get("schema.filter"), model.filter());
    body.getChildren().add(grid);
    body.setMinHeight(0);
    body.setPrefHeight(0);
    VBox.setVgrow(body, Priority.ALWAYS);
    setMinWidth(280);
    getChildren().addAll(tools(unpin), body, status());
    Menus.onRequest(grid, () -> List.of(actions.copying(), actions.editing(), actions.sorting()));
    grid.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (grid.isFocused()
              && !event.getCode().isNavigationKey()
              && !event.getCode().isModifierKey()) {
            Commands.obey(
                event,
                Stream.concat(actions.editing().stream(), actions.copying().stream()).toList());
          }
        });
    grid.getFocusModel()
        .focusedCellProperty()
        .subscribe((_, _) -> {
          said.set("");
          grid.spot()
              .filter(_ -> grid.isFocusWithin())
              .ifPresent(spot -> model.select(spot.line()));
          onValue.run();
        });
    model
        .revision()
        .subscribe((_, _) -> {
          onValue.run();
          if (chart != null) {
            chart.draw();
          }
        });

    byKey.subscribe((_, shown) -> showKeyFilter(shown));
    charted.subscribe((_, shown) -> {
      chart =
          shown
              ? new QuickChart(model, texts, grid.spot().map(Grid.Spot::column).orElse(-1))
              : null;
      body.getChildren().set(0, chart == null ? grid : chart);
    });
  }

  /** All that its buttons and its menus do, for the palette. */
  List<Command> commands() {
    return Stream.of(
            switches,
            List.of(new Command(texts.get("results.filter"), filter::requestFocus)),
            actions.editing(),
            actions.exporting().stream().flatMap(List::stream).toList())
        .flatMap(List::stream)
        .map(Command::withoutShortcut)
        .toList();
  }

  private void showKeyFilter(boolean shown) {
    getChildren().removeIf(KeyFilterBar.class::isInstance);
    if (shown) {
      KeyFilterBar bar = new KeyFilterBar(model.keyFilter(), frame, () -> byKey.set(false));
      getChildren().add(1, bar);
      bar.focusFirstField();
    } else {
      grid.requestFocus();
    }
  }

  private void edit() {
    actions.edit(false);
  }

  private Node tools(Runnable unpin) {
    Label statement =
        Parts.explained(
            Parts.label(Parts.flattened(model.statement()), "mono", "small", "muted"),
            () -> Parts.oneLine(model.statement()));
    Table table = model.origin().table();
    statement
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    table != null && getWidth() < WIDTH_FOR_STATEMENT
                        ? table.name()
                        : Parts.flattened(model.statement()),
                widthProperty(),
                model.shownStatement()));
    statement.setMinWidth(0);
    statement.setPrefWidth(0);
    statement.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(statement, Priority.ALWAYS);
    filter.prefWidthProperty().bind(widthProperty().multiply(0.17));
    filter.setMinWidth(56);
    Command reload =
        new Command(texts.get("results.reload"), model::reload).enabledIf(model::canReload);
    switches.add(reload);
    Button export = Parts.iconButton(Feather.DOWNLOAD, texts.get("results.export"), "export-rows");
    export.setOnAction(_ -> Menus.showUnder(export, actions.exporting()));
    Button again = Parts.iconButton(Feather.REFRESH_CW, reload.title(), "reload-rows", reload::run);
    again.setDisable(!model.canReload());
    return Parts.styled(
        new HBox(
            statement,
            filter,
            toggle(
                Feather.KEY,
                "keyFilter.show",
                "key-filter",
                byKey,
                model.canFilterByKey(),
                byKey::set),
            again,
            Parts.iconButton(Feather.PLUS, texts.get("results.addRow"), "add-row", actions::addRow),
            toggle(
                Feather.CLOCK,
                "results.cellTimes",
                "cell-times",
                model.cellTimes(),
                model.origin().hasCellTimes(),
                model.cellTimes()::set),
            toggle(Feather.SIDEBAR, "results.detail", "show-detail", detailed, true, detailed::set),
            toggle(
                Feather.ACTIVITY,
                "results.chart",
                "show-chart",
                charted,
                !QuickChart.numericColumns(model).isEmpty(),
                charted::set),
            export,
            toggle(
                Feather.BOOKMARK,
                "results.pin",
                "pin",
                model.pinned(),
                true,
                on -> pin(on, unpin))),
        "result-tools");
  }

  private void pin(boolean on, Runnable unpin) {
    if (on) {
      model.pinned().set(true);
    } else if (model.edits().count().getValue().intValue() > 0) {
      said.set(texts.get("results.pinnedByEdits"));
    } else {
      unpin.run();
    }
  }

  private Button toggle(
      Feather icon,
      String titleKey,
      String id,
      ObservableValue<Boolean> on,
      boolean possible,
      Consumer<Boolean> set) {
    Command command =
        new Command(texts.get(titleKey), () -> set.accept(!on.getValue()))
            .checkedIf(on::getValue)
            .enabledIf(() -> possible);
    switches.add(command);
    Button button = Parts.iconButton(icon, command.title(), id, command::run);
    button.setDisable(!possible);
    on.when(sceneProperty().isNotNull())
        .subscribe(
            chosen -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), chosen));
    return button;
  }

  private Node status() {
    Label count = Parts.whole("", "small");
    count.setId("count");
    count.textProperty().bind(model.count());
    Hyperlink more = Parts.styled(new Hyperlink(texts.get("results.loadMore")), "remedy");
    more.setMinWidth(USE_PREF_SIZE);
    more.setOnAction(_ -> model.pages().fetchMore());
    Parts.showWhile(more, model.revision().map(_ -> model.isArranged() && model.pages().hasMore()));
    Label remark = Parts.label("", "small", "remark");
    remark.setId("result-remark");
    remark
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    said.get().isEmpty() ? model.edits().whyReadOnly() : Parts.oneLine(said.get()),
                said,
                model.revision()));
    said.subscribe(
        text -> remark.pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), !text.isEmpty()));
    Tooltip whole = new Tooltip();
    whole.textProperty().bind(remark.textProperty());
    remark.setTooltip(whole);
    Button review =
        Parts.styled(Parts.button("", "review", () -> actions.review().run()), "accent");
    review
        .textProperty()
        .bind(model.edits().count().map(changes -> texts.get("results.reviewCount", changes)));
    HBox staged =
        Parts.styled(
            new HBox(
                Parts.button(texts.get("results.discardVerb"), "discard", this::discard), review),
            "group");
    Parts.showWhile(staged, model.edits().count().map(changes -> changes.intValue() > 0));
    Hyperlink stop = Parts.styled(new Hyperlink(texts.get("toolbar.stop")), "remedy");
    stop.setMinWidth(USE_PREF_SIZE);
    stop.setOnAction(_ -> model.saving().stop());
    Parts.showWhile(stop, model.saving().running());
    return Parts.styled(
        new HBox(count, more, remark, stop, Parts.spacer(), staged), "result-status");
  }

  private void discard() {
    frame
        .dialogs()
        .confirm(
            texts.get("results.discard", model.edits().count().getValue()),
            "",
            texts.get("results.discardVerb"),
            model.edits()::discard);
  }

  void showValueIn(DetailPane pane) {
    grid.spot()
        .filter(spot ->
            model.row(spot.line()) != null && spot.column() < model.pages().columns().size())
        .ifPresentOrElse(
            spot ->
                pane.show(
                    model.pages().columns().get(spot.column()),
                    model.edits().value(spot.line(), spot.column())),
            pane::showNothing);
  }
}
