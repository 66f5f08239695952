package dev.ringside.engine.env;

import dev.ringside.engine.language.MessageKind;

/** Why a file cannot be used. */
public enum DiskMessage implements MessageKind {
  CANNOT_READ,
  CANNOT_WRITE,
  CANNOT_CREATE,
  CANNOT_DELETE,
  CANNOT_LIST,
  CANNOT_RENAME,
  CANNOT_SHORTEN,
  CANNOT_SYNC,
  CANNOT_CLOSE,
  DAMAGED,
  MANIFEST_MISSING,
  BAD_FRAME,
  TAIL_SET_ASIDE,
  BLOCK_GONE,
  BAD_BLOCK,
  NOT_LZ4,
  NO_LONGER_USED,
  CUT_SHORT,
  BAD_CHECKSUM,
  OTHER_KIND,
  NEWER_FORMAT,
  NODE_DOWN,
  NOT_FOUND,
  PERMISSION_DENIED,
  IN_THE_WAY,
  FOREIGN_PATH,
  PAST_IS_FIXED,
  BAD_CONTENT,
  BORROWED,
  NOT_A_FOLDER
}
