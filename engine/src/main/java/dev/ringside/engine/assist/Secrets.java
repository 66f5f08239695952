package dev.ringside.engine.assist;

import dev.ringside.engine.cql.text.Highlighter;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes the passwords out of a script, before it is kept anywhere. */
public final class Secrets {
  /** No string, so that a statement with it cannot run and set that password. */
  private static final String HIDDEN = "<hidden>";

  private static final Pattern BARE = Pattern.compile("\"[^\"\\n]*\"|[^\\s;]+");

  private static final Pattern ROLE_LINE =
      Pattern.compile("(?i)\\b(CREATE|ALTER)\\s+(ROLE|USER)\\b");

  private Secrets() {}

  /** Whether a password of the script has been hidden, and not typed again. */
  public static boolean lacksPassword(String script) {
    for (int at = script.indexOf(HIDDEN); at >= 0; at = script.indexOf(HIDDEN, at + 1)) {
      String filled = script.substring(0, at) + "''" + script.substring(at + HIDDEN.length());
      if (hide(filled).equals(hide(script))) {
        return true;
      }
    }
    return false;
  }

  /** Covers CREATE and ALTER of a role or user, and LOGIN, also where they are commented out. */
  public static String hide(String script) {
    String lower = script.toLowerCase(Locale.ROOT);
    if (Stream.of("login", "role", "user").noneMatch(lower::contains)) {
      return script;
    }
    List<TextEdit> edits = new ArrayList<>(passwords(script, false));
    for (Lexeme comment : Lexeme.withComments(script).stream().filter(Lexeme::isComment).toList()) {
      int body = comment.start() + 2;
      int end =
          comment.end() - (comment.text().length() > 3 && comment.text().endsWith("*/") ? 2 : 0);
      passwords(script.substring(body, end), true).forEach(edit -> edits.add(edit.shifted(body)));
    }
    return TextEdit.apply(script, edits);
  }

  private static List<TextEdit> passwords(String text, boolean inComment) {
    List<Lexeme> tokens = Lexeme.of(text);
    List<TextEdit> edits = new ArrayList<>();
    boolean aboutRole = false;
    boolean inBraces = false;
    int afterSemicolon = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Lexeme token = tokens.get(i);
      Lexeme previous = Lexeme.at(tokens, i - 1);
      aboutRole =
          !token.is(";")
              && (aboutRole || (token.is("ROLE", "USER") && previous.is("CREATE", "ALTER")));
      inBraces = aboutRole && (token.is("{") || (inBraces && !token.is("}")));
      // The word itself may be misspelled, and no other option takes a bare string.
      boolean afterPassword =
          previous.is("PASSWORD")
              || (previous.is("=") && Lexeme.at(tokens, i - 2).is("PASSWORD"))
              || (!inComment
                  && !inBraces
                  && token.style() == Highlighter.Style.STRING
                  && !previous.is("ROLE", "USER", "EXISTS")
                  && isOnLineOfRole(text, token));
      boolean afterUser =
          Lexeme.at(tokens, i - 2).is("LOGIN")
              && startsStatement(text, tokens, i - 2)
              && !breaksLine(text, previous, token);
      if (token.is(";")) {
        afterSemicolon = token.end();
      } else if ((aboutRole && afterPassword && !token.is("=", "<"))
          || (afterUser && token.style() == Highlighter.Style.STRING)) {
        edits.add(new TextEdit(token.start(), endOf(text, token), HIDDEN));
      } else if (afterUser && !previous.is(";")) {
        Lexeme login = tokens.get(i - 2);
        Matcher bare = BARE.matcher(text).region(token.start(), text.length());
        // A column's definition or a comment's sentence may begin a line with that word too.
        if (bare.lookingAt()
            && !ScriptSplitter.isIncomplete(text.substring(afterSemicolon, login.start()))
            && (!inComment || login.text().equals("LOGIN") || text.startsWith(";", bare.end()))) {
          edits.add(new TextEdit(token.start(), bare.end(), HIDDEN));
        }
      }
    }
    return edits;
  }

  /** A role's statement that lacks its semicolon must not cost the next one its strings. */
  private static boolean isOnLineOfRole(String text, Lexeme token) {
    String line = text.substring(text.lastIndexOf('\n', token.start()) + 1, token.start());
    return ROLE_LINE.matcher(line).find();
  }

  private static boolean startsStatement(String text, List<Lexeme> tokens, int index) {
    Lexeme before = Lexeme.at(tokens, index - 1);
    return !tokens.get(index + 1).is("=", "<", ">", "<=", ">=", "LIKE", "CONTAINS", ":")
        && (index == 0 || before.is(";") || breaksLine(text, before, tokens.get(index)));
  }

  /**
   * A string that is still being typed has no end, and the rest of the script must not go with it.
   */
  private static int endOf(String text, Lexeme password) {
    int lineEnd = text.indexOf('\n', password.start());
    return lineEnd < 0 ? password.end() : Math.min(lineEnd, password.end());
  }

  private static boolean breaksLine(String text, Lexeme before, Lexeme after) {
    return text.substring(before.end(), after.start()).contains("\n");
  }
}
