package dev.ringside.app.ui.cluster.storage;

import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.LabAction;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The snapshots of the table that is shown, with what can be done with each. */
record SnapshotMenu(StorageModel model, ViewScope scope, Dialogs dialogs) {
  private static final int MOST_SHOWN = 12;

  void fill(MenuButton button) {
    button
        .textProperty()
        .bind(
            Present.map(model.snapshot(), storage -> byTag(storage).size())
                .orElse(0)
                .map(count -> scope.texts().get("snapshots.menu", count)));
    Parts.fillOnShowing(button, this::items);
  }

  /** Each with its copies on the nodes, the newest first. */
  private static List<List<StorageSnapshot.Backup>> byTag(StorageSnapshot storage) {
    return List.copyOf(
        storage.nodes().stream()
            .flatMap(node -> node.snapshots().stream())
            .sorted(Comparator.comparingLong(StorageSnapshot.Backup::takenAt).reversed())
            .collect(
                Collectors.groupingBy(
                    StorageSnapshot.Backup::tag, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  private List<MenuItem> items() {
    StorageSnapshot storage = model.snapshot().getValue();
    if (storage == null) {
      return List.of();
    }
    Table table = storage.table();
    String take =
        "NODETOOL snapshot -cf "
            + LabAction.word(table.name())
            + " "
            + LabAction.word(table.keyspace());
    List<MenuItem> items =
        new ArrayList<>(List.of(item(new LabAction(scope.texts().get("snapshots.take"), take))));
    byTag(storage).stream().limit(MOST_SHOWN).forEach(copies -> items.add(menuOf(copies, table)));
    if (items.size() > 1) {
      items.add(1, new SeparatorMenuItem());
    }
    return items;
  }

  private Menu menuOf(List<StorageSnapshot.Backup> copies, Table table) {
    Texts texts = scope.texts();
    String tag = copies.getFirst().tag();
    Menu menu =
        new Menu(
            "",
            Parts.explained(
                Parts.label(
                    Texts.dotted(
                        tag,
                        texts.dateAndTime(copies.getFirst().takenAt()),
                        texts.size(
                            copies.stream().mapToLong(StorageSnapshot.Backup::bytes).sum()))),
                copies.stream()
                    .map(StorageSnapshot.Backup::path)
                    .collect(Collectors.joining("\n"))));
    menu.getItems()
        .addAll(
            item(
                new LabAction(
                    texts.get("snapshots.restore"),
                    LabAction.nodetool("restoresnapshot -t " + LabAction.word(tag), table),
                    texts.get("snapshots.restore.warning", tag))),
            item(
                new LabAction(
                    texts.get("snapshots.clear"),
                    "NODETOOL clearsnapshot -t "
                        + LabAction.word(tag)
                        + " "
                        + LabAction.word(table.keyspace()),
                    texts.get("snapshots.clear.warning", tag))));
    return menu;
  }

  private MenuItem item(LabAction action) {
    Runnable run = () -> scope.console().act(action.statement());
    String warning = action.warning();
    return Parts.statementItem(
        action.name(),
        action.statement(),
        warning == null
            ? run
            : () -> dialogs.confirm(action.statement(), warning, action.name(), run));
  }
}
