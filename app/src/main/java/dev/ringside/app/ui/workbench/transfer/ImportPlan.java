package dev.ringside.app.ui.workbench.transfer;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.Rejection;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.copy.CopyOptions;
import dev.ringside.app.transfer.copy.Destination;
import dev.ringside.app.transfer.copy.FieldMap;
import dev.ringside.app.transfer.copy.Import;
import dev.ringside.app.transfer.copy.Shape;
import dev.ringside.engine.schema.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * An import as the user has set it up.
 *
 * @param definition of the table, if it is new
 * @param numbering the column that takes each row's line, or empty
 */
record ImportPlan(
    Shape shape,
    CopyOptions options,
    Table target,
    String definition,
    List<String> columns,
    String numbering) {
  /** A new table is created only once the file has passed its check. */
  Import.Report run(Transfer transfer, Consumer<Rejection> onRejection) {

    Path errors =
        shape
            .file()
            .resolveSibling(
                String.valueOf(shape.file().getFileName())
                    .replaceFirst(
                        "(\\.[^.]*)?$",
                        shape.format() == FileFormat.XLSX ? ".rejected.csv" : ".rejected$1"));

    FieldMap map =
        FieldMap.chosen(shape, Destination.of(target, List.of(), options), columns, numbering);
    return new Import(transfer, options, errors, onRejection)
        .run(
            List.of(map),
            () -> {
              if (!definition.isEmpty()) {
                transfer.cancellation().await(transfer.submit(definition, List.of()));
              }
            });
  }
}
