package dev.ringside.engine.sandbox;

import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the worst that a method of the library can cost follows from its receiver and arguments. */
enum Cost {
  /** Nothing to speak of, or a pass over the receiver that allocates nothing. */
  FIXED,
  /** A pass over the receiver and the arguments, but not over what they hold. */
  LINEAR,
  /** A pass over all that the arguments hold. */
  ARGUMENTS,
  /** A pass over all that the receiver and the arguments hold. */
  WHOLE,
  /** That of equals. */
  COMPARISON,
  /** The first argument, or each of its elements, is looked for in the receiver. */
  SEARCH,
  /** A search, unless the receiver is a sequence, which takes anything unseen. */
  INSERTION,
  /** Each part of one operand meets each part of the next. */
  PAIRS,
  /** Each part of the arguments meets each other, as in a table whose hashes all collide. */
  CROWDED,
  /** A pass over a text that the receiver does not show, after which the meter must look. */
  HIDDEN,
  /** A change of case, which goes over the text again for each character of a few kinds. */
  CASING,
  /** The last argument may stand for each character of the receiver. */
  REPLACEMENT,
  /** The first argument stands between the elements of the second. */
  JOIN,
  /** An int is a number of elements to make room for. */
  SIZED,
  /** An int is a number of copies of the receiver. */
  REPEATED,
  /** The square of the operands' digits. */
  ARITHMETIC,
  /** The same, where an int adds that many digits. */
  SCALED,
  /** The same, where an int multiplies the digits. */
  POWER,
  /** The cube of the operands' digits. */
  CUBIC,
  /** A format string may repeat its arguments, and pad them to any width. */
  FORMAT,
  /** A pattern, which must be short since its object hides it from later counts. */
  PATTERN;

  private static final Pattern WIDTH =
      Pattern.compile("%(?:\\d++\\$)?+[-#+ 0,(<]*+(\\d*+)\\.?+(\\d*+)");

  /** Its bit in the number by which metered code names its costs. */
  @SuppressWarnings("EnumOrdinal") // The number is never stored.
  int bit() {
    return 1 << ordinal();
  }

  /**
   * Stops the body unless it can afford the call.
   *
   * @param receiver null for a constructor or a static method
   * @param arguments those that are objects
   * @param number the largest, without its sign, of those that are ints
   */
  void charge(
      Meter meter, @Nullable Object receiver, List<@Nullable Object> arguments, double number) {
    Object first = arguments.isEmpty() ? null : arguments.getFirst();
    Object last = arguments.isEmpty() ? null : arguments.getLast();
    switch (this) {
      case FIXED -> {}
      case LINEAR -> {
        double length = Weight.length(receiver) + lengths(arguments);
        meter.afford(length, length);
      }
      case ARGUMENTS -> afford(meter, new Weight(meter).addAll(arguments));
      case WHOLE -> afford(meter, new Weight(meter).add(receiver).addAll(arguments));
      case COMPARISON -> {
        Weight all = new Weight(meter).add(receiver).addAll(arguments);
        meter.afford(all.hashes && all.irregular ? all.steps * all.objects : all.steps, 0);
      }
      case SEARCH -> search(meter, receiver, first);
      case INSERTION -> {
        if (receiver instanceof List || receiver instanceof Deque) {
          meter.step(Weight.length(last));
        } else {
          search(meter, receiver, first);
        }
      }
      case PAIRS -> pairs(meter, receiver == null ? last : receiver, first);
      case CROWDED -> {
        Weight all = new Weight(meter).addAll(arguments);
        meter.afford(all.steps * all.objects, 0);
      }
      case HIDDEN -> meter.step(Meter.STEPS_PER_LOOK);
      case CASING -> {
        String text = String.valueOf(receiver);
        double special = text.chars().filter(Cost::hasSpecialCase).count();
        meter.afford(special * text.length(), 0);
      }
      case REPLACEMENT -> {
        double places = (Weight.length(receiver) + 1.0) / Math.max(1, Weight.length(first));
        meter.afford(0, places * Weight.length(last));
      }
      case JOIN -> meter.afford(0, (double) Weight.length(first) * Weight.length(last));
      case SIZED -> meter.afford(0, number * 8);
      case REPEATED -> meter.afford(0, number * Weight.length(receiver));
      case ARITHMETIC -> meter.afford(Weight.arithmetic(digits(receiver, arguments)), 0);
      case SCALED -> meter.afford(Weight.arithmetic(digits(receiver, arguments) + number), 0);
      case POWER ->
          meter.afford(
              Weight.arithmetic(Weight.digits(receiver) * number + digits(null, arguments)), 0);
      case CUBIC -> meter.afford(Math.pow(digits(receiver, arguments), 3) / 20, 0);
      case FORMAT -> format(meter, receiver, arguments);
      case PATTERN -> meter.afford(20 * Math.pow(lengths(arguments), 2), 0);
    }
  }

  /** Sigma, whose lower case depends on its word, and the letters that become several. */
  private static boolean hasSpecialCase(int c) {
    return c == 'ß'
        || (c >= 0x130 && c < 0x590 && "İŉǰΐΰΣև".indexOf(c) >= 0)
        || (c >= 0x1E96 && c <= 0x1FFC)
        || (c >= 0xFB00 && c <= 0xFB17);
  }

  private static void afford(Meter meter, Weight weight) {
    meter.afford(weight.steps, weight.bytes);
  }

  private static double lengths(List<@Nullable Object> values) {
    double sum = 0;
    for (Object value : values) {
      sum += Weight.length(value);
    }
    return sum;
  }

  private static double digits(@Nullable Object receiver, List<@Nullable Object> arguments) {
    return Weight.digits(receiver) + arguments.stream().mapToDouble(Weight::digits).sum();
  }

  private static void search(Meter meter, @Nullable Object receiver, @Nullable Object sought) {
    Weight weight = new Weight(meter).add(sought);
    boolean sequence = receiver instanceof List || receiver instanceof Deque;
    if (weight.hashes && (weight.irregular || sequence)) {
      weight.add(receiver);
    }
    double rounds =
        sequence
            ? Weight.length(receiver)
            : weight.irregular ? Weight.length(receiver) + weight.objects : 1;
    meter.afford(weight.steps * Math.max(1, rounds), 0);
  }

  private static void pairs(Meter meter, @Nullable Object one, @Nullable Object other) {
    if (one instanceof CharSequence) {
      meter.afford(Weight.length(one) * (1.0 + Weight.length(other)), 0);
      return;
    }
    Weight left = new Weight(meter).add(one);
    Weight right = new Weight(meter).add(other);
    boolean quick =
        one instanceof Set && other instanceof Set && !left.irregular && !right.irregular;
    meter.afford(
        quick ? left.steps + right.steps : left.steps * right.objects + right.steps * left.objects,
        0);
  }

  private static void format(
      Meter meter, @Nullable Object receiver, List<@Nullable Object> arguments) {
    Object format = receiver == null ? arguments.get(arguments.size() - 2) : receiver;
    Weight weight = new Weight(meter).add(arguments.getLast());
    double uses = 0;
    double padding = Weight.length(format);
    Matcher specifier = WIDTH.matcher(String.valueOf(format));
    while (specifier.find()) {
      meter.step(64);
      uses++;
      padding +=
          Double.parseDouble("0" + specifier.group(1))
              + Double.parseDouble("0" + specifier.group(2));
    }
    meter.afford(uses * weight.steps, uses * weight.bytes + padding);
  }
}
