package dev.ringside.app.text;

import dev.ringside.engine.language.MessageKind;

/** Amounts of bytes. */
public enum SizeMessage implements MessageKind {
  BYTES,
  KILOBYTES,
  MEGABYTES,
  GIGABYTES,
  TERABYTES
}
