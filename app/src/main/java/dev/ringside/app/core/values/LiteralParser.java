package dev.ringside.app.core.values;

import dev.ringside.app.core.Messages;
import dev.ringside.engine.base.CqlException;
import java.util.ArrayList;
import java.util.List;

/** Reads a collection, tuple or user type from one field, as cqlsh, CQL or JSON writes it. */
final class LiteralParser {
  private final String text;
  private final String nullMarker;
  private int at;

  private LiteralParser(String text, String nullMarker) {
    this.text = text;
    this.nullMarker = nullMarker;
  }

  static Literal parse(String text, String nullMarker) {
    if (text.contains("\\") && text.contains("\"")) {
      try {
        return JsonText.parse(text);
      } catch (CqlException notJson) {
        // Then its backslashes are ordinary characters.
      }
    }
    LiteralParser parser = new LiteralParser(text, nullMarker);
    Literal value = parser.value(0, false);
    if (parser.peek() >= 0) {
      throw parser.expected(Messages.get("said.wantsEnd"));
    }
    return value;
  }

  private Literal value(int depth, boolean mayBeKey) {
    if (depth > Limits.NESTING) {
      throw CqlException.invalid(Messages.get("said.tooDeep", Limits.NESTING));
    }
    return switch (peek()) {
      case '[' -> bracketed(']', depth);
      case '(' -> bracketed(')', depth);
      case '{' -> bracketed('}', depth);
      case '\'', '"' -> quoted();
      default -> bare(mayBeKey);
    };
  }

  private Literal bracketed(char closer, int depth) {
    at++;
    List<Literal> items = new ArrayList<>();
    List<Literal> values = new ArrayList<>();
    while (!take(closer)) {
      if (!items.isEmpty() && !take(',')) {
        throw expected(Messages.get("said.wantsComma", closer));
      }
      items.add(value(depth + 1, closer == '}'));
      if (closer == '}' && take(':')) {
        values.add(value(depth + 1, false));
      }
    }
    if (!values.isEmpty() && values.size() != items.size()) {
      throw expected(Messages.get("said.wantsValues"));
    }
    return values.isEmpty() ? new Literal.Items(items) : new Literal.Pairs(items, values);
  }

  private Literal quoted() {
    char quote = text.charAt(at);
    StringBuilder content = new StringBuilder();
    while (true) {
      int end = text.indexOf(quote, at + 1);
      if (end < 0) {
        throw expected(Messages.get("said.wantsClosing", quote));
      }
      content.append(text, at + 1, end);
      at = end + 1;
      if (at == text.length() || text.charAt(at) != quote) {
        return new Literal.Scalar(content.toString(), true);
      }
      content.append(quote);
    }
  }

  private Literal bare(boolean mayBeKey) {
    int start = at;
    for (int open = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      open += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (open < 0 || c == ',' || c == ']' || c == '}' || (mayBeKey && c == ':')) {
        break;
      }
    }
    String word = text.substring(start, at).strip();
    boolean isName = mayBeKey && peek() == ':';
    boolean isMarker = word.equals(nullMarker) && !NumberSpellings.isPlain(word);
    return !isName && (word.isEmpty() || word.equalsIgnoreCase("null") || isMarker)
        ? new Literal.Null()
        : new Literal.Constant(word);
  }

  private int peek() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at < text.length() ? text.charAt(at) : -1;
  }

  private boolean take(char wanted) {
    boolean found = peek() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private CqlException expected(String what) {
    return CqlException.invalid(Messages.get("said.expected", what, at + 1));
  }
}
