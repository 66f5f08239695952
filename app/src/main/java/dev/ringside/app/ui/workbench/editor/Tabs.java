package dev.ringside.app.ui.workbench.editor;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.SideWindows;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;

/** The editor's tabs, in its pane or in windows of their own. One of them is active. */
final class Tabs {
  private final TabPane pane;
  private final Documents documents;
  private final Function<Document, TabPage> making;
  private final Map<Document, TabPage> pages = new HashMap<>();
  private final ObjectProperty<TabPage> active = new SimpleObjectProperty<>();
  private final BooleanProperty elsewhere = new SimpleBooleanProperty();

  /**
   * The pane selects a neighbour by itself when a tab comes or goes, which is no choice of the
   * user's.
   */
  private boolean arranging;

  Tabs(TabPane pane, Documents documents, Function<Document, TabPage> making) {
    this.pane = pane;
    this.documents = documents;
    this.making = making;
    documents.all().forEach(this::add);
    documents
        .all()
        .addListener(
            (ListChangeListener<Document>)
                change -> {
                  while (change.next()) {
                    change.getAddedSubList().forEach(this::add);
                    change.getRemoved().forEach(this::remove);
                  }
                });
    documents
        .current()
        .subscribe(document -> Optional.ofNullable(pages.get(document)).ifPresent(this::activate));
    pane.getSelectionModel().selectedItemProperty().subscribe((_, _) -> activateSelected());
    pane.getTabs()
        .subscribe(() -> {
          if (!arranging) {
            documents.arrange(
                pane.getTabs().stream().map(tab -> (Document) tab.getUserData()).toList());
          }
        });
    pane.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        _ -> {
          if (active.get().isApart()) {
            activateSelected();
          }
        });
  }

  ObservableValue<TabPage> active() {
    return active;
  }

  /** Whether the active tab is in a window of its own. */
  ObservableValue<Boolean> elsewhere() {
    return elsewhere;
  }

  Collection<TabPage> all() {
    return pages.values();
  }

  void turn(int step) {
    Tab next =
        pane.getTabs()
            .get(
                Math.floorMod(
                    pane.getSelectionModel().getSelectedIndex() + step, pane.getTabs().size()));
    documents.current().set((Document) next.getUserData());
  }

  void moveToWindow(TabPage page, SideWindows windows, List<Command> buttons) {
    keepOneBeside(page);
    arrange(() -> pane.getTabs().remove(page.tab()));
    page.moveToWindow(
        windows,
        buttons.stream()
            .map(command -> command.after(() -> documents.current().set(page.document())))
            .toList(),
        () -> {
          if (pages.containsValue(page)) {
            arrange(() -> pane.getTabs().add(page.tab()));
            documents.current().set(page.document());
            activate(page);
          }
        });
    documents.current().set(page.document());
    activate(page);
  }

  /** The pane is never empty. */
  void keepOneBeside(TabPage leaving) {
    if (pane.getTabs().equals(List.of(leaving.tab()))) {
      documents.addEmpty(leaving.scope().cluster());
    }
  }

  private void activateSelected() {
    Tab tab = pane.getSelectionModel().getSelectedItem();
    if (!arranging && tab != null) {
      documents.current().set((Document) tab.getUserData());
    }
  }

  private void activate(TabPage page) {
    pane.pseudoClassStateChanged(PseudoClass.getPseudoClass("elsewhere"), page.isApart());
    elsewhere.set(page.isApart());
    if (page.isApart()) {
      // Or a click on this window's results would give the keyboard back to its own tab.
      pane.getScene().getRoot().requestFocus();
    } else {
      arrange(() -> pane.getSelectionModel().select(page.tab()));
    }
    active.set(page);
  }

  private void add(Document document) {
    TabPage page = making.apply(document);
    pages.put(document, page);
    page.body()
        .focusWithinProperty()
        .subscribe((_, within) -> {
          if (within && (page.isApart() || active.get().isApart())) {
            documents.current().set(document);
          }
        });
    arrange(() -> pane.getTabs().add(page.tab()));
  }

  private void remove(Document document) {
    TabPage page = requireNonNull(pages.remove(document));
    page.close();
    arrange(() -> pane.getTabs().remove(page.tab()));
  }

  private void arrange(Runnable change) {
    arranging = true;
    change.run();
    arranging = false;
  }
}
