package dev.ringside.app.ui.editor;

import dev.ringside.app.ui.model.Workspace;
import javafx.animation.PauseTransition;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import org.fxmisc.richtext.CodeArea;

/** The editor of one document. */
final class ScriptArea extends CodeArea {
  private final Document document;
  private final Colouring colouring;

  /** A fast script changes its marks far more often than the screen can show. */
  private final PauseTransition redraw = new PauseTransition(javafx.util.Duration.millis(15));

  ScriptArea(Document document, Documents documents, Workspace workspace) {
    super(document.text());
    this.document = document;
    colouring = new Colouring(this, document, workspace);
    setAccessibleText(workspace.texts().get("editor.name"));
    setLineHighlighterOn(true);
    moveTo(0);
    requestFollowCaret();
    plainTextChanges()
        .subscribe(change -> {
          documents.edit(
              document, change.getPosition(), change.getRemoved().length(), change.getInserted());
          colouring.textChanged();
          redraw.play();
        });
    drawMargins();
    redraw.setOnFinished(_ -> {
      drawMargins();
      colouring.paint();
    });
    document
        .marks()
        .onChange(position -> {
          if (colouring.mayShow(position)) {
            redraw.play();
          }
        });
    widthProperty().addListener((_, _, _) -> redraw.play());
    ContextMenu menu = new ContextMenu();
    addItem(menu, workspace.texts().get("editor.cut"), this::cut);
    addItem(menu, workspace.texts().get("editor.copy"), this::copy);
    addItem(menu, workspace.texts().get("editor.paste"), this::paste);
    setContextMenu(menu);
  }

  Document document() {
    return document;
  }

  void reveal(int position) {
    showParagraphInViewport(
        offsetToPosition(Math.min(position, getLength()), Bias.Forward).getMajor());
  }

  private void drawMargins() {
    setParagraphGraphicFactory(line -> new Margin(this, document.marks(), line));
  }

  private static void addItem(ContextMenu menu, String name, Runnable action) {
    MenuItem item = new MenuItem(name);
    item.setOnAction(_ -> action.run());
    menu.getItems().add(item);
  }
}
