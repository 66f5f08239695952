package dev.ringside.engine.cql;

import dev.ringside.engine.base.ErrorDetail;

/** A stretch of a statement's text, in chars from 0; the end is exclusive. */
public record Span(int start, int end) {
  /** For a part of a tree that was not parsed from text. */
  public static final Span NONE = new Span(0, 0);

  /** Where this is in the text that it was parsed from. */
  public ErrorDetail.Position in(String text) {
    int line = 1;
    int lineStart = 0;
    for (int at = text.indexOf('\n'); at >= 0 && at < start; at = text.indexOf('\n', at + 1)) {
      line++;
      lineStart = at + 1;
    }
    return new ErrorDetail.Position(line, start - lineStart + 1, start, end - start);
  }
}
