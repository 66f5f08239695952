package dev.ringside.app.ui.workbench.results;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.edit.RowFormat;
import dev.ringside.app.edit.ValueText;
import dev.ringside.app.transfer.RowWriter;
import dev.ringside.app.transfer.csv.CsvRows;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Background;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.workbench.values.ValuesForm;
import dev.ringside.app.ui.workbench.values.ValuesModel;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the user can do with the rows of one grid. */
record GridActions(ResultModel model, Grid grid, Frame frame, Consumer<String> say) {
  private static final int LONGEST_IN_A_CELL = 200;

  List<Command> editing() {
    BooleanSupplier editable = () -> model.edits().whyReadOnly().isEmpty();
    BooleanSupplier onCells = () -> editable.getAsBoolean() && !grid.selection().isEmpty();
    return List.of(
        command("results.edit", () -> edit(false))
            .on("F2", "Enter")
            .enabledIf(() -> grid.spot().isPresent()),
        command("results.editLarge", () -> edit(true)).on("Shift+Enter").enabledIf(onCells),
        command(
                "results.setNull",
                () -> eachCell(spot -> model.edits().set(spot.line(), spot.column(), null)))
            .on("Delete")
            .enabledIf(onCells),
        command("results.addRow", this::addRow).on("Insert").enabledIf(editable),
        command("results.deleteRows", () -> model.edits().setDeleted(selectedLines(), true))
            .on("Shortcut+Delete", "Shortcut+Backspace")
            .enabledIf(onCells),
        command(
                "results.revert",
                () -> {
                  model.edits().setDeleted(selectedLines(), false);
                  model
                      .edits()
                      .atOnce(() ->
                          grid.selection()
                              .forEach(spot -> model.edits().revert(spot.line(), spot.column())));
                })
            .on("Shortcut+Z")
            .enabledIf(onCells),
        review());
  }

  Command review() {
    return command("results.review", () -> new ReviewForm(model.edits(), frame).open())
        .on("Shortcut+Alt+Enter")
        .enabledIf(() -> model.edits().count().getValue().intValue() > 0);
  }

  /** The selected rows if there are several, and otherwise all that are loaded. */
  List<Command> copying() {
    List<Integer> lines = selectedLines();
    List<Command> all =
        new ArrayList<>(
            List.of(
                command("results.copy", this::copyCells)
                    .on("Shortcut+C")
                    .enabledIf(() -> !lines.isEmpty())));
    for (RowFormat format :
        List.of(RowFormat.CSV, RowFormat.JSON, RowFormat.MARKDOWN, RowFormat.INSERTS)) {
      all.add(
          new Command(
                  frame
                      .texts()
                      .get("results.copyRowsAs", lines.size(), frame.texts().of("rows", format)),
                  () -> copy(format, model.rows(lines.stream().mapToInt(line -> line))))
              .enabledIf(() -> !lines.isEmpty() && format.suits(model.origin())));
    }
    return all;
  }

  List<List<Command>> exporting() {
    Texts texts = frame.texts();
    int rows = model.loadedRows().size();
    BiFunction<String, RowFormat, String> title =
        (key, format) -> texts.get(key, rows, texts.of("rows", format));
    Predicate<RowFormat> possible =
        format -> format.suits(model.origin()) && !model.saving().running().getValue();
    return List.of(
        Arrays.stream(RowFormat.values())
            .map(format ->
                new Command(
                        title.apply(
                            model.savesAll() ? "results.saveAllAs" : "results.saveLoadedAs",
                            format),
                        () -> save(format))
                    .enabledIf(() -> possible.test(format)))
            .toList(),
        Arrays.stream(RowFormat.values())
            .filter(RowFormat::isText)
            .map(format ->
                new Command(
                        title.apply("results.copyLoadedAs", format),
                        () -> copy(format, model.loadedRows()))
                    .enabledIf(() -> possible.test(format)))
            .toList());
  }

  List<Command> sorting() {
    return Stream.of(false, true)
        .map(descending ->
            command(
                    descending ? "results.sortDown" : "results.sortUp",
                    () -> grid.spot().ifPresent(spot -> grid.sortOn(spot.column(), descending)))
                .enabledIf(() -> grid.spot().isPresent()))
        .toList();
  }

  void edit(boolean roomy) {
    grid.spot()
        .ifPresent(spot -> {
          say.accept(model.edits().whyFixed(spot.line(), spot.column()));
          byte[] value = model.edits().value(spot.line(), spot.column());
          ValueText text = ValueText.of(model.type(spot.column()), value);
          if (model.edits().whyFixed(spot.line(), spot.column()).isEmpty()
              && (roomy
                  || text.escaped()
                  || text.text().length() > LONGEST_IN_A_CELL
                  || !grid.openField(spot))) {
            ValuesModel form =
                new ValuesModel(
                    List.of(
                        new ValuesModel.Field(
                            model.pages().columns().get(spot.column()),
                            ValuesModel.Blank.REFUSED,
                            value)));
            ask(
                "results.editLarge.title",
                "results.editLarge.note",
                form,
                true,
                () -> model.edits().set(spot.line(), spot.column(), form.values().getFirst()));
          }
        });
  }

  void addRow() {
    say.accept(model.edits().whyReadOnly());
    Table table = model.origin().table();
    if (table != null && model.edits().whyReadOnly().isEmpty()) {
      ValuesModel form =
          new ValuesModel(
              model.origin().stored().stream()
                  .map(column ->
                      new ValuesModel.Field(
                          ColumnSpec.of(table, column.name(), column.type()),
                          column.isPrimaryKey()
                              ? ValuesModel.Blank.REFUSED
                              : ValuesModel.Blank.UNSET,
                          null))
                  .toList());
      ask(
          "results.addRow.title",
          "results.addRow.note",
          form,
          false,
          () -> {
            model.edits().add(form.values());
            grid.showFrom(0);
          });
    }
  }

  private void ask(
      String titleKey, String noteKey, ValuesModel form, boolean roomy, Runnable then) {
    Texts texts = frame.texts();
    frame
        .dialogs()
        .form(
            texts.get(titleKey),
            new ValuesForm(form, texts, texts.get(noteKey), roomy),
            texts.get("results.stage"),
            form.complete(),
            then);
  }

  private void eachCell(Consumer<Grid.Spot> action) {
    List<Grid.Spot> spots = grid.selection();
    model.edits().atOnce(() -> spots.forEach(action));
    say.accept(
        spots.stream()
            .map(spot -> model.edits().whyFixed(spot.line(), spot.column()))
            .filter(why -> !why.isEmpty())
            .findFirst()
            .orElse(""));
  }

  private List<Integer> selectedLines() {
    return grid.getSelectionModel().getSelectedIndices().stream()
        .distinct()
        .sorted()
        .filter(index -> index >= 0 && index < grid.getItems().size())
        .map(grid.getItems()::get)
        .toList();
  }

  /** One value as it is; several with tabs between them, as a spreadsheet takes them. */
  private void copyCells() {
    List<Grid.Spot> spots = grid.selection();
    List<Integer> columns = spots.stream().map(Grid.Spot::column).distinct().sorted().toList();
    if (spots.size() == 1) {
      byte[] value = model.edits().value(spots.getFirst().line(), columns.getFirst());
      Parts.copy(value == null ? "" : ValueText.shown(model.type(columns.getFirst()), value));
    } else {
      RowWriter writer =
          CsvRows.forSpreadsheet(columns.stream().map(model.pages().columns()::get).toList(), '\t');
      Parts.copy(
          selectedLines().stream()
              .filter(line -> model.row(line) != null)
              .map(line -> {
                byte[] @Nullable [] row = new byte[columns.size()][];
                IntStream.range(0, row.length)
                    .forEach(i -> row[i] = model.edits().value(line, columns.get(i)));
                return writer.row(row);
              })
              .collect(joining()));
    }
  }

  private void copy(RowFormat format, List<byte[] @Nullable []> rows) {
    List<ColumnSpec> columns = model.pages().columns();
    new Latest<String>(
            frame.scope().ui(),
            () -> Background.compute(() -> format.write(columns, model.origin(), rows)),
            text -> {
              Parts.copy(text);
              say.accept(frame.texts().get("results.copied", rows.size()));
            },
            frame.scope()::complain)
        .refresh();
  }

  private void save(RowFormat format) {
    Table table = model.origin().table();
    frame
        .dialogs()
        .chooseExport((table == null ? "result" : table.name()) + "." + format.extension())
        .ifPresent(file -> model.saving().start(format, file, say, this::offerCsv));
  }

  private void offerCsv(Message why) {
    Texts texts = frame.texts();
    frame
        .dialogs()
        .confirm(
            texts.get("results.noRoomInSheet"),
            texts.say(why),
            texts.get("results.saveAsCsv"),
            () -> save(RowFormat.CSV));
  }

  private Command command(String titleKey, Runnable action) {
    return new Command(frame.texts().get(titleKey), action);
  }
}
