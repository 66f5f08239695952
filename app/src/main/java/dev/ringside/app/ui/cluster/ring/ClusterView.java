package dev.ringside.app.ui.cluster.ring;

import dev.ringside.app.ui.cluster.gossip.GossipModel;
import dev.ringside.app.ui.cluster.gossip.GossipView;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Pictures;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.LabAction;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The right-hand side of the window: the ring or gossip, the nodes, and what they have done. */
public final class ClusterView extends VBox {
  private static final PseudoClass REAL = PseudoClass.getPseudoClass("real");
  private static final double ROW_HEIGHT = 27;
  private static final double LISTS_WIDTH = 400;

  private final RingModel model;
  private final ViewScope scope;
  private final Texts texts;
  private final Dialogs dialogs;
  private final ContextMenu menu = new ContextMenu();
  private final RingDrawing ring = new RingDrawing(this::offerActions, this::hover);
  private int hovered = -1;

  @FXML private TabPane tabs;
  @FXML private Tab gossipTab;
  @FXML private HBox tools;
  @FXML private StackPane ringHolder;
  @FXML private Label subtitle;
  @FXML private Label headline;
  @FXML private Label detail;
  @FXML private TextField key;
  @FXML private ListView<RingModel.NodeRow> nodes;
  @FXML private TextField filter;
  @FXML private StackPane top;
  @FXML private VBox lists;
  @FXML private HBox activityBar;
  @FXML private Label lastHeading;
  @FXML private ListView<ActivityModel.Happening> activity;

  public ClusterView(ViewScope scope, Pictures pictures) {
    this.scope = scope;
    this.texts = scope.texts();
    this.dialogs = pictures.dialogs();
    model = new RingModel(scope);
    Resources.inflate(this, "cluster", texts);
    Button lab = Parts.iconButton(Feather.MORE_HORIZONTAL, texts.get("lab.actions"), "lab-menu");
    lab.setOnAction(_ -> offer(LabMenus::forCluster, lab.localToScreen(0, lab.getHeight())));
    tools
        .getChildren()
        .addAll(
            pictures.button(
                "save-side", () -> tabs.getSelectionModel().getSelectedItem().getContent()),
            lab);
    tabs.prefHeightProperty()
        .bind(Bindings.min(widthProperty().add(70), heightProperty().multiply(0.6)));
    layoutBoundsProperty()
        .map(size -> size.getWidth() > size.getHeight() + LISTS_WIDTH / 2)
        .subscribe((_, wide) -> arrange(wide));
    addRing();
    GossipModel gossip = new GossipModel(scope);
    gossip.showing().bind(gossipTab.selectedProperty().and(sceneProperty().isNotNull()));
    Parts.fillWhenFirstShown(gossipTab, () -> new GossipView(gossip, texts));
    Changes.onEach(scope.cluster().backend(), () -> showLab(lab));
    showLab(lab);
    nodes.setFixedCellSize(ROW_HEIGHT);
    nodes
        .prefHeightProperty()
        .bind(
            Bindings.min(
                Bindings.size(nodes.getItems()).multiply(ROW_HEIGHT).add(4),
                heightProperty()
                    .multiply(
                        Bindings.when(activity.visibleProperty()).then(0.18).otherwise(0.45))));
    nodes.setAccessibleHelp(texts.get("node.keys"));
    nodes.addEventFilter(KeyEvent.KEY_PRESSED, this::offerActionsByKey);
    Parts.drawItems(nodes, this::draw);
    ActivityModel feed = new ActivityModel(scope);
    feed.filter().bind(filter.textProperty());
    activity.setItems(feed.happenings());
    Parts.drawItems(activity, this::draw);
  }

  /** Where the view fills a window, the lists stand beside the ring and leave it the height. */
  private void arrange(boolean wide) {
    lists.setPrefWidth(wide ? LISTS_WIDTH : USE_COMPUTED_SIZE);
    if (wide) {
      HBox both = new HBox(top, lists);
      HBox.setHgrow(top, Priority.ALWAYS);
      setVgrow(both, Priority.ALWAYS);
      getChildren().setAll(both);
    } else {
      getChildren().setAll(top, lists);
    }
  }

  /** A real cluster takes no lab statements, and tells of no gossip, hints or events. */
  private void showLab(Button actions) {
    boolean isLab = scope.remote().isEmpty();
    actions.setVisible(isLab);
    actions.setManaged(isLab);
    for (Node feed : List.of(activityBar, activity)) {
      feed.setVisible(isLab);
      feed.setManaged(isLab);
    }
    setVgrow(top, isLab ? Priority.NEVER : Priority.ALWAYS);
    setVgrow(lists, isLab ? Priority.ALWAYS : Priority.NEVER);
    gossipTab.setDisable(!isLab);
    if (!isLab) {
      tabs.getSelectionModel().selectFirst();
    }

    pseudoClassStateChanged(REAL, !isLab);
    lastHeading.setText(texts.get(isLab ? "node.hints" : "node.address"));
    nodes.refresh();
  }

  private void addRing() {
    ring.setAccessibleHelp(texts.get("ring.keys"));
    ringHolder.getChildren().addFirst(ring);
    model.onMoving(ring::move);
    model
        .picture()
        .subscribe(picture -> {
          ring.show(picture);
          subtitle.setText(picture == null ? "" : picture.subtitle());
          Lists.update(nodes.getItems(), picture == null ? List.of() : picture.nodes());
          caption();
        });
    Changes.onEach(model.keyProblem(), this::caption);
    ObservableValue<Table> table = Present.map(scope.focus().current(), Focus::table);
    key.promptTextProperty()
        .bind(
            table
                .map(it -> texts.get("ring.typeKey", it.name()))
                .orElse(texts.get("ring.pickTable")));
    key.disableProperty().bind(table.map(_ -> false).orElse(true));
    key.textProperty().subscribe((_, typed) -> model.typeKey(typed));
    Changes.onEach(
        scope.focus().current(),
        () -> {
          if (!key.isFocused()) {
            key.clear();
          }
        });
  }

  private void hover(int range) {
    hovered = range;
    caption();
  }

  private void caption() {
    RingModel.Picture picture = model.picture().getValue();
    String problem = model.keyProblem().getValue();
    Meaning caption =
        picture == null
            ? Meaning.NONE
            : hovered >= 0 && hovered < picture.ring().size()
                ? model.describe(hovered)
                : problem.isEmpty()
                    ? picture.caption()
                    : new Meaning(texts.get("key.bad"), problem);
    headline.setText(caption.headline());
    detail.setText(caption.detail());
    ring.setAccessibleText(
        picture == null
            ? ""
            : hovered >= 0
                ? Texts.dotted(caption.headline(), caption.detail())
                : model.spoken(picture));
  }

  private Node draw(RingModel.NodeRow node) {
    Label pill = Parts.whole("", "pill");
    node.state().showIn(pill);
    Button more =
        Parts.iconButton(
            Feather.MORE_HORIZONTAL, texts.get("node.actions", node.id()), node.id() + "-menu");
    // The list has a key for it.
    more.setFocusTraversable(false);
    // The row may be drawn anew before the mouse is released.
    more.setOnMousePressed(
        event -> offerActions(node.id(), new Point2D(event.getScreenX(), event.getScreenY() + 12)));
    HBox row =
        new HBox(
            Parts.nodeName(node.id(), "node-name"),
            Parts.explained(Parts.label(node.place(), "node-rack", "muted"), node.details()),
            Parts.styled(new HBox(Parts.explained(pill, node.details())), "node-state"),
            Parts.label(texts.get("unit.percent", node.ownership() * 100), "node-owns"),
            Parts.explained(
                Parts.label(
                    node.hints() == 0
                        ? "–"
                        : texts.get("unit.short", node.hints(), node.hints() / 1000),
                    "node-hints",
                    node.hints() == 0 ? "muted" : "waiting"),
                texts.get("node.hintsWaiting", node.hints(), node.id())),
            Parts.spacer(),
            Parts.styled(more, "node-menu"));
    scope
        .remote()
        .ifPresent(real -> {
          row.getChildren().remove(4, row.getChildren().size());
          row.getChildren()
              .add(
                  Parts.explained(
                      Parts.label(real.addressOf(node.id()), "node-address", "tiny", "muted"),
                      real.addressOf(node.id())));
        });
    row.setOnContextMenuRequested(
        event -> offerActions(node.id(), new Point2D(event.getScreenX(), event.getScreenY())));
    row.setAccessibleText(
        Texts.dotted(
            texts.get("ring.spoken.node", node.id(), node.state().text(), 100 * node.ownership()),
            node.details(),
            texts.ifAny("count.hints", node.hints()),
            scope.remote().map(real -> real.addressOf(node.id())).orElse("")));
    return Parts.styled(row, "node-row");
  }

  private Node draw(ActivityModel.Happening happening) {
    Label text = Parts.label(Parts.oneLine(happening.text()), "small");
    text.setWrapText(true);
    // A list asks for a cell's height without saying how wide it is.
    text.prefWidthProperty().bind(activity.widthProperty().subtract(160));
    return Parts.styled(
        new HBox(
            Parts.whole(happening.day(), "time", "day"),
            Parts.whole(happening.time(), "time"),
            Parts.dot(Parts.colourOf(happening.node())),
            text),
        "happening");
  }

  private void offerActionsByKey(KeyEvent event) {
    int row = Math.max(0, nodes.getFocusModel().getFocusedIndex());
    if (Set.of(KeyCode.ENTER, KeyCode.SPACE, KeyCode.CONTEXT_MENU).contains(event.getCode())
        && !event.isShortcutDown()
        && row < nodes.getItems().size()) {
      event.consume();
      offerActions(
          nodes.getItems().get(row).id(),
          nodes.localToScreen(ROW_HEIGHT, Math.min(nodes.getHeight(), (row + 1) * ROW_HEIGHT)));
    }
  }

  private void offerActions(NodeId node, Point2D onScreen) {
    offer(menus -> menus.forNode(node), onScreen);
  }

  /** The menu belongs to the window, so it stays open while the list under it is redrawn. */
  private void offer(Function<LabMenus, List<List<LabAction>>> groups, Point2D onScreen) {
    ClusterSnapshot cluster = scope.snapshot();
    menu.hide();
    menu.getItems().clear();
    for (List<LabAction> group :
        cluster == null || scope.remote().isPresent() || scope.watch().showsPast()
            ? List.<List<LabAction>>of()
            : groups.apply(new LabMenus(cluster, texts))) {
      if (!group.isEmpty() && !menu.getItems().isEmpty()) {
        menu.getItems().add(new SeparatorMenuItem());
      }
      group.forEach(action ->
          menu.getItems()
              .add(Parts.statementItem(action.name(), action.statement(), () -> perform(action))));
    }
    menu.show(getScene().getWindow(), onScreen.getX(), onScreen.getY());
  }

  private void perform(LabAction action) {
    Runnable run = () -> scope.console().act(action.statement());
    if (action.warning() == null) {
      run.run();
    } else {
      dialogs.confirm(action.statement(), action.warning(), action.name(), run);
    }
  }

  public void showGossip(boolean insteadOfRing) {
    tabs.getSelectionModel().select(insteadOfRing ? 1 : 0);
  }
}
