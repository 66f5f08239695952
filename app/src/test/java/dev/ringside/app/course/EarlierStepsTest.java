package dev.ringside.app.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.text.StartFailure;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A student who goes back a step gets a rewound cluster, on which the lesson must still be true.
 */
class EarlierStepsTest {
  @TempDir Path files;

  static List<String> lessons() {
    return Boolean.getBoolean("all") ? Course.LESSONS : List.of("ttl", "last-write-wins");
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void theRestOfALessonHoldsAfterARewindToAnyStep(String id) throws StartFailure {
    Lesson lesson = new Course(Locale.ENGLISH).get(id);
    int last = lesson.steps().size() - 1;
    ClusterShape shape = lesson.shape();
    NavigableMap<Integer, LessonRun.Bookmark> bookmarks = new TreeMap<>();
    Workloads workloads = new Workloads();
    try (Backend lab =
        new ClusterChoice(null, false, shape.nodes(), shape.racks(), shape.tokens(), false)
            .open()) {
      assertThat(new LessonRun(lab, files).sharing(workloads).reach(lesson, last, bookmarks))
          .isEmpty();
      for (int step : List.copyOf(bookmarks.descendingKeySet())) {
        bookmarks.tailMap(step, false).clear();
        assertThat(new LessonRun(lab, files).sharing(workloads).reach(lesson, last, bookmarks))
            .as("from step %d", step)
            .isEmpty();
      }
    }
  }
}
