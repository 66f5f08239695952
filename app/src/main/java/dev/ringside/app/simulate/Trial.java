package dev.ringside.app.simulate;

import dev.ringside.engine.assist.check.Finding;
import java.util.List;
import java.util.Map;

/**
 * One design's simulation.
 *
 * @param statements how many the workload has in that time
 * @param sent how many of them were run
 * @param findings their spans and fixes are in the workload's text
 */
public record Trial(
    Design design,
    long startMicros,
    double statements,
    long sent,
    List<Course> courses,
    Map<Course, List<Finding>> findings) {
  public List<Finding> findingsOf(Course course) {
    return findings.getOrDefault(course, List.of());
  }

  public boolean isMeasured() {
    return courses.stream().allMatch(Course::isMeasured);
  }
}
