package dev.ringside.app.script;

import dev.ringside.app.text.Place;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A script that gives up its statements as soon as they have arrived. */
final class Statements {
  private static final int CHUNK = 1 << 16;

  private static final Pattern LINE_END = Pattern.compile("\\n|\\r(?=[^\\n])");

  record Located(String text, Place place) {}

  record Arrived(String text, int line) {}

  private final Reader source;
  private final Deque<ScriptSplitter.Piece> whole = new ArrayDeque<>();
  private String text = "";
  private int at;
  private Place place = Place.START;
  private int linesBeforeText;
  private boolean exhausted;

  Statements(Reader source) {
    this.source = source;
  }

  /** A COPY FROM STDIN comes without its rows. The last statement needs no semicolon. */
  @Nullable Located next() throws IOException {
    while (whole.isEmpty()) {
      text = text.substring(at);
      at = 0;
      ScriptSplitter.split(text).stream()
          .filter(piece -> piece.complete() || exhausted)
          .forEach(whole::add);
      if (whole.isEmpty() && (exhausted || !(readMore() || exhausted))) {
        return null;
      }
    }
    ScriptSplitter.Piece piece = whole.remove();
    int beforeData = ScriptSplitter.endBeforeData(piece.text());
    if (beforeData >= 0) {
      whole.clear();
    }
    advance(piece.start());
    Place start = place;
    linesBeforeText = start.line() - piece.line();
    advance(beforeData < 0 ? piece.end() : piece.start() + beforeData);
    return new Located(text.substring(piece.start(), at), start);
  }

  /** The statements that have arrived, from which {@link #next} goes on without waiting. */
  Stream<Arrived> arrived() {
    return whole.stream().map(piece -> new Arrived(piece.text(), linesBeforeText + piece.line()));
  }

  /** Whether nothing but white space is left. It may wait for more. */
  boolean isUsedUp() throws IOException {
    while (text.substring(at).isBlank() && !exhausted) {
      readMore();
    }
    return text.substring(at).isBlank();
  }

  /** Moves the lines after the present one out of the script, up to one that ends the data. */
  void takeData(Writer data) throws IOException {
    String sameLine = line();
    copyData(data);
    text = sameLine.strip() + "\n" + text.substring(at);
    at = 0;
    place = new Place(place.line() - 1, 1);
  }

  /** Copies lines up to one that holds a backslash and a point, or to the end. */
  void copyData(Writer data) throws IOException {
    for (String line = line();
        !line.isEmpty() && !line.stripTrailing().equals("\\.");
        line = line()) {
      data.write(line);
    }
  }

  /** With its line break; empty at the end. */
  private String line() throws IOException {
    Matcher end = LINE_END.matcher(text);
    while (!end.find(at) && readMore()) {
      end = LINE_END.matcher(text);
    }
    int start = at;
    advance(end.hasMatch() ? end.end() : text.length());
    return text.substring(start, at);
  }

  private void advance(int to) {
    place = place.after(text, at, to);
    at = to;
  }

  /** Chunks grow with what is pending, so that a long statement is not split over and over. */
  private boolean readMore() throws IOException {
    char[] chunk = new char[Math.max(CHUNK, text.length() - at)];
    int count = exhausted ? -1 : source.read(chunk);
    exhausted = count < 0;
    if (!exhausted) {
      text = text.substring(at) + new String(chunk, 0, count);
      at = 0;
    }
    return !exhausted;
  }
}
