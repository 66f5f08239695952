package dev.ringside.engine.env;

import java.nio.file.Path;

/** One file of a cluster at one moment. */
public sealed interface Piece {
  Path path();

  /** It will never be written to again. */
  record Finished(Path path) implements Piece {}

  /** A log that goes on. Its first bytes never change. */
  record Growing(Path path, long bytes) implements Piece {}

  /** The file as it would be written now. */
  @SuppressWarnings("ArrayRecordComponent")
  record Made(Path path, byte[] content) implements Piece {}
}
