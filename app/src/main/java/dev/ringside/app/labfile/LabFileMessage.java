package dev.ringside.app.labfile;

import dev.ringside.engine.language.MessageKind;

/** What is said of saving and opening a lab file. */
public enum LabFileMessage implements MessageKind {
  SAVED,
  ONLY_A_LAB,
  CANNOT_OPEN,
  OPENED,
  NOT_A_LAB,
  NEWER,
  DAMAGED,
  FOREIGN_PART,
  TOO_LARGE,
  PART_TOO_LARGE,
  TOO_MANY_SCRIPTS,
  FOLDER_TAKEN
}
