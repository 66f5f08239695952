package dev.ringside.engine.cql.parse;

import dev.ringside.engine.cql.tree.SyntaxMessage;
import dev.ringside.engine.language.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/**
 * Follows every reading of some tokens through the grammar at once. Unlike a failed parse, it knows
 * exactly which token is the first that fits no reading, and what could have stood there.
 */
public final class GrammarWalk {
  private static final int MAX_LISTED = 16;
  private static final int MAX_SHOWN_LENGTH = 40;

  /** The rules that a reading is inside. Equal stacks are one object. */
  private static final class Stack {
    final @Nullable Reading caller;
    final Map<ATNState, Stack> callees = new HashMap<>();

    Stack(@Nullable Reading caller) {
      this.caller = caller;
    }

    Stack push(ATNState returnTo) {
      return callees.computeIfAbsent(returnTo, _ -> new Stack(new Reading(returnTo, this)));
    }
  }

  private record Reading(ATNState state, Stack stack) {}

  /** A way on, for any of these tokens. */
  private record Step(IntervalSet tokens, Reading next) {
    boolean takesName() {
      return tokens.contains(CqlGrammarParser.IDENTIFIER);
    }
  }

  private List<Step> steps;

  public GrammarWalk(int ruleIndex) {
    ATNState start = CqlGrammarParser._ATN.ruleToStartState[ruleIndex];
    steps = stepsFrom(List.of(new Reading(start, new Stack(null))));
  }

  /** Throws a syntax error at the first token that cannot follow those before it. */
  void check(List<Token> tokens) {
    boolean aboutRole = tokens.size() > 1 && SourceText.keyword(tokens.get(1)).matches("ROLE|USER");
    for (Token token : tokens) {
      if (!advance(token.getType())) {
        // After the role's name, whatever is no keyword may be a password that was misquoted.
        boolean secret =
            aboutRole
                && token.getType() != Token.EOF
                && SourceText.keyword(token).isEmpty()
                && tokens.indexOf(token) > 2;
        Message problem =
            ClauseOrder.misplaced(tokens, token)
                .orElseGet(() ->
                    SyntaxMessage.UNEXPECTED.of(
                        list(expected()), secret ? SyntaxMessage.A_SECRET.of() : show(token)));
        throw SourceText.span(token).syntax(problem);
      }
    }
  }

  /** False, with nothing changed, if the token cannot come next. */
  public boolean advance(int tokenType) {
    List<Reading> readings =
        steps.stream().filter(step -> step.tokens.contains(tokenType)).map(Step::next).toList();
    if (readings.isEmpty()) {
      return false;
    }
    steps = stepsFrom(readings);
    return true;
  }

  private static List<Step> stepsFrom(List<Reading> readings) {
    List<Step> steps = new ArrayList<>();
    Set<Reading> seen = new HashSet<>();
    Deque<Reading> waiting = new ArrayDeque<>(readings);
    while (!waiting.isEmpty()) {
      Reading reading = waiting.pop();
      if (!seen.add(reading)) {
        continue;
      }
      Stack stack = reading.stack;
      if (reading.state instanceof RuleStopState) {
        if (stack.caller != null) {
          waiting.push(stack.caller);
        }
        continue;
      }
      for (Transition transition : reading.state.getTransitions()) {
        if (transition instanceof RuleTransition call) {
          waiting.push(new Reading(call.target, stack.push(call.followState)));
        } else if (transition.isEpsilon()) {
          waiting.push(new Reading(transition.target, stack));
        } else {
          steps.add(new Step(transition.label(), new Reading(transition.target, stack)));
        }
      }
    }
    return steps;
  }

  /** The keywords that may come next, each with those that must then follow it. */
  public List<String> phrases() {
    IntervalSet types = new IntervalSet();
    steps.stream().filter(step -> !step.takesName()).forEach(step -> types.addAll(step.tokens));
    return types.toList().stream()
        .filter(Keywords::isWord)
        .map(type -> phrase(steps, type))
        .toList();
  }

  private static String phrase(List<Step> from, int type) {
    List<Step> next =
        stepsFrom(
            from.stream()
                .filter(step -> !step.takesName() && step.tokens.contains(type))
                .map(Step::next)
                .toList());
    IntervalSet following = new IntervalSet();
    next.forEach(step -> following.addAll(step.tokens));
    boolean forced = following.size() == 1 && Keywords.isWord(following.getMinElement());
    return Keywords.spelling(type) + (forced ? " " + phrase(next, following.getMinElement()) : "");
  }

  /** For each way in which a name may come next, the rules around it, innermost first. */
  public List<List<Integer>> rulesAroundNames() {
    List<List<Integer>> all = new ArrayList<>();
    for (Step step : steps) {
      if (step.takesName()) {
        List<Integer> rules = new ArrayList<>();
        for (Reading caller = step.next.stack.caller;
            caller != null;
            caller = caller.stack.caller) {
          rules.add(caller.state.ruleIndex);
        }
        all.add(rules);
      }
    }
    return all;
  }

  /** What may come next. Keywords that would only serve as names are left out. */
  private List<Message> expected() {
    IntervalSet types = new IntervalSet();
    for (Step step : steps) {
      if (step.takesName()) {
        types.add(CqlGrammarParser.IDENTIFIER);
      } else {
        types.addAll(step.tokens);
      }
    }
    // Where any constant may stand, so may brackets, signs and calls: they are all "a value".
    if (types.contains(CqlGrammarParser.HEX)) {
      Stream<String> others = Stream.of("*", ")", "]", "}", "..", ",", "FROM", "AS");
      return Stream.concat(
              Stream.of(SyntaxMessage.A_VALUE.of(), SyntaxMessage.A_NAME.of()),
              others.map(Keywords::typeOf).filter(types::contains).map(GrammarWalk::describe))
          .toList();
    }
    return types.toList().stream()
        .map(GrammarWalk::describe)
        .distinct()
        .sorted(Comparator.comparing(Message::english))
        .toList();
  }

  private static Message describe(int type) {
    return switch (type) {
      case Token.EOF -> SyntaxMessage.THE_END.of();
      case CqlGrammarParser.IDENTIFIER, CqlGrammarParser.QUOTED_NAME -> SyntaxMessage.A_NAME.of();
      case CqlGrammarParser.STRING -> SyntaxMessage.A_STRING.of();
      case CqlGrammarParser.INTEGER -> SyntaxMessage.A_WHOLE_NUMBER.of();
      case CqlGrammarParser.DURATION -> SyntaxMessage.A_DURATION.of();
      case CqlGrammarParser.WORD -> SyntaxMessage.A_WORD.of();
      default -> {
        String spelling = Keywords.spelling(type);
        yield Message.verbatim(
            Character.isLetter(spelling.charAt(0)) ? spelling : "'" + spelling + "'");
      }
    };
  }

  private static Message list(List<Message> options) {
    if (options.contains(Message.verbatim("SELECT")) && options.size() > MAX_LISTED) {
      return SyntaxMessage.A_STATEMENT.of();
    }
    return Message.anyOf(options);
  }

  private Message show(Token token) {
    String text = token.getText();
    if (token.getType() == Token.EOF) {
      return describe(Token.EOF);
    } else if (token.getType() == CqlGrammarParser.INVALID) {
      return text.length() > 1 && text.contains("-")
          ? SyntaxMessage.BROKEN_CONSTANT.of(text)
          : Message.verbatim("%s (U+%04X)".formatted(text, text.codePointAt(0)));
    } else if (text.length() > MAX_SHOWN_LENGTH) {
      return Message.verbatim(text.substring(0, MAX_SHOWN_LENGTH) + "...");
    }
    boolean reserved = Character.isLetter(text.charAt(0)) && !SourceText.keyword(token).isEmpty();
    return reserved && expected().contains(SyntaxMessage.A_NAME.of())
        ? SyntaxMessage.RESERVED_WORD.of(text)
        : Message.verbatim(
            Character.isLetterOrDigit(text.charAt(0)) || text.length() > 2
                ? text
                : "'" + text + "'");
  }
}
