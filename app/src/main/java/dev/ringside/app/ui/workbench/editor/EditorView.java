package dev.ringside.app.ui.workbench.editor;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Menus;
import dev.ringside.app.ui.frame.commands.Scripts;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Remembered;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The tabs, and what acts on the current one. */
public final class EditorView extends VBox implements Scripts {
  private static final int USUAL_FONT_SIZE = 13;

  private final ViewScope scope;
  private final Documents documents;
  private final Dialogs dialogs;
  private final ValuePrompt prompt;
  private final Tabs pages;
  private final DoubleProperty fontSize;
  private final BooleanProperty pastErrors;
  private final FindBar find;
  private final FindingStrip strip;
  private final boolean namesClusters;
  private Supplier<List<List<Command>>> contextCommands = List::of;
  private Supplier<List<MenuItem>> tabMenu = List::of;
  private BiConsumer<String, Execution> history = (_, _) -> {};
  private boolean updatePending;
  private boolean checking = true;
  @FXML private TabPane tabs;

  /** The scope is the window's. Where there is only ever one cluster, the tabs need not name it. */
  public EditorView(
      ViewScope scope,
      Documents documents,
      Dialogs dialogs,
      Remembered remembered,
      boolean namesClusters) {
    this.scope = scope;
    this.documents = documents;
    this.dialogs = dialogs;
    this.namesClusters = namesClusters;
    prompt = new ValueDialog(scope, dialogs);
    fontSize = remembered.number("editor-font", USUAL_FONT_SIZE);
    pastErrors = remembered.flag("past-errors", false);
    Resources.inflate(this, "editor", scope.texts());
    find = new FindBar(scope.texts(), this::area);
    strip = new FindingStrip(scope, this::toNextProblem, () -> area().explainCaret());
    getChildren().add(strip);
    pages = new Tabs(tabs, documents, this::pageOf);
    pages.active().subscribe(this::turnTo);
    getChildren().add(1, elsewhereNotice());
    List.<ObservableValue<?>>of(scope.follow(OpenCluster::schema), scope.keyspace())
        .forEach(source -> source.subscribe((_, _) -> area().checks().checkSoon()));

    setOnDragOver(event ->
        event.acceptTransferModes(
            event.getDragboard().hasFiles() ? TransferMode.COPY_OR_MOVE : TransferMode.NONE));
    setOnDragDropped(event ->
        documents.drop(event.getDragboard().getFiles().stream().map(File::toPath).toList()));
  }

  @Override
  public void open(String title, String text) {
    documents.add(new Document(title, null, text, text));
  }

  @Override
  public void quote(String title, String text) {
    documents.add(new Document(title, null, text, text).quoted());
  }

  @Override
  public String text() {
    return area().document().text();
  }

  @Override
  public void apply(List<TextEdit> edits) {
    boolean allNew =
        edits.size() == 1 && edits.getFirst().replaced().equals(new Stretch(0, area().getLength()));
    area().apply(edits);
    if (allNew) {
      area().select(new Stretch(0, 0));
    }
  }

  @Override
  public void insert(String statement) {
    if (statement.isBlank()) {
      return;
    }
    String text = text();
    int caret = area().getCaretPosition();
    int after =
        ScriptRun.statementAt(text, caret)
            .filter(piece -> piece.start() <= caret)
            .map(piece -> Math.max(caret, piece.end()))
            .orElse(caret);
    int at = text.indexOf('\n', after) < 0 ? text.length() : text.indexOf('\n', after);
    String lead = at == 0 || text.charAt(at - 1) == '\n' ? "" : "\n";
    String whole =
        lead
            + Document.withPlainLineEnds(statement)
            + (ScriptSplitter.isIncomplete(statement) ? ";" : "");
    area().apply(List.of(new TextEdit(at, at, whole)));
    area().select(new Stretch(at + whole.length(), at + whole.length()));
    focusText();
  }

  @Override
  public ObservableValue<Boolean> running() {
    return pages.active().flatMap(page -> page.run().running());
  }

  @Override
  public void setChecking(boolean on) {
    if (checking != on) {
      checking = on;
      area().checks().setActive(on);
    }
  }

  @Override
  public void focusText() {
    page().focus();
  }

  @Override
  public void runCurrent() {
    Stretch selection = area().selected();
    area().closeCards();
    area().checks().showAll();
    if (selection.start() == selection.end()) {
      page().run().runAt(area().document(), selection.start());
    } else {
      page()
          .run()
          .runBetween(area().document(), selection.start(), selection.end(), pastErrors.get());
    }
  }

  @Override
  public void runAll(boolean goOn) {
    area().closeCards();
    page().run().runBetween(area().document(), 0, area().getLength(), goOn);
  }

  public void runAll() {
    runAll(pastErrors.get());
  }

  public void stop() {
    page().run().stop();
  }

  /** Whether the active tab has run long enough for the user to want to stop it. */
  public ObservableValue<Boolean> stoppable() {
    return pages.active().flatMap(page -> page.run().stoppable());
  }

  /** The listener is given the name of the cluster, and what came of a statement on it. */
  public void recordIn(BiConsumer<String, Execution> listener) {
    history = listener;
  }

  /** A run that goes on keeps its tab from moving. */
  public boolean canMoveTo(OpenCluster cluster) {
    return !page().run().running().getValue() && cluster != page().scope().cluster();
  }

  /** Gives the active tab to another cluster. */
  public void moveTo(OpenCluster cluster) {
    if (canMoveTo(cluster)) {
      documents.move(page().document(), cluster);
      area().document().marks().clear();
    }
  }

  /** Counted from 1. */
  public void goToLine(int line) {
    area().moveTo(Math.clamp(line, 1, area().getParagraphs().size()) - 1, 0);
    area().requestFollowCaret();
    focusText();
  }

  /** For when the editor has become smaller. */
  public void keepCaretInView() {
    area().requestFollowCaret();
  }

  /** The selection, or else the statement at the caret. */
  public String currentStatement() {
    String selected = area().getSelectedText();
    return selected.isEmpty()
        ? ScriptRun.statementAt(text(), area().getCaretPosition())
            .map(ScriptSplitter.Piece::text)
            .orElse(text())
        : selected;
  }

  @FXML
  void addEmpty() {
    documents.addEmpty();
  }

  public Documents documents() {
    return documents;
  }

  TabPage page() {
    return pages.active().getValue();
  }

  ScriptArea area() {
    return page().area();
  }

  Tabs pages() {
    return pages;
  }

  FindBar find() {
    return find;
  }

  BooleanProperty pastErrors() {
    return pastErrors;
  }

  void offerOnTabs(Supplier<List<MenuItem>> items) {
    tabMenu = items;
  }

  void offerOnRightClick(Supplier<List<List<Command>>> commands) {
    contextCommands = commands;
  }

  /** A step of 0 goes back to the usual size. */
  void resizeText(int step) {
    fontSize.set(step == 0 ? USUAL_FONT_SIZE : Math.clamp(fontSize.get() + step, 9, 40));
  }

  void toNextProblem() {
    area().checks().showAll();
    area()
        .checks()
        .after(area().getCaretPosition())
        .ifPresent(
            finding -> area().select(new Stretch(finding.span().start(), finding.span().start())));
    focusText();
  }

  void save(Document document, @Nullable Path known, Runnable then) {
    Optional.ofNullable(known)
        .or(() ->
            dialogs.chooseFileToSave(
                Optional.ofNullable(document.file())
                    .map(Path::toFile)
                    .orElse(new File(document.title().getValue()))))
        .ifPresent(file -> documents.save(document, file, then));
  }

  void close(Document document) {
    Runnable close =
        () -> {
          pages.all().stream()
              .filter(page -> page.document() == document)
              .findFirst()
              .ifPresent(pages::keepOneBeside);
          documents.close(document);
        };
    if (document.unsaved().getValue()) {
      dialogs.askToSave(
          document.title().getValue(), () -> save(document, document.file(), close), close);
    } else {
      close.run();
    }
  }

  /** The text that shows here is then not what Run runs. */
  private Node elsewhereNotice() {
    Label words = Parts.label("");
    words.setId("active-elsewhere");
    words
        .textProperty()
        .bind(
            pages
                .active()
                .flatMap(page -> page.document().title())
                .map(title -> scope.texts().get("tab.elsewhere", title)));
    Node show =
        Parts.button(scope.texts().get("tab.elsewhere.show"), "show-active", this::focusText);
    HBox notice =
        Parts.styled(new HBox(words, Parts.spacer(), show), "notice", "tone-warning", "slim");
    Parts.showWhile(notice, pages.elsewhere());
    return notice;
  }

  private void turnTo(TabPage page) {
    for (TabPage each : pages.all()) {
      each.area().closeCards();
      each.area().checks().setActive(checking && each == page);
    }
    page.run().showUnseenFailure();
    if (!page.body().getChildren().contains(find)) {
      page.body().getChildren().addFirst(find);
    }
    find.refresh();
    updateSoon();
    scope
        .ui()
        .execute(() -> {
          if (page() == page) {
            focusText();
          }
        });
  }

  private void updateSoon() {
    if (!updatePending) {
      updatePending = true;
      scope
          .ui()
          .execute(() -> {
            updatePending = false;
            strip.show(area());
          });
    }
  }

  private TabPage pageOf(Document document) {
    TabPage page = new TabPage(document, documents, prompt);
    ScriptArea area = page.area();
    fontSize
        .when(area.sceneProperty().isNotNull())
        .subscribe(size -> area.setFontSize(Math.clamp(size.intValue(), 9, 40)));
    Changes.onEach(area.caretPositionProperty(), this::updateSoon);
    Changes.onEach(area.checks().findings(), this::updateSoon);
    area.multiPlainChanges().subscribe(_ -> scope.ui().execute(find::refresh));
    Menus.onRequest(area, () -> contextCommands.get());
    page.run().recordIn(execution -> history.accept(page.scope().clusterName(), execution));
    page.tab()
        .setOnCloseRequest(event -> {
          event.consume();
          close(document);
        });
    // A menu without items would not open.
    ContextMenu menu = new ContextMenu(new MenuItem());
    menu.setOnShowing(event -> {
      if (event.getTarget() == menu) {
        documents.current().set(document);
        menu.getItems().setAll(tabMenu.get());
      }
    });
    page.tab().setContextMenu(menu);
    if (namesClusters) {
      page.showCluster();
    }
    return page;
  }
}
