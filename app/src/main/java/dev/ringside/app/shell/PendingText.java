package dev.ringside.app.shell;

import dev.ringside.app.core.Place;
import dev.ringside.engine.cql.ScriptSplitter;
import java.util.ArrayList;
import java.util.List;

/** A script that arrives in chunks, and gives up its statements as they become whole. */
final class PendingText {
  private final StringBuilder text = new StringBuilder();
  private Place start = Place.START;

  record Located(String text, Place place) {}

  List<Located> add(String chunk) {
    text.append(chunk);
    return take(false);
  }

  /** What is left: the last statement needs no semicolon. */
  List<Located> finish() {
    return take(true);
  }

  private List<Located> take(boolean atEnd) {
    String script = text.toString();
    List<Located> whole = new ArrayList<>();
    int taken = 0;
    for (ScriptSplitter.Piece piece : ScriptSplitter.split(script)) {
      if (piece.complete() || atEnd) {
        start = start.after(script, taken, piece.start());
        taken = piece.end();
        whole.add(new Located(piece.text(), start));
        start = start.after(script, piece.start(), taken);
      }
    }
    text.delete(0, taken);
    return whole;
  }
}
