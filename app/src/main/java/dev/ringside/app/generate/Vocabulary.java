package dev.ringside.app.generate;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.text.Samples;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.regex.Pattern;

/** Names, places and sentences in one language. The lists are model-made. */
final class Vocabulary {
  static final List<String> LANGUAGES = List.of("en", "zh", "ko");

  /** The patterns that give such text. */
  enum Kind {
    NAME,
    FIRST_NAME,
    LAST_NAME,
    USERNAME,
    EMAIL,
    PHONE,
    ADDRESS,
    CITY,
    COUNTRY,
    COMPANY,
    PRODUCT,
    STATUS,
    URL,
    WORD,
    TITLE,
    SENTENCE,
    PARAGRAPH;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final Pattern PLACE = Pattern.compile("<(\\w+)>");

  private final Properties lists = new Properties();
  private final Map<String, Phrase> phrases = new HashMap<>();

  /** Its texts are numbered from 0, and all differ. */
  record Phrase(long size, LongFunction<String> text) {
    String any(SplittableRandom random) {
      return text.apply(random.nextLong(size));
    }

    /** Different for every number. Neighbours are far apart in the lists. */
    String nth(long number) {
      // A prime that is larger than any list shares no factor with the size.
      String drawn =
          text.apply(
              BigInteger.valueOf(number)
                  .multiply(BigInteger.valueOf(1_000_000_007))
                  .mod(BigInteger.valueOf(size))
                  .longValue());
      long round = number / size;
      return round == 0
          ? drawn
          : drawn.contains("@") ? drawn.replace("@", "+" + round + "@") : drawn + "-" + (round + 1);
    }
  }

  /** A language's file holds only the lists that are not the English ones. */
  Vocabulary(String language) {
    try {
      lists.load(new StringReader(Samples.read("words/en.properties")));
      lists.load(new StringReader(Samples.read("words/" + language + ".properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Phrase of(Kind kind) {
    return phrase(kind.word());
  }

  /**
   * A list of texts between bars, a range of digits, or a text in which others are named in angle
   * brackets.
   */
  private Phrase phrase(String name) {
    Phrase known = phrases.get(name);
    if (known == null) {
      String entry = requireNonNull(lists.getProperty(name), name);
      List<String> words = List.of(entry.split("\\|", -1));
      known =
          entry.matches("#+")
              ? digits(entry.length())
              : words.size() > 1
                  ? new Phrase(words.size(), i -> words.get((int) i))
                  : composed(entry);
      phrases.put(name, known);
    }
    return known;
  }

  private static Phrase digits(int count) {
    long least = (long) Math.pow(10, count - 1);
    return new Phrase(9 * least, i -> Long.toString(least + i));
  }

  private Phrase composed(String entry) {
    String[] between = PLACE.split(entry, -1);
    List<Phrase> parts =
        PLACE.matcher(entry).results().map(place -> place.group(1)).toList().stream()
            .map(this::phrase)
            .toList();
    return new Phrase(
        parts.stream().mapToLong(Phrase::size).reduce(1, Math::multiplyExact),
        number -> {
          StringBuilder text = new StringBuilder(between[0]);
          long rest = number;
          for (int i = 0; i < parts.size(); i++) {
            text.append(parts.get(i).text().apply(rest % parts.get(i).size()))
                .append(between[i + 1]);
            rest /= parts.get(i).size();
          }
          return text.toString();
        });
  }
}
