package dev.ringside.app.ui.workbench.folder;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.userfiles.ScriptFolder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * The folder's tree or, while something is searched for, the lines that hold it. Enter opens one.
 */
final class FolderView extends VBox {
  private final FolderModel model;
  private final TreeView<Path> tree = new TreeView<>();
  private final ListView<ScriptFolder.Match> found =
      Parts.styled(new ListView<>(), "pick-list", "history");
  private final Set<Path> expanded = new HashSet<>();
  private final BiConsumer<Path, Integer> open;

  /** The consumer opens a file at a line, or where it was for a line of 0. */
  FolderView(FolderModel model, Texts texts, BiConsumer<Path, Integer> open) {
    this.model = model;
    this.open = open;
    TextField search =
        Parts.styled(
            Parts.field("folder-search", texts.get("folder.search"), model.search()), "entrance");
    HBox.setHgrow(search, Priority.ALWAYS);
    Button close =
        Parts.iconButton(
            Feather.X, texts.get("folder.close"), "close-folder", () -> model.path().set(""));
    close.setMinWidth(USE_PREF_SIZE);
    ObservableValue<Boolean> searching = model.search().map(text -> !text.isBlank());
    search.setOnKeyPressed(event -> {
      if (searching.getValue() && event.getCode() == KeyCode.ENTER) {
        openMatch();
      } else if (searching.getValue()) {
        Parts.steer(found, event.getCode(), 5);
      } else if (event.getCode() == KeyCode.DOWN) {
        tree.requestFocus();
        tree.getSelectionModel().selectFirst();
      }
    });
    tree.setId("folder");
    tree.setFixedCellSize(26);
    tree.setCellFactory(_ -> new FileCell());
    model.folder().subscribe(folder -> tree.setRoot(folder == null ? null : treeOf(folder)));
    found.setId("folder-matches");
    found.setFixedCellSize(42);
    Parts.drawItems(found, FolderView::draw);
    model.matches().subscribe(matches -> found.getItems().setAll(matches));
    join(tree, texts, this::openFile, searching.map(yes -> !yes));
    join(found, texts, this::openMatch, searching);
    Label status = Parts.styled(Form.sentence(model.status()), "folder-status");
    Parts.styled(this, "side", "schema")
        .getChildren()
        .addAll(Parts.styled(new HBox(search, close), "filter", "folder-bar"), status, tree, found);
  }

  private static void join(
      Control list, Texts texts, Runnable choose, ObservableValue<Boolean> shown) {
    list.setAccessibleText(texts.get("folder.title"));
    list.setOnMouseClicked(event -> {
      if (event.getClickCount() == 2) {
        choose.run();
      }
    });
    list.setOnKeyPressed(event -> {
      if (event.getCode() == KeyCode.ENTER) {
        choose.run();
      }
    });
    VBox.setVgrow(list, Priority.ALWAYS);
    Parts.showWhile(list, shown);
  }

  private void openFile() {
    Optional.ofNullable(tree.getSelectionModel().getSelectedItem())
        .filter(item -> item.isLeaf() && item.getParent() != null)
        .ifPresent(item -> open.accept(item.getValue(), 0));
  }

  private void openMatch() {
    ScriptFolder folder = model.folder().getValue();
    Optional.ofNullable(found.getSelectionModel().getSelectedItem())
        .or(() -> found.getItems().stream().findFirst())
        .ifPresent(match ->
            open.accept(requireNonNull(folder).root().resolve(match.file()), match.line()));
  }

  private TreeItem<Path> treeOf(ScriptFolder folder) {
    TreeItem<Path> root = new TreeItem<>(folder.root());
    root.setExpanded(true);
    Map<Path, TreeItem<Path>> items = new HashMap<>(Map.of(folder.root(), root));
    folder.files().forEach(file -> itemOf(folder.root().resolve(file), items));
    items.values().forEach(item -> item.getChildren().sort(Comparator.comparing(TreeItem::isLeaf)));
    return root;
  }

  private TreeItem<Path> itemOf(Path path, Map<Path, TreeItem<Path>> items) {
    TreeItem<Path> item = items.get(path);
    if (item == null) {
      item = new TreeItem<>(path);
      item.setExpanded(expanded.contains(path));
      item.expandedProperty()
          .subscribe((_, opened) -> {
            var _ = opened ? expanded.add(path) : expanded.remove(path);
          });
      itemOf(requireNonNull(path.getParent()), items).getChildren().add(item);
      items.put(path, item);
    }
    return item;
  }

  private static Node draw(ScriptFolder.Match match) {
    Label place = Parts.label(Parts.oneLine(match.file() + ":" + match.line()), "tiny", "muted");
    place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    return Parts.explained(
        new VBox(place, Parts.label(Parts.oneLine(match.text()), "mono", "tiny")),
        place.getText() + "\n" + Parts.oneLine(match.text()));
  }

  private static final class FileCell extends TreeCell<Path> {
    FileCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Path path, boolean empty) {
      super.updateItem(path, empty);
      setText(
          empty || path == null
              ? null
              : Parts.oneLine(Objects.toString(path.getFileName(), path.toString())));
    }
  }
}
