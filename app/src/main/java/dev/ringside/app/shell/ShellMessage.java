package dev.ringside.app.shell;

import dev.ringside.engine.language.MessageKind;

/** What the shell says at its prompt. */
public enum ShellMessage implements MessageKind {
  WELCOME,
  MORE,
  PASSWORD,
  PASSWORD_FOR,
  HOW_TO_SEE_ENGLISH,
  NO_ERROR_YET,
  IMPORT_CANCELLED,
  HOW_TO_END_ROWS
}
