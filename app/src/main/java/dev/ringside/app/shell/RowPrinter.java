package dev.ringside.app.shell;

import dev.ringside.engine.command.Result;

/** Prints one result, a page at a time. */
interface RowPrinter {
  void page(Result.Rows rows);

  default void end() {}
}
