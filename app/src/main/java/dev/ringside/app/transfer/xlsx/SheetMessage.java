package dev.ringside.app.transfer.xlsx;

import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.MessageKind;
import java.util.Set;

/** What is said of Excel workbooks. */
public enum SheetMessage implements MessageKind {
  NEEDS_A_FILE,
  CELL_TOO_LONG,
  TOO_MANY_ROWS,
  TOO_MANY_COLUMNS,
  NOT_A_WORKBOOK,
  OLD_OR_LOCKED,
  UNPACKS_TOO_FAR,
  UNREADABLE,
  WHICH_SHEET,
  NO_SUCH_SHEET,
  BAD_SHEET_NAME,
  CELL_ERROR,
  NOT_CALCULATED;

  /** Whether rows were refused only because a sheet cannot hold them. */
  public static boolean isAboutRoom(Message refusal) {
    return refusal.involves(
        Set.<MessageKind>of(CELL_TOO_LONG, TOO_MANY_ROWS, TOO_MANY_COLUMNS)::contains);
  }
}
