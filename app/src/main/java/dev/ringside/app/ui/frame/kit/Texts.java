package dev.ringside.app.ui.frame.kit;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.ByteSize;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The window's words, and its way of spelling times and sizes. */
public final class Texts {
  private static final long MINUTE = 60;
  private static final long HOUR = 60 * MINUTE;
  private static final long DAY = 24 * HOUR;

  private final ResourceBundle bundle;
  private final Locale locale;
  private final ZoneId zone;
  private final Translator translator;
  private @Nullable Texts english;
  private final Map<String, DateTimeFormatter> timeFormats = new HashMap<>();

  public Texts(Locale wanted, ZoneId zone) {
    this.bundle = new AllBundles(wanted);
    // Dates follow the language of the words round them, which may not be the one wanted.
    this.locale = Locale.forLanguageTag(bundle.getString("language"));
    this.zone = zone;
    translator = new Translator(locale);
  }

  public Locale locale() {
    return locale;
  }

  public ResourceBundle bundle() {
    return bundle;
  }

  public String get(String key, Object... arguments) {
    return translator.label(bundle.getString(key), arguments);
  }

  public String say(Message message) {
    return translator.say(message);
  }

  /** One to a line. */
  public Remark remark(Tone tone, List<Message> messages) {
    return new Remark(
        messages.stream().map(this::say).collect(joining("\n")),
        tone,
        messages.stream().map(Message::english).collect(joining("\n")));
  }

  /** A label whose arguments may be messages, with its English. */
  public Remark remark(Tone tone, String key, Object... arguments) {
    return remark(tone, texts -> texts.get(key, arguments));
  }

  /** The words are asked for in this language and in English. */
  public Remark remark(Tone tone, Function<Texts, String> words) {
    if (english == null) {
      english = locale.getLanguage().equals("en") ? this : new Texts(Locale.ENGLISH, zone);
    }
    return new Remark(words.apply(this), tone, words.apply(english));
  }

  public Remark failure(Message message) {
    return remark(Tone.BAD, List.of(message));
  }

  public Translator translator() {
    return translator;
  }

  /** The text whose key is the prefix, a dot, and the constant's name in lower case. */
  public String of(String prefix, Enum<?> constant, Object... arguments) {
    return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), arguments);
  }

  public static String dotted(String... parts) {
    return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(joining(" · "));
  }

  /** Nothing, if the count is zero. */
  public String ifAny(String key, long count) {
    return count == 0 ? "" : get(key, count);
  }

  public String time(long micros) {
    return format("format.time", micros);
  }

  /** The start of a time window. */
  public String window(long micros) {
    return format("format.window", micros);
  }

  public String dateAndTime(long micros) {
    return format("format.clock", micros);
  }

  /**
   * To the microsecond, with the date unless it is today's. A number that is no recent time stays a
   * number.
   */
  public String writetime(long micros, long nowMicros) {
    ZonedDateTime then = at(micros);
    ZonedDateTime now = at(nowMicros);
    if (Math.abs(then.getYear() - now.getYear()) > 1) {
      return Long.toString(micros);
    }
    String time = then.toLocalDate().equals(now.toLocalDate()) ? time(micros) : dateAndTime(micros);
    return String.format(Locale.ROOT, "%s.%03d %03d", time, micros / 1000 % 1000, micros % 1000);
  }

  public String duration(long seconds) {
    if (seconds >= 2 * DAY) {
      return get("unit.days", Math.round((double) seconds / DAY));
    }
    if (seconds >= 2 * HOUR) {
      return get("unit.hours", Math.round((double) seconds / HOUR));
    }
    return seconds >= 2 * MINUTE
        ? get("unit.minutes", seconds / MINUTE)
        : get("unit.seconds", seconds);
  }

  public String elapsed(long nanos) {
    return nanos < 1_000_000_000
        ? get("unit.millis", nanos / 1e6)
        : get("unit.seconds", nanos / 1e9);
  }

  public String size(long bytes) {
    return say(ByteSize.of((double) bytes));
  }

  public ZoneId zone() {
    return zone;
  }

  /** The key is that of a pattern for times. */
  public String format(String key, long micros) {
    return timeFormats
        .computeIfAbsent(key, _ -> DateTimeFormatter.ofPattern(bundle.getString(key), locale))
        .format(at(micros));
  }

  private ZonedDateTime at(long micros) {
    return Instant.EPOCH.plus(micros, ChronoUnit.MICROS).atZone(zone);
  }
}
