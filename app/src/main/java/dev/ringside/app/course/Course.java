package dev.ringside.app.course;

import dev.ringside.app.text.Samples;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/** The lessons and the sample clusters that come with Ringside, in one language. */
public final class Course {
  public static final List<String> LESSONS =
      List.of(
          "rows",
          "keys",
          "where",
          "types",
          "wide-rows",
          "ring",
          "replication",
          "gossip",
          "consistency",
          "repair",
          "write-path",
          "read-path",
          "compaction",
          "tombstones",
          "ttl",
          "last-write-wins",
          "transactions",
          "batches",
          "indexes",
          "modelling",
          "tools",
          "simulation",
          "backup",
          "roles");
  public static final List<String> SAMPLES = List.of("shop", "sensors", "chat", "ill");

  private final Locale language;

  public Course(Locale language) {
    this.language = language;
  }

  /** From 1; 0 for what is not a lesson of the course. */
  public static int numberOf(String id) {
    return LESSONS.indexOf(id) + 1;
  }

  public static boolean has(String id) {
    return LESSONS.contains(id) || SAMPLES.contains(id);
  }

  public Lesson get(String id) {
    String name =
        SAMPLES.contains(id)
            ? "clusters/" + id
            : String.format(Locale.ROOT, "lessons/%02d-%s", numberOf(id), id);
    try {
      Lesson original = LessonReader.read(id, Samples.read(name + ".md"));
      return language.getLanguage().equals("en")
          ? original
          : LessonReader.translate(
              original, Samples.read(name + "." + language.getLanguage() + ".md"));
    } catch (LessonFault e) {
      throw new UncheckedIOException(name, e);
    }
  }
}
